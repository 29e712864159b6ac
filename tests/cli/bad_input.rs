//! Mistakes get a clear message, limits a quick refusal, and idle options a note.

use crate::{Desk, assert_has};

#[test]
fn mistakes_are_named() {
    let desk = Desk::new();
    for (line, naming) in [
        ("solve meduim", "did you mean 'medium'?"),
        ("solve boards/one.txt", "there is no file boards/one.txt"),
        ("solve 123345670", "tile 3 appears twice"),
        ("solve easy --goal sprial", "did you mean 'spiral'?"),
        ("solve easy --goal 12/3_", "should be 3x3, but it is 2x2"),
        ("solve easy --heuristic manhatan", "did you mean 'manhattan'?"),
        ("solve easy --move-order LRUU", "each of L, R, U and D once"),
        ("solve easy --weight -1", "is negative"),
        ("solve romania --goal Bucarest", "did you mean 'Bucharest'?"),
        ("solve romania --heuristic manhattan", "use h or zero"),
        ("solve 1234/5678/9ab_ --heuristic perfect", "up to 10 cells"),
        ("tree easy -o tree.jpg", "dot, svg, png, pdf or tex"),
        ("tree example --step 9", "the last is 5"),
        ("explain easy --steps 7..3", "ends before it begins"),
        ("audit --size 4x4", "up to 10 cells"),
        ("scramble --depth 32", "the furthest are 31"),
        ("scramble --depth 1 --count 3", "only 2 boards"),
    ] {
        desk.refuses(line, naming);
    }
}

#[test]
fn options_that_contradict_are_refused() {
    let desk = Desk::new();
    desk.text("trace easy -o easy.jsonl");
    for (line, naming) in [
        ("solve easy --algorithm ids --depth-limit 3", "takes no depth limit"),
        ("solve easy --algorithm idastar --duplicates seen", "Use path, parent or none"),
        ("solve easy --start A", "--start names a node of a graph"),
        ("solve easy --size 2x4", "the board is 3x3"),
        ("explain easy.jsonl --tie-break fifo", "a log of a search already made"),
        ("compare easy.jsonl --runs bfs", "a log is one search already made"),
        ("compare --runs bfs --algorithm dfs", "contradicts"),
        ("scramble --depth 3 --moves 5", "cannot be used with"),
    ] {
        desk.refuses(line, naming);
    }
    assert_eq!(desk.text("explain easy.jsonl --goal spiral --algorithm astar"), desk.text("explain easy"));
}

#[test]
fn an_option_with_no_effect_gets_a_note() {
    let desk = Desk::new();
    for (line, flag) in [
        ("solve easy --algorithm bfs --heuristic misplaced", "--heuristic"),
        ("solve easy --algorithm greedy --weight 2", "--weight"),
        ("solve romania --count-blank", "--count-blank"),
        ("solve romania --name-moves tile", "--name-moves"),
        ("explain easy --bw", "--bw"),
        ("audit reopening --tie-break lifo", "--tie-break"),
    ] {
        assert_has(&desk.message(line, 0), &format!("{flag} has no effect"));
    }
    assert_eq!(desk.message("compare easy --weight 2 --count-blank", 0), "");
}

#[test]
fn an_unsolvable_board_gets_the_reason_and_a_way_out() {
    let desk = Desk::new();
    let text = String::from_utf8(desk.ending("solve 134/862/7_5", 1).stdout).unwrap();
    assert_has(&text, "both even or both odd");
    assert_has(&text, "--goal spiral");
    assert_has(&desk.message("handout 134/862/7_5 -o x.pdf", 0), "--goal spiral");
}

#[test]
fn safety_limits_stop_a_search_with_advice() {
    let desk = Desk::new();
    let message = desk.message("solve '14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3' --goal blank-first --max-nodes 1,000", 3);
    ["1,000 nodes", "idastar", "pattern-db", "--weight"].into_iter().for_each(|advice| assert_has(&message, advice));
    for command in ["trace", "explain"] {
        assert_has(&desk.message(&format!("{command} worst --max-events 500 -o out"), 3), "--max-events raises");
    }
    assert!(desk.listing("").is_empty());
    desk.put("loop.dot", "digraph { start=A goal=G G A -> B -> A }");
    for algorithm in ["dfs", "ids", "idastar"] {
        assert_eq!(
            desk.json(&format!("solve loop.dot --algorithm {algorithm} --duplicates none --max-nodes 5000 --json"), 3)
                ["limit"],
            "nodes"
        );
    }
}

