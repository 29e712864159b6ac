//! Walkthroughs, tables and trees.

use crate::{Desk, HOSTILE_GRAPH, HOSTILE_NAME, assert_has, svg_text};

#[test]
fn a_page_opens_with_the_method_and_any_warning_about_h() {
    let page = Desk::new().text("explain example --count-blank --format html");
    let primer = page.split("id=\"primer\"").nth(1).unwrap().split("</div>").next().unwrap();
    ["|x − p| + |y − q|", "h can overestimate"].into_iter().for_each(|wanted| assert_has(primer, wanted));
}

#[test]
fn a_text_table_cuts_no_name_in_two() {
    let desk = Desk::new();
    let table = desk.text("table romania --entries parent");
    assert!(table.contains(" Pitesti f=417 from Rimnicu Vilcea, "), "{table}");
    let long = "Rimnicu Vilcea on the river Olt";
    desk.put("g.dot", format!("digraph {{ start=\"{long}\" goal=G \"{long}\" -> \"Upper {long}\" -> G }}"));
    let table = desk.text("table g.dot --entries parent");
    assert_eq!(table.matches("Rimn").count(), table.matches("Rimnicu").count(), "{table}");
    assert_eq!(table.matches("Vi").count(), table.matches("Vilcea").count(), "{table}");
}

#[test]
fn snapshots_of_the_worked_examples() {
    let desk = Desk::new();
    for (name, line) in [
        ("solution", "solve example --name-moves tile"),
        ("walkthrough", "explain example"),
        ("markdown", "explain reopening --format md"),
        ("table", "table romania --entries path"),
        ("passes", "table early-goal --algorithm ids --format csv"),
        ("tree", "tree example --depth 1"),
    ] {
        insta::assert_snapshot!(name, desk.text(line));
    }
}

#[test]
fn a_log_renders_to_the_same_bytes_as_its_problem() {
    let desk = Desk::new();
    for run in [
        "romania --algorithm idastar",
        "hard --heuristic max(pattern-db,linear-conflict)",
        "easy --algorithm dfs --max-expansions 40",
        "134/862/7_5",
    ] {
        desk.text(&format!("trace {run} -o run.jsonl"));
        for (command, format) in [
            ("explain", "txt"),
            ("explain", "html"),
            ("table", "csv"),
            ("table", "tex"),
            ("tree", "dot"),
            ("tree", "pdf"),
        ] {
            let [direct, replayed] =
                [run, "run.jsonl"].map(|input| desk.ending(&format!("{command} {input} --format {format}"), 0).stdout);
            assert!(!direct.is_empty() && direct == replayed, "{command} {run} as {format}");
        }
    }
}

#[test]
fn a_long_search_says_what_it_skips() {
    let desk = Desk::new();
    assert_has(&desk.text("explain worst"), "Expansions 11 to 2,260 are left out");
    assert_has(&desk.text("explain worst --format html"), "are left out. To see them, step through this page");
    let middle = desk.text("explain worst --steps 100..101");
    assert_eq!(middle.matches(". Expand node").count(), 2);
    assert_has(&middle, "Expansions 102 to 2,263 are left out");
    assert_eq!(desk.text("explain hard --heuristic misplaced --steps all").matches(". Expand node").count(), 59);
    assert_has(&desk.message("table worst --format csv", 0), "Steps 41 to 2,253 are left out");
}

#[test]
fn every_heuristic_is_explained_term_by_term() {
    let desk = Desk::new();
    assert_has(&desk.text("explain 87_/654/321 --heuristic linear-conflict"), "must leave row 2 and return");
    assert_has(&desk.text("explain easy --heuristic pattern-db"), "Tiles 1, 2, 3, 8 group 1 from the group's table");
    assert_has(&desk.text("explain easy --heuristic perfect"), "For the start, h = 5");
    assert_has(&desk.text("explain easy --heuristic max(misplaced,manhattan)"), "h = max(4, 5) = 5");
}

#[test]
fn a_folded_tree_accounts_for_every_node() {
    let desk = Desk::new();
    let text = svg_text(&desk.text("tree worst --format svg"));
    let folded: u64 =
        text.split(' ').filter_map(|word| word.strip_prefix('+')?.replace(',', "").parse::<u64>().ok()).sum();
    assert_eq!(desk.json("solve worst --json", 0)["opened"], folded + 31);
    assert_eq!(desk.text("tree worst --all").matches(" -> ").count() as u64, folded + 30);
}

