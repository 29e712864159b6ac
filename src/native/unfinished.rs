//! Temporary files, and their removal when the program is told to stop.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use tempfile::{Builder, NamedTempFile, TempDir};

use super::when_told_to_stop;

const PREFIX: &str = ".tiletrace-unfinished-";

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Most commands make no temporary file. The thread that cleans up is started only with the first one.
static IS_CLEANER_PUT_OFF: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// An interrupt waits until the guard is dropped.
pub(super) fn hold_off_interrupts() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn ready_to_add_one() -> MutexGuard<'static, Vec<PathBuf>> {
    let paths = hold_off_interrupts();
    if IS_CLEANER_PUT_OFF.load(Ordering::SeqCst) {
        when_told_to_stop(clean_up_and_exit);
        IS_CLEANER_PUT_OFF.store(false, Ordering::SeqCst);
    }
    paths
}

pub(super) fn file_in(folder: &Path) -> io::Result<NamedTempFile> {
    let mut paths = ready_to_add_one();
    // Unlike the crate's own files, this has the permissions that a new file usually has.
    let file = Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))?;
    paths.push(file.path().into());
    Ok(file)
}

pub(super) fn folder_in(folder: &Path) -> io::Result<TempDir> {
    let mut paths = ready_to_add_one();
    let made = Builder::new().prefix(PREFIX).tempdir_in(folder)?;
    paths.push(made.path().into());
    Ok(made)
}

fn clean_up_and_exit(status: i32) {
    // The guard is never dropped, so nothing more can be begun.
    let paths = hold_off_interrupts();
    paths.iter().for_each(|path| _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path)));
    std::process::exit(status);
}

/// Makes Ctrl-C, a closed terminal, a request to terminate and a panic leave no temporary file.
pub(crate) fn clean_up_when_interrupted() {
    #[cfg(unix)]
    {
        IS_CLEANER_PUT_OFF.store(true, Ordering::SeqCst);
        super::signals::exit_when_told_to_stop(&IS_CLEANER_PUT_OFF);
    }
    #[cfg(not(unix))]
    when_told_to_stop(clean_up_and_exit);
    if cfg!(panic = "abort") {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            report(panic);
            clean_up_and_exit(101);
        }));
    }
}
