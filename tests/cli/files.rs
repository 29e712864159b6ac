//! Files are read however they were saved, and are never left damaged.

use std::io::Read;
use std::process::Stdio;

use crate::{Desk, assert_has};

fn as_windows_saves(text: &str) -> [Vec<u8>; 3] {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.clone().into_bytes(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[test]
fn every_reader_takes_what_windows_saves() {
    let desk = Desk::new();
    for (name, content, line) in [
        ("b.txt", "1 2 3\n4 _ 5\n7 8 6\n", "solve b.txt"),
        ("goal.txt", "1 2 3\n8 _ 4\n7 6 5\n", "solve 134/862/7_5 --goal goal.txt"),
        ("g.dot", "graph {\n start=Zürich goal=B // ends\n Zürich -- B [cost=2]\n}\n", "solve g.dot"),
        ("log.jsonl", &desk.text("trace romania"), "table log.jsonl"),
        (
            "l.toml",
            "version = 1\ntitle = 'Zürich'\n[[section]]\nkind = 'text'\ntext = '''\na\n\nb'''\n",
            "handout l.toml --format html",
        ),
        ("a.txt", "_13425786\n1_3425786\n1234_5786\n12345_786\n", "check example --answer a.txt"),
    ] {
        let clean = desk.put(name, content).text(line);
        for saved in as_windows_saves(content) {
            assert_eq!(desk.put(name, saved).text(line), clean, "{name}");
        }
    }
    assert_has(&desk.put("g.dot", b"graph { start=Z\xfcrich goal=B Z\xfcrich -- B }").text("solve g.dot"), "Zürich");
}

#[test]
fn a_file_that_holds_no_text_is_called_so() {
    let desk = Desk::new();
    desk.put("g.dot", "\r\n").refuses("solve g.dot", "g.dot: it is empty");
    desk.put("g.dot", "digraph { start=S goal=G\0 S -> G }").refuses("solve g.dot", "g.dot: it is not text");
}

#[test]
fn output_never_overwrites_an_input() {
    let desk = Desk::new();
    let graph = "digraph { start=S goal=G S -> G }";
    desk.put("g.dot", graph).put("goal.txt", "12345678_").put("a.txt", "S");
    desk.refuses("tree g.dot -o ./g.dot", "is an input");
    desk.refuses("explain example --goal goal.txt -o goal.txt", "is an input");
    desk.refuses("check g.dot --answer a.txt -o a.txt", "is an input");
    assert_eq!([desk.read("g.dot"), desk.read("goal.txt"), desk.read("a.txt")], [graph, "12345678_", "S"]);
}

#[test]
fn the_gallery_never_overwrites_a_folder_of_the_users_own() {
    let desk = Desk::new();
    desk.put("lecture.toml", "mine").refuses("demo -o .", "lecture.toml would be overwritten");
    assert_eq!((desk.listing(""), desk.read("lecture.toml")), (vec!["lecture.toml".into()], "mine".into()));
}

#[test]
fn a_failure_leaves_the_old_file_and_nothing_else() {
    let desk = Desk::new();
    desk.put("out.jsonl", "yesterday's");
    desk.ending("trace worst --max-events 2000 -o out.jsonl", 3);
    desk.refuses("trace easy -o missing/out.jsonl", "there is no folder missing");
    desk.refuses("exercise -o out.jsonl/set", "cannot make the folder");
    assert_eq!((desk.listing(""), desk.read("out.jsonl")), (vec!["out.jsonl".into()], "yesterday's".into()));
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let desk = Desk::new();
    for line in ["trace worst --algorithm blind", "explain worst --steps all", "scramble --count 100000 --seed 1"] {
        let mut child = desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_command_that_has_made_no_file_stops_with_the_status_of_its_signal() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let desk = Desk::new();
        let mut child = desk.command("trace worst --algorithm bfs").stdout(Stdio::piped()).spawn().unwrap();
        // It has begun by now, and cannot end, since nobody reads the rest.
        let mut log = child.stdout.take().unwrap();
        log.read_exact(&mut [0; 100]).unwrap();
        desk.tool(&format!("sh -c 'kill -{signal} {}'", child.id()));
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_old_file_and_nothing_else() {
    let desk = Desk::new();
    desk.put("out.jsonl", "yesterday's");
    let mut child = desk.command("trace worst --algorithm ids --max-events 4000000000 -o out.jsonl").spawn().unwrap();
    while desk.listing("").len() == 1 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    desk.tool(&format!("sh -c 'kill -INT {}'", child.id()));
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((desk.listing(""), desk.read("out.jsonl")), (vec!["out.jsonl".into()], "yesterday's".into()));
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn closing_the_terminal_leaves_no_file() {
    let desk = Desk::new();
    desk.put(
        "close.py",
        "import os, pty, sys
child, terminal = pty.fork()
if child == 0:
    os.execv(sys.argv[1], sys.argv[1:])
while len(os.listdir()) == 1:
    assert os.waitpid(child, os.WNOHANG) == (0, 0)
os.close(terminal)
print(os.waitstatus_to_exitcode(os.wait()[1]))",
    );
    let binary = env!("CARGO_BIN_EXE_tiletrace");
    let (status, _) = desk.tool(&format!("python3 close.py '{binary}' trace worst --algorithm ids -o out.jsonl"));
    assert_eq!((status.trim(), desk.listing("")), ("129", vec!["close.py".into()]));
}

/// A cap on the size of files makes a write fail halfway, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
    let desk = Desk::new();
    desk.put("out.html", "yesterday's");
    let binary = env!("CARGO_BIN_EXE_tiletrace");
    let (_, message) = desk.tool(&format!(
        "sh -c 'trap \"\" XFSZ; ulimit -f 20; \"$0\" explain worst -o out.html; test $? = 2' '{binary}'"
    ));
    assert_has(&message, "cannot write out.html");
    assert_eq!((desk.listing(""), desk.read("out.html")), (vec!["out.html".into()], "yesterday's".into()));
}

#[test]
fn a_closed_pipe_keeps_a_failing_status() {
    let desk = Desk::new();
    desk.put("answer.txt", "Arad, Zerind");
    for (line, status) in
        [("check romania --answer answer.txt", 1), ("solve 213456780", 1), ("solve hard --max-nodes 9", 3)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(desk.command(line).stdout(writer).output().unwrap().status.code(), Some(status), "{line}");
    }
}

#[test]
fn an_input_is_safe_even_when_it_is_redirected() {
    let desk = Desk::new();
    desk.put("x.dot", "digraph { start=S goal=G S -> G }");
    let input = std::fs::File::open(desk.path("x.dot")).unwrap();
    let output = desk.command("tree - -o x.dot").stdin(input).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), "x.dot is an input");
    assert_eq!(desk.read("x.dot"), "digraph { start=S goal=G S -> G }");
}

#[test]
fn a_new_set_replaces_the_old_one_and_nothing_else() {
    let desk = Desk::new();
    desk.text("exercise --graphs --count 3 --format html -o set");
    desk.put("set/07-key.html", "mine").text("tree example --step 0 --slides set");
    desk.text("exercise --format tex -o set");
    let expected = ".tiletrace-exercise .tiletrace-slides 01-key.tex 01-worksheet.tex 07-key.html index.csv keys.tex \
                    step-000.svg worksheets.tex";
    assert_eq!(desk.listing("set").join(" "), expected);
}

#[test]
fn a_set_is_written_whole_or_not_at_all() {
    let desk = Desk::new();
    desk.put("mine/index.csv", "my class").refuses("exercise --format tex -o mine", "tiletrace did not write it");
    assert_eq!((desk.listing("mine"), desk.read("mine/index.csv")), (vec!["index.csv".into()], "my class".into()));

    desk.text("exercise --count 2 --format tex -o set");
    let (files, sheet) = (desk.listing("set"), desk.read("set/01-worksheet.tex"));
    desk.put("set/02-key.tex", "edited");
    for count in [1, 2] {
        desk.refuses(&format!("exercise --seed 9 --count {count} --format tex -o set"), "has been changed since");
        assert_eq!((&desk.listing("set"), &desk.read("set/01-worksheet.tex")), (&files, &sheet));
    }
}

#[test]
fn a_list_of_files_reaches_nothing_outside_its_folder() {
    let desk = Desk::new();
    desk.put("empty.txt", "").put("set/.tiletrace-slides", "00000000 ../empty.txt\n");
    desk.text("tree example --step 0 --slides set");
    assert_eq!(desk.listing(""), ["empty.txt", "set"]);
}

#[test]
fn a_set_from_before_lists_were_kept_is_replaced() {
    let desk = Desk::new();
    desk.text("exercise --format tex -o set");
    let old = desk.read("set/index.csv");
    std::fs::remove_file(desk.path("set/.tiletrace-exercise")).unwrap();
    desk.text("exercise --seed 9 --format tex -o set");
    assert_ne!(desk.read("set/index.csv"), old);
}

#[cfg(unix)]
#[test]
fn a_set_that_is_stopped_halfway_leaves_the_old_one() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let desk = Desk::new();
        desk.text("tree example --step 1 --slides set");
        let (files, first) = (desk.listing("set"), desk.read("set/step-000.svg"));
        let mut child =
            desk.command("tree hard --heuristic misplaced --all --slides set --format png").spawn().unwrap();
        while desk.listing("set") == files && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        desk.tool(&format!("sh -c 'kill -{signal} {}'", child.id()));
        assert_eq!(child.wait().unwrap().code(), Some(status));
        assert_eq!((desk.listing("set"), desk.read("set/step-000.svg")), (files, first));
    }
}

#[cfg(unix)]
#[test]
fn a_set_that_is_stopped_between_any_two_files_leaves_nothing_unfinished() {
    for files in 1..=20 {
        let desk = Desk::new();
        let mut child =
            desk.put("set/notes.txt", "mine").command("exercise --count 30 --format tex -o set").spawn().unwrap();
        let has_staged_enough =
            || desk.listing("set").iter().any(|name| desk.path(&format!("set/{name}/{files}")).exists());
        while !has_staged_enough() && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        // On a fast disk it may have ended by now.
        desk.tool(&format!("sh -c 'kill -TERM {} || true'", child.id()));
        child.wait().unwrap();
        assert!(desk.listing("set").iter().all(|name| !name.contains("unfinished")), "after {files} files");
    }
}
