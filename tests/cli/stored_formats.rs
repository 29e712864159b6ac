//! What users have stored must open in every later release. The fixtures are frozen: never rewrite them.

use serde_json::Value;

use crate::{Desk, assert_has, project};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(project("tests/fixtures").join(name)).unwrap()
}

fn conforms(schema: &str) -> impl Fn(&Value) -> bool {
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
    for log in runs.map(|run| desk.text(&format!("trace {run}"))).into_iter().chain([fixture("v1-custom.jsonl")]) {
        for line in log.lines() {
            let mut value: Value = serde_json::from_str(line).unwrap();
            assert!(conforms(&value), "{line}");
            value
                .as_object_mut()
                .unwrap()
                .retain(|key, _| !["search", "state", "bound", "outcome"].contains(&key.as_str()));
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