#[test]
fn tree_options() {
    let desk = Desk::new();
    let edges = |options: &str| desk.text(&format!("tree example {options}")).matches(" -> ").count();
    assert_eq!([edges(""), edges("--show-dropped"), edges("--step 2"), edges("--depth 1")], [9, 12, 4, 2]);
    assert_has(&desk.text("tree easy --algorithm bfs --depth 1 --label misplaced"), "misplaced 4");
    let mono = desk.text("tree example --bw --format svg");
    let colours: Vec<&str> = mono.split("=\"#").skip(2).map(|rest| &rest[..6]).collect();
    assert!(
        colours.len() > 100 && colours.iter().all(|colour| colour[..2] == colour[2..4] && colour[..2] == colour[4..])
    );
}

#[test]
fn slides_keep_their_size_and_their_nodes_in_place() {
    let desk = Desk::new();
    desk.text("tree example --slides slides");
    let names = desk.listing("slides");
    let slides: Vec<String> =
        names.iter().filter(|name| !name.starts_with('.')).map(|name| desk.read(&format!("slides/{name}"))).collect();
    assert_eq!(slides.len(), 6);
    let frame = |svg: &str| svg.split("role=").next().unwrap().to_owned();
    let place_of_start = |svg: &str| {
        let picture = roxmltree::Document::parse(svg).unwrap();
        let label = picture.descendants().find(|node| node.is_text() && node.text() == Some("(0)")).unwrap();
        label.ancestors().filter_map(|node| node.attribute("transform")).collect::<String>()
    };
    assert!(
        slides
            .iter()
            .all(|slide| frame(slide) == frame(&slides[0]) && place_of_start(slide) == place_of_start(&slides[0]))
    );
}

#[test]
fn names_stay_text() {
    let desk = Desk::new();
    desk.put("g.dot", HOSTILE_GRAPH);
    assert_has(&desk.text("explain g.dot"), HOSTILE_NAME);
    assert_has(&desk.text("explain g.dot --format md"), r#"\</script\>\<b\>"\\"#);
    assert_has(&svg_text(&desk.text("tree g.dot --format svg")), HOSTILE_NAME);
    for command in ["explain", "table", "handout", "compare", "audit"] {
        let page = desk.text(&format!("{command} g.dot --format html"));
        assert!(!page.contains("</script><b>") && !page.contains("& <i>"), "{command}");
    }
    assert_has(&desk.text("table g.dot --format csv"), "'=1+$x");
    assert_has(&desk.text("table g.dot --format tex"), r"\textless{}/script\textgreater{}");
}

#[test]
fn a_character_that_cannot_be_set_is_reported() {
    let desk = Desk::new();
    desk.put("g.dot", "digraph { start=東京 goal=Brașov 東京 -> Brașov }");
    for line in ["handout g.dot -o x.pdf", "handout g.dot -o x.tex", "tree g.dot -o x.png"] {
        let message = desk.message(line, 0);
        assert_has(&message, "'東' (U+6771)");
        assert!(!message.contains('ș'));
    }
}

#[test]
fn templates_are_overridden_file_by_file() {
    let desk = Desk::new();
    desk.text("templates -o all");
    assert_eq!(desk.text("explain example --format html --templates all"), desk.text("explain example --format html"));
    desk.put("own/styles/base.css", "body { color: teal }").put("own/document.txt", "Just {{ title }}");
    assert_has(&desk.text("explain example --format html --templates own"), "color:teal");
    assert_eq!(desk.text("explain example --templates own"), "Just Example: A* with Manhattan distance");
    desk.put("own/document.txt", "\n{{ titel }}").refuses("explain example --templates own -o x.txt", "document.txt:2");
    desk.put("all/tree.dot", "mine").refuses("templates -o all", "has been edited");
}

#[test]
fn the_examples_page_is_small() {
    assert!(Desk::new().text("explain example --format html").len() < 150_000);
}

#[test]
fn posthoc_gets_parents_first_and_no_id_zero() {
    let trace = Desk::new().json("trace example --format posthoc", 0);
    let mut known = vec![serde_json::Value::Null];
    for event in trace["events"].as_array().unwrap() {
        assert!(
            event["id"] != 0
                && known.contains(event.get("pId").unwrap())
                && event["board"].as_array().unwrap().len() == 9
        );
        known.push(event["id"].clone());
    }
    assert_eq!((trace["version"].as_str(), known.len()), (Some("1.4.0"), 1 + 10 + 4 + 2));
}
