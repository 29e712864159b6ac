//! Progress on standard error, shown only on a terminal and only once the work has proved long.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(400);

pub(crate) struct Progress {
    label: &'static str,
    total: Option<u64>,
    began: Instant,
    done: AtomicU64,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn bar(label: &'static str, total: u64) -> Self {
        Self::new(label, Some(total))
    }

    /// For work of unknown length. `label` says what is counted.
    pub fn counter(label: &'static str) -> Self {
        Self::new(label, None)
    }

    fn new(label: &'static str, total: Option<u64>) -> Self {
        Self { label, total, began: Instant::now(), done: AtomicU64::new(0), bar: OnceLock::new() }
    }

    pub fn advance(&self, amount: u64) {
        let done = self.done.fetch_add(amount, Ordering::Relaxed) + amount;
        if self.began.elapsed() > PATIENCE {
            self.bar.get_or_init(|| self.show()).set_position(done);
        }
    }

    fn show(&self) -> ProgressBar {
        let (bar, layout) = match self.total {
            Some(total) => (ProgressBar::new(total), "{msg} {wide_bar} {percent}%"),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg}, {elapsed}"),
        };
        bar.with_style(ProgressStyle::with_template(layout).unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_message(self.label)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
