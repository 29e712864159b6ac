//! A heuristic of one's own, as a table.

use crate::{Desk, assert_has};

const BOARD: &str = "_12/345 --goal 123/45_";

/// A desk with `h.csv`, which is Manhattan distance on the 2x3 puzzle times `factor`.
fn with_table(factor: u32) -> Desk {
    let desk = Desk::new();
    let row = |row: &str| {
        let fields: Vec<&str> = row.split(',').collect();
        format!("{},{}\n", fields[0], fields[1].parse::<u32>().unwrap() * factor)
    };
    let rows: String = desk.text("audit --size 2x3 --format csv").lines().skip(1).map(row).collect();
    desk.put("h.csv", format!("state,h\n{rows}"));
    desk
}

fn events(log: &str) -> Vec<&str> {
    log.lines().skip(1).collect()
}

#[test]
fn a_table_searches_as_the_heuristic_that_it_holds() {
    let desk = with_table(1);
    for algorithm in ["astar", "greedy", "idastar", "rbfs", "beam"] {
        let line = format!("trace {BOARD} --algorithm {algorithm}");
        assert_eq!(events(&desk.text(&format!("{line} --estimates h.csv"))), events(&desk.text(&line)), "{algorithm}");
    }
}

#[test]
fn a_table_is_never_called_admissible_untested() {
    let desk = with_table(1);
    for job in ["solve", "explain", "handout --format tex"] {
        let text = desk.text(&format!("{job} {BOARD} --estimates h.csv"));
        assert_has(&text, "h.csv");
        assert!(!text.contains("No path is shorter") && !text.contains("h is 0 for every"), "{job}");
    }
    assert!(
        desk.json(&format!("compare {BOARD} --estimates h.csv --format json"), 0)[3]["expanded_at_least"].is_null()
    );
}

#[test]
fn a_table_for_another_goal_is_said_to_be_so() {
    with_table(1).refuses("solve _21/345 --goal 213/45_ --estimates h.csv", "made for another goal");
}

#[test]
fn a_table_is_audited_and_raced() {
    for (factor, is_admissible) in [(1, true), (2, false)] {
        let desk = with_table(factor);
        let audit = desk.json("audit --size 2x3 --estimates h.csv --against manhattan --json", 0);
        assert_eq!([&audit["admissible"], &audit["against"]["dominated"]], [is_admissible; 2]);
        let audit = desk.json("audit --size 2x3 --against h.csv --json", 0);
        assert_eq!((&audit["heuristic"], &audit["against"]["dominates"]), (&"manhattan".into(), &is_admissible.into()));
    }
    let text = with_table(2).text("audit --size 2x3 --estimates h.csv --against manhattan");
    assert_has(&text, "The estimates of h.csv dominate Manhattan distance.");
    let desk = with_table(1);
    for options in ["--runs manhattan,astar:h.csv", "--runs astar:manhattan,astar:estimates --estimates h.csv"] {
        let rows = desk.json(&format!("compare {BOARD} {options} --format json"), 0);
        assert_eq!([&rows[0]["heuristic"], &rows[1]["heuristic"]], ["manhattan", "h.csv"]);
        assert_eq!(rows[0]["generated"], rows[1]["generated"]);
    }
}

