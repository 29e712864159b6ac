//! What `check` says about an answer.

use serde_json::json;

use super::{marked, order};
use crate::{Desk, assert_has};

const ROMANIA: &str = "Arad\nSibiu\nRimnicu Vilcea\nFagaras\nPitesti\n";
/// A, B and C have the same h, so any two may survive a cut to a width of 2.
const TIED: &str = "'digraph { start=S goal=G node [h=1] S -> A S -> B S -> C A -> G B -> G C -> G G [h=0] }'";

#[test]
fn each_fault_is_named() {
    let desk = Desk::new();
    for (problem, answer, reason) in [
        ("romania", "Arad, Pitesti", "Pitesti is an illegal move"),
        (
            "romania --algorithm beam",
            "Arad, Sibiu, Zerind",
            "Zerind is pruned, with f = h = 374, because the search keeps only the best 2",
        ),
        ("romania --algorithm hill-climbing", "Arad, Zerind", "Zerind is pruned"),
        ("romania --algorithm dfbnb --bound 420", "Arad, Zerind", "because its f is not below the bound"),
        ("romania --algorithm idastar", "Arad, Sibiu", "its f was over the bound"),
        (
            "romania --algorithm rbfs",
            "Arad, Sibiu, Rimnicu Vilcea, Fagaras, Rimnicu Vilcea f=413",
            "f = 417, a backed-up value",
        ),
        (
            "romania",
            &format!("{ROMANIA}Path: Arad, Sibiu, Fagaras, Bucharest"),
            "which is Arad, Sibiu, Rimnicu Vilcea, Pitesti",
        ),
        ("romania", &format!("{ROMANIA}Path: Arad, Pitesti, Bucharest"), "no move leads from Arad to Pitesti"),
    ] {
        assert_has(marked(&desk, problem, answer, 1)["reason"].as_str().unwrap(), reason);
    }
}

#[test]
fn any_tie_at_a_cut_is_accepted_unless_one_is_named() {
    let desk = Desk::new();
    for answer in ["S A B", "S C A", "S B C G"] {
        assert_eq!(marked(&desk, &format!("{TIED} --algorithm beam"), answer, 0)["correct"], true);
    }
    assert_eq!(marked(&desk, &format!("{TIED} --algorithm beam"), "S A B C", 1)["step"], 4);
    assert_eq!(marked(&desk, &format!("{TIED} --algorithm beam --tie-break fifo"), "S A C", 1)["step"], 3);
}

#[test]
fn the_variants_of_an_algorithm_are_diagnosed() {
    let desk = Desk::new();
    for (problem, slip) in [
        ("romania --algorithm beam", "--width 3"),
        ("hard --algorithm hill-climbing --heuristic misplaced --max-expansions 40", "--algorithm greedy"),
        ("romania", "--algorithm rbfs"),
        ("romania --algorithm ucs", "--algorithm bidirectional"),
    ] {
        let own = if slip.starts_with("--algorithm") { problem.split(" --algorithm").next().unwrap() } else { problem };
        let heuristic = if problem.contains("misplaced") { "--heuristic misplaced" } else { "" };
        let answer = order(&desk, &format!("{own} {heuristic} {slip}"));
        let result = marked(&desk, problem, &answer, 1);
        assert!(result["would_match"].as_array().unwrap().contains(&json!(slip)), "{slip}: {result}");
    }
    let result = marked(&desk, "romania", "Arad, Sibiu, Fagaras", 1);
    assert_eq!(result["diagnosis"][0], "It looks as if g was left out of f, which makes the search greedy.");
}

#[test]
fn an_order_that_no_queue_gives_is_right_with_a_remark() {
    let (desk, graph) = (Desk::new(), "'digraph { start=S goal=G S -> A -> C -> G S -> B -> D }' --algorithm bfs");
    assert_has(marked(&desk, graph, "S A B D C", 0)["remarks"][0].as_str().unwrap(), "no queue gives it: step 4");
    assert_eq!(marked(&desk, graph, "S B A D C", 0)["remarks"], json!([]));
}

