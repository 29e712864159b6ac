//! Comparisons, audits and scrambles.

use serde_json::{Value, json};

use crate::{Desk, assert_has, svg_text};

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn the_headline_comparison() {
    let desk = Desk::new();
    let rows = desk.json("compare --format json", 0);
    assert_eq!(column(&rows, "expanded"), json!([54, 5, 5, 392, 22, 14, 1242, 59, 21, 181_363, 125_846, 2263]));
    assert_eq!([&rows[11]["expanded_at_least"], &rows[11]["expanded_at_most"]], [368, 3557]);
    let chart = svg_text(&desk.text("compare --format svg"));
    ["181,363", "2,263", "log scale", "ties go to"].into_iter().for_each(|wanted| assert_has(&chart, wanted));
}

#[test]
fn a_worse_path_is_marked_and_a_limit_is_never_a_count() {
    let desk = Desk::new();
    let line = "compare medium --runs greedy:misplaced+manhattan,astar";
    assert_has(&desk.text(line), "† 19");
    assert_has(&svg_text(&desk.text(&format!("{line} --format svg"))), "worse path: 19, not 9");
    let rows = desk.json("compare hard --max-expansions 30 --format json", 0);
    assert_eq!(
        (column(&rows, "outcome"), column(&rows, "expanded")),
        (json!(["limit", "limit", "solved"]), json!([null, null, 21]))
    );
    assert_has(&String::from_utf8(desk.ending("compare hard --max-nodes 50", 3).stdout).unwrap(), "hit a limit");
}

#[test]
fn logs_are_compared_as_they_stand() {
    let desk = Desk::new();
    desk.text("trace hard --tie-break fifo -o a.jsonl");
    desk.text("trace hard -o b.jsonl");
    assert_has(&desk.text("compare a.jsonl b.jsonl"), "A*, Manhattan (tie-break fifo)");
    assert_eq!(column(&desk.json("compare a.jsonl b.jsonl --format json", 0), "expanded_at_most"), json!([null, null]));
}

#[test]
fn by_depth_is_the_same_on_any_number_of_threads() {
    let desk = Desk::new();
    let [one, many] = ["1", "5"].map(|threads| {
        desk.command("compare --by-depth --depths 1..12 --samples 15")
            .env("RAYON_NUM_THREADS", threads)
            .output()
            .unwrap()
            .stdout
    });
    assert_eq!(one, many);
    let text = String::from_utf8(one).unwrap();
    ["3²⁰ ≈ 3.5 billion", "1,227,133,513", "181,440"].into_iter().for_each(|wanted| assert_has(&text, wanted));
}

#[test]
fn audits() {
    let desk = Desk::new();
    for (options, overestimated) in [
        ("--heuristic linear-conflict", 0),
        ("--heuristic pattern-db", 0),
        ("--count-blank", 4650),
        ("--heuristic misplaced+manhattan --goal spiral", 86_503),
    ] {
        let audit = desk.json(&format!("audit {options} --json"), 0);
        assert_eq!([&audit["states"], &audit["overestimated"]], [181_440, overestimated]);
        assert_eq!(audit["consistent"], overestimated == 0);
        assert_eq!(audit["admissible_counterexample"]["distance"], json!((overestimated > 0).then_some(1)));
    }
    assert_has(&desk.text("audit --size 2x3 --against misplaced"), "Manhattan distance dominates misplaced tiles");
    let audit = desk.json("audit reopening --json", 0);
    assert_eq!(
        [&audit["admissible"], &audit["consistent"], &audit["consistent_counterexample"]["from"]["state"]],
        [&json!(true), &json!(false), &json!("A")]
    );
}

#[test]
fn linear_conflict_does_not_count_pairs() {
    let desk = Desk::new();
    let start: Value =
        serde_json::from_str(desk.text("trace 87_/654/321 --heuristic linear-conflict").lines().nth(1).unwrap())
            .unwrap();
    assert_eq!(desk.json("solve 87_/654/321 --heuristic perfect --json", 0)["cost"], 26);
    assert!(start["h"].as_u64().unwrap() <= 26);
}

#[test]
fn a_seed_fixes_a_scramble_for_good() {
    let desk = Desk::new();
    insta::assert_snapshot!(
        "scrambles",
        desk.text("scramble --seed 7 --count 3") + &desk.text("scramble --seed 7 --count 2 --depth 9 --goal spiral")
    );
    for board in desk.text("scramble --seed 2 --count 5 --depth 11").lines() {
        assert_eq!(desk.json(&format!("solve {board} --json"), 0)["cost"], 11);
    }
}
