//! Handouts, lessons and exercises.

use crate::{Desk, assert_has};

#[test]
fn a_handout_has_every_part_and_from_a_log_no_comparison() {
    let desk = Desk::new();
    let page = desk.text("handout example --format html");
    for part in [
        "The problem",
        "|x − p| + |y − q|",
        "4. Expand node (6)",
        "The steps as a table",
        "The search tree",
        "Solved in",
        "How other searches compare",
    ] {
        assert_has(&page, part);
    }
    desk.text("trace example -o run.jsonl");
    assert!(!desk.text("handout run.jsonl --format html").contains("How other searches compare"));
    assert_has(&desk.text("handout worst --format tex"), "Expansions 6 to 2,261 are left out");
}

#[test]
fn a_map_that_is_a_little_too_wide_is_narrowed_to_fit_a_page() {
    let source = Desk::new().text("handout romania --format tex");
    assert!(source.contains("h = 234") && !source.contains("too large to draw"), "Neamt should be on a map");
}

#[test]
fn the_lecture_needs_no_character_that_latex_or_the_fonts_lack() {
    let desk = Desk::new();
    desk.put("lecture.toml", include_str!("../../examples/lecture.toml"));
    for format in ["tex", "pdf"] {
        assert_eq!(desk.message(&format!("handout lecture.toml -o x.{format}"), 0), "");
    }
}

#[test]
fn a_pdf_is_the_same_each_run_and_has_bookmarks_and_tags() {
    let desk = Desk::new();
    let [first, second] = [(); 2].map(|()| desk.ending("handout romania", 0).stdout);
    assert!(first == second);
    let pdf = String::from_utf8_lossy(&first);
    ["/Outlines", "/StructTreeRoot", "/H2", "/Figure", "/Alt", "/FontFile3"]
        .into_iter()
        .for_each(|key| assert!(pdf.contains(key), "{key}"));
    assert!(!pdf.contains("/Subtype/Image") && !pdf.contains("/Subtype /Image"));
}

#[test]
fn lesson_mistakes_give_the_line_and_the_nearest_key() {
    let desk = Desk::new();
    for (rest, naming) in [
        ("auther = 'x'", "line 3: unknown key 'auther'; did you mean 'author'?"),
        ("[conventions]\ntiebreak = 'fifo'", "line 4: unknown key 'tiebreak'; did you mean 'tie-break'?"),
        ("[conventions]\ntie-break = 'fifi'", "line 4: unknown value 'fifi'; did you mean 'fifo'?"),
        (
            "[[section]]\nkind = 'tree'\ninput = 'easy'\ndepht = 2",
            "line 6: in a tree section, unknown key 'depht'; did you mean 'depth'?",
        ),
        ("[[section]]\nkind = 'tree'\nalgorithm = 'bfs'", "line 5: in a tree section, 'algorithm' is a convention"),
        ("[[section]]\nkind = 'walkthru'", "did you mean 'walkthrough'?"),
        ("[[section]]\nkind = 'board'\ninput = 'b.txt'", "line 4: there is no file course"),
    ] {
        desk.put("course/l.toml", format!("version = 1\ntitle = 'T'\n{rest}"))
            .refuses("handout course/l.toml -o x.pdf", naming);
    }
    desk.put("l.toml", "version = 2\nfuture = 1").refuses("handout l.toml -o x.pdf", "version 2");
}

#[test]
fn lesson_paths_are_relative_and_sections_override_conventions() {
    let desk = Desk::new();
    let lesson = "version = 1\ntitle = 'T'\nconventions = { move-order = 'UDLR', tie-break = 'fifo' }\n\
                  [[section]]\nkind = 'table'\ninput = 'b.txt'\nconventions.tie-break = 'lifo'\n\
                  [[section]]\nkind = 'table'\ninput = 'romania'\n\
                  [[section]]\nkind = 'text'\ntext = '<script>x</script> and `a<b`'";
    let page =
        desk.put("course/l.toml", lesson).put("course/b.txt", "_13425786").text("handout course/l.toml --format html");
    assert_has(&page, "the blank moves up, down, left, right · ties go to the newer node");
    assert_has(&page, "successors in the order of the edges · ties go to the older node");
    assert_has(&page, "&lt;script&gt;x");
}

