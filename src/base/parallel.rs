//! Work on many items, on every core where the build and the host allow it.

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::host::Host;

/// Applies `work` to every item. The results come in the order of the items, however many threads there are.
/// Collected into a `Result`, they stop at a failure.
#[cfg(feature = "parallel")]
pub(crate) fn map_all<T: Send, R: Send, C: FromIterator<R> + FromParallelIterator<R>>(
    host: &dyn Host,
    items: Vec<T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> C {
    if host.may_use_all_cores() {
        items.into_par_iter().map(work).collect()
    } else {
        items.into_iter().map(work).collect()
    }
}

#[cfg(not(feature = "parallel"))]
pub(crate) fn map_all<T, R, C: FromIterator<R>>(_: &dyn Host, items: Vec<T>, work: impl Fn(T) -> R) -> C {
    items.into_iter().map(work).collect()
}

/// How many items [`map_all`] works on at once.
pub(crate) fn thread_count(host: &dyn Host) -> usize {
    #[cfg(feature = "parallel")]
    if host.may_use_all_cores() {
        return rayon::current_num_threads();
    }
    _ = host;
    1
}
