//! Replaces a set of outputs in a folder: all of it or none, and never a file of the user's.
//!
//! A hidden file in the folder lists what was written there, each file with a checksum.
//! So the next set knows which files are ours and unchanged, and may be replaced or removed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use super::output::{cannot_write, create_folder, unless_unsupported};
use super::{Inputs, unfinished};
use crate::base::error::{Result, refuse};
use crate::base::host::FolderContent;

/// Releases that kept no list are known by a file of the set and some text in it.
const UNLISTED_SETS: [(&str, &str, &str); 3] = [
    ("gallery", "index.html", "The tiletrace gallery"),
    ("exercise", "index.csv", "id,start,goal,cost,expanded\n"),
    ("slides", "step-000.svg", "aria-label=\"The search tree of "),
];

pub(super) fn write_folder(folder: &Path, set: &str, inputs: &Inputs, files: FolderContent<'_>) -> Result<()> {
    let is_new = !folder.exists();
    create_folder(folder)?;
    let written = replace_set(folder, set, inputs, files).map_err(|error| cannot_write(folder, error));
    if written.is_err() && is_new {
        _ = fs::remove_dir(folder);
    }
    written
}

fn replace_set(folder: &Path, set: &str, inputs: &Inputs, files: FolderContent<'_>) -> Result<()> {
    let list_name = format!(".tiletrace-{set}");
    let old = fs::read_to_string(folder.join(&list_name)).ok().map(|text| read_listing(&text));
    let is_unlisted = old.is_none() && holds_unlisted_set(folder, set);
    let old = old.unwrap_or_default();

    let staging = unfinished::folder_in(folder)?;
    // Each new file is staged under a number.
    let (mut new, mut list) = (BTreeMap::new(), Vec::new());
    for file in files {
        let (name, bytes) = file?;
        let checksum = crc32fast::hash(&bytes);
        if !is_unlisted {
            refuse_unless_ours(&folder.join(&name), &[old.get(&name), Some(&checksum)])?;
        }
        stage(&staging.path().join(new.len().to_string()), &bytes)?;
        writeln!(list, "{checksum:08x} {name}")?;
        new.insert(name, new.len());
    }
    stage(&staging.path().join(new.len().to_string()), &list)?;
    new.insert(list_name, new.len());

    let stale = || old.iter().filter(|(name, _)| !new.contains_key(*name));
    stale().try_for_each(|(name, checksum)| refuse_unless_ours(&folder.join(name), &[Some(checksum)]))?;
    let mut renames = Vec::new();
    for path in new.keys().chain(stale().map(|(name, _)| name)).map(|name| folder.join(name)) {
        if path.is_dir() {
            refuse!("{} is a folder, where a file is to go; choose another folder", path.display());
        } else if path.exists() {
            inputs.refuse_to_overwrite(&path)?;
            renames.push((path, staging.path().join(format!("old-{}", renames.len()))));
        }
    }
    renames.extend(new.iter().map(|(name, number)| (staging.path().join(number.to_string()), folder.join(name))));
    Ok(rename_all(&renames)?)
}

/// Each file's checksum, by its name. A name that leads out of the folder is passed over, since the files listed may be removed.
fn read_listing(text: &str) -> BTreeMap<String, u32> {
    let entry = |line: &str| {
        let (checksum, name) = line.split_once(' ')?;
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        Some((name.to_owned(), u32::from_str_radix(checksum, 16).ok().filter(|_| is_inside && !name.is_empty())?))
    };
    text.lines().filter_map(entry).collect()
}

fn holds_unlisted_set(folder: &Path, set: &str) -> bool {
    let has = |file: &str, text: &str| fs::read_to_string(folder.join(file)).is_ok_and(|found| found.contains(text));
    UNLISTED_SETS.iter().any(|&(name, file, text)| name == set && has(file, text))
}

/// `ours` are the checksums that the file may have. The first is the one listed for it, if there is one.
fn refuse_unless_ours(path: &Path, ours: &[Option<&u32>]) -> Result<()> {
    if !path.is_file() || ours.contains(&Some(&crc32fast::hash(&fs::read(path)?))) {
        return Ok(());
    }
    let why =
        if ours[0].is_some() { "it has been changed since tiletrace wrote it" } else { "tiletrace did not write it" };
    refuse!("{} would be overwritten or removed, but {why}; move it away, or choose another folder", path.display())
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A folder cannot be removed if a file appears in it while an interrupt is emptying it.
    let held = unfinished::hold_off_interrupts();
    let mut file = File::create_new(path)?;
    drop(held);
    file.write_all(bytes)?;
    unless_unsupported(file.sync_data())
}

/// If one fails, as it does on Windows for a file that is open in a viewer, those before it are undone.
fn rename_all(renames: &[(PathBuf, PathBuf)]) -> io::Result<()> {
    let _held = unfinished::hold_off_interrupts();
    for (done, (from, to)) in renames.iter().enumerate() {
        if let Err(error) = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to)) {
            renames[..done].iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
            return Err(error);
        }
    }
    Ok(())
}
