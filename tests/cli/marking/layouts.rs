//! Many layouts of right and wrong answers, each marked as it deserves.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::Desk;

/// One graph, whose five expansions and goal are given these names in turn.
const GRAPH: &str = r#"digraph { start="@0" goal="@5"
    "@0" [h=6] "@1" [h=5] "@2" [h=4] "@3" [h=4] "@4" [h=1] "@5" [h=0] "@6" [h=30]
    "@0" -> "@6" [cost=1] "@0" -> "@1" [cost=2] "@0" -> "@2" [cost=4] "@1" -> "@3" [cost=3] "@2" -> "@4" [cost=5]
    "@3" -> "@6" [cost=1] "@4" -> "@5" [cost=3] }"#;
const NAMINGS: [(&str, [&str; 7]); 6] = [
    ("names", ["S", "A", "F", "H", "C", "G", "B"]),
    ("names", ["s", "f", "a", "h", "n", "g", "x"]),
    ("names", ["São Paulo", "St. Louis", "Zürich", "New York", "York", "Winston-Salem", "L'Aquila"]),
    ("numbers", ["0", "3", "1", "5", "2", "6", "4"]),
    ("numbers", ["1", "2", "3", "4", "5", "6", "7"]),
    ("numbers", ["S", "2", "7", "1", "4", "G", "3"]),
];
const MAZE: &str = "#######\n#S..#.#\n#.#...#\n#..#.G#\n#######\n";

type Writer = fn(&str) -> String;
/// Whether a right or a wrong answer to a problem may be left unmarked.
type MayRefuse = fn(&str, bool) -> bool;

fn tiles(state: &str, between: &str) -> String {
    state.replace('_', "0").chars().map(String::from).collect::<Vec<_>>().join(between)
}

fn rows(state: &str, row: impl Fn(usize, &str) -> String, between: &str) -> String {
    (0..3).map(|at| row(at, &state[3 * at..3 * at + 3])).collect::<Vec<_>>().join(between)
}

const BOARDS: [(&str, Writer); 9] = [
    ("digits line", |state| state.replace('_', "0")),
    ("digits line", |state| rows(state, |_, row| row.into(), "/")),
    ("tuples line", |state| format!("({})", tiles(state, ", "))),
    ("tuples line", |state| format!("[{}]", rows(state, |_, row| format!("[{}]", tiles(row, ", ")), ", "))),
    ("line", |state| tiles(state, " ")),
    ("boards", |state| rows(state, |_, row| tiles(row, " "), "\n")),
    ("boards", |state| format!("[{}]", rows(state, |_, row| format!("[{}]", tiles(row, " ")), "\n "))),
    ("boards", |state| {
        format!(
            "     [,1] [,2] [,3]\n{}",
            rows(state, |at, row| format!("[{},]    {}", at + 1, tiles(row, "    ")), "\n")
        )
    }),
    ("boards", |state| format!("   0  1  2\n{}", rows(state, |at, row| format!("{at}  {}", tiles(row, "  ")), "\n"))),
];
const CELLS: [Writer; 3] =
    [str::to_owned, |cell| format!("({})", cell.replace(',', ", ")), |cell| format!("[{}]", cell.replace(',', ", "))];

/// A search whose states are written in one way.
struct Run {
    /// What fills the gaps of each step, and of the rest of a layout.
    steps: Vec<BTreeMap<&'static str, String>>,
    whole: BTreeMap<&'static str, String>,
}