#[test]
fn board_exercises_meet_the_request() {
    let desk = Desk::new();
    desk.text("exercise --seed 5 --count 6 --expansions 5..7 --no-ties --format html -o set");
    let index = desk.read("set/index.csv");
    let rows: Vec<Vec<&str>> = index.lines().skip(1).map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.iter().map(|row| row[1]).collect::<std::collections::HashSet<_>>().len(), 6);
    for row in &rows {
        assert!(("5"..="7").contains(&row[4]));
        assert_eq!(desk.json(&format!("solve {} --json", row[1]), 0)["expanded"].to_string(), row[4]);
        assert!(!desk.read(&format!("set/{}-key.html", row[0])).contains("It ties with"));
    }
    let room = |row: &Vec<&str>| desk.read(&format!("set/{}-worksheet.html", row[0])).matches("<tr>").count();
    assert!(rows.iter().all(|row| room(row) == room(&rows[0]) && room(row) > 9));
    assert!(!desk.read("set/01-worksheet.html").contains("For the start, "));
}

#[test]
fn graph_exercises_have_the_heuristic_asked_for_and_the_algorithms_differ() {
    let desk = Desk::new();
    for (kind, admissible, consistent) in
        [("consistent", true, true), ("admissible", true, false), ("neither", false, false)]
    {
        desk.text(&format!("exercise --graphs {kind} --count 3 --format html -o set"));
        for graph in ["set/01.dot", "set/02.dot", "set/03.dot"] {
            let audit = desk.json(&format!("audit {graph} --json"), 0);
            assert_eq!([&audit["admissible"], &audit["consistent"]], [admissible, consistent]);
            let cost =
                |algorithm| desk.json(&format!("solve {graph} --algorithm {algorithm} --json"), 0)["cost"].clone();
            assert!(cost("greedy") != cost("ucs") && (cost("astar") == cost("ucs")) == admissible);
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_says_so() {
    let desk = Desk::new();
    desk.refuses("exercise --count 3 --expansions 1..1", "there are only 2 boards");
    desk.refuses("exercise --expansions 100..200", "at most 60 expansions");
    desk.refuses("handout worst --worksheet -o x.pdf", "--max-expansions");
    assert!(desk.listing("").is_empty());
}

#[test]
fn the_lectures_figures_agree_with_its_text_under_any_courses_conventions() {
    let desk = Desk::new();
    desk.put("lecture.toml", include_str!("../../examples/lecture.toml"));
    let page = desk.text("handout lecture.toml --move-order UDLR --tie-break fifo --format tex");
    ["at a cost of 11", "Nodes expanded: 72", "worse path: 46, not 30"]
        .into_iter()
        .for_each(|wanted| assert_has(&page, wanted));
}

#[test]
fn a_graphs_worksheet_gives_the_order_of_successors() {
    let desk = Desk::new();
    let sheet = |edges: &str| {
        desk.put("g.dot", format!("digraph {{ start=S goal=G {edges} }}"))
            .text("handout g.dot --worksheet --format html")
    };
    assert_has(&sheet("S -> B -> G S -> A -> G"), "in this order. <b>S</b>: B, A.");
    assert_has(&sheet("S -> A -> G S -> B -> G"), "in alphabetical order");
}

#[test]
fn a_key_names_the_cheapest_path_when_the_search_misses_it() {
    let desk = Desk::new();
    let key = |estimates: &str| {
        desk.text(&format!("exercise --graphs {estimates} --count 1 --format html -o {estimates}"));
        desk.read(&format!("{estimates}/01-key.html"))
    };
    assert_has(&key("neither"), "misses S → C → F → G, which costs 9, the least possible. On that path");
    assert!(!key("admissible").contains("misses"));
}
