//! DOT. The heading is fixed, so that every input reaches that reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let heading: &[u8] = if bytes.len().is_multiple_of(4) { b"graph {" } else { b"digraph {" };
    tiletrace_fuzz::read_problem("graph", &[heading, bytes].concat());
});
