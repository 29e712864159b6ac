//! Our output, as the programs that it is meant for read it.

use crate::{Desk, HOSTILE_GRAPH, HOSTILE_NAME, assert_has, project, svg_text};

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_reads_every_tree_without_a_warning() {
    let desk = Desk::new();
    desk.put("g.dot", HOSTILE_GRAPH);
    for run in [
        "example --show-dropped",
        "worst",
        "romania --algorithm idastar",
        "easy --label none --bw",
        "134/862/7_5",
        "g.dot",
    ] {
        desk.text(&format!("tree {run} -o tree.dot"));
        assert_eq!(desk.tool("dot -Tsvg tree.dot -o tree.svg").1, "", "{run}");
    }
    let drawn = svg_text(&desk.read("tree.svg")[desk.read("tree.svg").find("<svg").unwrap()..]);
    assert_has(&drawn, HOSTILE_NAME);
    assert_has(&drawn, r"=1+$x_{2}%|`\N");
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn pdflatex_compiles_everything_within_its_margins() {
    let desk = Desk::new();
    desk.put("g.dot", HOSTILE_GRAPH).put("lecture.toml", std::fs::read(project("examples/lecture.toml")).unwrap());
    desk.text("tree example -o tree.png");
    let text = r"If $0 \le h(n) \le h^*(n)$ and $\alpha_1 \neq \infty$, h is admissible.";
    let sections =
        format!("[[section]]\nkind = 'text'\ntext = '{text}'\n[[section]]\nkind = 'picture'\nfile = 'tree.png'");
    desk.put("maths.toml", format!("version = 1\ntitle = 'T'\n{sections}"));
    for (line, wanted) in [
        ("tree example", "solution path"),
        ("tree worst --bw", "Solved in 30 moves"),
        ("tree g.dot", HOSTILE_NAME),
        ("table romania --entries path", "Rimnicu Vilcea"),
        ("handout g.dot", HOSTILE_NAME),
        ("handout worst --paper letter", "are left out"),
        ("handout example --worksheet", "Carry out the search"),
        ("handout foothill --worksheet --runs bfs,greedy,astar", "Is h admissible?"),
        ("handout overestimate --runs ucs,astar", "The values of h"),
        ("handout maths.toml", "is admissible"),
        ("handout lecture.toml", "What overestimating costs"),
    ] {
        desk.text(&format!("{line} -o x.tex"));
        let log = desk.tool("pdflatex -interaction=nonstopmode -halt-on-error -no-shell-escape x.tex").0;
        assert!(!log.contains("Overfull"), "{line}: {log}");
        assert_has(&desk.tool("pdftotext x.pdf -").0, wanted);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_examples_pdf_is_at_most_four_pages_of_selectable_text_in_embedded_fonts() {
    let desk = Desk::new();
    for (paper, size) in [("a4", "(A4)"), ("letter", "(letter)")] {
        desk.text(&format!("handout example --paper {paper} -o x.pdf"));
        let info = desk.tool("pdfinfo x.pdf").0;
        ["Pages: 4", "Tagged: yes", size].into_iter().for_each(|wanted| assert_has(&info, wanted));
        assert_has(&desk.tool("pdftotext x.pdf -").0, "Page 4 of 4");
    }
    let fonts = desk.tool("pdffonts x.pdf").0;
    assert!(fonts.lines().count() > 2 && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
    desk.put("g.dot", HOSTILE_GRAPH).text("handout g.dot -o x.pdf");
    assert_has(&desk.tool("pdftotext x.pdf -").0, HOSTILE_NAME);
}

#[test]
#[ignore = "needs GNU time"]
fn tracing_blind_search_on_worst_stays_under_100_megabytes() {
    let desk = Desk::new();
    let peak = desk
        .tool(&format!("time -f %M '{}' trace worst --algorithm blind -o log.jsonl", env!("CARGO_BIN_EXE_tiletrace")))
        .1;
    assert!(peak.trim().parse::<u64>().unwrap() < 100_000, "{peak} KB");
    assert_eq!(desk.read("log.jsonl").lines().count(), 1 + 665_012);
}
