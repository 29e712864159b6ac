//! A host whose files are held in memory.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::{Result, refuse};
use super::host::{Content, Entry, FolderContent, Host};

/// Files by their paths. A folder exists if a file is in it.
#[derive(Default)]
pub(crate) struct MemoryFiles(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl MemoryFiles {
    pub fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for MemoryFiles {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let files = self.files();
        let found = files.keys().find(|file| file.starts_with(path))?;
        Some(if found == path { Entry::File } else { Entry::Folder })
    }

    fn open(&self, path: &Path) -> Result<Box<dyn Read>> {
        match self.files().get(path) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes.clone()))),
            None => refuse!("there is no such file"),
        }
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let entry = |file: &PathBuf| Some(folder.join(file.strip_prefix(folder).ok()?.components().next()?));
        let mut entries: Vec<PathBuf> = self.files().keys().filter_map(entry).collect();
        entries.dedup();
        Ok(entries)
    }

    fn write(&self, path: Option<&Path>, content: Content<'_>) -> Result<()> {
        let Some(path) = path else { refuse!("the output needs a name") };
        let mut bytes = Vec::new();
        content(&mut bytes)?;
        self.files().insert(path.into(), bytes);
        Ok(())
    }

    fn write_folder(&self, folder: &Path, _: &str, files: FolderContent<'_>) -> Result<()> {
        let files: Vec<_> = files.collect::<Result<_>>()?;
        self.files().extend(files.into_iter().map(|(name, bytes)| (folder.join(name), bytes)));
        Ok(())
    }

    fn may_use_all_cores(&self) -> bool {
        true
    }
}
