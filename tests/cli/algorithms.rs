//! Hill climbing, beams, branch and bound, RBFS and search from both ends.

use serde_json::{Value, json};

use crate::{Desk, assert_has};

/// No goal can be reached, and going round costs nothing.
const CIRCLE: &str = "digraph { start=a goal=z a [h=1] b [h=1] c [h=1] z [h=0] a -> b -> c -> a [cost=0] }";

fn field_of_each(log: &str, event: &str, field: &str) -> Value {
    let events = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    events.filter(|line| line["event"] == event).map(|line| line[field].clone()).collect()
}

#[test]
fn rbfs_on_romania_has_the_books_limits_and_backed_up_values() {
    let log = Desk::new().text("trace romania --algorithm rbfs");
    assert_eq!(field_of_each(&log, "back-up", "f"), json!([417, 450]));
    assert_eq!(field_of_each(&log, "expand", "limit"), json!([null, 447, 415, 417, 447, 447]));
}

#[test]
fn a_search_that_finds_nothing_after_pruning_does_not_say_that_there_is_nothing() {
    let desk = Desk::new();
    let stuck = desk.json("solve worst --algorithm hill-climbing --json", 3);
    assert!(stuck["outcome"] == "stuck" && stuck["pruned"].as_u64() > Some(0), "{stuck}");
    assert_eq!(desk.json("solve romania --algorithm dfbnb --bound 418 --json", 3)["outcome"], "cutoff");
    assert_eq!(desk.json("solve romania --json", 0).get("pruned"), None);
}

#[test]
fn options_at_odds_are_both_named() {
    for (options, names) in [
        ("--algorithm beam --width 0", ["--width", "beam"]),
        ("--algorithm hill-climbing --width 2", ["--width", "hill-climbing"]),
        ("--width 2 --duplicates reopen", ["--width 2", "reopen"]),
        ("--algorithm beam --duplicates closed", ["beam", "closed"]),
        ("--climb best", ["--climb", "astar"]),
        ("--bound 30", ["--bound", "astar"]),
        ("--algorithm dfbnb", ["dfbnb", "--bound"]),
        ("--algorithm dfbnb --goal-test generate", ["dfbnb", "generate"]),
        ("--algorithm rbfs --duplicates seen", ["rbfs", "seen"]),
        ("--algorithm bidirectional --depth-limit 3", ["bidirectional", "--depth-limit"]),
        ("--algorithm dls", ["dfs", "--depth-limit"]),
        ("--algorithm wastar", ["astar", "--weight"]),
        ("--algorithm best-first", ["greedy", "astar"]),
        ("--algorithm Branch_and_Bound", ["ucs", "dfbnb"]),
    ] {
        let message = Desk::new().message(&format!("solve easy {options}"), 2);
        names.iter().for_each(|name| assert_has(&message, name));
    }
}

#[test]
fn a_search_that_circles_meets_a_limit_and_says_what_to_change() {
    let desk = Desk::new();
    desk.put("circle.dot", CIRCLE);
    for algorithm in ["hill-climbing --climb best", "beam", "dfbnb", "rbfs"] {
        let command = format!("solve circle.dot --algorithm {algorithm} --duplicates none --max-nodes 100000");
        assert_has(&desk.message(&command, 3), "--duplicates path");
    }
}

#[test]
fn a_page_leaves_an_infinite_h_out_of_its_plots() {
    let desk = Desk::new();
    let log = desk.put("far.dot", "digraph { start=a goal=z a [h=777] z [h=0] a -> z }").text("trace far.dot");
    let log = log.replacen(r#""version":1"#, r#""version":2"#, 1).replacen("777", r#""inf""#, 1);
    desk.put("far.jsonl", log.replace(r#","h":777"#, "").replace(r#","f":777"#, ""));
    assert_has(&desk.text("explain far.jsonl --format html"), "∞");
}

#[test]
fn runs_can_name_their_variants() {
    let desk = Desk::new();
    let costs = |options: &str| {
        let rows = desk.json(&format!("compare romania --format json {options}"), 0);
        rows.as_array().unwrap().iter().map(|row| row["cost"].clone()).collect::<Value>()
    };
    let runs = "--runs astar:width=1,hill-climbing:h:climb=backtrack,dfbnb:bound=400,dfbnb";
    assert_eq!(costs(runs), json!([418, 450, null, 418]));
    assert_eq!(costs("--runs ucs,dfbnb --bound 400"), json!([418, null]));
    let csv = desk.text("compare romania --runs astar,beam --format csv");
    assert_eq!(csv.lines().count(), 3, "{csv}");
    desk.refuses("compare romania --runs beam:3", "beam:width=3");
}
