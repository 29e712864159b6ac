//! The pages in Chromium, and their logic in Node. The tests themselves are in `tests/browser`.

use std::process::Command;

use crate::project;

fn run(file: &str) {
    let mut node = Command::new("node");
    node.args(["--test", file]).current_dir(project("tests/browser")).env("TILETRACE", env!("CARGO_BIN_EXE_tiletrace"));
    assert!(node.status().expect("node is not installed").success());
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_walkthrough() {
    run("walkthrough.test.mjs");
    run("walkthrough-controls.test.mjs");
    run("walkthrough-layout.test.mjs");
    run("walkthrough-algorithms.test.mjs");
    run("walkthrough-maze.test.mjs");
    run("walkthrough-courses.test.mjs");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_playground() {
    run("playground.test.mjs");
    run("playground-editors.test.mjs");
}

#[test]
#[ignore = "needs Chromium, Node and `npm ci` in tests/browser"]
fn the_documents() {
    run("documents.test.mjs");
}

#[test]
#[ignore = "needs Node and `npm ci` in tests/browser"]
fn the_logic_of_the_scripts() {
    run("walkthrough-logic.test.mjs");
    run("playground-logic.test.mjs");
}
