//! The numbers that the manual and the textbooks give.

use serde_json::{Value, json};

use crate::{Desk, assert_has};

fn events(desk: &Desk, arguments: &str, kind: &str) -> Vec<Value> {
    desk.text(&format!("trace {arguments}"))
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|event| event["event"] == kind)
        .collect()
}

fn column(events: &[Value], field: &str) -> Value {
    events.iter().filter(|event| event.get("node").is_some()).map(|event| event[field].clone()).collect()
}

#[test]
fn the_worked_example() {
    let desk = Desk::new();
    let states = [
        "_13425786",
        "1_3425786",
        "413_25786",
        "13_425786",
        "1234_5786",
        "123_45786",
        "12345_786",
        "1234857_6",
        "12_453786",
        "12345678_",
    ];
    assert_eq!(column(&events(&desk, "example", "generate"), "state"), json!(states));
    assert_eq!(column(&events(&desk, "example", "expand"), "node"), json!([0, 1, 4, 6]));
}

#[test]
fn counting_the_blank_without_g_gives_the_well_known_values_and_a_warning() {
    let (desk, run) = (Desk::new(), "example --algorithm greedy --count-blank");
    assert_eq!(column(&events(&desk, run, "generate")[..10], "f"), json!([8, 6, 8, 6, 4, 6, 2, 4]));
    assert_has(&desk.text(&format!("explain {run}")), "h can overestimate");
}

#[test]
fn romania_as_in_the_textbook() {
    let desk = Desk::new();
    let expanded = events(&desk, "romania", "expand");
    assert_eq!(column(&expanded, "state"), json!(["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti"]));
    assert_eq!(column(&expanded, "f"), json!([366, 393, 413, 415, 417]));
    assert_has(
        &desk.text("explain romania"),
        "g = 418, against 450 for Bucharest (9). So Bucharest (10) replaces it on the open list",
    );
}

#[test]
fn each_small_graph_teaches_its_point() {
    let desk = Desk::new();
    for (run, cost, why) in [
        ("overestimate", 6, "at A it is 7, but the goal can be reached for 3"),
        ("overestimate --algorithm ucs", 4, "No path is cheaper"),
        ("reopening", 8, "So its state is reopened"),
        ("reopening --duplicates closed", 10, "this search never expands one again"),
        ("early-goal", 6, "No path is cheaper"),
        ("early-goal --goal-test generate", 9, "accepted when first generated"),
    ] {
        assert_eq!(desk.json(&format!("solve {run} --json"), 0)["cost"], cost, "{run}");
        assert_has(&desk.text(&format!("explain {run}")), why);
    }
}

#[test]
fn other_courses_conventions() {
    let desk = Desk::new();
    let columbia = desk.json("solve 6,1,8,4,0,2,7,3,5 --goal blank-first --move-order UDLR --algorithm dfs --json", 0);
    assert_eq!([&columbia["cost"], &columbia["expanded"]], [46_142, 51_015]);
    let unsw = desk.json("solve 2634/5178/AB0C/9DEF --move-order DRLU --tie-break fifo --duplicates path --json", 0);
    assert_eq!([&unsw["opened"], &unsw["taken"]], [60, 30]);
}

#[test]
fn deepening_and_depth_limits() {
    let desk = Desk::new();
    let bounds: Vec<_> =
        events(&desk, "romania --algorithm idastar", "iteration").iter().map(|event| event["bound"].clone()).collect();
    assert_eq!(bounds, [366, 393, 413, 415, 417, 418]);
    assert_has(&desk.text("explain example --algorithm ids"), "Pass 2 begins with the bound 1");
    assert_eq!(desk.json("solve example --algorithm dfs --depth-limit 3 --json", 3)["outcome"], "cutoff");
}

#[test]
fn decimals_are_exact_to_the_last_place() {
    let desk = Desk::new();
    desk.put("g.dot", "digraph { start=S goal=G S [h=1.000001] G [h=0] A [h=0] S -> A [cost=0.1] A -> G [cost=0.2] }");
    let log = desk.text("trace g.dot --weight 1.000001");
    assert_has(&log, r#""f":1.000002000001"#);
    assert_has(&log, r#""cost":0.3,"#);
}

#[test]
fn a_graph_of_a_hundred_thousand_edges_in_one_chain() {
    let desk = Desk::new();
    let chain: Vec<String> = (0..=100_000).map(|node| format!("n{node}")).collect();
    desk.put("g.dot", format!("graph {{ start=n0 goal=n100000 {} }}", chain.join(" -- ")));
    assert_eq!(desk.json("solve g.dot --algorithm dfs --duplicates path --json", 0)["cost"], 100_000);
    assert_has(&desk.text("tree g.dot"), "99,973 on the path");
}

#[test]
fn a_weight_solves_a_large_board_and_says_what_it_gives_up() {
    let desk = Desk::new();
    let board = desk.text("scramble --size 5x5 --seed 3 --moves 150");
    assert_has(
        &desk.text(&format!("solve {} --weight 3", board.trim())),
        "This may not be the shortest path. The weight of 3",
    );
}

#[test]
fn a_weight_casts_no_doubt_where_h_plays_no_part() {
    let desk = Desk::new();
    for flags in ["--heuristic zero --weight 3", "--count-blank --weight 0"] {
        assert_has(&desk.text(&format!("solve example {flags}")), "No path is shorter");
    }
}

#[test]
fn a_cost_under_another_name_is_pointed_out() {
    let desk = Desk::new();
    let note = |edge: &str| {
        desk.put("g.dot", format!("digraph {{ start=S goal=G S -> G [{edge}] }}")).message("solve g.dot", 0)
    };
    assert_has(&note("distance=3"), "so 1 is used");
    assert_eq!(note("penwidth=3"), "");
}