#[test]
fn a_log_needs_no_table_and_keeps_a_state_to_one_estimate() {
    let desk = with_table(2);
    desk.text(&format!("trace {BOARD} --estimates h.csv -o run.jsonl"));
    let (log, walkthrough) = (desk.read("run.jsonl"), desk.text(&format!("explain {BOARD} --estimates h.csv")));
    std::fs::remove_file(desk.path("h.csv")).unwrap();
    assert!(log.starts_with(r#"{"format":"tiletrace","version":2"#));
    assert_eq!(desk.text("explain run.jsonl"), walkthrough);
    desk.refuses("explain run.jsonl --algorithm greedy", "cannot change");
    desk.refuses("audit run.jsonl", "--estimates");

    let repeat = log.lines().find(|line| line.contains(r#""fate":"duplicate""#)).unwrap();
    let mut event: serde_json::Value = serde_json::from_str(repeat).unwrap();
    ["h", "f"].into_iter().for_each(|key| event[key] = (event[key].as_u64().unwrap() + 1).into());
    desk.put("run.jsonl", log.replacen(repeat, &event.to_string(), 1)).refuses("explain run.jsonl", "but must be");
}

#[test]
fn a_table_is_read_as_programs_and_spreadsheets_write_it() {
    let desk = Desk::new();
    for table in [
        "1234_5 2.5\n12345_ 0\n123_45 9\n1_3425 9",
        "Week 3\r\nState;H\r\n123405;2,5\r\n123450;0\r\n123045;9\r\n103425;9\r\n;\r\n",
        "(1, 2, 3, 4, 0, 5) 2.5\n(1, 2, 3, 4, 5, 0) 0\n(1, 2, 3, 0, 4, 5) 9\n(1, 0, 3, 4, 2, 5) inf",
        "{\n \"123405\": 2.5,\n \"123450\": 0,\n \"123045\": 9,\n \"103425\": 9\n}",
        "# mine\n1,2,3,4,0,5,2.5\n1,2,3,4,5,0,0\n1,2,3,0,4,5,9\n1,0,3,4,2,5,9\n1,0,3,4,2,5,9",
        ",h,state\n0,2.5,\"[1, 2, 3, 4, 0, 5]\"\n1,0,\"[1,2,3,4,5,0]\"\n2,9,123045\n3,9,103425",
    ] {
        let log = desk.put("h.txt", table).text("trace 123/4_5 --estimates h.txt");
        assert_has(&log, r#""state":"1234_5","g":0,"h":2.5"#);
    }
    desk.put("maze.txt", "S.\n.G").put("h.txt", "state,h\n0,0,2\n\"0,1\",7\n(1, 0),1\n1,1,0");
    assert_has(&desk.text("trace maze.txt --estimates h.txt"), r#""state":"0,1","g":1,"h":7"#);
    desk.put("g.txt", "From,To,Cost\nNew Town,G,3").put("h.txt", "New Town 2\nG 0");
    assert_has(&desk.text("explain g.txt --start 'New Town' --goal G --estimates h.txt"), "f = 0 + 2 = 2");
}

#[test]
fn a_faulty_table_is_refused_at_its_line() {
    let desk = Desk::new();
    for (table, message) in [
        ("_13425786 4\n1_3425786 -3", "h.txt: line 2: the estimate '-3' is negative"),
        ("_13425786 4\n1_3425786 #REF!", "h.txt: line 2: the estimate '#REF!' is not a number"),
        ("_13425786 4\n#REF!,3", "h.txt: line 2"),
        ("_13425786 4\n1_3425786", "h.txt: line 2"),
        ("_13425786 4\n1_3425788 3", "h.txt: line 2: tile 8 appears twice"),
        ("_13425786 4\n013425786 3", "h.txt: line 2: 013425786 has the estimate 3 here, but 4 on line 1"),
        ("state,h", "h.txt holds no estimates"),
    ] {
        desk.put("h.txt", table).refuses("solve example --estimates h.txt", message);
    }
    desk.put("h.txt", "_13425786 4\n1_3425786 3").put("answer.txt", "_13425786");
    for job in ["solve", "explain", "tree", "compare", "trace -o x.jsonl", "check --answer answer.txt"] {
        desk.refuses(&format!("{job} example --estimates h.txt"), "h.txt has no estimate for 413_25786");
    }
    desk.refuses("audit --estimates h.txt", "h.txt has no estimate for 12345678_");
}

#[test]
fn an_audits_table_gives_the_range_that_would_be_consistent() {
    let desk = Desk::new();
    desk.put(
        "g.dot",
        "digraph { start=S goal=G S [h=6] B [h=9] C [h=2] G [h=0] D [h=1]
         S -> B [cost=2] B -> C [cost=3] C -> G [cost=4] C -> D }",
    );
    let expected =
        "state,h,distance,consistent_from,consistent_to\nG,0,0,0,inf\nC,2,4,,\nB,9,7,4,5\nS,6,9,0,11\nD,1,inf,1,inf\n";
    assert_eq!(desk.text("audit g.dot --format csv"), expected);
}

#[test]
fn a_board_may_have_lost_its_leading_zero_in_a_spreadsheet() {
    let desk = with_table(1);
    let table = desk.read("h.csv").replace("\n_", "\n").replace('_', "0");
    desk.put("saved.csv", table);
    let log = |file: &str| desk.text(&format!("trace {BOARD} --estimates {file}"));
    assert_eq!(events(&log("saved.csv")), events(&log("h.csv")));
}

#[test]
fn a_graph_is_shown_with_the_estimates_of_the_table() {
    let desk = Desk::new();
    desk.put("h.txt", "S 77\nA 66\nB 55\nC 44\nG 0");
    for job in ["handout --worksheet --format html", "explain --format html"] {
        assert_has(&desk.text(&format!("{job} reopening --estimates h.txt")), ">h = 66<");
    }
}

#[test]
fn the_map_on_a_slide_has_the_tables_estimates() {
    let desk = Desk::new();
    desk.put("g.dot", "digraph { start=S goal=G S -> A -> G }").put("h.txt", "S 17\nA 13\nG 11\n");
    let deck = desk.text("slides g.dot --estimates h.txt --format tex").replace('~', " ");
    assert!(deck.contains("h = 13") && !deck.contains("h = 0"));
}

#[test]
fn a_worksheet_gives_the_estimate_of_every_board_that_is_generated() {
    let (desk, search) = (with_table(3), "413/_25 --goal 123/45_ --estimates h.csv");
    let sheet = desk.text(&format!("handout {search} --worksheet --format html"));
    let log = desk.text(&format!("trace {search}"));
    let events = events(&log).into_iter().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let generated: Vec<_> = events.filter(|event| event["event"] == "generate").collect();
    assert!(generated.len() > 4);
    for event in generated {
        let (top, bottom) = event["state"].as_str().unwrap().split_at(3);
        assert_has(&sheet, &format!("h({top} {bottom}) = {}", event["h"]));
    }
}

#[test]
fn an_exam_that_asks_about_a_table_gives_all_of_it() {
    let desk = Desk::new();
    desk.put("m.txt", "SG..\n.##.\n").put("h.txt", "0,0\t1\n0,1\t0\n0,2\t1\n0,3\t2\n1,0\t2\n1,3\t9\n");
    let paper = desk.text("handout m.txt --estimates h.txt --worksheet --runs bfs,astar --format html");
    assert_has(&paper, "Is h admissible?");
    assert_has(&paper, "h(0,0) = 1; h(0,1) = 0; h(0,2) = 1; h(0,3) = 2; h(1,0) = 2; h(1,3) = 9.");
}
