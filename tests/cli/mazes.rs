//! Mazes and grids, from the command line.

use crate::{Desk, assert_has, project, svg_text};

const SMALL: &str = "S.#G\n.3#.\n....\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("small.txt", SMALL).put("shut.txt", "S.#G\n..#.\n");
    desk
}

#[test]
fn the_preset_shows_how_the_searches_differ() {
    let runs = Desk::new().json("compare maze --format json", 0);
    let column =
        |name: &str| runs.as_array().unwrap().iter().map(|run| run[name].as_u64().unwrap()).collect::<Vec<_>>();
    assert_eq!(column("cost"), [30, 24, 36, 24]);
    assert_eq!(column("expanded"), [171, 166, 40, 72]);
}

#[test]
fn diagonals_cost_more_and_keep_clear_of_corners() {
    let desk = desk();
    let cost = |flags: &str| desk.json(&format!("solve small.txt --json {flags}"), 0)["cost"].as_f64().unwrap();
    let flags =
        ["", "--neighbours 8", "--neighbours 8 --cut-corners", "--neighbours 8 --cut-corners --diagonal-cost 1"];
    assert_eq!(flags.map(cost).map(|cost| cost.to_string()), ["7", "6.414214", "5.828428", "5"]);
    desk.refuses("solve small.txt --start 0,2", "in a wall (row 0, column 2");
    desk.refuses("solve maze --kind graph", "the problem is a grid");
    assert_eq!(desk.json("solve 12/34 --kind grid --start 0,0 --goal 1,1 --json", 0)["cost"], 6);
}

#[test]
fn text_draws_the_search_in_characters() {
    let desk = desk();
    assert_has(&desk.text("solve small.txt"), "0 S x # G 1 * x # * 2 * * * *");
    assert_has(&desk.text("solve small.txt"), "Moves: down ×2, right ×3, up ×2.");
    assert_has(&desk.text("explain small.txt --steps 2"), "0 S @ # G 1 o o # . 2 . . . .");
    assert_has(&String::from_utf8(desk.ending("solve shut.txt", 1).stdout).unwrap(), "0 S x # G 1 x x # .");
    assert_has(&desk.text("compare maze"), "40 expanded, cost 36, not 24");
}

#[test]
fn a_figure_has_each_cells_numbers_unless_the_tree_is_asked_for() {
    let desk = desk();
    let text = |flags: &str| svg_text(&desk.text(&format!("tree small.txt --format svg {flags}")));
    assert_has(&text("--step 2"), "1 3 0+3 2 3 1+2 5 1+4 7 4+3");
    assert_has(&text("--step 2 --as-tree"), "down, 3");
    assert_has(&text("--algorithm bidirectional"), "closed from the goal");
    assert_has(&text("--algorithm hill-climbing"), "pruned");
    assert_has(&text("--algorithm idastar --step 1"), "pass 1 of 3, with the bound 3");
    assert_has(&desk.text("tree small.txt"), "digraph");
}

#[test]
fn every_algorithm_is_drawn_at_every_step_in_frames_of_one_size() {
    let desk = desk();
    for algorithm in ["astar", "dfs", "ids", "beam", "dfbnb", "rbfs", "bidirectional"] {
        desk.ending(&format!("tree small.txt --algorithm {algorithm} --slides {algorithm}"), 0);
        let slides = desk.listing(algorithm).into_iter().filter(|name| name.starts_with("step"));
        let mut sizes: Vec<String> = slides
            .map(|name| {
                let svg = desk.read(&format!("{algorithm}/{name}"));
                roxmltree::Document::parse(&svg).unwrap().root_element().attribute("viewBox").unwrap().into()
            })
            .collect();
        assert!(sizes.len() > 5, "{algorithm}");
        sizes.dedup();
        assert_eq!(sizes.len(), 1, "{algorithm}");
    }
}

#[test]
fn a_large_grid_is_a_small_file() {
    let desk = Desk::new();
    let ground = vec![".".repeat(600); 400].join("\n");
    let svg = desk.put("open.txt", ground).text("tree open.txt --start 0,0 --goal 40,40 --algorithm bfs --format svg");
    assert!(svg.len() < 40_000, "{} bytes", svg.len());
}

#[test]
fn a_made_up_maze_is_marked_by_its_own_file() {
    let desk = Desk::new();
    desk.ending("exercise --mazes costly --expansions 8..12 --format html -o set", 0);
    let log = desk.text("trace set/01.txt");
    let events = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let order: Vec<String> = events
        .filter(|event| event["event"] == "expand")
        .map(|event| format!("({})", event["state"].as_str().unwrap()))
        .collect();
    assert!((8..=12).contains(&order.len()));
    desk.put("right.txt", order.join(", ")).ending("check set/01.txt --answer right.txt", 0);
    desk.put("wrong.txt", order[1..].join("\n")).ending("check set/01.txt --answer wrong.txt", 1);
    assert_has(&desk.read("set/01-key.html"), "path found");
}

#[test]
fn posthoc_is_given_the_walls_and_each_cells_place() {
    let trace = desk().json("trace small.txt --format posthoc", 0);
    let is_wall = |patch: &&serde_json::Value| patch["x"] == 2.0 && patch["width"] == 1.0 && patch["height"] == 2.0;
    assert!(trace["views"]["scenery"].as_array().unwrap().iter().any(|patch| is_wall(&patch)));
    let last = trace["events"].as_array().unwrap().last().unwrap();
    assert_eq!([&last["x"], &last["y"]], [3.0, 0.0]);
}

#[test]
fn the_example_in_corridors_is_read() {
    let desk = Desk::new();
    desk.put("corridors.txt", std::fs::read(project("examples/mazes/corridors.txt")).unwrap());
    assert_eq!(desk.json("solve corridors.txt --json", 0)["cost"], 34);
}

#[test]
fn a_lesson_draws_on_the_grid_and_makes_up_mazes() {
    let sections = [
        "kind = 'tree'\ninput = 'small.txt'\nstep = 2",
        "kind = 'tree'\ninput = 'small.txt'\nas-tree = true",
        "kind = 'comparison'\ninput = 'maze'",
        "kind = 'exercise'\nmazes = 'plain'\nanswers = true",
    ];
    let lesson = format!("version = 1\ntitle = 'Mazes'\n[[section]]\n{}", sections.join("\n[[section]]\n"));
    let page = desk().put("l.toml", lesson).text("handout l.toml --format html");
    for wanted in ["being expanded, and its path", "down, 3", "171 expanded", "a grid of 4 rows and 5 columns"] {
        assert_has(&page, wanted);
    }
}

#[test]
fn a_close_up_says_when_it_shows_only_part_of_the_grid() {
    let desk = desk();
    assert_has(&desk.text("handout maze --format html"), "the grid goes on");
    assert!(!desk.text("handout small.txt --format html").contains("the grid goes on"));
}

#[test]
fn the_advice_suits_the_limit_that_was_met() {
    let desk = desk();
    assert_has(&desk.message("solve maze --max-nodes 20", 3), "if it keeps no closed list, or if it reopens cells");
    assert_has(&desk.message("table maze --max-events 20", 3), "solve and compare commands have no limit on events");
}