impl Run {
    fn new(desk: &Desk, problem: &str, write: Writer) -> Self {
        let log = desk.text(&format!("trace {problem}"));
        let events: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let nodes: Vec<&Value> =
            events.iter().filter(|event| event["event"] == "generate" && event["node"].is_u64()).collect();
        let number = |value: &Value| value.as_u64().map(|number| number as usize);
        let state = |node: usize| write(nodes[node]["state"].as_str().unwrap());
        let quoted = |node: usize| {
            let is_text = !state(node).starts_with(['(', '[']) && state(node).parse::<u8>().is_err();
            if is_text { format!("\"{}\"", state(node)) } else { state(node) }
        };
        let list = |listed: &[usize], form: &dyn Fn(usize) -> String, between: &str| {
            listed.iter().map(|&node| form(node)).collect::<Vec<_>>().join(between)
        };
        let path_to = |node: usize| {
            let mut path: Vec<usize> =
                std::iter::successors(Some(node), |&node: &usize| number(&nodes[node]["parent"])).collect();
            path.reverse();
            path
        };
        let taken = |kind: &str| {
            events
                .iter()
                .filter(|event| event["event"] == kind)
                .filter_map(|event| number(&event["node"]))
                .collect::<Vec<_>>()
        };
        let (order, goal) = (taken("expand"), taken("goal")[0]);
        let step = |(at, &node): (usize, &usize)| {
            let is_child_of = |child: usize, parents: &[usize]| {
                number(&nodes[child]["parent"]).is_some_and(|parent| parents.contains(&parent))
            };
            let children: Vec<usize> = (0..nodes.len()).filter(|&child| is_child_of(child, &[node])).collect();
            let open: Vec<usize> = (0..nodes.len())
                .filter(|&other| is_child_of(other, &order[..=at]) && !order[..=at].contains(&other))
                .collect();
            BTreeMap::from([
                ("state", state(node)),
                ("quoted", quoted(node)),
                ("g", nodes[node]["g"].to_string()),
                ("h", nodes[node]["h"].to_string()),
                ("f", nodes[node]["f"].to_string()),
                ("depth", (path_to(node).len() - 1).to_string()),
                ("size", open.len().to_string()),
                ("parent", number(&nodes[node]["parent"]).map_or("None".into(), state)),
                ("own_path", list(&path_to(node), &state, ", ")),
                ("own_arrows", list(&path_to(node), &state, " -> ")),
                ("ancestors", list(path_to(node).split_last().unwrap().1, &quoted, ", ")),
                ("open_pairs", list(&open, &|node| format!("({}, {})", nodes[node]["f"], quoted(node)), ", ")),
                (
                    "considered",
                    list(&children, &|node| format!("  Checking {}: f={}", state(node), nodes[node]["f"]), "\n"),
                ),
                ("open", list(&open, &state, ", ")),
                ("open_f", list(&open, &|node| format!("{} ({})", state(node), nodes[node]["f"]), ", ")),
                ("children", list(&children, &state, ", ")),
                ("children_lines", list(&children, &state, "\n\n")),
                (
                    "pushes",
                    list(
                        &children,
                        &|node| format!("Adding {} to the frontier with f={}", state(node), nodes[node]["f"]),
                        "\n",
                    ),
                ),
                ("indented", list(&children, &|node| format!("    -> {} f={}", state(node), nodes[node]["f"]), "\n")),
            ])
        };
        let path = path_to(goal);
        let whole = BTreeMap::from([
            ("start", state(0)),
            ("goal", state(goal)),
            ("cost", nodes[goal]["g"].to_string()),
            ("count", order.len().to_string()),
            ("path", list(&path, &state, ", ")),
            ("path_arrows", list(&path, &state, " -> ")),
            ("path_lines", list(&path, &state, "\n\n")),
        ]);
        Self { steps: order.iter().enumerate().map(step).collect(), whole }
    }

