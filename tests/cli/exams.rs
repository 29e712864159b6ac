//! The exam question, on paper and as a quiz.

use std::collections::HashSet;

use crate::{Desk, HOSTILE_GRAPH, assert_has};

const RUNS: &str = "--course exam --runs bfs,dfs,ucs,greedy,astar";
/// Only h(B) is at fault. Consistency needs 6 ≤ 2 + h(B) and h(B) ≤ 3 + 2.
const OWN: &str = "digraph { start=S goal=G S [h=6] A [h=5] B [h=9] C [h=2] G [h=0]
    S -> A [cost=1] S -> B [cost=2] B -> C [cost=3] C -> G [cost=4] A -> G [cost=12] }";

fn rows(desk: &Desk, file: &str) -> Vec<csv::StringRecord> {
    csv::Reader::from_path(desk.path(file)).unwrap().records().map(Result::unwrap).collect()
}

#[test]
fn variants_have_distinct_orders_like_work_and_the_h_that_was_asked_for() {
    for (kind, admissible, consistent) in
        [("consistent", true, true), ("admissible", true, false), ("neither", false, false)]
    {
        let desk = Desk::new();
        desk.ending(&format!("exercise --graphs {kind} {RUNS} --count 2 --format html -o exam"), 0);
        let answers = rows(&desk, "exam/answers.csv");
        let mut totals = Vec::new();
        for variant in answers.chunks(5) {
            let id = &variant[0][0];
            assert_eq!(variant.iter().map(|row| &row[2]).collect::<HashSet<_>>().len(), 5);
            for row in variant {
                let solved = desk.json(&format!("solve exam/{id}.dot --course exam --algorithm {} --json", &row[1]), 0);
                assert_eq!(
                    (solved["cost"].to_string(), solved["expanded"].clone()),
                    (row[4].into(), row[2].split(' ').count().into())
                );
            }
            let audit = desk.json(&format!("audit exam/{id}.dot --json"), 0);
            assert_eq!((&audit["admissible"], &audit["consistent"]), (&admissible.into(), &consistent.into()));
            assert_has(&desk.read(&format!("exam/{id}-worksheet.html")), "is h consistent?");
            totals.push(variant.iter().map(|row| row[2].split(' ').count()).sum::<usize>());
        }
        assert!(totals.len() == 2 && totals[0].abs_diff(totals[1]) <= 3, "{totals:?}");
    }
}

#[test]
fn the_range_is_asked_of_the_node_at_fault_and_its_ends_are_exact() {
    let desk = Desk::new();
    let key = desk.put("g.dot", OWN).text(&format!("handout g.dot {RUNS} --format html")).replace('\u{a0}', " ");
    assert_has(&key, "Admissible for 0 ≤ h(B) ≤ 7.");
    assert_has(&key, "Consistent for 4 ≤ h(B) ≤ 5.");
    for (h, admissible, consistent) in
        [(3, true, false), (4, true, true), (5, true, true), (6, true, false), (7, true, false), (8, false, false)]
    {
        let audit = desk.put("h.dot", OWN.replace("h=9", &format!("h={h}"))).json("audit h.dot --json", 0);
        assert_eq!((&audit["admissible"], &audit["consistent"]), (&admissible.into(), &consistent.into()), "h = {h}");
    }
    let paper = desk.text(&format!("handout g.dot --worksheet {RUNS} --format html"));
    assert!(paper.contains("h(B)") && !paper.contains('≤') && !paper.contains("S → "));
}

#[test]
fn a_range_with_no_answer_is_not_asked_for() {
    let desk = Desk::new();
    desk.put("g.dot", OWN.replace("A [h=5]", "A [h=50]"));
    let output = desk.ending(&format!("handout g.dot --worksheet {RUNS} --format html"), 0);
    assert_has(&String::from_utf8_lossy(&output.stderr), "so no range is asked for");
    assert!(!String::from_utf8_lossy(&output.stdout).contains("For which values"));
}

