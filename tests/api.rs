//! Uses every released public item, so that removing or changing one fails to compile.
//! Add to this file; what is here is a promise to the library's users.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tiletrace::{
    Algorithm, Cost, Counts, Discard, Duplicates, Error, Event, Fate, Format, GoalTest, Limit, NodeId, Observer,
    Outcome, ParseCostError, Problem, Recording, Rules, RulesError, Score, Solution, Successor, Summary, TieBreak,
    search,
};

/// Compiles only if each of the types has the traits.
macro_rules! assert_traits {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn has<T: Send + Sync + Unpin + $($traits)+>() {}
        $(has::<$type>();)+
    }};
}

/// Only what a problem must define: a walk along a line from 0 to 3.
struct Line;

impl Problem for Line {
    type State = u32;
    type Action = char;

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, &place: &u32) -> bool {
        place == 3
    }

    fn successors(&self, &place: &u32) -> impl Iterator<Item = Successor<u32, char>> {
        [Successor::new('+', place + 1, 1), Successor::new('-', place.saturating_sub(1), Cost::ONE)].into_iter()
    }

    fn spell(&self, place: &u32) -> String {
        place.to_string()
    }
}

/// The same, with all that a problem may define.
struct GuidedLine;

impl Problem for GuidedLine {
    type State = u32;
    type Action = char;
    const SMALL_WHOLE_COSTS: bool = true;

    fn start(&self) -> u32 {
        Line.start()
    }

    fn is_goal(&self, place: &u32) -> bool {
        Line.is_goal(place)
    }

    fn successors(&self, place: &u32) -> impl Iterator<Item = Successor<u32, char>> {
        Line.successors(place)
    }

    fn spell(&self, place: &u32) -> String {
        Line.spell(place)
    }

    fn number(&self, &place: &u32) -> Option<u32> {
        Some(place)
    }

    fn estimate(&self, place: &u32) -> Cost {
        place.abs_diff(3).into()
    }

    fn estimate_from(&self, _parent: &u32, _estimate: Cost, successor: &Successor<u32, char>) -> Cost {
        self.estimate(&successor.state)
    }
}

struct Silent;

impl Observer<u32, char> for Silent {}

/// Stops the search after two expansions.
#[derive(Default)]
struct Impatient {
    expanded: Vec<NodeId>,
}

impl Observer<u32, char> for Impatient {
    fn observe(&mut self, event: Event<&u32, &char>) {
        match event {
            Event::Iteration { bound, .. } => _ = Score::to_f64(bound),
            Event::Generate { from, state, g, h, f, fate, .. } => {
                let _: (Option<(NodeId, &char)>, &u32, Cost, Cost, Score, Fate) = (from, state, g, h, f, fate);
            }
            Event::Expand { node, state, f, .. } => {
                let _: (&u32, Score) = (state, f);
                self.expanded.push(node);
            }
            Event::Discard { node, state, f, reason, .. } => {
                let _: (NodeId, &u32, Score, Discard) = (node, state, f, reason);
            }
            Event::Goal { node, state, f, .. } => {
                let _: (NodeId, &u32, Score) = (node, state, f);
            }
            _ => {}
        }
    }

    fn wants_to_stop(&mut self) -> bool {
        self.expanded.len() == 2
    }
}

