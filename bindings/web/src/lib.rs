//! The engine for a browser.

#![cfg(target_arch = "wasm32")]

mod exchange;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// `total` is 0 if it is not known.
    safe fn progress(label: *const u8, length: usize, done: f64, total: f64);
}

#[unsafe(no_mangle)]
pub extern "C" fn perform() {
    exchange::answer_with(|request| tiletrace::bindings::answer(request, show_progress));
}

#[allow(clippy::cast_precision_loss, reason = "no count comes near 2^53")]
fn show_progress(label: &str, done: u64, total: Option<u64>) {
    progress(label.as_ptr(), label.len(), done as f64, total.unwrap_or(0) as f64);
}
