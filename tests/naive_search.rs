//! Holds the engine, event by event, to a naive search. The referee of a log cannot do this, since
//! it shares the engine's lists.

mod naive;

use naive::Graph;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tiletrace::{Algorithm, Cost, Counts, Duplicates, Event, GoalTest, Observer, Problem, Rules, Successor, TieBreak};

#[allow(clippy::enum_glob_use)]
const ALGORITHMS: &[Algorithm] = {
    use Algorithm::*;
    &[AStar, Greedy, UniformCost, BreadthFirst, DepthFirst, IterativeDeepening, IdaStar]
};
#[allow(clippy::enum_glob_use)]
const DUPLICATES: &[Duplicates] = {
    use Duplicates::*;
    &[Reopen, Closed, Seen, Expanded, Path, Parent, None]
};
#[allow(clippy::enum_glob_use)]
const TIE_BREAKS: &[TieBreak] = {
    use TieBreak::*;
    &[LowH, Fifo, Lifo, Alphabetical, Numeric]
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
}

/// The engine's events, worded as the naive search words its own.
struct Transcript(Vec<String>);

impl Observer<usize, usize> for Transcript {
    fn observe(&mut self, event: Event<&usize, &usize>) {
        self.0.push(match event {
            Event::Iteration { bound, .. } => format!("iteration {bound}"),
            Event::Generate { from, state, g, h, f, fate, .. } => {
                format!("generate from {from:?} state {state} g {g} h {h} f {f} {fate:?}")
            }
            Event::Expand { node, state, f, .. } => format!("expand node {node} state {state} f {f}"),
            Event::Discard { node, state, f, reason, .. } => {
                format!("discard {reason:?} node {node} state {state} f {f}")
            }
            Event::Goal { node, state, f, .. } => format!("goal node {node} state {state} f {f}"),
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
    let Counts { expanded, taken, generated, opened, duplicates, max_open, .. } = summary.counts;
    let counts = [expanded, taken, generated, opened, duplicates, max_open];
    transcript.0.push(format!("{:?} {solution:?} {counts:?}", summary.outcome));
    Some(transcript.0)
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
    ) -> Rules {
        let mut rules = usual(algorithm);
        (rules.tie_break, rules.duplicates, rules.goal_test) = (tie_break, duplicates, goal_test);
        (rules.weight, rules.depth_limit) = (cost(weight), depth_limit);
        rules
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn the_engine_agrees_under_any_rules(graph in graphs(), rules in rules()) {
        assert_agreement(&graph, &rules);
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
