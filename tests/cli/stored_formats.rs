//! What users have stored must open in every later release. The fixtures are frozen: never rewrite them.

use serde_json::Value;

use crate::{Desk, assert_has, project};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(project("tests/fixtures").join(name)).unwrap()
}

pub(crate) fn conforms(schema: &str) -> impl Fn(&Value) -> bool {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler
        .add_resource(
            "urn:schema",
            serde_json::from_slice(&std::fs::read(project("docs/schemas").join(schema)).unwrap()).unwrap(),
        )
        .unwrap();
    let index = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |value| schemas.validate(value, index).is_ok()
}

#[test]
fn version_1_logs_open_whole() {
    let desk = Desk::new();
    for (name, ending) in [
        ("v1-puzzle.jsonl", "Solved in 4 moves"),
        ("v1-graph.jsonl", "at a cost of 8"),
        ("v1-pattern-db.jsonl", "Solved in 5 moves"),
        ("v1-custom.jsonl", "4 L, 3 L"),
    ] {
        desk.put(name, fixture(name));
        assert_has(&desk.text(&format!("explain {name}")), ending);
        assert_eq!(desk.text(&format!("trace {name}")), fixture(name));
    }
}

#[test]
fn a_search_gives_the_same_log_as_ever() {
    assert_eq!(Desk::new().text("trace example"), fixture("v1-puzzle.jsonl"));
}

/// Each fixture, the search that made it if that needs no file, and something that its walkthrough says.
const VERSION_2: [(&str, Option<&str>, &str); 10] = [
    ("v2-grid.jsonl", Some("S.#G/.3#./.... --neighbours 8"), "at a cost of 6.414214"),
    ("v2-named-moves.jsonl", Some("vacuum"), "The move “suck”"),
    ("v2-hill-climbing.jsonl", Some("hard --algorithm hill-climbing --heuristic misplaced"), "stuck"),
    ("v2-beam.jsonl", Some("romania --algorithm beam"), "450"),
    ("v2-dfbnb.jsonl", Some("romania --algorithm dfbnb --bound 500"), "418"),
    ("v2-rbfs.jsonl", Some("romania --algorithm rbfs"), "447"),
    ("v2-bidirectional.jsonl", Some("easy --algorithm bidirectional"), "Solved in 5 moves"),
    ("v2-reached.jsonl", Some("reopening --duplicates reached --tie-break low-g"), "Solved in"),
    ("v2-infinite.jsonl", None, "∞"),
    ("v2-estimates.jsonl", None, "mine.txt"),
];

#[test]
fn version_2_logs_open_whole_and_are_made_as_ever() {
    let desk = Desk::new();
    for (name, search, words) in VERSION_2 {
        desk.put(name, fixture(name));
        assert_has(&desk.text(&format!("explain {name}")), words);
        assert_eq!(desk.text(&format!("trace {name}")), fixture(name));
        if let Some(search) = search {
            assert_eq!(desk.text(&format!("trace {search}")), fixture(name));
        }
    }
}

#[test]
fn a_version_2_log_is_refused_if_an_event_is_missing_or_changed() {
    for (name, ..) in VERSION_2 {
        let log = fixture(name);
        let lines: Vec<&str> = log.lines().collect();
        let is_refused = |lines: &[&str]| tiletrace::Recording::read_log(lines.join("\n").as_bytes()).is_err();
        assert!(!is_refused(&lines));
        assert!(is_refused(&[&log.replacen(r#""version":2"#, r#""version":1"#, 1)]), "{name}");
        for at in 1..lines.len() {
            let (before, after) = (&lines[..at], &lines[at + 1..]);
            assert!(is_refused(&[before, after].concat()), "{name} without line {}", at + 1);
            let event: Value = serde_json::from_str(lines[at]).unwrap();
            for (key, value) in event.as_object().unwrap() {
                for other in other_values(value) {
                    let mut changed = event.clone();
                    changed[key] = other;
                    assert!(is_refused(&[before, &[&changed.to_string()], after].concat()), "{name}: {changed}");
                }
            }
        }
    }
}

/// Values that might be mistaken for this one. Null stands for a missing field.
fn other_values(value: &Value) -> Vec<Value> {
    let words =
        ["forward", "backward", "width", "no-better", "bound", "expand", "solution", "back-up", "goal", "exhausted"];
    let others = match value.as_f64() {
        Some(number) => vec![(number as u64 + 1).into()],
        None => words.map(Value::from).to_vec(),
    };
    others.into_iter().chain([Value::Null]).filter(|other| other != value).collect()
}

#[test]
fn a_version_1_lesson_opens_whole() {
    let desk = Desk::new();
    let page = desk
        .put("l.toml", fixture("v1-lesson.toml"))
        .put("notes.md", "From a *file*.")
        .text("handout l.toml --format html");
    for wanted in [
        "Course · Author",
        "<b>prose</b>",
        "From a <i>file</i>.",
        "a tile slides down, up, right, left",
        "2. Expand node (2)",
        "Sibiu f=393 from Arad",
        "misplaced 4",
        "Nodes generated, by problem",
        "Mean nodes expanded",
        "3,486,784,401",
        "dominates",
        "Exercise 2",
        "Answer.",
        "page-break",
    ] {
        assert_has(&page, wanted);
    }
}

#[test]
fn the_log_schema_fits_real_logs_and_no_others() {
    let (desk, conforms) = (Desk::new(), conforms("log.schema.json"));
    let runs = [
        "reopening",
        "romania --algorithm dfs",
        "easy --algorithm ids --max-expansions 9",
        "easy --algorithm idastar --heuristic pattern-db",
        "134/862/7_5",
    ];
    for log in runs
        .map(|run| desk.text(&format!("trace {run}")))
        .into_iter()
        .chain([fixture("v1-custom.jsonl")])
        .chain(VERSION_2.map(|(name, ..)| fixture(name)))
    {
        for line in log.lines() {
            let mut value: Value = serde_json::from_str(line).unwrap();
            assert!(conforms(&value), "{line}");
            value.as_object_mut().unwrap().retain(|key, _| !["search", "state", "outcome"].contains(&key.as_str()));
            value["bound"] = "no number".into();
            assert!(!conforms(&value), "{value}");
        }
    }
}

#[test]
fn the_lesson_schema_fits_real_lessons_and_no_others() {
    let conforms = conforms("lesson.schema.json");
    for path in ["examples/lecture.toml", "examples/romania.toml", "tests/fixtures/v1-lesson.toml"] {
        let text = std::fs::read_to_string(project(path)).unwrap();
        assert!(conforms(&toml::from_str(&text).unwrap()), "{path}");
        assert!(!conforms(&toml::from_str(&text.replace("input =", "imput =")).unwrap()), "{path}");
    }
}
