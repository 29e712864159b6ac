//! Courses, built in and from a lecturer's own file.

use serde_json::Value;

use crate::stored_formats::conforms;
use crate::{Desk, assert_has, project};

const NAMES: [&str; 11] =
    ["exam", "aima", "berkeley", "cs50", "mit", "wpi", "poole", "arlington", "columbia", "unsw", "korf"];

/// The `search` of the log's header.
fn conventions(desk: &Desk, line: &str) -> Value {
    let log = desk.text(&format!("trace {line} --max-expansions 1"));
    serde_json::from_str::<Value>(log.lines().next().unwrap()).unwrap()["search"].take()
}

#[test]
fn a_course_sets_options_by_kind_and_algorithm_and_a_flag_overrides_it() {
    let desk = Desk::new();
    for (line, wanted) in [
        ("romania --course exam", ["alphabetical", "alphabetical", "reopen"]),
        ("romania --course exam --algorithm bfs", ["alphabetical", "fifo", "seen"]),
        ("easy --course exam", ["LRUD", "alphabetical", "reopen"]),
        ("maze --course berkeley --algorithm dfs", ["UDRL", "lifo", "expanded"]),
        ("easy --course UNSW --tie-break lifo", ["DRLU", "lifo", "path"]),
    ] {
        let search = conventions(&desk, line);
        assert_eq!([&search["move_order"], &search["tie_break"], &search["duplicates"]], wanted, "{line}");
    }
}

#[test]
fn a_problem_that_has_a_goal_keeps_it() {
    let desk = Desk::new();
    desk.put("both.txt", "Start\n1 2 3\n4 5 6\n7 0 8\n\nGoal\n1 2 3\n4 5 6\n7 8 0\n");
    for (input, cost) in [("1,2,5,3,4,0,6,7,8", 3), ("example", 4), ("easy", 5), ("both.txt", 1)] {
        assert_eq!(desk.json(&format!("solve {input} --course columbia --json"), 0)["cost"], cost, "{input}");
    }
    assert_eq!(desk.text("scramble --course korf --moves 0 --seed 1"), "_12345678\n");
    assert_has(&desk.text("audit --course korf --size 2x3"), "Goal _12345");
}

#[test]
fn a_convention_that_cannot_apply_is_passed_over_with_a_note() {
    let desk = Desk::new();
    let line = "easy --course berkeley --depth-limit 9";
    assert_has(&desk.message(&format!("solve {line}"), 0), "the course's --duplicates expanded cannot apply");
    assert_eq!(conventions(&desk, line)["tie_break"], "fifo");
    desk.refuses("solve easy --course berkeley --depth-limit 9 --duplicates seen", "seen");
}

#[test]
fn a_course_can_come_from_the_environment_or_a_lesson() {
    let desk = Desk::new();
    desk.put("week/ours.toml", "version = 1\ntitle = 'Ours'\n[words]\nopen = 'waiting'");
    desk.put(
        "week/l.toml",
        "version = 1\ntitle = 'T'\nconventions.course = 'ours.toml'\n[[section]]\nkind = 'table'\ninput = 'example'",
    );
    let with_cs50 = |line: &str| {
        String::from_utf8(desk.command(line).env("TILETRACE_COURSE", "cs50").output().unwrap().stdout).unwrap()
    };
    assert_has(&with_cs50("table example"), "Frontier");
    assert_has(&with_cs50("table example --course mit"), "Agenda");
    assert_has(&with_cs50("handout week/l.toml --format html"), "Waiting");
    assert_has(&with_cs50("handout week/l.toml --format html --course mit"), "Agenda");
}

#[test]
fn people_are_shown_the_courses_words_and_programs_ours() {
    let desk = Desk::new();
    desk.text("trace romania --course cs50 -o run.jsonl");
    for line in ["solve run.jsonl", "solve romania", "compare romania --metric taken"] {
        assert_has(&desk.text(&format!("{line} --course cs50")).to_lowercase(), "states explored");
    }
    assert_eq!(desk.text("explain run.jsonl --course cs50"), desk.text("explain romania --course cs50"));
    assert!(desk.text("table romania --course wpi --format csv").starts_with("step,taken,open,closed\n"));
    assert_eq!(desk.json("solve romania --course arlington --json", 0)["expanded"], 5);
    let table = desk.text("table romania --course wpi");
    assert_has(&table, "Step Taken Queue ─");
    assert_has(&table, "Arad → Sibiu → Fagaras");
}

#[test]
fn no_output_for_people_slips_back_into_our_words() {
    let desk = Desk::new();
    desk.put("answer.txt", "Arad, Zerind");
    let searches = ["reopening --duplicates reopen", "easy --algorithm idastar", "maze --max-expansions 4"]
        .map(String::from)
        .into_iter()
        .chain(
            ["beam", "dfbnb", "rbfs", "bidirectional", "hill-climbing"]
                .map(|name| format!("romania --algorithm {name}")),
        );
    let lines = searches.flat_map(|search| {
        ["explain", "table", "tree --format tex", "handout --format tex", "handout --worksheet --format tex"]
            .map(|job| format!("{job} {search}"))
    });
    for line in lines.chain(["compare romania --metric max-open".into(), "check romania --answer answer.txt".into()]) {
        let text = String::from_utf8(desk.command(&format!("{line} --course cs50")).output().unwrap().stdout).unwrap();
        // LaTeX names its colours too.
        let words = text.replace("=open", "").replace("{open}{", "").replace("=closed", "").replace("{closed}{", "");
        let is_ours = |word: &str| ["open", "opened", "closed"].contains(&word.to_lowercase().as_str());
        let slip = words.lines().find(|line| line.split(|c: char| !c.is_alphabetic()).any(is_ours));
        assert!(text.len() > 200 && slip.is_none(), "{line}: {slip:?}");
    }
}

