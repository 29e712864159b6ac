use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::{board_searches, boards, graphs, searches, seeded, set_up};
use crate::base::host::BareHost;
use crate::problems::Notation;
use crate::problems::tiles::{Board, Lookups, PackedSpace, WideSpace};
use crate::problems::{AnyProblem, Options, Visitor};
use crate::problems::{StateSpace, Tables};
use crate::search::Cost;
use crate::search::{
    Algorithm, Duplicates, Event, Heap, NodeId, Observer, Problem, Rules, lists_at_end, search, search_with,
};
use crate::trace::{LogWriter, Playback, RecordedEvent, Replay, read_log};
use crate::views::narration::Wording;

struct Transcript<'a, P>(&'a P, Vec<Event<String, String>>);

impl<P: Problem> Observer<P::State, P::Action> for Transcript<'_, P> {
    fn observe(&mut self, event: Event<&P::State, &P::Action>) {
        self.1.push(event.map(|state| self.0.spell(state), ToString::to_string));
    }
}

struct EngineLists(Rules);

impl Visitor<'_> for EngineLists {
    type Output = [Vec<NodeId>; 2];

    fn visit<P: StateSpace>(self, space: P) -> Self::Output {
        lists_at_end(&space, &self.0)
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn astar_with_an_admissible_h_matches_breadth_first_cost(
        (start, goal) in boards(),
        heuristic in select(&["manhattan", "misplaced", "linear-conflict", "zero", "max(misplaced,manhattan)"][..]),
        algorithm in select(&[Algorithm::AStar, Algorithm::IdaStar][..]),
    ) {
        let cost = |algorithm| {
            let options = Options {
                goal: vec![goal.clone()],
                algorithm: Some(algorithm),
                heuristic: Some(heuristic.into()),
                ..Options::default()
            };
            set_up(&start, &options).solve(&BareHost).solution.unwrap().cost
        };
        prop_assert_eq!(cost(algorithm), cost(Algorithm::BreadthFirst));
    }

    #[test]
    fn replaying_a_log_gives_the_engines_own_lists_at_every_step((input, options) in searches()) {
        let (setup, mut log) = (set_up(&input, &options), Vec::new());
        let mut writer = LogWriter::begin(&mut log, &setup).unwrap();
        let result = setup.record(&mut writer, &BareHost).unwrap();
        writer.finish(&result).unwrap();
        let replay = read_log(&log[..], None, &BareHost).unwrap();
        prop_assert_eq!(replay.result(), &result);
        prop_assert_eq!(&setup.solve(&BareHost), &result);

        let mut lists = Playback::new(&replay);
        let expansions = replay.events().iter().enumerate().filter(|(_, event)| matches!(event, RecordedEvent::Expand(_)));
        for (done, (time, _)) in (0..).zip(expansions) {
            lists.advance_to(time);
            let mut closed: Vec<NodeId> = lists.closed().collect();
            closed.sort_unstable();
            let engine = setup.problem.visit(Tables::Load(&BareHost), EngineLists(Rules { max_expansions: Some(done), ..setup.rules })).unwrap();
            prop_assert_eq!([lists.open().collect(), closed], engine);
        }

        let mut from_tape = Vec::new();
        Replay::of(&setup, &BareHost).unwrap().write_log(&mut from_tape).unwrap();
        prop_assert!(from_tape == log, "the tape plays other events than the search reported");
    }

    #[test]
    fn packed_boards_buckets_and_the_stack_agree_with_plain_boards_and_the_heap((input, options) in board_searches()) {
        let setup = set_up(&input, &options);
        let AnyProblem::Puzzle(puzzle) = &setup.problem else { unreachable!() };
        let (packed, wide) = (PackedSpace::new(puzzle, Lookups::default()), WideSpace::new(puzzle));
        let (mut fast, mut plain) = (Transcript(&packed, Vec::new()), Transcript(&wide, Vec::new()));
        let counts = search(&packed, &setup.rules, &mut fast).unwrap().counts;
        prop_assert_eq!(counts, search_with(&wide, &setup.rules, Heap::default(), &mut plain).counts);
        prop_assert_eq!(fast.1, plain.1);
    }

    #[test]
    fn idastar_counts_the_same_whether_or_not_it_makes_the_moves_that_undo((input, options) in board_searches()) {
        let setup = set_up(&input, &Options {
            algorithm: Some(Algorithm::IdaStar),
            duplicates: None,
            goal_test: None,
            depth_limit: None,
            ..options
        });
        let recorded = Replay::of(&setup, &BareHost).unwrap();
        prop_assert_eq!(&setup.solve(&BareHost), recorded.result());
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
        let Some(solution) = setup.solve(&BareHost).solution else { return Ok(()) };
        let holds = Wording::new(&setup, Notation::default()).guarantee(&setup.start().unwrap(), &solution).holds;
        (if holds { &promised } else { &withheld }).update(|count| count + u32::from(solution.cost > Cost::ZERO));
        if holds {
            let plain = Options { goal: options.goal, algorithm: Some(Algorithm::UniformCost), ..Options::default() };
            prop_assert_eq!(solution.cost, set_up(&input, &plain).solve(&BareHost).solution.unwrap().cost);
        }
        Ok(())
    };
    TestRunner::new(seeded(400)).run(&searches(), check).unwrap();
    assert!(promised.get() >= 30 && withheld.get() >= 30, "{promised:?} were promised and {withheld:?} withheld");
}