fn names<T: Display>(choices: &[T]) -> String {
    choices.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_types_keep_their_traits() {
    assert_traits!(Algorithm, TieBreak, Duplicates, GoalTest, Format, Cost
        => Debug + Display + Copy + Eq + Hash + Serialize + DeserializeOwned + UnwindSafe + RefUnwindSafe);
    assert_traits!(Cost, Score => Debug + Display + Copy + Default + Ord + Hash + From<Cost>);
    assert_traits!(Rules, Outcome, Fate, Discard, Event<u32, char>, Successor<u32, char>
        => Debug + Copy + Eq + UnwindSafe + RefUnwindSafe);
    assert_traits!(Summary<u32, char>, Solution<u32, char> => Debug + Clone + Eq);
    assert_traits!(Counts => Debug + Copy + Default + Eq + DeserializeOwned);
    assert_traits!(Limit => Debug + Copy + Eq + Serialize + DeserializeOwned);
    assert_traits!(ParseCostError, RulesError => std::error::Error + Copy + Eq);
    assert_traits!(Error => std::error::Error + From<std::io::Error>);
    assert_traits!(Recording => Debug);
}

#[test]
fn the_choices_keep_their_names() {
    use Algorithm::{AStar, BreadthFirst, DepthFirst, Greedy, IdaStar, IterativeDeepening, UniformCost};
    use Duplicates::{Closed, Expanded, Parent, Path, Reopen, Seen};
    use Format::{Csv, Dot, Html, Json, Log, Markdown, Pdf, Png, Posthoc, Svg, Tex, Text};
    use TieBreak::{Alphabetical, Fifo, Lifo, LowH, Numeric};

    let algorithms = [AStar, Greedy, UniformCost, BreadthFirst, DepthFirst, IterativeDeepening, IdaStar];
    assert_eq!(names(&algorithms), "astar greedy ucs bfs dfs ids idastar");
    assert_eq!(names(&[LowH, Fifo, Lifo, Alphabetical, Numeric]), "low-h fifo lifo alphabetical numeric");
    let duplicates = [Reopen, Closed, Seen, Expanded, Path, Parent, Duplicates::None];
    assert_eq!(names(&duplicates), "reopen closed seen expanded path parent none");
    assert_eq!(names(&[GoalTest::Expand, GoalTest::Generate]), "expand generate");
    let formats = [Text, Markdown, Html, Tex, Pdf, Dot, Svg, Png, Csv, Json, Log, Posthoc];
    assert_eq!(names(&formats), "txt md html tex pdf dot svg png csv json jsonl posthoc");
    let limits = [Limit::Expansions, Limit::Nodes, Limit::Cost, Limit::Stopped];
    assert_eq!(serde_json::to_string(&limits).unwrap(), r#"["expansions","nodes","cost","events"]"#);
}

#[test]
fn costs_are_read_added_and_shown() {
    let sum: Cost = Cost::ZERO + Cost::ONE + Cost::from(2_u32) + "0.5".parse().unwrap();
    assert_eq!([sum.to_f64(), Score::from(sum).to_f64()].map(|number: f64| number.to_string()), ["3.5", "3.5"]);
    let errors = [ParseCostError::NotANumber, ParseCostError::Negative, ParseCostError::TooLarge];
    assert_eq!(["inf", "-1", "1e10"].map(str::parse::<Cost>), errors.map(Err));
}

#[test]
fn a_fate_names_its_nodes() {
    let (node, earlier): (NodeId, u32) = (2, 1);
    for (fate, nodes) in [
        (Fate::Opened { node }, (Some(node), None)),
        (Fate::Improved { node, earlier }, (Some(node), Some(earlier))),
        (Fate::Reopened { node, earlier }, (Some(node), Some(earlier))),
        (Fate::Duplicate { earlier }, (None, Some(earlier))),
        (Fate::OverBound, (None, None)),
    ] {
        assert_eq!((fate.node(), fate.earlier()), nodes);
    }
    assert_ne!(Discard::Depth, Discard::Duplicate { earlier });
}

#[test]
fn a_search_gives_a_summary() {
    let mut rules = Rules::new(Algorithm::Greedy);
    (rules.algorithm, rules.weight, rules.tie_break) = (Algorithm::AStar, Cost::ONE, TieBreak::Fifo);
    (rules.duplicates, rules.goal_test) = (Some(Duplicates::Path), GoalTest::Expand);
    (rules.depth_limit, rules.max_expansions, rules.max_nodes) = (Some(5_u32), Some(50_u64), 500_u32);

    let summary: Result<Summary<u32, char>, RulesError> = search::<GuidedLine>(&GuidedLine, &rules, &mut ());
    let Summary { outcome, solution, counts, .. } = summary.unwrap();
    let Solution { cost, moves, .. } = solution.unwrap();
    let moves: Vec<Successor<u32, char>> = moves;
    assert_eq!((outcome, cost), (Outcome::Solved, Cost::from(3)));
    assert_eq!((moves[2].action, moves[2].state, moves[2].cost), ('+', 3, Cost::ONE));
    let Counts { expanded, taken, generated, opened, duplicates, max_open, .. } = counts;
    assert_eq!([expanded, taken, generated, opened, duplicates, max_open], [3_u64, 4, 6, 4, 3, 1]);

    let released = r#"{"expanded":3,"taken":4,"generated":6,"opened":4,"duplicates":3,"max_open":1}"#;
    assert_eq!(serde_json::from_str::<Counts>(released).unwrap(), counts);
}

#[test]
fn a_search_can_end_without_a_goal() {
    let (mut rules, mut observer) = (Rules::new(Algorithm::DepthFirst), Impatient::default());
    assert_eq!(search(&Line, &rules, &mut observer).unwrap().outcome, Outcome::Limit(Limit::Stopped));
    assert_eq!(observer.expanded, [0, 1]);
    rules.depth_limit = Some(2);
    assert_eq!(search(&Line, &rules, &mut Silent).unwrap().outcome, Outcome::Cutoff);
    assert_ne!(Outcome::Unsolvable, Outcome::Exhausted);
}

#[test]
fn rules_at_odds_are_refused() {
    let mut rules = Rules::new(Algorithm::IdaStar);
    rules.duplicates = Some(Duplicates::Seen);
    assert_eq!(search(&Line, &rules, &mut ()), Err(RulesError::MemoryUnderBound(Duplicates::Seen)));
    rules.depth_limit = Some(2);
    assert_eq!(search(&Line, &rules, &mut ()), Err(RulesError::DepthLimitWhileDeepening(Algorithm::IdaStar)));
    assert!(matches!(Recording::new("line", &Line, &rules), Err(Error::Input(cause)) if cause.contains("idastar")));
}

#[test]
fn a_recording_is_written_and_read_again() -> Result<(), Error> {
    let recording = Recording::new("line", &GuidedLine, &Rules::new(Algorithm::AStar))?;
    let [mut log, mut walkthrough, mut table, mut tree] = [const { Vec::new() }; 4];
    recording.write_log(&mut log)?;
    recording.write_walkthrough(Format::Text, &mut walkthrough)?;
    recording.write_table(Format::Csv, &mut table)?;
    recording.write_tree(Format::Dot, &mut tree)?;
    for (bytes, word) in [(walkthrough, "Expand"), (table, "step"), (tree, "digraph")] {
        assert!(String::from_utf8_lossy(&bytes).to_lowercase().contains(&word.to_lowercase()), "{word}");
    }
    let summary: &Summary<String, String> = recording.summary();
    assert_eq!(Recording::read_log(&log[..])?.summary(), summary);
    Ok(())
}

#[test]
fn a_recording_fails_at_a_limit_or_a_full_file() {
    let mut rules = Rules::new(Algorithm::AStar);
    let full: &mut [u8] = &mut [];
    let written = Recording::new("line", &Line, &rules).unwrap().write_log(full);
    assert!(matches!(written, Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WriteZero));
    rules.max_nodes = 1;
    assert!(matches!(Recording::new("line", &Line, &rules), Err(Error::Limit(cause)) if cause.contains("limit")));
}

#[test]
fn a_problem_with_no_reversed_moves_cannot_be_searched_from_both_ends() {
    let rules = Rules::new(Algorithm::Bidirectional);
    assert_eq!(search(&Line, &rules, &mut ()), Err(RulesError::NotReversible));
    assert!(Recording::new("line", &Line, &rules).unwrap_err().to_string().contains("predecessors"));
}
