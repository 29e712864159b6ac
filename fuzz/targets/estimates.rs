//! Tables of estimates, for each kind of problem.

#![no_main]

use serde_json::json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for problem in ["example", "reopening", "maze"] {
        tiletrace_fuzz::run("solve", &json!({ "input": problem, "estimates": "file", "max-expansions": 3 }), bytes);
    }
});
