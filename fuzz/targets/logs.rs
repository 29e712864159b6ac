//! Event logs.

#![no_main]

use serde_json::json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if tiletrace::Recording::read_log(bytes).is_ok() {
        tiletrace_fuzz::run("explain", &json!({ "input": "file" }), bytes);
    }
});
