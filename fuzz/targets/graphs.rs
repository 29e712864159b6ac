//! Edge lists, tables, matrices, dictionaries and JSON.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tiletrace_fuzz::read_problem("graph", bytes));
