//! Boards, alone or with a goal, in any layout.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tiletrace_fuzz::read_problem("board", bytes));
