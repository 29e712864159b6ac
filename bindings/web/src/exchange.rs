//! How a module takes a request and gives its answer. The other side is `templates/scripts/playground/engine/worker.js`.
//!
//! The script calls `reserve`, writes a request there, and calls the module's `perform`, which calls [`answer_with`].

use std::cell::RefCell;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn deliver(answer: *const u8, length: usize);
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

pub fn answer_with(work: fn(&[u8]) -> Vec<u8>) {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        panicked(message.as_ptr(), message.len());
    }));
    let answer = work(&REQUEST.take());
    deliver(answer.as_ptr(), answer.len());
}
