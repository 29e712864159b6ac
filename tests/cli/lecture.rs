//! Lessons and slides, and what the shipped lecture claims.

use serde_json::Value;

use crate::{Desk, HOSTILE_GRAPH, assert_has, svg_text};

const LECTURE: &str = include_str!("../../examples/lecture.toml");

fn lesson(sections: &str) -> Desk {
    let desk = Desk::new();
    desk.put("l.toml", format!("version = 1\ntitle = 'T'\ndate = 2026-03-03\n{sections}"));
    desk
}

fn page(desk: &Desk) -> String {
    desk.text("handout l.toml --format html").replace('\u{a0}', " ")
}

fn solved(desk: &Desk, line: &str) -> Value {
    desk.json(&format!("solve {line} --json"), 0)
}

#[test]
fn what_the_lecture_says_of_its_five_searches_is_so() {
    let desk = Desk::new();
    let graphs: Vec<&str> = LECTURE.split("'''").filter(|part| part.starts_with("digraph")).collect();
    assert_eq!(graphs, [graphs[0]; 2]);
    desk.put("g.dot", graphs[0]);
    let runs = ["bfs", "dfs", "ucs", "greedy", "astar"].map(|run| solved(&desk, &format!("g.dot --algorithm {run}")));
    assert_eq!(runs.each_ref().map(|run| &run["cost"]), [14, 11, 9, 14, 9].map(Value::from).each_ref());
    assert_eq!([&runs[2]["expanded"], &runs[4]["expanded"]], [7, 4]);
    assert_eq!([&runs[0]["actions"][0], &runs[3]["actions"][0]], ["C", "C"]);
    for claim in
        ["they cost 14", "pays 11", "which costs 9, and A* needs four expansions where uniform-cost search needs seven"]
    {
        assert_has(LECTURE, claim);
    }
}

#[test]
fn what_the_lecture_says_of_the_maze_is_so() {
    let desk = Desk::new();
    for (algorithm, claim) in [
        ("ucs", "expands {expanded} cells to find the cheapest path, of cost {cost}"),
        ("astar", "of cost {cost}. A* finds a path of the same cost with {expanded}"),
        (
            "greedy",
            "only {expanded}, but it ignores what it has spent, wades through the costly ground, and pays {cost}",
        ),
    ] {
        let run = solved(&desk, &format!("maze --algorithm {algorithm}"));
        let claim =
            claim.replace("{expanded}", &run["expanded"].to_string()).replace("{cost}", &run["cost"].to_string());
        assert_has(LECTURE, &claim);
    }
    let greedy = solved(&desk, "maze --algorithm greedy");
    assert!(greedy["cost"].as_u64().unwrap() > greedy["actions"].as_array().unwrap().len() as u64);
    let [climb, beam] =
        ["hill-climbing", "beam"].map(|it| desk.json(&format!("solve maze --algorithm {it} --json"), 3));
    assert_eq!([&climb["outcome"], &beam["outcome"]], ["stuck"; 2]);
    assert!(climb["expanded"] == 4 && beam["expanded"].as_u64() > Some(4));
}

#[test]
fn what_the_lecture_says_of_romania_and_of_memory_is_so() {
    let desk = Desk::new();
    let events = |algorithm: &str, event: &str, state: &str| -> Vec<u64> {
        let log = desk.text(&format!("trace romania --algorithm {algorithm}"));
        let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        lines.filter(|it| it["event"] == event && it["state"] == state).map(|it| it["f"].as_u64().unwrap()).collect()
    };
    assert_eq!(events("astar", "generate", "Bucharest"), [450, 418]);
    assert_eq!(events("dfbnb", "solution", "Bucharest"), [450, 418]);
    assert_eq!(events("rbfs", "expand", "Rimnicu Vilcea").len(), 2);
    let runs =
        ["bfs", "bidirectional", "astar", "rbfs", "idastar"].map(|it| solved(&desk, &format!("hard --algorithm {it}")));
    let open = runs.each_ref().map(|run| run["max_open"].as_u64().unwrap());
    assert!(runs.iter().all(|run| run["cost"] == 12));
    assert!(open[0] > 5 * open[1] && open[1] > open[2] && open[2] > open[3].max(open[4]), "{open:?}");
    let costs = ["easy", "medium", "hard", "worst"].map(|board| solved(&desk, board)["cost"].clone());
    assert_eq!(costs, [5, 9, 12, 30]);
}

#[test]
fn maths_is_set_in_each_format_and_prices_are_not() {
    let desk = lesson("[[section]]\nkind = 'text'\ntext = '$h_1(n) \\le h^*(n)$ for $5 and $10'");
    ["<i>h</i><sub>1</sub>(<i>n</i>) ≤ <i>h</i>*(<i>n</i>) for $5 and $10", "2026-03-03"]
        .into_iter()
        .for_each(|wanted| assert_has(&page(&desk), wanted));
    assert_has(&desk.text("handout l.toml --format tex"), r"$h_1(n) \le h^*(n)$ for \$5 and \$10");
}

#[test]
fn maths_that_cannot_be_set_is_an_error_at_its_line() {
    let desk = lesson("[[section]]\nkind = 'text'\ntext = '''\n$a$ is fine,\n\nbut $\\oint$ is not'''");
    desk.refuses("handout l.toml --format html", r"line 9: the maths $\oint$ cannot be set: \oint is not known");
    let desk = lesson("[[section]]\nkind = 'text'\nfile = 'a.md'");
    desk.put("a.md", "one\r\n$x^{2$\r\n").refuses("handout l.toml --format html", "a.md: line 2");
    lesson("[[section]]\nkind = 'text'\ntext = \"$a \\le b$\"")
        .refuses("handout l.toml --format html", "single quotes");
}

