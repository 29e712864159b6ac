//! A file appears under its name only once it is whole.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Files;
use crate::base::error::{Error, Result, refuse};
use crate::base::words::counted;

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For an interrupt: removes the temporary files, and lets no more be begun.
pub(crate) fn discard_unfinished() {
    let paths = unfinished();
    paths.iter().for_each(|path| _ = fs::remove_file(path));
    std::mem::forget(paths);
}

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path)
        .map_err(|error| Error::from(error).at(format!("cannot make the folder {}", path.display())))
}

fn buffered<T>(out: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let result = write(&mut out)?;
    out.flush()?;
    Ok(result)
}

impl Files {
    /// Writes to the file, or with no path to standard output.
    pub fn write<T>(&self, path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return buffered(io::stdout().lock(), write);
        };
        self.written.borrow_mut().insert(path.into());
        self.write_file(path, write).map_err(|error| {
            if let Error::Io(_) = error { error.at(format!("cannot write {}", path.display())) } else { error }
        })
    }

    /// A warning if `folder` holds files of an earlier, longer set: named as these are, but for their number.
    pub fn leftovers_in(&self, folder: &Path) -> Option<String> {
        let unnumbered = |path: &Path| Some(path.file_name()?.to_str()?.replace(|c: char| c.is_ascii_digit(), ""));
        let written = self.written.borrow();
        let kinds: HashSet<_> = written.iter().map(|path| unnumbered(path)).collect();
        let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
        let left: Vec<PathBuf> =
            paths.filter(|path| !written.contains(path) && kinds.contains(&unnumbered(path))).collect();
        let first = left.iter().min()?.display();
        Some(format!("the folder still holds {} of an earlier set (first: {first})", counted(left.len(), "file")))
    }

    fn write_file<T>(&self, path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let existing = fs::metadata(path).ok();
        // A link is followed, so that it is the file that is replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        match &existing {
            _ if self.read.borrow().contains(&target) => {
                refuse!("{} is an input, and the output would overwrite it; choose another name", path.display())
            }
            Some(found) if found.is_dir() => refuse!("{} is a folder; name a file in it", path.display()),
            Some(found) if !found.is_file() => return buffered(File::options().write(true).open(path)?, write),
            Some(found) if found.permissions().readonly() => refuse!("{} is read-only", path.display()),
            _ => {}
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            refuse!("cannot write {}: there is no folder {}", path.display(), folder.display());
        }
        let mut temporary = {
            let mut paths = unfinished();
            let file = tempfile::Builder::new().prefix(".tiletrace-").make_in(folder, |path| File::create_new(path))?;
            paths.push(file.path().into());
            file
        };
        let result = buffered(temporary.as_file_mut(), write)?;
        if let Some(found) = existing {
            temporary.as_file().set_permissions(found.permissions())?;
        }
        temporary.as_file().sync_data()?;
        let mut paths = unfinished();
        paths.retain(|path| path != temporary.path());
        temporary.persist(target).map_err(|failure| failure.error)?;
        Ok(result)
    }
}
