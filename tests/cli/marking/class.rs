//! Paths, sets of problems, and the marks of a class.

use serde_json::json;

use super::order;
use crate::{Desk, assert_has};

fn columns(sheet: &str, count: usize) -> Vec<String> {
    sheet.lines().map(|line| line.split(',').take(count).collect::<Vec<_>>().join(",")).collect()
}

/// The manual's example, with answers in place of the students' own.
#[test]
fn from_scramble_to_a_marks_sheet() {
    let desk = Desk::new();
    let boards = desk.text("scramble --seed 7 --count 3 --depth 12");
    desk.put("boards.txt", &boards);
    for (board, number) in boards.lines().zip(1..) {
        desk.put(&format!("handed/ana/{number}.txt"), order(&desk, &format!("{board} --tie-break lifo")));
        desk.put(
            &format!("handed/ben/hw2_problem{number}.txt"),
            order(&desk, &format!("{board} --heuristic misplaced")),
        );
    }
    desk.put("handed/cy/1.txt", desk.read("handed/ana/1.txt")).put("handed/cy/2.txt", [0, 0, 0, 255, 0]);
    desk.put("handed/cy/astar.py", "pass").put("handed/cy/Thumbs.db", [0]).put("handed/__MACOSX/cy/._1.txt", [0]);
    for _again in 0..2 {
        let notes = desk.message("check boards.txt --answer handed -o handed/marks.csv --feedback handed/feedback", 1);
        assert_has(&notes, "passed over 1 file not named for a problem of the set: cy/astar.py");
        assert_eq!(
            columns(&desk.read("handed/marks.csv"), 4).join(" "),
            "student,problem,total,correct ana,1,3,true ana,2,3,true ana,3,3,true ben,1,0,false ben,2,0,false \
             ben,3,0,false cy,1,1,true cy,2,1, cy,3,1,false"
        );
    }
    assert_has(&desk.read("handed/feedback/ben.txt"), "ben: 0 of 3 right");
    assert_has(&desk.read("handed/feedback/ben.txt"), "--heuristic misplaced");
    assert_has(&desk.read("handed/feedback/cy.txt"), "No answer was handed in.");
    let totals = desk.ending("check boards.txt --answer handed --format txt --feedback handed/feedback", 1).stdout;
    assert_has(&String::from_utf8(totals).unwrap(), "ana 3 3 ben 0 3 1, 2, 3 cy 1 3 3 2");

    let results = desk.json("check boards.txt --answer handed/cy --format gradescope", 1);
    let scores: Vec<_> = results["tests"].as_array().unwrap().iter().map(|test| test["score"].clone()).collect();
    assert_eq!((&results["score"], json!(scores)), (&json!(1), json!([1, 0, 0])));
    desk.refuses("check boards.txt --answer handed --format gradescope", "the results of one student");
    desk.refuses("check boards.txt --answer handed/ana/1.txt", "a set of 3 problems");
}

#[test]
fn a_path_must_be_legal_and_cheapest() {
    let desk = Desk::new();
    desk.put("maze.txt", "S.#\n..G\n");
    for (problem, answer, wanted) in [
        ("example", "RDRD", json!([true, true, null, 4, 4])),
        ("example", "R L R D R D", json!([false, true, null, 6, 4])),
        ("example", "right, up", json!([false, false, 2, null, 4])),
        ("example", "right, down", json!([false, true, null, 2, 4])),
        ("example --move-cost tile", "RDRD", json!([true, true, null, 14, 14])),
        ("romania", "Arad Sibiu Fagaras Bucharest", json!([false, true, null, 450, 418])),
        ("romania", "Arad Sibiu Pitesti Bucharest", json!([false, false, 2, null, 418])),
        (
            "overestimate",
            "S",
            json!([false, true, null, 0, desk.json("solve overestimate --algorithm ucs --json", 0)["cost"]]),
        ),
        ("maze.txt", "S E E", json!([true, true, null, 3, 3])),
        ("maze.txt", "['East', 'South', 'East']", json!([true, true, null, 3, 3])),
        ("maze.txt", "(0, 0), (0, 1), (0, 2), (1, 2)", json!([false, false, 2, null, 3])),
    ] {
        let status = i32::from(wanted[0] == false);
        let result =
            desk.put("a.txt", answer).json(&format!("check {problem} --expect path --answer a.txt --json"), status);
        assert_eq!(
            json!(["correct", "legal", "step", "cost", "best_cost"].map(|field| &result[field])),
            wanted,
            "{answer}"
        );
    }
    let mirrored = desk.put("a.txt", "LULU").json("check example --expect path --answer a.txt --json", 1);
    assert_eq!(mirrored["would_match"], json!(["--name-moves tile"]));
    desk.put("a.txt", "right, dwon, right")
        .refuses("check example --expect path --answer a.txt", "'dwon' is not a move");
}