#[test]
fn an_edited_log_is_refused_at_its_line() {
    let desk = Desk::new();
    let log = desk.text("trace example");
    for (from, to, naming) in [
        (r#""version":1"#, r#""version":3"#, "line 1: this log is of version 3"),
        (r#""state":"413_25786""#, r#""state":"413_25768""#, "line 5: the state is"),
        (r#""g":1,"h":5,"f":6"#, r#""g":1,"h":7,"f":8"#, "line 5: h is 7, but must be 5"),
        (r#""g":1,"h":5,"f":6"#, r#""g":1,"h":5,"f":7"#, "line 5: f is 7, but must be 6"),
        (
            r#""expand","node":1,"state":"1_3425786","f":4"#,
            r#""expand","node":2,"state":"413_25786","f":6"#,
            "line 6: node 2 cannot be taken",
        ),
        (r#""duplicate","earlier":0"#, r#""duplicate","earlier":1"#, "line 7: the fate"),
        (r#""generated":12"#, r#""generated":13"#, "'generated' is 13"),
        (r#""cost":4"#, r#""cost":3"#, "'cost' is not"),
    ] {
        desk.put("bad.jsonl", log.replacen(from, to, 1)).refuses("explain bad.jsonl", naming);
    }
    let lines: Vec<&str> = log.lines().collect();
    for missing in 1..lines.len() {
        desk.put("bad.jsonl", [&lines[..missing], &lines[missing + 1..]].concat().join("\n"))
            .refuses("solve bad.jsonl", "bad.jsonl: line ");
    }
    desk.put("twice.jsonl", log.repeat(2)).refuses("solve twice.jsonl", "goes on after its finish");
}

/// The address space is capped too, where a shell can do that.
#[test]
fn every_reader_refuses_past_its_limits() {
    let desk = Desk::new();
    let header = desk.text("trace example").lines().next().unwrap().to_owned();
    let nested = "[".repeat(200_000);
    for (name, content, line, naming) in [
        ("big.txt", "1 ".repeat(9_000_000), "solve big.txt", "larger than 16 MB"),
        ("wide.txt", "1 ".repeat(20_000), "solve wide.txt", "over the limit of 2,048"),
        ("deep.dot", format!("digraph {}", "{".repeat(200_000)), "solve deep.dot", "nested more than 32 deep"),
        (
            "words.dot",
            format!("digraph {{ {} }}", "a ".repeat(4_000_000)),
            "solve words.dot",
            "3,000,000 names and values",
        ),
        ("deep.jsonl", format!("{header}\n{{\"event\":\"goal\",\"f\":{nested}"), "solve deep.jsonl", "line 2"),
        ("deep.toml", format!("version = 1\nx = {nested}"), "handout deep.toml -o x.pdf", "line 2"),
        ("long.toml", "#".repeat(2_000_000), "handout long.toml -o x.pdf", "at most 1 MB"),
        ("many.txt", "Arad\n".repeat(600_000), "check romania --answer many.txt", "more than 500,000 states"),
        ("unused", String::new(), &format!("solve easy --heuristic {}", "max".repeat(100)), "at most 200 characters"),
    ] {
        desk.put(name, content).refuses(line, naming);
        if cfg!(target_os = "linux") {
            let binary = env!("CARGO_BIN_EXE_tiletrace");
            assert_has(
                &desk.tool(&format!("sh -c 'ulimit -v 600000; ulimit -t 20; \"$0\" {line}; test $? = 2' '{binary}'")).1,
                naming,
            );
        }
    }
}

#[test]
fn a_limit_of_one_is_told_in_the_singular() {
    assert_has(&Desk::new().message("solve hard --max-nodes 1", 3), "limit of 1 node after 1 expansion.");
    assert_has(&Desk::new().message("trace hard --max-events 1", 3), "limit of 1 recorded event after 0 expansions.");
}
