//! Progress on standard error, shown only on a terminal and only once the work has proved long.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::host::Progress;

const PATIENCE: Duration = Duration::from_millis(400);

/// Work within other work gets no bar, since two would overwrite each other.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

struct TerminalProgress {
    label: &'static str,
    total: Option<u64>,
    began: Instant,
    done: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

pub(super) fn begin(label: &'static str, total: Option<u64>) -> Box<dyn Progress> {
    if IS_TAKEN.swap(true, Ordering::Relaxed) {
        return Box::new(());
    }
    Box::new(TerminalProgress { label, total, began: Instant::now(), done: AtomicU64::new(0), bar: OnceLock::new() })
}

impl Progress for TerminalProgress {
    fn advance(&self, amount: u64) {
        let done = self.done.fetch_add(amount, Ordering::Relaxed) + amount;
        if self.began.elapsed() > PATIENCE {
            self.bar.get_or_init(|| self.show()).set_position(done);
        }
    }
}

impl TerminalProgress {
    fn show(&self) -> ProgressBar {
        let (bar, layout) = match self.total {
            Some(total) => (ProgressBar::new(total), "{msg} {wide_bar} {percent}%"),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg}, {elapsed}"),
        };
        bar.with_style(ProgressStyle::with_template(layout).unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(self.label)
    }
}

impl Drop for TerminalProgress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
        IS_TAKEN.store(false, Ordering::Relaxed);
    }
}
