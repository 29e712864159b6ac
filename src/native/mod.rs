//! The [`Host`] of a desktop: real files, a cache folder and progress bars on the terminal.

pub(crate) mod cache;
mod folder;
mod output;
mod progress;
pub(crate) mod session;
mod session_host;
mod signals;
mod unfinished;

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use output::create_folder;
use same_file::Handle;
pub(crate) use signals::when_told_to_stop;
pub(crate) use unfinished::clean_up_when_interrupted;

use crate::base::error::{Result, refuse};
use crate::base::host::{Content, Entry, FolderContent, Host, Progress, STANDARD_STREAM};

/// The machine that the command line runs on.
#[derive(Default)]
pub(crate) struct Desktop {
    inputs: Mutex<Inputs>,
}

/// What was read, so that no output can overwrite it.
#[derive(Default, Clone)]
struct Inputs {
    paths: Vec<PathBuf>,
    has_standard_input: bool,
}

impl Inputs {
    fn refuse_to_overwrite(&self, path: &Path) -> Result<()> {
        let is_redirected =
            || Handle::stdin().is_ok_and(|input| Handle::from_path(path).is_ok_and(|file| file == input));
        if path.canonicalize().is_ok_and(|path| self.paths.contains(&path))
            || self.has_standard_input && is_redirected()
        {
            refuse!("{} is an input, and the output would overwrite it; choose another name", path.display());
        }
        Ok(())
    }
}

impl Desktop {
    fn inputs(&self) -> MutexGuard<'_, Inputs> {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for Desktop {
    fn entry(&self, path: &Path) -> Option<Entry> {
        fs::metadata(path).ok().map(|found| match found {
            _ if found.is_file() => Entry::File,
            _ if found.is_dir() => Entry::Folder,
            _ => Entry::Other,
        })
    }

    fn open(&self, path: &Path) -> Result<Box<dyn Read>> {
        if path == Path::new(STANDARD_STREAM) {
            self.inputs().has_standard_input = true;
            return Ok(Box::new(io::stdin()));
        } else if path.is_dir() {
            refuse!("it is a folder, not a file");
        }
        self.inputs().paths.extend(path.canonicalize());
        Ok(Box::new(File::open(path)?))
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?)
    }

    fn is_earlier_output(&self, path: &Path, output: &Path, beginning: &[u8]) -> bool {
        path.canonicalize().is_ok_and(|path| output.canonicalize().is_ok_and(|output| path == output))
            && fs::read(path).is_ok_and(|bytes| bytes.starts_with(beginning))
    }

    fn peek(&self, path: &Path) -> Option<Vec<u8>> {
        fs::read(path).ok()
    }

    fn write(&self, path: Option<&Path>, content: Content<'_>) -> Result<()> {
        let inputs = self.inputs().clone();
        output::write(path.filter(|path| *path != Path::new(STANDARD_STREAM)), &inputs, content)
    }

    fn write_folder(&self, folder: &Path, set: &str, files: FolderContent<'_>) -> Result<()> {
        let inputs = self.inputs().clone();
        folder::write_folder(folder, set, &inputs, files)
    }

    fn terminal_columns(&self) -> Option<usize> {
        let columns = || terminal_size::terminal_size().map_or(usize::MAX, |(width, _)| width.0.into());
        io::stdout().is_terminal().then(columns)
    }

    fn cached(&self, name: &str, length: usize, build: &dyn Fn() -> Vec<u8>) -> Vec<u8> {
        cache::load_or_build(name, length, build)
    }

    fn progress(&self, label: &'static str, total: Option<u64>) -> Box<dyn Progress> {
        progress::begin(label, total)
    }

    fn may_use_all_cores(&self) -> bool {
        true
    }

    fn usual_course(&self) -> Option<String> {
        std::env::var("TILETRACE_COURSE").ok().filter(|course| !course.trim().is_empty())
    }

    fn fresh_seed(&self) -> u64 {
        RandomState::new().hash_one(())
    }
}
