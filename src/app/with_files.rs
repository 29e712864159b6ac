//! A host whose files are in memory, and which asks another host for everything else.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::error::Result;
use crate::base::host::{Content, Entry, FolderContent, Host, Progress};
use crate::base::memory_files::MemoryFiles;

pub(crate) struct WithFiles<'a> {
    pub files: MemoryFiles,
    host: &'a dyn Host,
}

impl<'a> WithFiles<'a> {
    pub fn new(host: &'a dyn Host) -> Self {
        Self { files: MemoryFiles::default(), host }
    }
}

impl Host for WithFiles<'_> {
    fn entry(&self, path: &Path) -> Option<Entry> {
        self.files.entry(path)
    }

    fn open(&self, path: &Path) -> Result<Box<dyn Read>> {
        self.files.open(path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn write(&self, path: Option<&Path>, content: Content<'_>) -> Result<()> {
        self.files.write(path, content)
    }

    fn write_folder(&self, folder: &Path, set: &str, files: FolderContent<'_>) -> Result<()> {
        self.files.write_folder(folder, set, files)
    }

    fn cached(&self, name: &str, length: usize, build: &dyn Fn() -> Vec<u8>) -> Vec<u8> {
        self.host.cached(name, length, build)
    }

    fn progress(&self, label: &'static str, total: Option<u64>) -> Box<dyn Progress> {
        self.host.progress(label, total)
    }

    fn is_cancelled(&self) -> bool {
        self.host.is_cancelled()
    }

    fn may_use_all_cores(&self) -> bool {
        self.host.may_use_all_cores()
    }

    fn fresh_seed(&self) -> u64 {
        self.host.fresh_seed()
    }
}
