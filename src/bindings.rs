//! What the fronts under `bindings/` need. It is no part of the public interface, and may change.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::app::{self, Request};
use crate::base::error::Error;
use crate::base::host::{Host, Progress};
#[cfg(feature = "cli")]
pub use crate::cli::run_command;
#[cfg(feature = "cli")]
pub use crate::native::session::{Printed, Session};
pub use crate::problems::custom::Program;
pub use crate::problems::function::{Function, StateValue};
pub use crate::problems::supplied::Returned;
use crate::typeset::export::Templates;

/// Is told what is being counted, how much of it is done, and the total if that is known.
pub type ShowProgress = fn(&str, u64, Option<u64>);

/// Does one job. `request` is JSON: `{"job": NAME, "options": {NAME: VALUE}, "files": {NAME: TEXT}}`.
///
/// The answer is a line of JSON with the `status`, any `error`, the `notes`, and the name and length of each of the
/// `files` written. The bytes of those files follow, and then what the command would have printed.
#[must_use]
pub fn answer(request: &[u8], show_progress: ShowProgress) -> Vec<u8> {
    match Request::parse(request) {
        Ok(request) => request.answer(Templates::default(), &Embedded(show_progress)),
        Err(error) => app::refusal(&error, false),
    }
}

/// The playground as one file. `engine` is the WebAssembly module, as the page's script unpacks it.
///
/// # Errors
/// If a template is at fault.
pub fn playground_page(engine: &str) -> Result<Vec<u8>, Error> {
    app::playground_page(&Templates::default(), Some(engine))
}

/// A board or a cell that is spelled as in a log, as the numbers that a [`Function`] is given for it.
#[must_use]
pub fn numbers_in(spelling: &str) -> Vec<u16> {
    crate::problems::function::numbers_in(spelling).into_vec()
}

/// The host inside another program. Its cache lasts as long as that program.
struct Embedded(ShowProgress);

static CACHE: Mutex<BTreeMap<String, Vec<u8>>> = Mutex::new(BTreeMap::new());

impl Host for Embedded {
    fn cached(&self, name: &str, _: usize, build: &dyn Fn() -> Vec<u8>) -> Vec<u8> {
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = cache().get(name).cloned();
        kept.unwrap_or_else(|| {
            let table = build();
            cache().insert(name.into(), table.clone());
            table
        })
    }

    fn progress(&self, label: &'static str, total: Option<u64>) -> Box<dyn Progress> {
        Box::new(Counter { show: self.0, label, total, done: AtomicU64::new(0) })
    }
}

struct Counter {
    show: ShowProgress,
    label: &'static str,
    total: Option<u64>,
    done: AtomicU64,
}

impl Progress for Counter {
    fn advance(&self, amount: u64) {
        (self.show)(self.label, self.done.fetch_add(amount, Ordering::Relaxed) + amount, self.total);
    }
}
