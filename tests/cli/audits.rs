//! An audit shows enough to be checked from the page.

use crate::{Desk, assert_has};

const FAULTY: &str = "graph { start=S goal=G S [h=6] A [h=1] B [h=9] C [h=2] D [h=5] G [h=0] X [h=3]
    S--A [cost=2] S--B [cost=2] B--C [cost=3] C--G [cost=4] A--D [cost=1] D--G [cost=5] }";

#[test]
fn a_graph_has_its_proof_every_bad_edge_and_a_row_for_each_node() {
    let text = Desk::new().put("g.dot", FAULTY).text("audit g.dot");
    assert_has(&text, "It is B, where h = 9 and the true distance is 7. The path B → C → G costs only 3 + 4 = 7.");
    assert_has(&text, "On 4 moves");
    for row in ["D → A 5 1 1 5 > 1 + 1", "B → S 9 2 6 9 > 2 + 6", "B → C 9 3 2 9 > 3 + 2", "S → A 6 2 1 6 > 2 + 1"]
    {
        assert_has(&text, row);
    }
    for row in [
        "G 0 0 a goal 0 only",
        "C 2 4 G: 4 + 0 none",
        "B 9 7 C: 3 + 4 4 to 5 h is too high",
        "X 3 ∞ no way to a goal 0 or more",
    ] {
        assert_has(&text, row);
    }
}

#[test]
fn the_picture_marks_only_the_faults_that_there_are() {
    let desk = Desk::new();
    let marks = |input: &str| {
        let page = desk.text(&format!("audit {input} --format html"));
        ["h is above the true distance", "h falls by more than the cost", "a cheapest path from"]
            .map(|it| page.contains(it))
    };
    desk.put("g.dot", FAULTY).put("m.txt", "S...\n....\n...G\n");
    assert_eq!(marks("g.dot"), [true; 3]);
    assert_eq!(marks("reopening"), [false, true, false]);
    assert_eq!(marks("romania"), [false; 3]);
    assert_eq!(marks("m.txt --neighbours 8 --heuristic manhattan"), [true; 3]);
    assert_eq!(marks("m.txt"), [false; 3]);
}

#[test]
fn a_proof_crosses_edges_that_cost_nothing() {
    let graph = "graph { start=S goal=G S [h=5] A [h=0] B [h=0] C [h=0] S--A [cost=0] A--B [cost=0] S--C [cost=0] C--G [cost=2] }";
    assert_has(&Desk::new().put("g.dot", graph).text("audit g.dot"), "The path S → C → G costs only 0 + 2 = 2.");
}

#[test]
fn a_drawn_board_has_a_key_to_its_marks() {
    let desk = Desk::new();
    assert_has(&desk.text("audit --size 2x3 --count-blank --format html"), "tile 8 adds 2 to h");
    assert!(!desk.text("audit --size 2x3 --count-blank").contains("tile 8 adds"));
}
