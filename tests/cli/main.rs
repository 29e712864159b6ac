//! The binary, from outside.

mod algorithms;
mod audits;
mod bad_input;
mod boards;
mod browser;
mod comparisons;
mod counts;
mod courses;
mod estimates;
mod exams;
mod files;
mod graphs;
mod lecture;
mod manual;
mod marking;
mod mazes;
mod narrow_searches;
mod other_programs;
mod renderings;
mod server;
mod stored_formats;
mod studies;
mod teaching;
mod truth;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A graph whose names would break any format that did not escape them.
const HOSTILE_GRAPH: &str = r#"digraph { start="</script><b>\"\\" goal="=1+$x_{2}%|`\\N"
    "</script><b>\"\\" -> "Zürich & <i>" -> "=1+$x_{2}%|`\\N" }"#;
const HOSTILE_NAME: &str = "</script><b>\"\\";

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty folder to run commands in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn listing(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tiletrace"));
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command.env("TILETRACE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    #[track_caller]
    fn ending(&self, line: &str, status: i32) -> Output {
        let output = self.command(line).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output
    }

    #[track_caller]
    fn text(&self, line: &str) -> String {
        String::from_utf8(self.ending(line, 0).stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, line: &str, status: i32) -> Value {
        serde_json::from_slice(&self.ending(line, status).stdout).unwrap()
    }

    /// Standard error.
    #[track_caller]
    fn message(&self, line: &str, status: i32) -> String {
        String::from_utf8(self.ending(line, status).stderr).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, naming: &str) {
        let output = self.ending(line, 2);
        assert!(output.stdout.is_empty(), "{line} printed a result too");
        assert_has(&String::from_utf8_lossy(&output.stderr), naming);
    }

    /// Runs another program here, and returns what it printed and what it complained of.
    #[track_caller]
    fn tool(&self, line: &str) -> (String, String) {
        let words = shlex::split(line).unwrap();
        let output = Command::new(&words[0])
            .args(&words[1..])
            .current_dir(self.0.path())
            .output()
            .unwrap_or_else(|error| panic!("{}: {error}", words[0]));
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(output.status.success(), "{line}: {out}{errors}");
        (out, errors)
    }
}

/// Line breaks and runs of spaces do not matter.
#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        flat(text).contains(&flat(wanted)),
        "'{wanted}' is not in:\n{}",
        text.chars().take(6000).collect::<String>()
    );
}

#[track_caller]
fn svg_text(svg: &str) -> String {
    roxmltree::Document::parse(svg)
        .unwrap()
        .descendants()
        .filter(roxmltree::Node::is_text)
        .filter_map(|node| node.text())
        .collect::<Vec<_>>()
        .join(" ")
}
