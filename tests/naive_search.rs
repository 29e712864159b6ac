//! Holds the engine, event by event, to a naive search. The referee of a log cannot do this, since
//! it shares the engine's lists.

mod naive;

use naive::Graph;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tiletrace::{
    Algorithm, Climb, Cost, Counts, Duplicates, Event, Format, GoalTest, Observer, Problem, Recording, Rules, Score,
    Successor, TieBreak,
};

#[allow(clippy::enum_glob_use)]
const ALGORITHMS: &[Algorithm] = {
    use Algorithm::*;
    &[
        AStar,
        Greedy,
        UniformCost,
        BreadthFirst,
        DepthFirst,
        IterativeDeepening,
        IdaStar,
        HillClimbing,
        Beam,
        DepthFirstBranchAndBound,
        RecursiveBestFirst,
        Bidirectional,
    ]
};
#[allow(clippy::enum_glob_use)]
const DUPLICATES: &[Duplicates] = {
    use Duplicates::*;
    &[Reopen, Closed, Seen, Expanded, Path, Parent, None, Explored, Reached]
};
#[allow(clippy::enum_glob_use)]
const TIE_BREAKS: &[TieBreak] = {
    use TieBreak::*;
    &[LowH, Fifo, Lifo, Alphabetical, Numeric, LowG]
};

fn cost(number: f64) -> Cost {
    number.to_string().parse().unwrap()
}

/// The graph as the engine sees it, with or without the promises that make a search faster.
struct GraphProblem<'a, const WHOLE: bool> {
    graph: &'a Graph,
    is_numbered: bool,
}

impl<const WHOLE: bool> Problem for GraphProblem<'_, WHOLE> {
    type State = usize;
    type Action = usize;
    const SMALL_WHOLE_COSTS: bool = WHOLE;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: &usize) -> bool {
        self.graph.goals.contains(state)
    }

    fn successors(&self, &state: &usize) -> impl Iterator<Item = Successor<usize, usize>> {
        let exits = self.graph.edges.iter().enumerate().filter(move |(_, edge)| edge.0 == state);
        exits.map(|(edge, &(_, to, price))| Successor::new(edge, to, cost(price)))
    }

    fn spell(&self, &state: &usize) -> String {
        naive::label(state).to_string()
    }

    fn number(&self, &state: &usize) -> Option<u32> {
        self.is_numbered.then(|| naive::label(state) as u32)
    }

    fn estimate(&self, &state: &usize) -> Cost {
        cost(self.graph.estimates[state])
    }

    fn goals(&self) -> Vec<usize> {
        self.graph.goals.clone()
    }

    fn predecessors(&self, &state: &usize) -> Option<Vec<Successor<usize, usize>>> {
        let entrances = self.graph.edges.iter().enumerate().filter(|(_, edge)| edge.1 == state);
        Some(entrances.map(|(edge, &(from, _, price))| Successor::new(edge, from, cost(price))).collect())
    }
}

/// The engine's events, worded as the naive search words its own.
struct Transcript(Vec<String>);

impl Observer<usize, usize> for Transcript {
    fn observe(&mut self, event: Event<&usize, &usize>) {
        let about = |event: &str, node, state, f: Score| format!("{event} node {node} state {state} f {}", f.to_f64());
        self.0.push(match event {
            Event::Iteration { bound, .. } => format!("iteration {bound}"),
            Event::Generate { from, state, g, h, f, fate, side, .. } => {
                format!("generate {side:?} from {from:?} state {state} g {g} h {h} f {f} {fate:?}")
            }
            Event::Expand { node, state, f, limit, side, .. } => {
                about(&format!("expand {side:?} limit {:?}", limit.map(Score::to_f64)), node, state, f)
            }
            Event::Discard { node, state, f, reason, .. } => about(&format!("discard {reason:?}"), node, state, f),
            Event::Goal { node, state, f, side, .. } => about(&format!("goal {side:?}"), node, state, f),
            Event::Prune { node, state, f, reason, .. } => about(&format!("prune {reason}"), node, state, f),
            Event::Solution { node, state, f, .. } => about("solution", node, state, f),
            Event::BackUp { node, state, f, .. } => about("back-up", node, state, f),
            other => unimplemented!("{other:?}"),
        });
    }
}

fn engine(problem: &impl Problem<State = usize, Action = usize>, rules: &Rules) -> Option<Vec<String>> {
    let mut transcript = Transcript(Vec::new());
    let summary = tiletrace::search(problem, rules, &mut transcript).ok()?;
    let solution = summary.solution.map(|found| {
        let moves = found.moves.iter().map(|step| (step.action, step.state, step.cost.to_f64()));
        (found.cost.to_f64(), moves.collect::<Vec<_>>())
    });
    let Counts { expanded, taken, generated, opened, duplicates, max_open, pruned, .. } = summary.counts;
    let counts = [expanded, taken, generated, opened, duplicates, max_open, pruned];
    transcript.0.push(format!("{:?} {solution:?} {counts:?}", summary.outcome));
    Some(transcript.0)
}

