use std::cell::Cell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::{board_searches, boards, graphs, searches, seeded, set_up};
use crate::base::host::BareHost;
use crate::problems::tiles::{Board, Lookups, PackedSpace, WideSpace};
use crate::problems::{AnyProblem, Notation, Options};
use crate::search::{
    Algorithm, Cost, Duplicates, Event, GoalTest, Heap, NodeId, Observer, Problem, Rules, search, search_with,
};
use crate::setup::Setup;
use crate::trace::{ClosedLists, LogWriter, NodeStatus, Playback, RecordedEvent, Replay, read_log};
use crate::views::narration::Wording;

struct Transcript<'a, P>(&'a P, Vec<Event<String, String>>);

impl<P: Problem> Observer<P::State, P::Action> for Transcript<'_, P> {
    fn observe(&mut self, event: Event<&P::State, &P::Action>) {
        self.1.push(event.map(|state| self.0.spell(state), ToString::to_string));
    }
}

/// Holds the playback's lists to each node's status, and to the order in which the engine took the nodes.
fn check_lists(replay: &Replay) {
    let (mut lists, mut closed, mut most_open) = (Playback::new(replay), ClosedLists::new(replay), 0);
    let mut pass_start = 0;
    for (time, &event) in replay.events().iter().enumerate() {
        if let RecordedEvent::Expand(node) | RecordedEvent::Discard(node, _) | RecordedEvent::Solution(node) = event {
            assert_eq!(lists.open().next(), Some(node));
            assert_eq!(lists.open_on(replay.node(node).side).next(), Some(node));
        } else if let RecordedEvent::Iteration(_) = event {
            pass_start = time;
        }
        lists.advance_to(time + 1);
        closed.advance_to(time + 1);
        most_open = most_open.max(lists.open().len() as u64);
        if let RecordedEvent::Goal(_) = event {
            break;
        }
        let nodes = (0..replay.node_count() as NodeId).filter(|&node| (pass_start..=time).contains(&replay.born(node)));
        let having =
            |status| nodes.clone().filter(|&node| replay.status(node, time + 1) == status).collect::<BTreeSet<_>>();
        assert_eq!(lists.open().collect::<BTreeSet<_>>(), having(NodeStatus::Open));
        assert_eq!(closed.on(None).collect::<BTreeSet<_>>(), having(NodeStatus::Closed));
    }
    assert_eq!(most_open, replay.result().counts.max_open);
}

/// The replay of a search's log, which must agree with the one that is made without a log.
fn replayed_by_log_and_by_tape(setup: &Setup) -> Replay {
    let mut log = Vec::new();
    let mut writer = LogWriter::begin(&mut log, setup).unwrap();
    let result = setup.record(&mut writer, &BareHost).unwrap();
    writer.finish(&result).unwrap();
    let replay = read_log(&log[..], None, &BareHost).unwrap();
    assert_eq!(replay.result(), &result);
    assert_eq!(setup.solve(&BareHost).unwrap(), result);

    let mut from_tape = Vec::new();
    Replay::of(setup, &BareHost).unwrap().write_log(&mut from_tape).unwrap();
    assert!(from_tape == log, "the tape plays other events than the search reported");
    replay
}

