//! The pages in Chromium, and their logic in Node. The tests themselves are in `tests/browser`.

use std::process::Command;

use crate::project;

/// Each file waits for its browser much of the time, so two run at once.
fn run(files: &[&str]) {
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency", "2"]).args(files.iter().map(|file| format!("{file}.test.mjs")));
    node.current_dir(project("tests/browser")).env("TILETRACE", env!("CARGO_BIN_EXE_tiletrace"));
    assert!(node.status().expect("node is not installed").success());
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_walkthrough() {
    run(&[
        "walkthrough",
        "walkthrough-controls",
        "walkthrough-layout",
        "walkthrough-algorithms",
        "walkthrough-maze",
        "walkthrough-courses",
    ]);
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_playground() {
    run(&["playground", "playground-editors"]);
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_documents() {
    run(&["documents"]);
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/browser"]
fn the_logic_of_the_scripts() {
    run(&["walkthrough-logic", "playground-logic"]);
}
