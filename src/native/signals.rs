//! Ctrl-C, and the other ways in which the program is told to stop.

/// From now on `stop` is called, on another thread, with the exit status that suits the signal.
#[cfg(unix)]
pub(crate) fn when_told_to_stop(stop: impl Fn(i32) + Send + 'static) {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // To listen for a closed terminal under `nohup` would undo it. That command takes standard error off the terminal.
    let closed_terminal = std::io::stderr().is_terminal().then_some(SIGHUP);
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(closed_terminal)) {
        std::thread::spawn(move || signals.forever().for_each(|signal| stop(128 + signal)));
    }
}

#[cfg(not(unix))]
pub(crate) fn when_told_to_stop(stop: impl Fn(i32) + Send + 'static) {
    _ = ctrlc::set_handler(move || stop(130));
}
