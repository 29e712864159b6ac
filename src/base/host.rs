//! What the core asks of the platform that it runs on.

use std::any::Any;
use std::io::{BufRead, Read, Write};
use std::path::{Path, PathBuf};

use super::error::{Error, Result, refuse};
use super::text::{decoded, read_text};

/// The path that stands for standard input or standard output.
pub(crate) const STANDARD_STREAM: &str = "-";

/// What a path leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    File,
    Folder,
    /// A pipe or a device.
    Other,
}

/// Writes the content of one output.
pub(crate) type Content<'a> = Box<dyn FnOnce(&mut dyn Write) -> Result<()> + 'a>;

/// The files of a folder of outputs, each made when it is asked for: its name there, and its bytes.
pub(crate) type FolderContent<'a> = &'a mut dyn Iterator<Item = Result<(String, Vec<u8>)>>;

/// Shows how far some work has got. It is taken down when dropped.
pub(crate) trait Progress: Send + Sync {
    fn advance(&self, amount: u64);
}

impl Progress for () {
    fn advance(&self, _: u64) {}
}

/// Files, the cache, progress, chance and cancellation. The core reaches the outside through this alone,
/// so it runs wherever a host can be written. The provided methods describe a platform that has nothing.
pub(crate) trait Host: Sync {
    fn entry(&self, _path: &Path) -> Option<Entry> {
        None
    }

    fn open(&self, _path: &Path) -> Result<Box<dyn Read>> {
        refuse!("no file can be read here")
    }

    /// The paths of what is in a folder.
    fn list(&self, _folder: &Path) -> Result<Vec<PathBuf>> {
        refuse!("no folder can be read here")
    }

    /// Whether `path` is the file `output`, and has this beginning, as it would if an earlier run had written it.
    fn is_earlier_output(&self, _path: &Path, _output: &Path, _beginning: &[u8]) -> bool {
        false
    }

    /// A file's bytes, for a job that must know what it would overwrite. Unlike an input, it may be overwritten.
    fn peek(&self, _path: &Path) -> Option<Vec<u8>> {
        None
    }

    /// Writes a file, whole or not at all. With no path it writes the job's one result.
    fn write(&self, _path: Option<&Path>, _content: Content<'_>) -> Result<()> {
        refuse!("nothing can be written here")
    }

    /// Writes a set of files that belong together, all or none, in place of the last set of the same name.
    fn write_folder(&self, _folder: &Path, _set: &str, _files: FolderContent<'_>) -> Result<()> {
        refuse!("no folder can be written here")
    }

    /// The width of the terminal, if results go to one.
    fn terminal_columns(&self) -> Option<usize> {
        None
    }

    /// A table of `length` bytes that is slow to build, from an earlier run if the host has kept it.
    fn cached(&self, _name: &str, _length: usize, build: &dyn Fn() -> Vec<u8>) -> Vec<u8> {
        build()
    }

    /// With no `total` the work is of unknown length, and `label` says what is counted.
    fn progress(&self, _label: &'static str, _total: Option<u64>) -> Box<dyn Progress> {
        Box::new(())
    }

    /// Whether nobody waits for the result any more.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// Whether one job may keep every core busy.
    fn may_use_all_cores(&self) -> bool {
        false
    }

    /// The course of a user who names none, as `--course` would give it.
    fn usual_course(&self) -> Option<String> {
        None
    }

    /// A seed for a user who gave none.
    fn fresh_seed(&self) -> u64 {
        0
    }

    /// The user's own functions and problems, where the host is their program. This layer cannot name their type.
    fn supplied(&self) -> Option<&dyn Any> {
        None
    }
}

/// The host of a library call: it has no files, shows nothing and never cancels.
pub(crate) struct BareHost;

impl Host for BareHost {}

impl dyn Host + '_ {
    /// A file as UTF-8, to be read a little at a time.
    pub fn reader(&self, path: &Path) -> Result<impl BufRead + use<>> {
        self.open(path).map(decoded)
    }

    /// A file's text, however it was saved.
    pub fn text(&self, path: &Path) -> Result<String> {
        self.reader(path).and_then(read_text).map_err(|error: Error| error.at(name_of(path)))
    }

    /// As [`Host::write`], for content that returns something.
    pub fn write_with<T: Default>(
        &self,
        path: Option<&Path>,
        content: impl FnOnce(&mut dyn Write) -> Result<T>,
    ) -> Result<T> {
        let mut returned = T::default();
        self.write(path, Box::new(|out| content(out).map(|value| returned = value)))?;
        Ok(returned)
    }
}

/// What a message calls a file that is read.
pub(crate) fn name_of(path: &Path) -> String {
    if path == Path::new(STANDARD_STREAM) { "standard input".into() } else { path.display().to_string() }
}
