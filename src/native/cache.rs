//! Keeps large tables on disk. Any failure here only costs a rebuild.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Smaller tables are built faster than they are read.
const WORTH_KEEPING: usize = 1 << 20;

pub(crate) fn load_or_build(name: &str, length: usize, build: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    match folder().filter(|_| length >= WORTH_KEEPING) {
        Some(folder) => kept_in(&folder, name, length, build),
        None => build(),
    }
}

fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("TILETRACE_CACHE").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("tiletrace")))
}

fn kept_in(folder: &Path, name: &str, length: usize, build: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let path = folder.join(format!("{name}.bin"));
    load(&path, name, length).unwrap_or_else(|| {
        let table = build();
        _ = store(folder, &path, name, &table);
        table
    })
}

/// The name is summed too, so that one table cannot pass for another.
fn checksum(name: &str, table: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(table);
    hasher.finalize().to_le_bytes()
}

fn load(path: &Path, name: &str, length: usize) -> Option<Vec<u8>> {
    if fs::metadata(path).ok()?.len() != length as u64 + 4 {
        return None;
    }
    let mut table = fs::read(path).ok()?;
    let (body, sum) = table.split_at_checked(length)?;
    (sum == checksum(name, body)).then_some(())?;
    table.truncate(length);
    Some(table)
}

/// The file appears by one rename, so another process sees all of it or none.
fn store(folder: &Path, path: &Path, name: &str, table: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = super::unfinished::file_in(folder)?;
    file.write_all(table)?;
    file.write_all(&checksum(name, table))?;
    file.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_file_is_reused_and_a_damaged_one_is_rebuilt() {
        let folder = tempfile::tempdir().unwrap();
        let get = |fresh: u8| kept_in(folder.path(), "t", 3, || vec![fresh; 3]);
        let file = folder.path().join("t.bin");
        assert_eq!(get(1), [1; 3]);
        assert_eq!(get(2), [1; 3]);

        let mut bytes = fs::read(&file).unwrap();
        bytes[1] ^= 4;
        fs::write(&file, &bytes).unwrap();
        assert_eq!(get(3), [3; 3]);

        fs::write(&file, &fs::read(&file).unwrap()[..5]).unwrap();
        assert_eq!(get(4), [4; 3]);
        assert_eq!(get(5), [4; 3]);
    }

    #[test]
    fn an_unwritable_folder_only_costs_a_rebuild() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(kept_in(&file.path().join("below a file"), "t", 2, || vec![7, 7]), [7, 7]);
    }
}
