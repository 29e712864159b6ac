//! Lists the files under `templates/` for embedding, so that a new one needs no entry anywhere.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=templates");
    let mut names = Vec::new();
    for folder in ["", "scripts/", "styles/"] {
        for entry in fs::read_dir(Path::new("templates").join(folder))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_file() && !name.starts_with('.') {
                names.push(format!("{folder}{name}"));
            }
        }
    }
    names.sort();
    let mut list = String::from("&[");
    for name in names {
        _ = write!(list, r#"("{name}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/{name}"))),"#);
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("templates.rs"), list + "]")
}