#[test]
fn a_lesson_has_its_own_pictures_captions_and_names() {
    let desk = lesson(
        "[[section]]\nkind = 'picture'\nfile = 'p.png'\ncaption = 'My *own*'\nfigure-width = '50%'
         [[section]]\nkind = 'audit'\ninput = 'reopening'\nname = 'the tricky graph'",
    );
    desk.text("tree example -o p.png");
    for wanted in ["data:image/png;base64,", "width=\"330\"", "My <i>own</i>", "the tricky graph"] {
        assert_has(&page(&desk), wanted);
    }
    assert_eq!(desk.message("handout l.toml -o l.pdf", 0), "");
    desk.put("p.png", "words").refuses("handout l.toml -o l.pdf", "line 5: p.png: a picture must be a PNG or a JPEG");
}

#[test]
fn conventions_the_task_and_terms_are_said_once() {
    let sections = ["board", "table", "board", "tree", "comparison", "comparison"];
    let page = page(&lesson(&sections.map(|kind| format!("[[section]]\nkind = '{kind}'\ninput = 'easy'\n")).concat()));
    for said in ["goal tested when taken", "Turn the start into the goal", "effective branching factor"] {
        assert_eq!(page.matches(said).count(), 1, "{said}");
    }
}

#[test]
fn a_printed_tree_keeps_its_states() {
    let page = page(&lesson("[[section]]\nkind = 'tree'\ninput = 'romania'\nruns = ['bfs', 'ucs', 'astar']"));
    assert!(page.matches(">Timisoara").count() >= 3);
}

#[test]
fn every_algorithm_has_a_deck_on_every_kind_of_problem() {
    let desk = Desk::new();
    for input in ["example", "reopening", "maze"] {
        for algorithm in "astar greedy ucs bfs dfs ids idastar hill-climbing beam dfbnb rbfs bidirectional".split(' ') {
            let line = format!("slides {input} --algorithm {algorithm} --max-expansions 6 --ask --format tex");
            let deck = desk.text(&line);
            ["The problem", "Expansion 1 of", "The result"].into_iter().for_each(|wanted| assert_has(&deck, wanted));
            // A fortieth of Beamer's 90 mm.
            let mut sizes = deck.split(r"font=\sized{").skip(1).map(|rest| rest.split('}').next().unwrap());
            assert!(sizes.all(|size| size.parse::<f32>().unwrap() >= 6.38), "{line}");
        }
    }
}

#[test]
fn nodes_keep_their_places_and_a_question_hides_the_rank() {
    let deck = Desk::new().text("slides example --ask --format tex");
    let steps: Vec<&str> = deck.split(r"\begin{frame}").filter(|frame| frame.starts_with("{Expand")).collect();
    let root = |frame: &str| frame.lines().find(|line| line.ends_with("{0 + 4 = 4};")).unwrap().to_owned();
    assert!(steps.len() == 4 && steps.iter().all(|frame| root(frame) == root(steps[0])));
    let questions: Vec<&str> = deck.split(r"\begin{frame}").filter(|frame| frame.starts_with("{Which node")).collect();
    let list = questions[2].split("{Open list}").nth(1).unwrap();
    assert!(questions.len() == 5 && list.find("{(2)}").unwrap() < list.find("{(4)}").unwrap());
}

#[test]
fn a_long_search_is_abridged() {
    let desk = Desk::new();
    assert_has(&desk.text("slides worst --format tex"), "Expansions 11 to 2,260 are left out");
    desk.refuses("slides worst --steps all --format tex", "at most 300 steps");
}

#[test]
fn a_bare_figure_has_no_title_or_legend() {
    let desk = Desk::new();
    for (line, kept, gone) in [
        ("tree romania", "Sibiu", "solution path"),
        ("tree maze", "G", "Manhattan"),
        ("compare easy", "Easy", "Manhattan"),
    ] {
        let [full, bare] = ["", "--bare"].map(|flag| svg_text(&desk.text(&format!("{line} {flag} --format svg"))));
        assert!(full.contains(gone) && bare.contains(kept) && !bare.contains(gone), "{line}");
    }
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn beamer_compiles_a_deck_of_the_same_length() {
    let desk = Desk::new();
    desk.put("g.dot", HOSTILE_GRAPH);
    for input in ["example --ask", "g.dot"] {
        desk.text(&format!("slides {input} -o x.tex"));
        desk.text(&format!("slides {input} -o ours.pdf"));
        let log = desk.tool("pdflatex -interaction=nonstopmode -halt-on-error -no-shell-escape x.tex").0;
        assert!(!log.contains("Overfull"), "{input}: {log}");
        let pages = |file: &str| desk.tool(&format!("pdftotext {file} -")).0.matches('\u{c}').count();
        assert_eq!(pages("x.pdf"), pages("ours.pdf"));
    }
}

#[test]
fn the_slide_of_the_problem_draws_every_preset_graph() {
    for preset in ["romania", "reopening", "foothill", "jugs", "missionaries", "hanoi", "vacuum"] {
        let deck = Desk::new().text(&format!("slides {preset} --format tex"));
        let slide = deck.split("\\begin{frame}").find(|slide| slide.contains("The problem")).unwrap();
        assert!(slide.matches("[draw=").count() > 4, "{preset}");
    }
}

#[test]
fn a_course_in_the_byline_is_not_taken_for_its_rules_in_silence() {
    let desk = lesson("course = 'aima'\n[[section]]\nkind = 'table'\ninput = 'example'");
    assert_has(&desk.message("handout l.toml --format html", 0), "write it as conventions.course");
}