#[test]
fn what_cannot_be_set_is_refused() {
    let desk = Desk::new();
    desk.refuses("exercise --runs bfs,astar -o x", "set it on a graph");
    desk.refuses("exercise --format moodle -o x", "set it on a graph");
    desk.refuses("handout maze --runs bfs,astar -o x.pdf", "bfs takes more than 60 expansions");
    desk.refuses("handout romania --runs bfs --algorithm dfs -o x.pdf", "--algorithm contradicts it");
    assert!(desk.listing("").is_empty());
}

/// The blanks of a Moodle quiz's first question, each with its type and its alternatives.
fn blanks(xml: &str) -> Vec<(String, Vec<String>)> {
    let quiz = roxmltree::Document::parse(xml).unwrap();
    let text = quiz.descendants().find(|node| node.has_tag_name("questiontext")).unwrap();
    let blank = |rest: &str| {
        let (kind, alternatives) = rest.split_once('}').unwrap().0.split_once(':').unwrap();
        (kind.into(), alternatives.split('~').map(String::from).collect())
    };
    text.first_element_child().unwrap().text().unwrap().split("{1:").skip(1).map(blank).collect()
}

/// As Moodle marks a short answer: the first alternative that matches decides, and an asterisk matches any text.
fn is_accepted(alternatives: &[String], typed: &str) -> bool {
    let matches = |alternative: &&String| {
        let pattern = alternative.trim_start_matches("%0%").trim_start_matches('=');
        let pieces: Vec<String> = pattern.split('*').map(regex_lite::escape).collect();
        regex_lite::Regex::new(&format!("(?i)^{}$", pieces.join(".*"))).unwrap().is_match(typed.trim())
    };
    alternatives.iter().find(matches).is_some_and(|alternative| alternative.starts_with('='))
}

#[test]
fn moodle_accepts_an_order_however_it_is_spaced_and_no_other_order() {
    let blanks = blanks(&Desk::new().put("g.dot", OWN).text("handout g.dot --runs ucs --format moodle"));
    let (order, path) = (&blanks[0].1, &blanks[1].1);
    for typed in ["S A B C", "SABCG", "s,a, b ,c", "S  ->A→B - C   G", "[S, A, B, C, G]", "S A B C (G)"] {
        assert!(is_accepted(order, typed), "{typed}");
    }
    for typed in
        ["S B A C", "S A B", "S A B A C", "S A B C G G", "S A G B C", "G S A B C", "S S A B C", "S A B C B G", ""]
    {
        assert!(!is_accepted(order, typed), "{typed}");
    }
    assert!(is_accepted(path, "S  B C,G") && !is_accepted(path, "S B C") && !is_accepted(path, "S A B C G"));
    assert_eq!(blanks[2], ("NUMERICAL".into(), vec!["=9:0".into()]));
}

#[test]
fn an_order_may_list_the_nodes_that_are_only_tested() {
    let desk = Desk::new();
    let order = |run: &str| {
        blanks(&desk.put("g.dot", OWN).text(&format!("handout g.dot --runs {run} --format moodle"))).remove(0).1
    };
    let (deepening, bounded) = (order("ids"), order("dfbnb"));
    for typed in ["S S A", "S,S A  G", "S S A B S A G", "S S A B S A"] {
        assert!(is_accepted(&deepening, typed), "{typed}");
    }
    assert!(!is_accepted(&deepening, "S A G") && !is_accepted(&deepening, "S S B A G"));
    for typed in ["S A B C", "S A B C G", "S A G B C G"] {
        assert!(is_accepted(&bounded, typed), "{typed}");
    }
    assert!(!is_accepted(&bounded, "S B C G"));
}

