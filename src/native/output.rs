//! A file appears under its name only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use super::{Inputs, unfinished};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Content;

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
pub(super) fn write(path: Option<&Path>, inputs: &Inputs, content: Content<'_>) -> Result<()> {
    let Some(path) = path else { return buffered(io::stdout().lock(), content) };
    write_file(path, inputs, content).map_err(|error| cannot_write(path, error))
}

pub(super) fn cannot_write(path: &Path, error: Error) -> Error {
    if let Error::Io(_) = error { error.at(format!("cannot write {}", path.display())) } else { error }
}

fn write_file(path: &Path, inputs: &Inputs, content: Content<'_>) -> Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(found) if found.is_dir() => refuse!("{} is a folder; name a file in it", path.display()),
        Some(found) if !found.is_file() => return buffered(File::options().write(true).open(path)?, content),
        Some(found) if found.permissions().readonly() => refuse!("{} is read-only", path.display()),
        Some(_) => inputs.refuse_to_overwrite(path)?,
        None => {}
    }
    // A link is followed, so that it is the file that is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        refuse!("cannot write {}: there is no folder {}", path.display(), folder.display());
    }
    let mut temporary = unfinished::file_in(folder)?;
    buffered(temporary.as_file_mut(), content)?;
    if let Some(found) = existing {
        // Some file systems have no permissions to keep.
        _ = temporary.as_file().set_permissions(found.permissions());
    }
    unless_unsupported(temporary.as_file().sync_data())?;
    let _held = unfinished::hold_off_interrupts();
    temporary.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}

/// Shared folders and network drives often cannot sync. That is no reason to withhold a file, as a full disk is.
pub(super) fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    /// ENOTTY and ENOTSUP on macOS, and ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED on Windows.
    const OTHER_CODES: &[i32] = if cfg!(windows) {
        &[1, 50]
    } else if cfg!(target_os = "macos") {
        &[25, 45]
    } else {
        &[]
    };
    synced.or_else(|error| {
        let is_unsupported = matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| OTHER_CODES.contains(&code));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_sync_that_is_not_supported_is_passed_over() {
        // EINVAL, ENOSYS and EOPNOTSUPP; then EIO and ENOSPC.
        let passed_over =
            [22, 38, 95, 5, 28].map(|code| unless_unsupported(Err(io::Error::from_raw_os_error(code))).is_ok());
        assert_eq!(passed_over, [true, true, true, false, false]);
    }
}