#[test]
fn what_was_not_marked_is_reported() {
    let desk = Desk::new();
    let result = marked(&desk, "romania", "Week 3\nArad 7\nSibiu 9, open: Zerind\nRimnicu Vilcea\nFagaras\nPitesti", 0);
    assert_eq!(result["passed_over"], json!(["line 1: Week 3", "line 3: Zerind"]));
    assert_has(result["remarks"][0].as_str().unwrap(), "not marked: 7 on line 2");
    assert_has(&desk.text("check romania --answer answer.txt"), "Read as the order: Arad, Sibiu, Rimnicu Vilcea,");
}

#[test]
fn what_stands_for_a_state_and_is_none_is_refused() {
    let desk = Desk::new();
    for (problem, answer, message) in [
        ("romania", ROMANIA.replace("Fagaras", "Paris\nFagaras"), "line 4: the state 'Paris' is not a node"),
        ("romania", "Expanding Arad\nExpanding Paris".into(), "line 2: the state 'Paris'"),
        ("romania", "Arad -> Paris -> Sibiu".into(), "line 1: the state 'Paris'"),
        ("romania", "state,f\nArad,#REF!".into(), "line 2: #REF! is a spreadsheet's error"),
        ("romania", "state,f\nArad,many".into(), "line 2: f is 'many'"),
        ("reopening", "S B X C A C".into(), "line 1: the state 'X'"),
        ("example", "0 1 3\n4 2 5\n7 8 6\n1 0 3\n4 2 5".into(), "line 4: the board that begins here is not whole"),
        ("example", "0 1 3\n4 2 5\n7 8 6\n\n1 0 3\n4 2 5\n7 8 8".into(), "tile 8 appears twice"),
        ("example", "(0, 1, 3, 4, 2, 5, 7, 8, 6)\n(1, 0, 3, 4, 2, 5, 7, 8, 8)".into(), "line 2: tile 8 appears twice"),
    ] {
        desk.put("a.txt", answer).refuses(&format!("check {problem} --answer a.txt"), message);
    }
}

#[test]
fn rounded_values_are_right() {
    let (desk, graph) = (Desk::new(), "'digraph { start=S goal=G S -> A -> G [cost=1.414214] }'");
    for (g, status) in [("1.41", 0), ("1.4142135623730951", 0), ("1,4", 0), ("1.5", 1), ("1", 1)] {
        assert_eq!(marked(&desk, graph, &format!("S\nA g={g}"), status)["correct"], status == 0);
    }
}

#[test]
fn an_unclear_answer_is_not_marked_wrong() {
    let desk = Desk::new();
    desk.put("a.txt", "Arad <- None\nSibiu <- Arad\nFagaras <- Sibiu\nPitesti <- Rimnicu Vilcea\nBucharest <- Pitesti")
        .refuses("check romania --answer a.txt", "the order may go wrong here, but it is not clear");
    desk.put("a.txt", "Arad 366, Xyz 393, Fagaras 415").refuses("check romania --answer a.txt", "'Xyz' is not a node");
    desk.put("g.txt", "Start Mill 1\nMill Market 1\nMarket End 1").put("a.txt", "S, M, M, E");
    desk.refuses("check g.txt --start Start --goal End --answer a.txt", "'M' could be Mill or Market");
}

#[test]
fn another_numbering_of_cells_is_named() {
    let result = marked(&Desk::new(), "S../##./G..", "(0, 2) (1, 2) (2, 2) (2, 1) (2, 0) (1, 0) (0, 0)", 0);
    assert_has(result["remarks"][0].as_str().unwrap(), "x and y, counted from the bottom left");
}

#[test]
fn a_tie_that_rounding_has_broken_is_not_called_wrong() {
    let graph = |cost: &str| {
        format!(
            "digraph {{ start=S goal=G S [h=0] C [h=1] D [h=0.6666667] S -> C [cost=1.3333333] S -> D [cost={cost}] C -> G [cost=2] D -> G [cost=0.6666667] }}"
        )
    };
    let desk = Desk::new();
    desk.put("a.txt", "S D").put("thirds.dot", graph("1.6666667")).put("other.dot", graph("1.667"));
    desk.refuses("check thirds.dot --answer a.txt", "which rounding to six decimal places may explain");
    desk.ending("check other.dot --answer a.txt", 1);
}

