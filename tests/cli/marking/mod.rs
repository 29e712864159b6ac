//! Answers, as students write them.

mod class;
mod layouts;
mod reasons;

use serde_json::{Value, json};

use crate::{Desk, assert_has};

fn marked(desk: &Desk, problem: &str, answer: &str, status: i32) -> Value {
    desk.put("answer.txt", answer).json(&format!("check {problem} --answer answer.txt --json"), status)
}

fn order(desk: &Desk, run: &str) -> String {
    let events = desk
        .text(&format!("trace {run}"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect::<Vec<Value>>();
    events
        .iter()
        .filter(|event| event["event"] == "expand")
        .map(|event| event["state"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join("\n")
}

/// Each is right, and goes wrong at step 2 if its `@`, the second state's f, is not 4.
#[test]
fn boards_in_every_hand() {
    let desk = Desk::new();
    for answer in [
        "_13425786 f=4\n1_3425786 f=@\n1234_5786\n12345_786\n12345678_",
        "My answer\n\n1. 013425786  g=0 h=4 f=4\n2. 103425786  g=1, h=3, f=@\n3. 123405786\n4. 123450786\nSolved in 4 moves",
        "Expanding [0, 1, 3, 4, 2, 5, 7, 8, 6] f: 4\nExpanding [1, 0, 3, 4, 2, 5, 7, 8, 6] f: @\nExpanding [1, 2, 3, 4, 0, 5, 7, 8, 6]\nExpanding [1, 2, 3, 4, 5, 0, 7, 8, 6]",
        "_13425786 -> 1_3425786 (f(n) = 1 + 3 = @) -> 1234_5786 -> 12345_786",
        "step,state,g,h,f\n1,_13425786,0,4,4\n2,\"1,0,3,4,2,5,7,8,6\",1,3,@\n3,1234_5786,,,\n4,12345_786,3,1,4",
        "1;_13425786;0;4;4\n2;1_3425786;1;3;@\n3;1234_5786;2;2;4\n4;12345_786;3;1;4",
        "_ 1 3\n4 2 5\n7 8 6\nf=4\n\n1 _ 3\n4 2 5\n7 8 6\nf=@\n\n1 2 3\n4   5\n7 8 6\n1 2 3\n4 5 0\n7 8 6",
        "Step 1: f=4\n+-------+\n| 0 1 3 |\n| 4 2 5 |\n| 7 8 6 |\n+-------+\nStep 2: f=@\n1 0 3\n4 2 5\n7 8 6\nStep 3: f=4\n123\n405\n786\nStep 4:\n123\n450\n786",
        "Node 1: [[0, 1, 3], [4, 2, 5], [7, 8, 6]], cost: 4, depth: 0\nstate: 103425786, depth=1, f=@\n(4, 2, (1, 2, 3, 4, 0, 5, 7, 8, 6))\n123450786\nGoal reached!\nNodes expanded: 4\nTime: 0.002 s",
        "(0) _13 425 786\n(1) 1_3 425 786 F = @\n(4) 123 4_5 786\n(6) 123 45_ 786",
    ] {
        assert_eq!(marked(&desk, "example", &answer.replace('@', "4"), 0)["correct"], true, "{answer}");
        assert_eq!(marked(&desk, "example", &answer.replace('@', "5"), 1)["step"], 2, "{answer}");
    }
}

#[test]
fn names_in_every_hand() {
    let desk = Desk::new();
    for (problem, answer) in [
        ("romania", "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti"),
        ("romania", "Order: arad → sibiu → rimnicu vilcea → fagaras → pitesti → bucharest."),
        ("romania", "Exercise sheet 3\n1) Arad (366)\n2) Sibiu f=393\n3) Rimnicu Vilcea 413\n4) Fagaras\n5) Pitesti"),
        ("romania", "node;g;h;f\nArad;0;366;366\nSibiu;140;253;393\nRimnicu Vilcea;;;\nFagaras;;;\nPitesti;;;"),
        ("romania", "Arad cost: 0\nSibiu\nRimnicu Vilcea depth: 2\nFagaras\nPitesti\nPath cost: 418"),
        ("reopening", "S B C A C G"),
        ("reopening", "SBCAC"),
        ("reopening", "S-B-C-A-C-G"),
        ("early-goal --algorithm ids", "S, S"),
        ("early-goal --algorithm ids", "S, S, A, B, S, A, G"),
    ] {
        let status = i32::from(answer == "S, S");
        assert_eq!(marked(&desk, problem, answer, status)["correct"], status == 0, "{answer}");
    }
    desk.put("a.txt", "Arad\nSibui").refuses(
        "check romania --answer a.txt",
        "line 2: the state 'Sibui' is not a node of the graph; did you mean 'Sibiu'?",
    );
    desk.put("a.txt", "_13425786\n1_3425787").refuses("check example --answer a.txt", "line 2: tile 7 appears twice");
}

#[test]
fn a_wrong_step_shows_what_was_open_and_why() {
    let desk = Desk::new();
    desk.put("a.txt", "_13425786\n413_25786");
    let text = String::from_utf8(desk.ending("check example --answer a.txt", 1).stdout).unwrap();
    assert_has(&text, "Wrong at step 2 (line 2). 413_25786 is open, with f = 1 + 5 = 6");
    assert_has(&text, "the node with the lowest f: here 1_3425786, with f = 1 + 3 = 4");
    assert_has(&text, "1_3425786 1 3 4 could be taken 413_25786 1 5 6");
}

#[test]
fn common_slips_are_diagnosed() {
    let desk = Desk::new();
    for (problem, slip) in [
        ("hard", "--algorithm greedy"),
        ("hard", "--heuristic misplaced"),
        ("worst", "--count-blank"),
        ("hard", "--algorithm greedy --heuristic misplaced"),
        ("romania", "--goal-test generate"),
        ("reopening", "--duplicates closed"),
        ("hard --tie-break fifo", "--move-order UDLR"),
    ] {
        let result = marked(&desk, problem, &order(&desk, &format!("{problem} {slip}")), 1);
        assert!(result["would_match"].as_array().unwrap().contains(&json!(slip)), "{slip}: {result}");
    }
}

#[test]
fn a_heap_of_tuples_is_recognised_by_its_ties() {
    let desk = Desk::new();
    let answer = order(&desk, "hard --tie-break numeric");
    let text = String::from_utf8(
        desk.put("a.txt", answer).ending("check hard --answer a.txt --tie-break alphabetical", 1).stdout,
    )
    .unwrap();
    assert_has(&text, "only its ties differ");
    assert_has(&text, "--tie-break numeric");
}

#[test]
fn a_bad_file_spoils_only_its_own_row() {
    let desk = Desk::new();
    desk.put("in/a.txt", order(&desk, "example"))
        .put("in/b.txt", [0, 0, 0, 255, 0])
        .put("in/c/answer.txt", "_13425786");
    for _again in 0..2 {
        desk.ending("check example --answer in -o in/marks.csv", 1);
        let marks = desk.read("in/marks.csv");
        let rows: Vec<Vec<&str>> = marks.lines().map(|line| line.split(',').take(3).collect()).collect();
        assert_eq!(
            rows,
            [["file", "correct", "step"], ["a.txt", "true", ""], ["b.txt", "", ""], ["c/answer.txt", "false", "2"]]
        );
        assert_has(&marks, "it is not text");
    }
}

#[test]
fn names_that_hold_spaces_may_be_parted_by_spaces() {
    let desk = Desk::new();
    desk.put("a.txt", "Arad Sibiu Rimnicu Vilcea Fagaras Pitesti").text("check romania --answer a.txt");
    desk.put("a.txt", "Arad, Sibiu, Rimnicu").refuses("check romania --answer a.txt", "did you mean 'Rimnicu Vilcea'?");
}
