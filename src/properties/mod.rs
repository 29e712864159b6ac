//! Seeded property tests that need the crate's insides.

mod engine;
mod lesson_schema;
mod readers;
mod studies;

use std::fmt::Write;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::base::choice::Choice;
use crate::base::options::Switch;
use crate::base::random::SeededRng;
use crate::problems::KindOptions;
use crate::problems::Options;
use crate::problems::tiles::TileOptions;
use crate::problems::tiles::{MoveCost, NamedGoal, Shape, random_walk};
use crate::search::{Algorithm, Climb, Duplicates, GoalTest, Rules, TieBreak};
use crate::setup::{Setup, Source};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() }
}

/// A board as typed, and its goal.
fn boards() -> impl Strategy<Value = (String, String)> {
    (select(&[(3, 3), (3, 3), (2, 3), (4, 2), (3, 4), (4, 4)][..]), select(NamedGoal::ALL), 0..22_u32, any::<u64>())
        .prop_map(|((rows, cols), goal, tries, seed)| {
            let goal = goal.board(Shape::new(rows, cols).unwrap());
            (random_walk(&goal, tries, &mut SeededRng::new(seed, 0)).in_rows("/"), goal.in_rows("/"))
        })
}

/// With zero costs, parallel edges, loops and estimates of every quality.
fn graphs() -> impl Strategy<Value = String> {
    (any::<bool>(), prop::collection::vec((0..7, 0..7, 0..40), 6..18), prop::collection::vec(0..60, 6)).prop_map(
        |(directed, edges, estimates)| {
            let (kind, arrow) = if directed { ("digraph", "->") } else { ("graph", "--") };
            let mut dot = format!("{kind} {{ start=n0 goal=n6 n6 [h=0]\n");
            estimates
                .iter()
                .enumerate()
                .for_each(|(node, h)| _ = writeln!(dot, "n{node} [h={}]", f64::from(*h) / 10.0));
            edges.iter().for_each(|(from, to, cost)| {
                _ = writeln!(dot, "n{from} {arrow} n{to} [cost={}]", f64::from(*cost) / 10.0)
            });
            dot + "}"
        },
    )
}

fn any_rules() -> impl Strategy<Value = Options> {
    let duplicates = prop::option::of(select(Duplicates::ALL));
    (
        select(Algorithm::ALL),
        select(TieBreak::ALL),
        duplicates,
        select(GoalTest::ALL),
        select(&["1", "1", "1", "2", "1.5", "0.5", "0"][..]),
        prop::option::weighted(0.15, 0..5_u32),
        (prop::option::weighted(0.3, 1..4_u32), select(Climb::ALL), prop::option::of(1..16_u32)),
    )
        .prop_map(|(algorithm, tie_break, duplicates, goal_test, weight, depth_limit, (width, climb, bound))| {
            let mut rules = Rules::new(algorithm);
            keep_if_valid(&mut rules, |rules| rules.width = width);
            keep_if_valid(&mut rules, |rules| rules.climb = Some(climb));
            keep_if_valid(&mut rules, |rules| rules.bound = bound.map(Into::into));
            keep_if_valid(&mut rules, |rules| rules.depth_limit = depth_limit);
            keep_if_valid(&mut rules, |rules| rules.goal_test = goal_test);
            keep_if_valid(&mut rules, |rules| rules.duplicates = duplicates);
            Options {
                algorithm: Some(algorithm),
                tie_break: Some(tie_break),
                duplicates: rules.duplicates,
                goal_test: Some(rules.goal_test),
                weight: Some(weight.into()),
                width: rules.width,
                climb: rules.climb,
                bound: rules.bound.map(|bound| bound.to_string()),
                depth_limit: rules.depth_limit,
                max_expansions: Some(60),
                ..Options::default()
            }
        })
}

fn keep_if_valid(rules: &mut Rules, change: impl FnOnce(&mut Rules)) {
    let before = *rules;
    change(rules);
    if rules.validate().is_err() {
        *rules = before;
    }
}

fn board_searches() -> impl Strategy<Value = (String, Options)> {
    const FOR_ANY_COSTS: [&str; 6] =
        ["manhattan", "misplaced", "row-column", "zero", "misplaced+manhattan", "max(misplaced,row-column)"];
    let heuristics = prop_oneof![
        4 => (select(&FOR_ANY_COSTS[..]), select(MoveCost::ALL)),
        1 => (select(&["linear-conflict", "nilsson"][..]), Just(MoveCost::Unit)),
    ];
    (boards(), any_rules(), heuristics, any::<bool>(), select(&["LRUD", "UDLR", "DRUL"][..])).prop_map(
        |((start, goal), rules, (heuristic, move_cost), count_blank, order)| {
            // Uniform cost, which other searches are held to, takes too long on a large board with costs by tile.
            let move_cost = if goal.contains(',') { MoveCost::Unit } else { move_cost };
            let heuristic = if heuristic == "nilsson" && goal != "123/8_4/765" { "linear-conflict" } else { heuristic };
            (
                start,
                Options {
                    goal: vec![goal],
                    heuristic: Some(heuristic.into()),
                    kinds: KindOptions {
                        tiles: TileOptions {
                            count_blank: Switch(Some(count_blank)),
                            move_cost: Some(move_cost),
                            size: None,
                        },
                        ..KindOptions::default()
                    },
                    move_order: Some(order.into()),
                    ..rules
                },
            )
        },
    )
}

fn searches() -> impl Strategy<Value = (String, Options)> {
    prop_oneof![board_searches(), (graphs(), any_rules())]
}

fn set_up(input: &str, options: &Options) -> Setup {
    options.resolve(&Source::typed(input, options, &mut Vec::new()).unwrap(), &mut Vec::new()).unwrap()
}
