//! What a comparison says beside its table.

use crate::{Desk, assert_has};

#[test]
fn it_shows_the_problems_the_winner_and_the_ratio_of_the_heuristics() {
    let text = Desk::new().text("compare easy medium hard");
    assert_has(&text, "│ 1 3 4 │ │ 2 8 1 │ │ 2 8 1 │");
    assert_has(&text, "The winner is A*, Manhattan, with 40 expansions in all.");
    // 5 + 22 + 59 against 5 + 14 + 21.
    assert_has(&text, "A* with misplaced tiles needs 2.1 times as many as it does with Manhattan distance");
    assert_has(&text, "the ratio runs from 1.0 to 2.8.");
}

#[test]
fn names_with_commas_can_be_told_apart_in_a_tie() {
    assert_has(
        &Desk::new().text("compare 12345678_"),
        "These searches tie, each with 0 expansions: Blind (breadth-first); A*, misplaced tiles; and A*, Manhattan.",
    );
}

#[test]
fn the_saving_is_not_read_as_one_more_name_in_a_list() {
    assert_has(&Desk::new().text("compare easy --format html"), "</b>. Blind search needs 11 times as many.");
}

#[test]
fn a_run_that_misses_the_best_path_cannot_win() {
    let text = Desk::new().text("compare romania --runs greedy,astar,ucs");
    assert_has(&text, "The winner is A*, with 5 expansions.");
    assert_has(&text, "Greedy Arad, Sibiu, Fagaras, [Bucharest] Arad → Sibiu → Fagaras → Bucharest");
}

#[test]
fn a_search_is_one_competitor_on_graphs_and_mazes_alike() {
    assert_has(
        &Desk::new().text("compare romania maze --runs ucs,astar"),
        "The winner is A*, with 77 expansions in all.",
    );
}

#[test]
fn a_search_that_is_stuck_has_saved_nothing() {
    let rows = Desk::new().json("compare foothill --runs ucs,hill-climbing --format json", 0);
    assert!(rows[1]["saving"].is_null() && rows[1]["pruned"].as_u64() > Some(0), "{rows}");
}

#[test]
fn a_run_keeps_its_colour_throughout_a_lesson() {
    let section = |runs| format!("[[section]]\nkind = 'comparison'\ninput = 'easy'\nruns = '{runs}'\n");
    let lesson = format!("version = 1\ntitle = 'T'\n{}{}", section("bfs,manhattan"), section("misplaced,manhattan"));
    let page = Desk::new().put("l.toml", lesson).text("handout l.toml --format html");
    let body = page.split_once("</style>").unwrap().1;
    let last_chart = body.rsplit_once("<figure").unwrap().1;
    let has = ["series0", "series1", "series2"].map(|colour| last_chart.contains(colour));
    assert_eq!(has, [false, true, true]);
}

#[test]
fn an_inconsistent_h_casts_doubt_only_if_it_is_not_admissible() {
    assert_has(&Desk::new().text("compare reopening --runs ucs,astar"), "the best path: A*, unless h is admissible.");
}

#[test]
fn it_shows_each_of_several_graphs_and_mazes_with_one_colour_for_a_search() {
    let desk = Desk::new();
    let section = "[[section]]\nkind = 'comparison'\ninputs = ['romania', 'foothill', 'maze']\nruns = 'ucs,astar'";
    let page = desk.put("l.toml", format!("version = 1\ntitle = 'T'\n{section}")).text("handout l.toml --format html");
    assert_eq!(page.matches("<figure").count(), 3 + 1);
    let page = desk.text("compare romania maze --runs ucs,astar --format html");
    let chart = page.split("<figure").nth(1).unwrap();
    assert_eq!(["series0", "series1", "series2"].map(|colour| chart.contains(colour)), [true, true, false]);
}

#[test]
fn the_key_names_the_search_that_savings_are_measured_against() {
    for (line, blind) in [
        ("romania --runs bfs,astar", "(breadth-first)"),
        ("romania --runs bfs,ucs,astar", "(uniform-cost)"),
        ("easy romania --runs bfs,ucs,astar", "(breadth-first on Easy; uniform-cost on Romania)"),
    ] {
        assert_has(&Desk::new().text(&format!("compare {line}")), &format!("blind search {blind} divided"));
    }
}

#[test]
fn a_search_keeps_its_colour_from_a_graph_to_a_maze() {
    let section = |input| format!("[[section]]\nkind = 'comparison'\ninputs = {input}\nruns = 'greedy,astar'\n");
    let sections = section("['romania', 'foothill']") + &section("['maze', 'm.txt']");
    let desk = Desk::new();
    desk.put("m.txt", "S..\n.#.\n..G\n").put("l.toml", format!("version = 1\ntitle = 'T'\n{sections}"));
    let page = desk.text("handout l.toml --format html");
    let last_chart = page.rsplit_once("<figure").unwrap().1;
    assert_eq!(["series0", "series1", "series2"].map(|colour| last_chart.contains(colour)), [true, true, false]);
}
