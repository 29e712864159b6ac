//! Hands the fuzzer's bytes to a job as a file. The job may refuse them, but it must not panic or hang.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

/// Runs `job`, in whose options `file` names the bytes. Returns its exit status.
pub fn run(job: &str, options: &Value, bytes: &[u8]) -> u64 {
    let request = json!({ "job": job, "options": options, "files": { "file": { "base64": STANDARD.encode(bytes) } } });
    let answer = tiletrace::bindings::answer(request.to_string().as_bytes(), |_, _, _| ());
    let heading = answer.split(|&byte| byte == b'\n').next().expect("an answer has a heading");
    let heading: Value = serde_json::from_slice(heading).expect("a heading is JSON");
    let status = heading["status"].as_u64().expect("a heading has a status");
    assert!(status != 2 || heading["error"].as_str().is_some_and(|error| !error.is_empty()), "a refusal says why");
    status
}

/// Reads the bytes as a problem of this kind, and tells the beginning of its search.
/// They are also read with no kind named, since the text of one kind must not upset the readers of the others.
pub fn read_problem(kind: &str, bytes: &[u8]) {
    run("explain", &json!({ "input": "file", "kind": kind, "max-expansions": 3 }), bytes);
    run("solve", &json!({ "input": "file", "max-expansions": 3 }), bytes);
}
