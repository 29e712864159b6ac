//! Graphs: their directions, their estimates, the names of their moves, and those that are made up.

use crate::{Desk, assert_has, svg_text};

/// Three points on a line, with their straight-line distances as a program prints them.
const LINE: &str = "digraph { start=S goal=G S [h=7.211102550927978] A [h=3.605551275463989]
    S -> A -> G [cost=3.605551275463989] }";

#[test]
fn an_option_overrides_the_direction_and_the_output_says_which_was_taken() {
    let desk = Desk::new();
    desk.put("roads.txt", "Goal Mill 4\nMill Start 6\n")
        .put("roads.json", r#"{"Goal": {"Mill": 4}, "Mill": {"Start": 6}}"#);
    let solve = |rest: &str| format!("solve {rest} --start Start --goal Goal");
    assert_has(&desk.text(&solve("roads.txt")), "From Start to Goal on two-way edges");
    assert_has(&desk.message(&solve("roads.txt"), 0), "each edge goes both ways; --directed");
    assert_eq!(desk.json(&solve("roads.txt --directed --json"), 1)["outcome"], "exhausted");
    assert_has(&desk.message(&solve("roads.json"), 1), "each edge goes one way");
    assert_eq!(desk.json(&solve("roads.json --undirected --json"), 0)["cost"], 10);
    desk.refuses(&solve("roads.txt --directed --undirected"), "contradict");
    assert_has(&desk.message("solve easy --directed", 0), "--directed has no effect on a board");
}

#[test]
fn rounding_is_not_called_an_overestimate() {
    let desk = Desk::new();
    desk.put("line.dot", LINE).text("trace line.dot -o line.jsonl");
    for input in ["line.dot", "line.jsonl"] {
        let audit = desk.json(&format!("audit {input} --json"), 0);
        assert_eq!([&audit["admissible"], &audit["consistent"]], [true, true]);
        assert_has(&desk.text(&format!("explain {input}")), "No path is cheaper.");
    }
    desk.put("high.dot", LINE.replace("7.2111025", "7.2111125"));
    assert_eq!(desk.json("audit high.dot --json", 0)["admissible"], false);
    assert_has(&desk.text("solve high.dot"), "The heuristic overestimates");
    desk.put("exact.dot", "digraph { start=S goal=G S [h=1.000001] S -> G }");
    assert_eq!(desk.json("audit exact.dot --json", 0)["admissible"], false);
}

#[test]
fn an_infinite_h_is_right_only_at_a_dead_end() {
    let (desk, graph) = (Desk::new(), "digraph { start=S goal=G S [h=2] D [h=inf] S -> D; S -> G [cost=3] }");
    desk.put("dead.dot", graph).put("alive.dot", graph.replace("S -> D", "S -> D -> G"));
    let audit = desk.json("audit dead.dot --json", 0);
    assert_eq!([&audit["admissible"], &audit["consistent"]], [true, true]);
    assert_has(&desk.text("handout dead.dot --format html"), "h = ∞");
    assert_eq!(desk.json("audit alive.dot --json", 0)["admissible"], false);
    assert_has(&desk.text("audit alive.dot --format html"), "Not admissible");
    assert_has(&desk.text("solve alive.dot"), "at D it is ∞, but the goal can be reached for 1");
}

#[test]
fn attributes_can_be_summed_and_maximised() {
    let desk = Desk::new();
    desk.put("two.dot", "digraph { start=S goal=G S [a=3, B=4] A [a=2, B=1] S -> A [cost=2] A -> G [cost=2] }");
    assert_eq!(desk.json("audit two.dot --heuristic 'max(a, B)' --json", 0)["admissible"], true);
    assert_eq!(desk.json("audit two.dot --heuristic a+B --json", 0)["overestimated"], 2);
    desk.text("trace two.dot --heuristic 'a + B' -o two.jsonl");
    assert_has(&desk.read("two.jsonl"), r#""state":"S","g":0,"h":7"#);
    assert_eq!(desk.text("explain two.jsonl"), desk.text("explain two.dot --heuristic a+B"));
    desk.refuses("solve two.dot --heuristic a+c", "no node has 'c'");
}

#[test]
fn the_classic_spaces_name_their_moves() {
    let desk = Desk::new();
    for (name, states, moves, action) in [
        ("jugs", 14, 6, "fill big"),
        ("missionaries", 16, 11, "ferry 2 cannibals"),
        ("hanoi", 27, 7, "disc 1 to C"),
        ("vacuum", 8, 3, "suck"),
    ] {
        assert_has(&desk.text(&format!("solve {name}")), &format!("Solved in {moves} moves"));
        assert_has(&desk.text(&format!("explain {name}")), &format!("The move “{action}”"));
        assert_has(&svg_text(&desk.text(&format!("tree {name} --format svg"))), action);
        let audit = desk.json(&format!("audit {name} --json"), 0);
        assert_eq!((&audit["states"], &audit["consistent"]), (&states.into(), &true.into()));
    }
    assert_eq!(desk.json("solve vacuum --json", 0)["actions"][0], "robot | dirt");
}

#[test]
fn made_up_graphs_keep_their_promise_under_the_options_given() {
    for (kind, options) in [
        ("admissible", "--tie-break fifo"),
        ("admissible", "--tie-break lifo --move-order alphabetical"),
        ("neither", "--tie-break lifo"),
        ("consistent", "--goal-test generate"),
    ] {
        let desk = Desk::new();
        desk.text(&format!("exercise --graphs {kind} --count 8 {options} --format html -o set"));
        for file in desk.listing("set").iter().filter(|file| file.contains(".dot")) {
            let cost = |rest: &str| desk.json(&format!("solve set/{file} --json {rest}"), 0)["cost"].clone();
            let cheapest = cost("--algorithm ucs");
            assert_eq!(cost(options) == cheapest, kind != "neither", "{kind} {file}");
            assert_ne!(cost(&format!("{options} --algorithm greedy")), cheapest);
            if kind == "admissible" {
                assert_has(&desk.text(&format!("trace set/{file} {options}")), r#""fate":"reopened""#);
            }
        }
    }
}

#[test]
fn an_inconsistent_h_shows_under_every_rule_for_duplicates() {
    for (rule, finds_cheapest) in
        [("closed", false), ("seen", false), ("expanded", false), ("path", true), ("reached", true)]
    {
        let desk = Desk::new();
        desk.text(&format!("exercise --graphs admissible --count 3 --duplicates {rule} --format html -o set"));
        for file in desk.listing("set").iter().filter(|file| file.contains(".dot")) {
            let cost = |rest: &str| desk.json(&format!("solve set/{file} --json {rest}"), 0)["cost"].clone();
            assert_eq!(cost(&format!("--duplicates {rule}")) == cost("--algorithm ucs"), finds_cheapest, "{rule}");
        }
    }
}

#[test]
fn a_made_up_h_keeps_its_character_when_the_search_ignores_it() {
    for options in ["--heuristic zero", "--weight 0"] {
        let desk = Desk::new();
        desk.text(&format!("exercise --graphs neither {options} --format html -o set"));
        let cost = |rest: &str| desk.json(&format!("solve set/01.dot --json {rest}"), 0)["cost"].clone();
        assert_ne!(cost(""), cost(options));
    }
}