/// A library user's log has no problem in its header, so the referee has only the events to go by.
fn assert_log_reads_back(problem: &impl Problem, rules: &Rules) {
    let Ok(summary) = tiletrace::search(problem, rules, &mut ()) else { return };
    let (recording, mut log) = (Recording::new("graph", problem, rules).unwrap(), Vec::new());
    recording.write_log(&mut log).unwrap();
    let read = Recording::read_log(&log[..]).unwrap();
    assert_eq!(read.summary(), recording.summary());
    assert_eq!((read.summary().outcome, read.summary().counts), (summary.outcome, summary.counts));
    for written in [
        read.write_walkthrough(Format::Text, Vec::new()),
        read.write_table(Format::Csv, Vec::new()),
        read.write_tree(Format::Dot, Vec::new()),
    ] {
        written.unwrap();
    }
}

fn assert_agreement(graph: &Graph, rules: &Rules) {
    let expected = naive::search(graph, *rules);
    let is_whole = graph.edges.iter().map(|edge| &edge.2).chain(&graph.estimates).all(|number| number.fract() == 0.0);
    for is_numbered in [false, true] {
        assert_eq!(engine(&GraphProblem::<false> { graph, is_numbered }, rules), expected, "{rules:?}");
        if is_whole {
            assert_eq!(engine(&GraphProblem::<true> { graph, is_numbered }, rules), expected, "{rules:?}");
        }
    }
}

/// Small, with many ties, and with loops, parallel edges, free edges and estimates of any quality.
fn graphs() -> impl Strategy<Value = Graph> {
    (4..=8_usize, select(&[1.0, 1.0, 0.5][..])).prop_flat_map(|(states, unit)| {
        let number = move |most: u32| (0..=most).prop_map(move |units| f64::from(units) * unit);
        let edges = prop::collection::vec((0..states, 0..states, number(5)), states..4 * states);
        let goals = prop_oneof![
            6 => Just(vec![states - 1]),
            2 => Just(vec![states - 1, states - 2]),
            1 => (0..states).prop_map(|goal| vec![goal]),
            1 => Just(Vec::new()),
        ];
        (edges, prop::collection::vec(number(7), states), goals).prop_map(|(edges, estimates, goals)| Graph {
            edges,
            estimates,
            goals,
        })
    })
}

fn usual(algorithm: Algorithm) -> Rules {
    let mut rules = Rules::new(algorithm);
    rules.max_expansions = Some(25);
    rules
}

prop_compose! {
    fn rules()(
        algorithm in select(ALGORITHMS),
        tie_break in select(TIE_BREAKS),
        duplicates in prop::option::weighted(0.7, select(DUPLICATES)),
        goal_test in select(&[GoalTest::Expand, GoalTest::Expand, GoalTest::Generate][..]),
        weight in select(&[1.0, 1.0, 0.0, 0.5, 2.0, 20.0][..]),
        depth_limit in prop::option::weighted(0.2, 0..5_u32),
        (width, climb, bound) in (0..=4_u32, select(&[Climb::Strict, Climb::Best, Climb::Backtrack][..]), 0..12_u32),
        // An option is given often where it is of use, and seldom where it must be refused.
        chance in 0..100,
    ) -> Rules {
        let mut rules = usual(algorithm);
        (rules.tie_break, rules.duplicates, rules.goal_test) = (tie_break, duplicates, goal_test);
        (rules.weight, rules.depth_limit) = (cost(weight), depth_limit);
        let is_given = |users: &[Algorithm], other| if users.contains(&algorithm) { chance % 2 == 0 } else { chance == other };
        rules.width = is_given(&[Algorithm::AStar, Algorithm::Greedy, Algorithm::Beam], 1).then_some(width);
        rules.climb = is_given(&[Algorithm::HillClimbing], 2).then_some(climb);
        rules.bound = is_given(&[Algorithm::DepthFirstBranchAndBound], 3).then_some(bound.into());
        rules
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(12_000))]

    #[test]
    fn the_engine_agrees_under_any_rules(graph in graphs(), rules in rules()) {
        assert_agreement(&graph, &rules);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_search_can_be_recorded_read_back_and_shown(graph in graphs(), rules in rules()) {
        assert_log_reads_back(&GraphProblem::<false> { graph: &graph, is_numbered: false }, &rules);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The fast paths are among these, and chance would seldom pick one.
    #[test]
    fn the_engine_agrees_under_the_usual_conventions(graph in graphs()) {
        for &algorithm in ALGORITHMS {
            for &duplicates in DUPLICATES {
                let mut rules = usual(algorithm);
                rules.duplicates = Some(duplicates);
                assert_agreement(&graph, &rules);
            }
        }
    }
}
