//! A file appears under its name only once it is whole.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::base::error::{Error, Result, refuse};
use crate::base::host::Content;
use crate::base::note::{Note, remark};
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

fn buffered(out: impl Write, content: Content<'_>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    content(&mut out)?;
    Ok(out.flush()?)
}

/// Writes to the file, unless it is one of `inputs`; or with no path to standard output.
pub(super) fn write(path: Option<&Path>, inputs: &[PathBuf], content: Content<'_>) -> Result<()> {
    let Some(path) = path else { return buffered(io::stdout().lock(), content) };
    write_file(path, inputs, content).map_err(|error| {
        if let Error::Io(_) = error { error.at(format!("cannot write {}", path.display())) } else { error }
    })
}

/// A warning if `folder` holds files of an earlier, longer set: named as these are, but for their number.
pub(super) fn leftovers_in(folder: &Path, written: &[PathBuf]) -> Option<Note> {
    let unnumbered = |path: &Path| Some(path.file_name()?.to_str()?.replace(|c: char| c.is_ascii_digit(), ""));
    let kinds: HashSet<_> = written.iter().map(|path| unnumbered(path)).collect();
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let left: Vec<PathBuf> =
        paths.filter(|path| !written.contains(path) && kinds.contains(&unnumbered(path))).collect();
    let first = left.iter().min()?.display();
    Some(remark!("the folder still holds {} of an earlier set (first: {first})", counted(left.len(), "file")))
}

fn write_file(path: &Path, inputs: &[PathBuf], content: Content<'_>) -> Result<()> {
    let existing = fs::metadata(path).ok();
    // A link is followed, so that it is the file that is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    match &existing {
        _ if inputs.contains(&target) => {
            refuse!("{} is an input, and the output would overwrite it; choose another name", path.display())
        }
        Some(found) if found.is_dir() => refuse!("{} is a folder; name a file in it", path.display()),
        Some(found) if !found.is_file() => return buffered(File::options().write(true).open(path)?, content),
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
    buffered(temporary.as_file_mut(), content)?;
    if let Some(found) = existing {
        temporary.as_file().set_permissions(found.permissions())?;
    }
    temporary.as_file().sync_data()?;
    let mut paths = unfinished();
    paths.retain(|path| path != temporary.path());
    temporary.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}
