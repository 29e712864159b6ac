//! A release build ends at a panic, but a fault in one job must not end the server. So the job's thread is put to
//! sleep for good, before the panic can go further.

use std::cell::Cell;
use std::sync::Once;

thread_local! {
    static ON_PANIC: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// If `work` panics, this calls `on_panic` and never returns. Otherwise `on_panic` is dropped when the work is done.
pub(super) fn contained<T>(work: impl FnOnce() -> T, on_panic: impl FnOnce() + 'static) -> T {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            report(panic);
            if let Some(on_panic) = ON_PANIC.take() {
                on_panic();
                loop {
                    std::thread::park();
                }
            }
        }));
    });
    ON_PANIC.set(Some(Box::new(on_panic)));
    let done = work();
    ON_PANIC.take();
    done
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    /// The sleeping thread holds a lock that the test harness takes at its end. So this runs in a process of its own.
    #[test]
    fn only_work_that_panics_is_reported() {
        const IS_CHILD: &str = "TILETRACE_TEST_PANICS";
        const PASSED: i32 = 42;
        if std::env::var_os(IS_CHILD).is_none() {
            let mut child = std::process::Command::new(std::env::current_exe().unwrap());
            let output = child.arg("only_work_that_panics_is_reported").env(IS_CHILD, "1").output().unwrap();
            return assert_eq!(output.status.code(), Some(PASSED));
        }
        let mut reported = Vec::new();
        for panics in [true, false] {
            let (failure, failed) = channel();
            std::thread::spawn(move || contained(|| assert!(!panics), move || failure.send(()).unwrap()));
            reported.push(failed.recv().is_ok());
        }
        std::process::exit(if reported == [true, false] { PASSED } else { 1 });
    }
}
