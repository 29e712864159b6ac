//! Work on many items, on every core where the build and the host allow it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::error::Result;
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

/// Does `task` for each number below `count`, and gives the results in that order. Each thread takes the next number
/// when it is free, and has a worker of its own, which so sees its numbers in rising order.
///
/// The calling thread does `first` before it joins in. If that fails, no more tasks are begun.
pub(crate) fn share_out<T, W, R: Send>(
    host: &dyn Host,
    first: impl FnOnce() -> Result<T>,
    count: usize,
    new_worker: impl Fn() -> W + Sync,
    task: impl Fn(&mut W, usize) -> R + Sync,
) -> Result<(T, Vec<R>)> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new((0..count).map(|_| None).collect::<Vec<_>>()));
    let work = || {
        let mut worker = new_worker();
        while let Some(number) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < count) {
            let result = task(&mut worker, number);
            results.lock().unwrap_or_else(PoisonError::into_inner)[number] = Some(result);
        }
    };
    let done_first = with_helpers(host, &work, || {
        let done = first().inspect_err(|_| next.store(count, Ordering::Relaxed));
        done.inspect(|_| work())
    })?;
    Ok((done_first, results.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().flatten().collect()))
}

/// Does `own` on this thread while every other core does `help`.
fn with_helpers<T>(host: &dyn Host, help: &(dyn Fn() + Sync), own: impl FnOnce() -> T) -> T {
    #[cfg(feature = "parallel")]
    if host.may_use_all_cores() {
        return rayon::in_place_scope(|scope| {
            (1..rayon::current_num_threads()).for_each(|_| scope.spawn(|_| help()));
            own()
        });
    }
    _ = (host, help);
    own()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::error::Error;

    struct AllCores;

    impl Host for AllCores {
        fn may_use_all_cores(&self) -> bool {
            true
        }
    }

    #[test]
    fn shared_tasks_give_their_results_in_order_unless_the_first_thing_fails() {
        let rising = |last: &mut Option<usize>, number| (number, last.replace(number) < Some(number));
        let (first, results) = share_out(&AllCores, || Ok("first"), 5000, || None, rising).unwrap();
        assert_eq!((first, results), ("first", (0..5000).map(|number| (number, true)).collect()));
        assert!(share_out(&AllCores, || Err::<(), _>(Error::input("no")), 5000, || None, rising).is_err());
    }
}
