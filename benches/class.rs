//! A class of 200 students with 10 boards each, as files, for the command to mark.

use std::fmt::Write;
use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;
use tiletrace::internals::Search;

pub const STUDENTS: usize = 200;
const TIE_BREAKS: [&str; 4] = ["low-h", "fifo", "lifo", "numeric"];
const MOVE_ORDERS: [&str; 3] = ["LRUD", "UDLR", "ULDR"];
const SLIPS: [&str; 3] = ["--algorithm greedy", "--heuristic misplaced", "--heuristic linear-conflict"];

pub struct Class {
    folder: TempDir,
    pub boards: Vec<String>,
}

impl Class {
    /// No two files are the same. A third of the answers are wrong: most by a common slip, the rest by a step left out.
    pub fn new() -> Self {
        let mut class = Self { folder: TempDir::new().unwrap(), boards: Vec::new() };
        let boards = String::from_utf8(class.run("scramble --seed 1 --count 10 --depth 18").stdout).unwrap();
        fs::write(class.folder.path().join("boards.txt"), &boards).unwrap();
        class.boards = boards.lines().map(String::from).collect();
        for student in 0..STUDENTS {
            let folder = class.folder.path().join(format!("handed/{student}"));
            fs::create_dir_all(&folder).unwrap();
            for (problem, board) in class.boards.iter().enumerate() {
                fs::write(folder.join(format!("{}.txt", problem + 1)), answer(student, problem, board)).unwrap();
            }
        }
        class
    }

    pub fn run(&self, line: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_tiletrace")).args(line.split(' ')).current_dir(&self.folder).output().unwrap()
    }

    pub fn mark(&self) {
        assert_eq!(self.run("check boards.txt --answer handed").status.code(), Some(1));
    }
}

fn answer(student: usize, problem: usize, board: &str) -> String {
    let slip = (student + problem).is_multiple_of(3).then_some(student / 12 % (SLIPS.len() + 1));
    let flags = format!("--tie-break {} --move-order {}", TIE_BREAKS[student % 4], MOVE_ORDERS[student / 4 % 3]);
    let flags = format!("{flags} {}", slip.and_then(|slip| SLIPS.get(slip)).unwrap_or(&""));
    let mut log = Vec::new();
    Search::new(board, &flags).unwrap().trace(&mut log).unwrap();
    let log = String::from_utf8(log).unwrap();
    let mut steps: Vec<Value> = log
        .lines()
        .filter(|line| line.contains("\"expand\",\"node\""))
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    if slip == Some(SLIPS.len()) {
        steps.remove(1 + student % (steps.len() - 1));
    }
    let mut text = format!("Student {student}\n");
    for step in steps {
        let state = step["state"].as_str().unwrap().replace('_', "0");
        _ = match student % 5 {
            0 => writeln!(text, "{:?}", state.bytes().map(|tile| tile - b'0').collect::<Vec<_>>()),
            1 => writeln!(text, "Expanding {state} f={}", step["f"]),
            _ => writeln!(text, "{state}"),
        };
    }
    text
}