#[test]
fn breadth_first_search_with_alphabetical_ties_gets_a_note() {
    let desk = Desk::new();
    assert_has(&desk.message("solve romania --algorithm bfs --tie-break alphabetical", 0), "--course exam");
    assert_eq!(desk.message("solve romania --algorithm bfs --course exam", 0), "");
}

#[test]
fn each_built_in_course_is_listed_copies_out_and_fits_the_schema() {
    let (desk, conforms) = (Desk::new(), conforms("course.schema.json"));
    let list = desk.text("courses");
    assert_has(&list, "In depth-first search, a tie goes to the newer node");
    for name in NAMES {
        assert_has(&list, &format!("{name}: "));
        desk.text(&format!("courses {name} -o mine.toml"));
        assert!(conforms(&toml::from_str(&desk.read("mine.toml")).unwrap()), "{name}");
        assert_eq!(desk.text("explain easy --course mine.toml"), desk.text(&format!("explain easy --course {name}")));
    }
    assert_eq!(list.matches("Checked against").count(), NAMES.len());
    desk.put("mine.toml", desk.read("mine.toml") + "# mine")
        .refuses("courses exam -o mine.toml", "would be overwritten");
}

#[test]
fn a_faulty_course_is_refused_at_its_line_and_by_the_schema() {
    let (desk, conforms) = (Desk::new(), conforms("course.schema.json"));
    desk.refuses("solve easy --course berkley", "did you mean 'berkeley'");
    for (rest, message) in [
        ("[[rule]]\ntiebreak = 'fifo'", "line 4: unknown key 'tiebreak'; did you mean 'tie-break'?"),
        ("[[rule]]\ntie-break = 'first'", "line 4: unknown value 'first'"),
        ("[[rule]]\nfor = ['grpah']", "line 4: 'grpah' is no kind of problem and no algorithm; did you mean 'graph'?"),
        ("[[rule]]\nalgorithm = 'bfs'", "line 4: unknown key 'algorithm'"),
        ("[words]\nopn = 'x'", "line 4: unknown key 'opn'"),
        ("[counts]\nexplored = 'x'", "line 4: unknown key 'explored'"),
        ("[words]\nopen = ''", "a name has 1 to 40 characters"),
    ] {
        let text = format!("version = 1\ntitle = 'T'\n{rest}");
        desk.put("c.toml", &text).refuses("solve easy --course c.toml", &format!("c.toml: {message}"));
        assert!(!conforms(&toml::from_str(&text).unwrap()), "{rest}");
    }
    desk.put("c.toml", "version = 1\ntitle = 'T'\ncounts.taken = 'expanded'")
        .refuses("courses c.toml", "both be called");
    desk.put("c.toml", "version = 2").refuses("courses c.toml", "upgrade tiletrace");
}

#[test]
fn a_version_1_course_opens_whole() {
    let desk = Desk::new();
    desk.put("c.toml", std::fs::read(project("tests/fixtures/v1-course.toml")).unwrap());
    let search = conventions(&desk, "romania --course c.toml --algorithm greedy");
    assert_eq!([&search["move_order"], &search["tie_break"], &search["duplicates"]], ["alphabetical", "lifo", "path"]);
    assert_eq!(conventions(&desk, "easy --course c.toml --algorithm greedy")["tie_break"], "low-h");
    let about = desk.text("courses c.toml");
    for wanted in ["Checked against: Nothing", "Not reproduced: Anything", "“waiting room”", "“done pile”", "“visits”"]
    {
        assert_has(&about, wanted);
    }
    let table = desk.text("table romania --course c.toml");
    assert_has(&table, "Step Taken Waiting ─");
    assert_has(&table, "from Arad");
}

#[test]
fn a_wrong_answer_that_fits_a_course_is_told_so() {
    let desk = Desk::new();
    desk.put("g.txt", "S -> C 1\nS -> A 1\nA -> D 1\nC -> B 1\nB -> G 1\nD -> G 1\nstart: S\ngoal: G");
    let marked = desk
        .put("answer.txt", "S A C D B")
        .json("check g.txt --algorithm bfs --tie-break fifo --answer answer.txt --json", 1);
    assert!(marked["would_match"].as_array().unwrap().contains(&"--course exam".into()), "{marked}");
}

#[test]
fn a_study_by_depth_passes_over_a_courses_tile_costs() {
    let desk = Desk::new();
    let study = "compare --by-depth --size 2x3 --samples 3 --runs astar --format csv";
    let own_rules = desk.text(&format!("{study} --tie-break fifo --duplicates expanded"));
    assert_eq!(desk.text(&format!("{study} --course arlington")), own_rules);
}