#[test]
fn a_search_that_is_too_long_to_be_checked_has_the_replay_of_its_log() {
    for algorithm in
        [Algorithm::AStar, Algorithm::IdaStar, Algorithm::RecursiveBestFirst, Algorithm::DepthFirstBranchAndBound]
    {
        let (algorithm, heuristic) = (Some(algorithm), Some("misplaced".into()));
        let options = Options { algorithm, heuristic, max_expansions: Some(8000), ..Options::default() };
        assert!(replayed_by_log_and_by_tape(&set_up("worst", &options)).events().len() > 25_000);
    }
    // This h is looked up, so each successor has `h_terms` too.
    let (heuristic, weight) = (Some("perfect".into()), Some("0.1".into()));
    let options = Options { heuristic, weight, max_expansions: Some(8000), ..Options::default() };
    assert!(replayed_by_log_and_by_tape(&set_up("worst", &options)).events().len() > 25_000);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn astar_with_an_admissible_h_matches_breadth_first_cost(
        (start, goal) in boards(),
        heuristic in select(&["manhattan", "misplaced", "linear-conflict", "zero", "max(misplaced,manhattan)"][..]),
        algorithm in select(&[Algorithm::AStar, Algorithm::IdaStar, Algorithm::RecursiveBestFirst, Algorithm::Bidirectional][..]),
    ) {
        let cost = |algorithm| {
            let options = Options {
                goal: vec![goal.clone()],
                algorithm: Some(algorithm),
                heuristic: Some(heuristic.into()),
                ..Options::default()
            };
            set_up(&start, &options).solve(&BareHost).unwrap().solution.unwrap().cost
        };
        prop_assert_eq!(cost(algorithm), cost(Algorithm::BreadthFirst));
    }

    #[test]
    fn replaying_a_log_gives_the_engines_own_lists_at_every_step((input, options) in searches()) {
        check_lists(&replayed_by_log_and_by_tape(&set_up(&input, &options)));
    }

    #[test]
    fn packed_boards_buckets_and_the_stack_agree_with_plain_boards_and_the_heap((input, mut options) in board_searches()) {
        // Only moves that cost 1 are ever packed.
        options.kinds.tiles.move_cost = None;
        let setup = set_up(&input, &options);
        let AnyProblem::Puzzle(puzzle) = &setup.problem else { unreachable!() };
        let (packed, wide) = (PackedSpace::new(puzzle, Lookups::default()), WideSpace::new(puzzle, Lookups::default()));
        let (mut fast, mut plain) = (Transcript(&packed, Vec::new()), Transcript(&wide, Vec::new()));
        let counts = search(&packed, &setup.rules, &mut fast).unwrap().counts;
        let plainly = if setup.rules.width().is_none() {
            search_with(&wide, &setup.rules, Heap::default(), &mut plain)
        } else {
            search(&wide, &setup.rules, &mut plain).unwrap()
        };
        prop_assert_eq!(counts, plainly.counts);
        prop_assert_eq!(fast.1, plain.1);
    }

    #[test]
    fn a_search_counts_the_same_whether_or_not_it_is_recorded(
        (input, options) in board_searches(),
        algorithm in select(&[Algorithm::IdaStar, Algorithm::AStar, Algorithm::BreadthFirst][..]),
    ) {
        let setup = set_up(&input, &Options {
            algorithm: Some(algorithm),
            duplicates: None,
            goal_test: None,
            depth_limit: None,
            width: None,
            climb: None,
            bound: None,
            ..options
        });
        let recorded = Replay::of(&setup, &BareHost).unwrap();
        prop_assert_eq!(&setup.solve(&BareHost).unwrap(), recorded.result());
    }

    #[test]
    fn the_tables_of_states_find_what_a_plain_look_back_finds(
        input in prop_oneof![graphs(), boards().prop_map(|(start, _)| start)],
        algorithm in select(&[Algorithm::AStar, Algorithm::DepthFirst, Algorithm::Greedy][..]),
        duplicates in select(&[Duplicates::Path, Duplicates::Reopen][..]),
    ) {
        let options = Options {
            algorithm: Some(algorithm),
            duplicates: Some(duplicates),
            max_expansions: Some(150),
            ..Options::default()
        };
        let replay = Replay::of(&set_up(&input, &options), &BareHost).unwrap();
        for (time, event) in replay.events().iter().enumerate() {
            let RecordedEvent::Generate(made) = event else { continue };
            let before = (0..replay.node_count() as NodeId).filter(|&node| replay.born(node) < time).collect();
            let candidates = made.parent.filter(|_| duplicates == Duplicates::Path).map_or(before, |parent| replay.path_to(parent));
            prop_assert_eq!(made.fate.earlier(), candidates.into_iter().rfind(|&node| replay.node(node).state == made.state));
        }
    }

    #[test]
    fn the_terms_shown_add_up_to_the_h_used((input, options) in board_searches()) {
        let setup = set_up(&input, &options);
        let AnyProblem::Puzzle(puzzle) = &setup.problem else { unreachable!() };
        let (replay, estimator) = (Replay::of(&setup, &BareHost).unwrap(), puzzle.estimator());
        for node in 0..replay.node_count() as NodeId {
            let working = estimator.working(&Board::from_spelling(replay.spelling(node), puzzle.goal.shape()).unwrap(), &[]);
            prop_assert_eq!(replay.node(node).values.h, working.counted_terms().iter().map(|(_, value)| value).sum::<u32>().into());
        }
    }
}

#[test]
fn a_promise_of_the_cheapest_path_is_always_kept() {
    let (promised, withheld) = (Cell::new(0), Cell::new(0));
    let check = |(input, options): (String, Options)| {
        let setup = set_up(&input, &options);
        let Some(solution) = setup.solve(&BareHost).unwrap().solution else { return Ok(()) };
        let holds = Wording::new(&setup, Notation::default()).guarantee(&setup.start().unwrap(), &solution).holds;
        (if holds { &promised } else { &withheld }).update(|count| count + u32::from(solution.cost > Cost::ZERO));
        // What is due: with no width and the usual conventions, these need only a consistent h.
        let Rules { algorithm, weight, goal_test, depth_limit, width, .. } = setup.rules;
        let is_optimal = [
            Algorithm::AStar,
            Algorithm::UniformCost,
            Algorithm::IdaStar,
            Algorithm::DepthFirstBranchAndBound,
            Algorithm::RecursiveBestFirst,
            Algorithm::Bidirectional,
        ]
        .contains(&algorithm);
        let is_usual = (weight, goal_test, depth_limit, width, options.duplicates)
            == (Cost::ONE, GoalTest::Expand, None, None, None);
        prop_assert!(holds || !(is_optimal && is_usual && setup.problem.has_consistent_h()), "a promise was withheld");
        if holds {
            let plain = Options {
                goal: options.goal,
                kinds: options.kinds,
                algorithm: Some(Algorithm::UniformCost),
                ..Options::default()
            };
            prop_assert_eq!(solution.cost, set_up(&input, &plain).solve(&BareHost).unwrap().solution.unwrap().cost);
        }
        Ok(())
    };
    TestRunner::new(seeded(1500)).run(&searches(), check).unwrap();
    assert!(promised.get() >= 30 && withheld.get() >= 30, "{promised:?} were promised and {withheld:?} withheld");
}
