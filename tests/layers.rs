//! The shape of the sources: which folder may import which, and who may touch the outside world.

use std::fs;
use std::path::{Path, PathBuf};

/// A folder imports only from those before it.
const LAYERS: [&str; 12] =
    ["base", "search", "typeset", "problems", "setup", "trace", "study", "views", "app", "native", "serve", "cli"];

/// Each file of a folder under `src/`, with its code: no comments, and no tests.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut found) = (vec![root.join(folder)], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
                let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
                let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
                let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
                found.push((path.strip_prefix(&root).unwrap().into(), code.join("\n")));
            }
        }
    }
    assert!(!found.is_empty());
    found
}

#[track_caller]
fn assert_none_has(sources: &[(PathBuf, String)], forbidden: &[impl AsRef<str>]) {
    for (path, code) in sources {
        for text in forbidden.iter().map(AsRef::as_ref) {
            assert!(!code.contains(text), "{} has `{text}`", path.display());
        }
    }
}

#[test]
fn every_folder_is_a_layer() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        assert!(entry.path().is_file() || name == "properties" || LAYERS.contains(&name.as_str()), "{name}");
    }
}

#[test]
fn imports_go_one_way() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let mut forbidden: Vec<String> = LAYERS[place + 1..].iter().map(|later| format!("crate::{later}")).collect();
        // These would hide where an import leads.
        forbidden.extend(["crate::{", "super::super::"].map(String::from));
        assert_none_has(&sources(layer), &forbidden);
    }
}

#[test]
fn the_typesetter_knows_nothing_of_search() {
    assert_none_has(&sources("typeset"), &["crate::search"]);
}

#[test]
fn the_core_reaches_the_outside_through_its_host_alone() {
    let outside = [
        "std::fs",
        "std::env",
        "std::net",
        "std::process",
        "std::time",
        "std::thread",
        "stdin()",
        "stdout()",
        "stderr()",
        "println!",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        "clap::",
        "indicatif::",
        "tokio::",
    ];
    for layer in LAYERS.iter().take_while(|&&layer| layer != "native") {
        assert_none_has(&sources(layer), &outside);
    }
}

#[test]
fn only_the_list_of_kinds_tells_them_apart() {
    let is_shared = |(path, _): &(PathBuf, String)| {
        let is_in_a_kind = path.starts_with("problems") && path.components().count() > 2;
        !is_in_a_kind && path != Path::new("problems/kinds.rs")
    };
    let shared: Vec<_> = LAYERS.into_iter().flat_map(sources).filter(is_shared).collect();
    assert_none_has(&shared, &["AnyProblem::"]);
}
