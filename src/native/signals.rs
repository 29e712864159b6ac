//! Ctrl-C, and the other ways in which the program is told to stop.

#[cfg(unix)]
use std::sync::{Arc, atomic::AtomicBool};

#[cfg(unix)]
fn stopping_signals() -> impl Iterator<Item = i32> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // To listen for a closed terminal under `nohup` would undo it. That command takes standard error off the terminal.
    [SIGINT, SIGTERM].into_iter().chain(std::io::stderr().is_terminal().then_some(SIGHUP))
}

/// For as long as `may_exit` is true, such a signal ends the program at once. That needs no thread.
#[cfg(unix)]
pub(super) fn exit_when_told_to_stop(may_exit: &Arc<AtomicBool>) {
    for signal in stopping_signals() {
        _ = signal_hook::flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(may_exit));
    }
}

/// From now on `stop` is called, on another thread, with the exit status that suits the signal.
#[cfg(unix)]
pub(crate) fn when_told_to_stop(stop: impl Fn(i32) + Send + 'static) {
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(stopping_signals()) {
        std::thread::spawn(move || signals.forever().for_each(|signal| stop(128 + signal)));
    }
}

#[cfg(not(unix))]
pub(crate) fn when_told_to_stop(stop: impl Fn(i32) + Send + 'static) {
    _ = ctrlc::set_handler(move || stop(130));
}
