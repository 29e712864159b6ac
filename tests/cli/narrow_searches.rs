//! What climbs, beams, falling bounds, RBFS and searches from both ends teach.

use crate::{Desk, assert_has};

/// With every run of white space as one space.
fn said(desk: &Desk, line: &str) -> String {
    desk.text(line).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_stuck_climb_says_what_kind_of_place_it_is_in() {
    let desk = Desk::new();
    let told = said(&desk, "explain foothill --algorithm hill-climbing");
    assert_has(
        &told,
        "stuck at A (1), which is a local minimum: its h is 5, and the lowest h among its neighbours is 6",
    );
    assert_has(&told, "Along the path, h is 8 → 5.");
    for (edges, place) in [("A -> B; B -> G", "plateau"), ("B -> G", "dead end"), ("A -> S; B -> G", "dead end")] {
        desk.put(
            "g.dot",
            format!("digraph {{ start=S; goal=G; S [h=3]; A [h=1]; B [h=1]; G [h=0]; S -> A; S -> B; {edges} }}"),
        );
        assert_has(&said(&desk, "table g.dot --algorithm hill-climbing"), &format!("A (1), which is a {place}"));
    }
}

#[test]
fn a_beam_shows_its_cut_and_where_it_lost_the_best_path() {
    let desk = Desk::new();
    assert_has(
        &said(&desk, "explain foothill --algorithm beam"),
        "B (2) 6 stays The cut: only 2 nodes can stay C (3) 7 pruned",
    );
    let lost = "lost the best path, which costs 9, at step 1. It pruned C, with f = 7";
    assert_has(&said(&desk, "compare foothill --runs beam,astar"), lost);
    assert_has(
        &said(&desk, "handout foothill --algorithm beam --format html"),
        "lost the best path, which costs 9, at step 1",
    );
    assert!(!desk.text("compare foothill --runs beam:width=3").contains("lost"));
}

#[test]
fn branch_and_bound_lists_each_solution_with_what_it_prunes() {
    let told = said(&Desk::new(), "explain foothill --algorithm dfbnb --bound 20");
    for row in ["20 given nothing", "13 S → A → D → G nothing", "12 S → B → E → G nothing", "9 S → C → F → G"]
    {
        assert_has(&told, row);
    }
}

#[test]
fn rbfs_on_romania_backs_up_the_values_of_the_book() {
    let tree = Desk::new().text("tree romania --algorithm rbfs --format dot");
    for label in ["f = 413 → 417", "f = 415 → 450", "limit 447", "limit ∞"] {
        assert_has(&tree.replace('\u{a0}', " "), label);
    }
}

#[test]
fn a_search_from_both_ends_stands_beside_one_from_the_start() {
    let desk = Desk::new();
    let expanded =
        |algorithm: &str| desk.json(&format!("solve romania --algorithm {algorithm} --json"), 0)["expanded"].clone();
    let told = said(&desk, "explain romania --algorithm bidirectional");
    assert_has(&told, &format!("expanded {} {}", expanded("bidirectional"), expanded("ucs")));
    assert_has(&told, "Here the first meeting offered 450, and the best path costs 418.");
}

#[test]
fn the_step_table_of_each_is_a_right_answer() {
    let desk = Desk::new();
    for algorithm in ["hill-climbing", "beam", "dfbnb", "rbfs", "bidirectional"] {
        for format in ["txt", "csv", "md"] {
            desk.text(&format!("table foothill --algorithm {algorithm} -o t.{format}"));
            desk.text(&format!("check foothill --algorithm {algorithm} --answer t.{format}"));
        }
    }
}

#[test]
fn a_slip_in_h_is_not_blamed_on_a_blind_search() {
    let desk = Desk::new();
    desk.put("a.txt", "_13425786 h=4\n1_3425786 h=2\n1234_5786 h=2\n12345_786 h=1");
    assert_eq!(desk.json("check example --answer a.txt --json", 1)["would_match"], serde_json::json!([]));
}

#[test]
fn a_table_tells_a_pruned_node_from_another_of_its_name() {
    let graph = "'digraph { start=S goal=G node [h=0] S -> {A B} A -> C B -> C A -> D C [h=1] C -> G }'";
    let table = Desk::new().text(&format!("table {graph} --algorithm beam --duplicates path --format csv"));
    assert_has(&table.replace('\u{a0}', " "), "C (f=1, from B) pruned");
}
