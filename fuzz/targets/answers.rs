//! Students' answers. The first byte chooses the question.

#![no_main]

use serde_json::json;

const QUESTIONS: [(&str, &str, &str); 8] = [
    ("example", "astar", "order"),
    ("romania", "astar", "order"),
    ("maze", "greedy", "order"),
    ("digraph { start=0 goal=7 0 -> 1 -> 7 0 -> 2 }", "bfs", "order"),
    ("foothill", "beam", "order"),
    ("romania", "bidirectional", "order"),
    ("example", "astar", "path"),
    ("maze", "astar", "path"),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, answer)) = bytes.split_first() else { return };
    let (problem, algorithm, expect) = QUESTIONS[usize::from(choice) % QUESTIONS.len()];
    let options = json!({ "input": problem, "algorithm": algorithm, "expect": expect, "answer": "file" });
    tiletrace_fuzz::run("check", &options, answer);
});
