//! The engine for a browser. `templates/scripts/playground/engine/worker.js` is the other side of these functions.
//!
//! The script calls `reserve`, writes a request there, and calls `perform`, which hands the answer to `deliver`.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn deliver(answer: *const u8, length: usize);
    /// `total` is 0 if it is not known.
    safe fn progress(label: *const u8, length: usize, done: f64, total: f64);
    safe fn panicked(message: *const u8, length: usize);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.set(vec![0; length]);
    REQUEST.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
pub extern "C" fn perform() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        panicked(message.as_ptr(), message.len());
    }));
    let answer = tiletrace::bindings::answer(&REQUEST.take(), show_progress);
    deliver(answer.as_ptr(), answer.len());
}

#[allow(clippy::cast_precision_loss, reason = "no count comes near 2^53")]
fn show_progress(label: &str, done: u64, total: Option<u64>) {
    progress(label.as_ptr(), label.len(), done as f64, total.unwrap_or(0) as f64);
}