    fn written(&self, layout: &str, spoil: fn(&mut Vec<BTreeMap<&'static str, String>>)) -> String {
        let fill = |text: &str, gaps: &BTreeMap<&str, String>| {
            gaps.iter().fold(text.to_owned(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
        };
        let (before, rest) = layout.split_once('⟦').unwrap();
        let (each, after) = rest.split_once('⟧').unwrap();
        let (each, between) = each.split_once('¦').unwrap_or((each, "\n"));
        let (mut steps, mut closed) = (self.steps.clone(), Vec::new());
        spoil(&mut steps);
        for (at, step) in steps.iter_mut().enumerate() {
            closed.push(step["state"].clone());
            step.extend([("i", at.to_string()), ("n", (at + 1).to_string()), ("closed", closed.join(", "))]);
        }
        let steps: Vec<String> = steps.iter().map(|step| fill(each, step)).collect();
        fill(&[before, &steps.join(between), after].concat(), &self.whole).replace("{order}", &closed.join(", "))
    }
}

/// The title and the text of each part of a file of examples.
fn parts(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.split("\n== ").skip(1).map(|part| part.split_once('\n').unwrap())
}

/// Marks the answers in one folder, and describes those that do not get the mark due.
fn mismarked(desk: &Desk, problem: &str, answers: &[(String, bool)], may_refuse: MayRefuse) -> Vec<String> {
    _ = std::fs::remove_dir_all(desk.path("answers"));
    answers.iter().enumerate().for_each(|(at, (text, _))| _ = desk.put(&format!("answers/{at:04}.txt"), text));
    let rows = desk.json(&format!("check {problem} --answer answers --json"), 1);
    let results = rows.as_array().unwrap().iter().zip(answers);
    let described = |(row, (text, is_right)): (&Value, &(String, bool))| {
        format!("--- {problem}, due {is_right}: {} {}\n{text}", row["reason"], row["error"])
    };
    let is_fair = |row: &Value, is_right: bool| {
        row["correct"] == is_right || row["correct"].is_null() && may_refuse(problem, is_right)
    };
    results.filter(|(row, (_, is_right))| !is_fair(row, *is_right)).map(described).collect()
}

fn assert_none(faults: &[String], count: usize) {
    println!("{count} answers");
    assert!(faults.is_empty(), "{} of {count} answers were mismarked:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_layout_is_read_on_every_kind_of_problem() {
    mark_layouts(include_str!("layouts.txt"), |_, _| false);
}

#[test]
fn what_a_program_prints_is_never_mismarked() {
    // The names in these graphs are numbers and single letters.
    mark_layouts(include_str!("printed.txt"), |problem, is_right| !is_right || problem.contains(".dot"));
}

fn mark_layouts(layouts: &'static str, may_refuse: MayRefuse) {
    let desk = Desk::new();
    desk.put("maze.txt", MAZE);
    let mut problems: Vec<(String, String, Writer)> = vec![("romania".into(), "names line".into(), str::to_owned)];
    for (at, (kind, names)) in NAMINGS.into_iter().enumerate() {
        let graph = names
            .iter()
            .enumerate()
            .fold(GRAPH.to_owned(), |graph, (node, name)| graph.replace(&format!("@{node}"), name));
        desk.put(&format!("{at}.dot"), graph);
        problems.push((format!("{at}.dot"), format!("{kind} line"), str::to_owned));
    }
    problems.extend(
        BOARDS
            .iter()
            .zip(["example", "easy"].iter().cycle())
            .map(|(&(kinds, write), &name)| (name.into(), kinds.into(), write)),
    );
    problems.extend(CELLS.map(|write| ("maze.txt".into(), "cells line".into(), write)));
    let (mut faults, mut count) = (Vec::new(), 0);
    for (problem, kinds, write) in problems {
        let (run, mut answers) = (Run::new(&desk, &problem, write), Vec::new());
        for (title, layout) in parts(layouts) {
            let (values, suits): (Vec<&str>, Vec<&str>) =
                title.split_once('|').unwrap().1.split_whitespace().partition(|word| *word == "values");
            if suits.is_empty() || kinds.split(' ').any(|kind| suits.contains(&kind)) {
                answers.push((run.written(layout, |_| ()), true));
                answers.push((run.written(layout, |steps| drop(steps.remove(1))), false));
                answers.extend(
                    values
                        .first()
                        .map(|_| (run.written(layout, |steps| drop(steps[2].insert("f", "99".into()))), false)),
                );
            }
        }
        faults.extend(mismarked(&desk, &problem, &answers, may_refuse));
        count += answers.len();
    }
    assert_none(&faults, count);
}

#[test]
fn answers_are_read_as_people_type_them() {
    let (desk, mut faults, mut count) = (Desk::new(), Vec::new(), 0);
    for (problem, text) in parts(include_str!("typed.txt")) {
        let (before, rest) = text.split_once('«').unwrap();
        let (choices, after) = rest.split_once('»').unwrap();
        let (right, wrong) = choices.split_once('¦').unwrap();
        faults.extend(mismarked(
            &desk,
            problem,
            &[([before, right, after].concat(), true), ([before, wrong, after].concat(), false)],
            |_, _| false,
        ));
        count += 2;
    }
    assert_none(&faults, count);
}
