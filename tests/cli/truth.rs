//! What the reports and the keys say is true.

use crate::{Desk, assert_has};

#[test]
fn the_range_by_ties_begins_at_a_count_that_some_tie_break_gives() {
    let desk = Desk::new();
    // Every f is 4. The goal is two expansions away by B, and four by A.
    desk.put(
        "g.dot",
        "digraph { start=S goal=G S [h=4] A [h=3] C [h=2] D [h=1] B [h=2] G [h=0]
         S -> A -> C -> D -> G; S -> B -> G [cost=2] }",
    );
    for (input, range) in [("example", [4, 4]), ("fourteen", [14, 16]), ("romania", [5, 5]), ("g.dot", [2, 5])] {
        let row = &desk.json(&format!("compare {input} --runs astar --format json"), 0)[0];
        assert_eq!([&row["expanded_at_least"], &row["expanded_at_most"]], range, "{input}");
    }
}

#[test]
fn every_run_that_is_not_sure_of_the_best_path_is_named() {
    let text = Desk::new().text("compare romania --runs bfs,dfs,ucs,ids,greedy,astar");
    assert_has(&text, "Not sure to find the best path: Breadth-first; Depth-first; Iterative deepening; Greedy.");
}

#[test]
fn the_findings_the_table_and_the_data_follow_the_metric() {
    let desk = Desk::new();
    for (metric, least, saving) in [("generated", "39 nodes generated", "27"), ("cost", "14 expansions", "28")] {
        let line = format!("compare medium --metric {metric} --format");
        let report = desk.text(&format!("{line} html"));
        assert_has(&report, &format!("The least work that finds it is {least}"));
        assert_has(&report, &format!("needs {saving} times as many"));
        assert_has(&report, &format!("{saving}×"));
        assert_eq!(desk.json(&format!("{line} json"), 0)[2]["saving"].as_f64().unwrap().round().to_string(), saving);
    }
}

#[test]
fn an_audit_says_that_its_means_leave_out_dead_ends() {
    let desk = Desk::new();
    desk.put("g.dot", "digraph { start=S goal=G S [h=2] D [h=90] G [h=0] S -> D; S -> G [cost=2] }");
    assert_has(&desk.text("audit g.dot"), "The mean of h is 1.00");
    assert_has(&desk.text("audit g.dot"), "leave out the 1 state from which no goal can be reached");
}

fn key_for(graph: &str, conventions: &str) -> String {
    let desk = Desk::new();
    let section = format!("kind = 'exercise'\ninput = 'g.dot'\nanswers = true\nconventions = {{ {conventions} }}");
    desk.put("g.dot", graph).put("l.toml", format!("version = 1\ntitle = 'T'\n[[section]]\n{section}"));
    desk.text("handout l.toml --format html").replace('\u{a0}', " ")
}

#[test]
fn a_key_blames_the_node_that_kept_the_search_from_the_cheapest_path() {
    // X overestimates too and lies beside the goal, but it is not on the path that is missed.
    let key = key_for(
        "digraph { start=S goal=G S [h=1] A [h=9] B [h=1] X [h=50] G [h=0]
         S -> A -> B -> G; S -> G [cost=5]; S -> X -> G [cost=20] }",
        "",
    );
    assert_has(&key, "misses S → A → B → G, which costs 3");
    assert_has(
        &key,
        "On that path A is still on the open list, with f = 1 + 9 = 10, when the goal is reached with f = 5",
    );
    assert_has(&key, "At A h is 9, but the goal can be reached from there for 2. So h is not admissible.");
}

#[test]
fn a_key_states_what_is_known_of_h() {
    let graph = std::fs::read_to_string(crate::project("examples/graphs/reopening.dot")).unwrap();
    let key = key_for(&graph, "");
    assert_has(&key, "No path is cheaper. The heuristic is admissible, but not consistent");
    assert!(!key.contains("if h never overestimates"));
    assert_has(&key_for(&graph, "duplicates = 'closed'"), "the least possible. The heuristic is admissible, but not");
}

#[test]
fn a_lesson_says_which_of_its_searches_found_nothing() {
    let desk = Desk::new();
    let sections =
        ["board", "walkthrough", "comparison"].map(|kind| format!("[[section]]\nkind = '{kind}'\ninput = 'easy'\n"));
    desk.put("l.toml", format!("version = 1\ntitle = 'T'\n{}", sections.concat()));
    let notes = desk.message("handout l.toml --goal standard --format tex", 0);
    for wanted in ["line 4: The board cannot reach", "line 7: The board cannot reach", "line 10: on easy, A*"] {
        assert_has(&notes, wanted);
    }
}

#[test]
fn what_the_lecture_says_of_overestimating_is_so() {
    let rows =
        Desk::new().json("compare worst --runs manhattan,misplaced+manhattan,astar:manhattan:3 --format json", 0);
    let [plain, summed, weighted] =
        [0, 1, 2].map(|run| ["expanded", "cost"].map(|key| rows[run][key].as_u64().unwrap()));
    assert!(summed[0] > plain[0] && weighted[0] < plain[0] / 5 && weighted[1] > plain[1] * 3 / 2);
}

#[test]
fn what_is_too_long_is_refused_before_it_is_made() {
    let desk = Desk::new();
    for line in ["handout", "table --format pdf", "explain --format html"] {
        desk.refuses(
            &format!("{line} worst --heuristic misplaced --max-expansions 13000 --steps all"),
            "at most 3,000 steps",
        );
    }
    desk.refuses("tree worst --algorithm bfs --max-expansions 9000 --all --format png", "pixels across");
}
