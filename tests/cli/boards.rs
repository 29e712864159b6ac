//! Files of boards, moves that cost their tile, and the heuristics that only boards have.

use serde_json::Value;

use crate::{Desk, assert_has, project};

const DEAR: &str = "236/1_7/485 --move-cost tile";

fn start_h(desk: &Desk, search: &str) -> Value {
    let log = desk.text(&format!("trace {search} --max-expansions 0"));
    serde_json::from_str::<Value>(log.lines().nth(1).unwrap()).unwrap()["h"].clone()
}

#[test]
fn a_file_brings_its_goal_unless_the_flag_gives_one() {
    let desk = Desk::new();
    desk.put("two.txt", "2 8 1\n0 4 3\n7 6 5\n\n1 2 3\n8 0 4\n7 6 5\n");
    assert_eq!(desk.json("solve two.txt --json", 0)["cost"], 9);
    assert_has(&desk.message("solve two.txt", 0), "the board at line 5 for the goal");
    assert_eq!(desk.json("solve two.txt --goal 281/4_3/765 --json", 0)["cost"], 1);
    assert_eq!(desk.json("solve 134/862/7_5 --goal two.txt --json", 0)["cost"], 5);
    assert_eq!(desk.json("solve 1_2345678 --goal '  1 2\n3 4 5\n6 7 8' --json", 0)["cost"], 1);
}

#[test]
fn a_set_is_compared_and_refused_elsewhere() {
    let desk = Desk::new();
    desk.put("set.txt", desk.text("scramble --count 3 --depth 7"));
    let rows = desk.json("compare set.txt --runs astar --format json", 0);
    let named: Vec<_> =
        rows.as_array().unwrap().iter().map(|row| format!("{} {}", row["problem"], row["cost"])).collect();
    assert_eq!(named, [r#""set 1" 7"#, r#""set 2" 7"#, r#""set 3" 7"#]);
    desk.refuses("solve set.txt", "holds 3 boards");
    desk.put("l.toml", "version = 1\ntitle = 'T'\n[[section]]\nkind = 'comparison'\ninput = 'set.txt'\n");
    assert_has(&desk.text("handout l.toml --format html"), "Set 3");
}

#[test]
fn every_optimal_search_follows_the_costs_of_tiles() {
    let desk = Desk::new();
    for options in ["", "--algorithm ucs", "--algorithm idastar", "--heuristic row-column", "--heuristic misplaced"] {
        assert_eq!(desk.json(&format!("solve {DEAR} {options} --json"), 0)["cost"], 63, "{options}");
    }
    assert_eq!(start_h(&desk, &format!("{DEAR} --heuristic perfect")), 63);
    assert_has(&desk.text(&format!("solve {DEAR}")), "No path is cheaper");
    assert_has(&desk.text(&format!("solve {DEAR} --algorithm bfs")), "the fewest moves, whatever they cost");
}

#[test]
fn the_arithmetic_is_shown() {
    let desk = Desk::new();
    let weighted = desk.text("explain example --move-cost tile");
    for wanted in ["costs the number on that tile", "5 × (|2 − 2| + |3 − 2|)", "h = 1 + 2 + 5 + 6 = 14"] {
        assert_has(&weighted, wanted);
    }
    let nilsson = desk.text("explain _13/824/765 --goal spiral --heuristic nilsson");
    for wanted in ["h = 2 + 3×5 = 17", "followed by the blank, not 1", "in the centre", "can overestimate"] {
        assert_has(&nilsson, wanted);
    }
    // Tiles 1 and 3 are two columns from home, and each adds 1.
    assert_eq!(start_h(&desk, "321/546/78_ --heuristic row-column"), 4);
}

#[test]
fn what_cannot_follow_is_refused() {
    let desk = Desk::new();
    for heuristic in ["linear-conflict", "pattern-db", "nilsson", "'max(manhattan,pattern-db)'"] {
        desk.refuses(&format!("solve easy --move-cost tile --heuristic {heuristic}"), "--move-cost tile");
    }
    desk.refuses("compare --by-depth --move-cost tile", "--move-cost tile");
    desk.refuses("solve example --heuristic nilsson", "--goal spiral");
}

#[test]
fn a_log_with_the_costs_of_tiles_is_version_2() {
    let (desk, frozen) = (Desk::new(), std::fs::read_to_string(project("tests/fixtures/v2-tile-costs.jsonl")).unwrap());
    assert_eq!(desk.text("trace example --move-cost tile --heuristic row-column"), frozen);
    desk.put("log.jsonl", &frozen).put("unit.jsonl", frozen.replace(r#","move_cost":"tile""#, ""));
    assert_has(&frozen, r#""version":2"#);
    assert_has(&desk.text("explain log.jsonl"), "4 moves, at a cost of 14");
    desk.refuses("explain unit.jsonl", "line 2");
    desk.refuses("explain log.jsonl --move-cost unit", "cannot change");
    assert_has(&desk.text("trace easy --heuristic nilsson"), r#""version":2"#);
}
