//! Lists the files under `templates/` for embedding, so that a new one needs no entry anywhere.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=templates");
    let mut names = Vec::new();
    list_files("", &mut names)?;
    names.sort();
    let mut list = String::from("&[");
    for name in names {
        _ = write!(list, r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/{name}"))),"#);
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("templates.rs"), list + "]")
}

/// `folder` is a path under `templates/` that is empty or ends in a slash.
fn list_files(folder: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new("templates").join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            list_files(&format!("{folder}{name}/"), names)?;
        } else {
            names.push(format!("{folder}{name}"));
        }
    }
    Ok(())
}