#[test]
fn an_answer_that_differs_only_in_its_ties_is_not_blamed_on_h() {
    let desk = Desk::new();
    let order = "236415078 236415708 236415780 236405718 236450718 230456718 203456718 023456718 236410785 230416785
        203416785 023416785 213406785 236015478 236105478 236150478 230156478 203156478 023156478 123056478
        123456078 123456708 123456780";
    desk.put("a.txt", order.split_whitespace().collect::<Vec<_>>().join("\n"));
    let text = String::from_utf8(desk.ending("check 236415_78 --course aima --answer a.txt", 1).stdout).unwrap();
    assert!(text.contains("only its ties differ") && !text.contains("h was worked out"), "{text}");
}

#[test]
fn any_tie_relaxes_a_courses_ties_and_is_part_of_a_diagnosis() {
    let desk = Desk::new();
    let graph = "'digraph { start=S goal=G S -> {A B C} -> D -> G }'";
    let strict = format!("{graph} --algorithm ucs --course exam");
    assert_eq!(marked(&desk, &strict, "S B A C D", 1)["step"], 2);
    assert_eq!(marked(&desk, &format!("{strict} --any-tie"), "S B A C D", 0)["correct"], true);
    desk.put("a.txt", "S B A C D D D");
    let page = String::from_utf8(desk.ending(&format!("check {strict} --answer a.txt"), 1).stdout).unwrap();
    assert_has(&page, "--any-tie");
    assert_has(&page, "ties were broken in another way");
}

#[test]
fn bare_moves_are_not_taken_for_an_empty_order() {
    Desk::new().put("a.txt", "right, down, right, down").refuses("check example --answer a.txt", "holds moves");
}

#[test]
fn a_wrong_path_that_counts_from_one_is_faulted_at_its_own_mistake() {
    let desk = Desk::new();
    desk.put("m.txt", "S..\n.#.\n..G\n");
    let verdict = marked(&desk, "m.txt --expect path", "(1,1) (1,2) (2,3) (3,3)", 1);
    assert_has(verdict["reason"].as_str().unwrap(), "no move leads from 0,1 to 1,2");
}

#[test]
fn of_several_searches_in_one_answer_only_the_one_asked_for_is_marked() {
    let desk = Desk::new();
    let graph =
        "'digraph { start=S goal=G node [h=0] S -> A [cost=3] S -> B [cost=1] A -> G [cost=1] B -> G [cost=9] }'";
    for answer in [
        "BFS: S A B G\nDFS: S A G\nA*: S B A G",
        "BFS S A B G\nDFS S A G\nA* S B A G",
        "Using BFS, the order is S A B G\nOrder for **DFS**: S A G\nPart c - A* search\nS B A G",
        "| Search | Order | Path | Cost |\n|-|-|-|-|\n| Breadth-first | S, A, B | S-A-G | 4 |\n| Depth-first | S, A | S-A-G | 4 |\n| A* | S, B, A | S-A-G | 4 |",
        "Question 1\n(a) Breadth-first search\nS, A, B\nPath: S, A, G\n(b) Depth first\nS, A\n(c) A* search\nS\nB\nA",
        "A* order: S B A\nBFS order: S A B\nDFS order: S A\nA* path: S A G\nBFS path: S A G\nDFS path: S A G",
    ] {
        for algorithm in ["bfs", "dfs", "astar"] {
            assert_eq!(marked(&desk, &format!("{graph} --algorithm {algorithm}"), answer, 0)["correct"], true);
        }
    }
    assert_eq!(marked(&desk, graph, "1. A*\n2. BFS\n3. DFS\nChoice: 1\nOrder: S B A", 0)["correct"], true);
    assert_eq!(marked(&desk, graph, "BFS: S B A G\nA*: S A B G", 1)["step"], 2);
    desk.refuses(&format!("check {graph} --algorithm ucs --answer answer.txt"), "no part of it is labelled ucs");
    desk.put("answer.txt", "BFS: S A B\nA* with h1: S B A\nA* with h2: S A");
    desk.refuses(&format!("check {graph} --answer answer.txt"), "several runs of astar");
}

#[test]
fn a_path_that_is_handed_in_as_the_order_is_called_one() {
    let desk = Desk::new();
    let page = |answer: &str| desk.put("a.txt", answer).ending("check romania --answer a.txt", 1).stdout;
    let is_called_a_path = |answer| String::from_utf8(page(answer)).unwrap().contains("form a path");
    assert!(is_called_a_path("Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest"));
    assert!(!is_called_a_path("Arad, Sibiu, Zerind"));
}