#[test]
fn the_sheet_gives_all_that_decides_the_answer() {
    let desk = Desk::new();
    desk.put("g.dot", OWN.replace("A -> G", "S -> C [cost=9] A -> G")).put("m.txt", "S..\n.#.\n..G\n");
    let sheet = desk.text("handout g.dot --worksheet --runs ids,beam,dfbnb,bidirectional --format html");
    for rule in [
        "which is 0 at first",
        "with the lowest h can stay",
        "A goal does not end the search",
        "forward side wins a tie",
        "Predecessors",
    ] {
        assert_has(&sheet, rule);
    }
    let maze = desk.text("handout m.txt --worksheet --runs bfs,astar --format html");
    assert!(maze.contains("adds the rows and the columns") && !maze.contains("never overestimates"));
}

#[test]
fn names_cannot_make_or_end_a_blank() {
    let desk = Desk::new();
    desk.put("g.dot", HOSTILE_GRAPH)
        .put("h.dot", r#"digraph { start="{1:SA:=x}" goal="[blank1]~#" "{1:SA:=x}" -> "[blank1]~#" }"#);
    for graph in ["g.dot", "h.dot"] {
        let xml = desk.text(&format!("handout {graph} --runs bfs --format moodle"));
        assert_eq!(blanks(&xml).len(), 3);
        assert!(!xml.contains("&lt;/script") && !xml.contains("&lt;i&gt;"));
    }
}

#[test]
fn a_qti_package_has_every_file_that_it_names_and_an_answer_for_every_blank() {
    let desk = Desk::new();
    desk.put("g.dot", OWN).ending("handout g.dot --runs ucs,astar -o quiz.zip", 0);
    let package = rawzip::ZipArchive::from_slice(std::fs::read(desk.path("quiz.zip")).unwrap()).unwrap();
    let read = |name: &str| {
        let mut entries = package.entries().map(Result::unwrap);
        let entry = entries.find(|entry| entry.file_path().as_ref() == name.as_bytes()).unwrap();
        let deflated = package.get_entry(entry.wayfinder()).unwrap();
        String::from_utf8_lossy(&miniz_oxide::inflate::decompress_to_vec(deflated.data()).unwrap()).into_owned()
    };
    let manifest = read("imsmanifest.xml");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let files: Vec<&str> =
        manifest.descendants().filter(|it| it.has_tag_name("file")).filter_map(|it| it.attribute("href")).collect();
    let [assessment, _, picture] = &files.iter().map(|name| read(name)).collect::<Vec<_>>()[..] else {
        panic!("{files:?}")
    };
    assert!(picture.contains("PNG") && assessment.contains(&format!("%24IMS-CC-FILEBASE%24/{}", files[2])));
    let parsed = roxmltree::Document::parse(assessment).unwrap();
    let answers: Vec<Vec<&str>> = (parsed.descendants().filter(|it| it.has_tag_name("render_choice")))
        .map(|choices| {
            choices.descendants().filter(|it| it.has_tag_name("mattext")).filter_map(|it| it.text()).collect()
        })
        .collect();
    assert_eq!((answers.len(), assessment.matches("[blank").count()), (12, 12));
    assert!(["S A B C", "SABCG", "S, A, B, C, G", "S->A->B->C"].iter().all(|typed| answers[0].contains(typed)));
    assert_eq!(answers[6..].iter().map(|it| it[0]).collect::<Vec<_>>(), ["no", "no", "0", "7", "4", "5"]);
}

#[test]
#[ignore = "needs poppler"]
fn a_variant_is_one_page_and_so_is_the_key_to_four() {
    for (kind, paper) in [("consistent", "a4"), ("admissible", "letter"), ("neither", "letter")] {
        let desk = Desk::new();
        desk.ending(&format!("exercise --graphs {kind} {RUNS} --count 4 --paper {paper} -o exam"), 0);
        for (file, pages) in [("01-worksheet", 1), ("worksheets", 4), ("keys", 1)] {
            assert_has(&desk.tool(&format!("pdfinfo exam/{file}.pdf")).0, &format!("Pages: {pages} "));
        }
    }
}
