//! The [`Host`] of one job in a [`Session`](super::session::Session).

use std::any::Any;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::Desktop;
use crate::base::error::Result;
use crate::base::host::{Content, Entry, FolderContent, Host, Progress};
use crate::base::memory_files::MemoryFiles;
use crate::problems::supplied::Supplied;

const POLL_EVERY: Duration = Duration::from_millis(25);
/// Only a log can be longer.
const LONGEST_REMEMBERED: u64 = 64 << 20;

/// What lasts from one job of a session to the next.
#[derive(Default)]
pub(super) struct Memory {
    pub supplied: Supplied,
    /// These hide the real files of the same names.
    pub files: MemoryFiles,
    has_stopped_remembering: AtomicBool,
    usual_course: OnceLock<Option<String>>,
    desktop: Desktop,
}

impl Memory {
    pub fn stop_remembering_files(&self) {
        self.has_stopped_remembering.store(true, Ordering::Relaxed);
    }
}

/// Calls the embedding program now and then, so that it can end the job.
struct Poller {
    poll: fn(),
    last: Mutex<Instant>,
}

impl Poller {
    fn poll_if_due(&self) {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        if last.elapsed() > POLL_EVERY {
            *last = Instant::now();
            drop(last);
            (self.poll)();
        }
    }
}

impl Progress for Arc<Poller> {
    fn advance(&self, _: u64) {
        self.poll_if_due();
    }
}

/// It shows no progress, and keeps to the caller's thread: that is where the user's code must run, and a pool of
/// threads would hang in a process that has been forked.
pub(super) struct SessionHost<'a> {
    memory: &'a Memory,
    poller: Arc<Poller>,
}

impl<'a> SessionHost<'a> {
    pub fn new(memory: &'a Memory, poll: fn()) -> Self {
        Self { memory, poller: Arc::new(Poller { poll, last: Mutex::new(Instant::now()) }) }
    }

    fn remembers(&self, path: &Path) -> bool {
        self.memory.files.files().contains_key(path)
    }
}

impl Host for SessionHost<'_> {
    fn entry(&self, path: &Path) -> Option<Entry> {
        if self.remembers(path) { Some(Entry::File) } else { self.memory.desktop.entry(path) }
    }

    fn open(&self, path: &Path) -> Result<Box<dyn Read>> {
        if self.remembers(path) {
            return self.memory.files.open(path);
        }
        let (mut file, mut bytes) = (self.memory.desktop.open(path)?, Vec::new());
        if !self.memory.has_stopped_remembering.load(Ordering::Relaxed)
            && (file.by_ref().take(LONGEST_REMEMBERED).read_to_end(&mut bytes)? as u64) < LONGEST_REMEMBERED
        {
            self.memory.files.files().insert(path.into(), bytes);
            return self.memory.files.open(path);
        }
        Ok(Box::new(Cursor::new(bytes).chain(file)))
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        self.memory.desktop.list(folder)
    }

    fn write(&self, path: Option<&Path>, content: Content<'_>) -> Result<()> {
        // A file is not put in place if the user has interrupted its making.
        self.memory.desktop.write(path, Box::new(|out| content(out).inspect(|()| (self.poller.poll)())))
    }

    fn write_folder(&self, folder: &Path, set: &str, files: FolderContent<'_>) -> Result<()> {
        self.memory.desktop.write_folder(folder, set, &mut files.inspect(|_| self.poller.poll_if_due()))
    }

    fn cached(&self, name: &str, length: usize, build: &dyn Fn() -> Vec<u8>) -> Vec<u8> {
        self.memory.desktop.cached(name, length, build)
    }

    fn progress(&self, _: &'static str, _: Option<u64>) -> Box<dyn Progress> {
        Box::new(Arc::clone(&self.poller))
    }

    fn is_cancelled(&self) -> bool {
        self.poller.poll_if_due();
        false
    }

    fn usual_course(&self) -> Option<String> {
        self.memory.usual_course.get_or_init(|| self.memory.desktop.usual_course()).clone()
    }

    fn fresh_seed(&self) -> u64 {
        self.memory.desktop.fresh_seed()
    }

    fn supplied(&self) -> Option<&dyn Any> {
        Some(&self.memory.supplied)
    }
}
