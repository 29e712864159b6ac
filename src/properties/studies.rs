use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{boards, searches, seeded, set_up};
use crate::base::choice::Choice;
use crate::base::host::BareHost;
use crate::problems::Options;
use crate::problems::tiles::{GivenBoard, MoveCost, lone_goal};
use crate::search::{Outcome, TieBreak};
use crate::setup::Source;
use crate::study::audit::Audit;
use crate::study::compare::Run;
use crate::study::marking::{Claim, first_mistake};
use crate::trace::{Playback, RecordedEvent, Replay};

/// The time of each expansion, and the expansion as a student would claim it.
fn claims(replay: &Replay) -> (Vec<usize>, Vec<Claim>) {
    let claim = |(time, event): (usize, &RecordedEvent)| {
        let &RecordedEvent::Expand(node) = event else { return None };
        let values = replay.node(node).values;
        let f = (!replay.setup().rules.algorithm.backs_up()).then(|| replay.f(node));
        Some((
            time,
            Claim {
                values: [Some(values.g.into()), Some(values.h.into()), f],
                ..Claim::bare(0, replay.spelling(node))
            },
        ))
    };
    replay.events().iter().enumerate().filter_map(claim).unzip()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn astar_stays_within_its_range_under_any_tie_break(
        (start, goal) in boards(),
        heuristic in select(&["manhattan", "misplaced", "row-column", "linear-conflict"][..]),
        move_cost in select(MoveCost::ALL),
        tie_break in select(TieBreak::ALL),
    ) {
        let mut options = Options {
            goal: vec![goal],
            heuristic: Some(heuristic.into()),
            tie_break: Some(tie_break),
            ..Options::default()
        };
        options.kinds.tiles.move_cost = Some(move_cost).filter(|_| heuristic != "linear-conflict" && !start.contains(','));
        let trial = Run::new(set_up(&start, &options), false, &BareHost).unwrap();
        prop_assert!(trial.tie_range.unwrap().contains(&trial.result.counts.expanded));
    }

    #[test]
    fn the_engines_own_order_is_accepted_under_its_rules((input, options) in searches()) {
        let setup = set_up(&input, &options);
        let replay = Replay::of(&setup, &BareHost).unwrap();
        if !matches!(replay.result().outcome, Outcome::Limit(_)) {
            let mistake = first_mistake(&setup, &claims(&replay).1, false);
            prop_assert!(mistake.is_none(), "{mistake:?}");
        }
    }

    #[test]
    fn any_tie_break_is_accepted_and_a_higher_f_is_rejected_at_its_step(
        (start, goal) in boards(),
        tie_break in select(TieBreak::ALL),
        place in any::<Index>(),
    ) {
        let usual = Options { goal: vec![goal], heuristic: Some("misplaced".into()), ..Options::default() };
        let replay = Replay::of(&set_up(&start, &Options { tie_break: Some(tie_break), ..usual.clone() }), &BareHost).unwrap();
        let (setup, (times, mut claims)) = (set_up(&start, &usual), claims(&replay));
        prop_assert!(first_mistake(&setup, &claims, true).is_none());

        let (step, mut lists) = (place.index(times.len().max(1)), Playback::new(&replay));
        lists.advance_to(times.get(step).copied().unwrap_or(0));
        let best = lists.open().next().map(|node| replay.f(node));
        let worse = lists.open().find(|&node| Some(replay.f(node)) > best);
        if let Some(worse) = worse {
            claims.insert(step, Claim::bare(0, replay.spelling(worse)));
            prop_assert_eq!(first_mistake(&setup, &claims, true).map(|mistake| mistake.step), Some(step + 1));
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// The marker knows neither the tie-break nor the order of moves, and has no values to tell copies apart by.
    #[test]
    fn the_engines_own_order_is_accepted_with_no_tie_break_named((input, options) in searches()) {
        let replay = Replay::of(&set_up(&input, &options), &BareHost).unwrap();
        if !matches!(replay.result().outcome, Outcome::Limit(_)) {
            let setup = set_up(&input, &Options { tie_break: None, move_order: None, ..options });
            let bare: Vec<Claim> = claims(&replay).1.iter().map(|claim| Claim::bare(0, &claim.state)).collect();
            let mistake = first_mistake(&setup, &bare, true);
            prop_assert!(mistake.is_none(), "{mistake:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_pattern_database_is_consistent_and_beats_manhattan_for_any_goal(
        tiles in Just((0..8).collect::<Vec<u8>>()).prop_shuffle(),
        size in select(&["2x4", "4x2"][..]),
    ) {
        let goal = tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let mut options = Options {
            goal: vec![goal],
            heuristic: Some("pattern-db".into()),
            ..Options::default()
        };
        options.kinds.tiles.size = size.parse().ok();
        let source = Source::unnamed(GivenBoard::at_goal(lone_goal(&options).unwrap()));
        let audit = Audit::new(&source, &options, Some(&Options::for_heuristic("manhattan")), &BareHost, &mut Vec::new()).unwrap();
        prop_assert!(audit.is_consistent());
        prop_assert_eq!((audit.states, audit.overestimated, audit.rival.unwrap().lower.0), (20_160, 0, 0));
    }

    #[test]
    fn a_heuristic_is_called_consistent_exactly_when_an_audit_finds_it_so(
        tiles in Just((0..6).collect::<Vec<u8>>()).prop_shuffle(),
        move_cost in select(MoveCost::ALL),
    ) {
        let goal = tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        for heuristic in ["manhattan", "misplaced", "row-column", "perfect", "row-column+zero", "row-column+misplaced"] {
            let mut options = Options { goal: vec![goal.clone()], heuristic: Some(heuristic.into()), ..Options::default() };
            (options.kinds.tiles.size, options.kinds.tiles.move_cost) = ("2x3".parse().ok(), Some(move_cost));
            let source = Source::unnamed(GivenBoard::at_goal(lone_goal(&options).unwrap()));
            let audit = Audit::new(&source, &options, None, &BareHost, &mut Vec::new()).unwrap();
            let is_claimed = audit.setup.problem.has_consistent_h();
            prop_assert_eq!((audit.states, audit.is_consistent(), audit.overestimated == 0), (360, is_claimed, is_claimed));
        }
    }
}
