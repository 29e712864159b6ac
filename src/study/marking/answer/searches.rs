//! Finds the part of an answer that is about one search, where it gives several, as an exam asks.

use super::Subject;
use super::line::Line;
use super::vocabulary::Sense;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::words::listed;
use crate::search::Algorithm;

const LONGEST_LABEL: usize = 80;
/// These do not tell two runs of one algorithm apart.
const PLAIN_WORDS: &str =
    "search first best cost order of expansion expanded nodes states path found solution the is are gives";

/// What people call it, in small letters and with spaces for hyphens.
fn names(algorithm: Algorithm) -> &'static [&'static str] {
    match algorithm {
        Algorithm::AStar => &["a*", "a *", "astar", "a star"],
        Algorithm::Greedy => &["greedy", "gbfs"],
        Algorithm::UniformCost => &["ucs", "uniform cost", "dijkstra"],
        Algorithm::BreadthFirst => &["bfs", "breadth first"],
        Algorithm::DepthFirst => &["dfs", "depth first"],
        Algorithm::IterativeDeepening => &["ids", "iddfs", "iterative deepening"],
        Algorithm::IdaStar => &["ida*", "idastar", "iterative deepening a*"],
        Algorithm::HillClimbing => &["hill climbing"],
        Algorithm::Beam => &["beam"],
        Algorithm::DepthFirstBranchAndBound => &["dfbnb", "branch and bound", "depth first branch and bound"],
        Algorithm::RecursiveBestFirst => &["rbfs", "recursive best first"],
        Algorithm::Bidirectional => &["bidirectional"],
    }
}

/// The name of a search, with the words after it.
#[derive(PartialEq)]
struct Label {
    algorithm: Algorithm,
    /// Such as a heuristic or a width.
    details: Vec<String>,
}

/// `None` unless the text names just one algorithm.
fn label_in(text: &str) -> Option<Label> {
    let text = Some(text).filter(|text| text.len() <= LONGEST_LABEL)?.to_lowercase().replace("**", "");
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '*').filter(|it| !it.is_empty()).collect();
    let (mut at, mut found) = (0, None);
    while at < words.len() {
        let Some((algorithm, length)) = longest_name(&words[at..]) else {
            at += 1;
            continue;
        };
        if found.is_some_and(|(other, _)| other != algorithm) {
            return None;
        }
        at += length;
        found = Some((algorithm, at));
    }
    let (algorithm, end) = found?;
    let details = words[end..].iter().filter(|word| !PLAIN_WORDS.split(' ').any(|plain| plain == **word));
    Some(Label { algorithm, details: details.map(ToString::to_string).collect() })
}

/// The algorithm whose name the words begin with, and the number of words in that name.
fn longest_name(words: &[&str]) -> Option<(Algorithm, usize)> {
    let all = Algorithm::ALL.iter().flat_map(|&algorithm| names(algorithm).iter().map(move |name| (algorithm, name)));
    let with_length = all.map(|(algorithm, name)| (algorithm, name, name.split(' ').count()));
    let fitting = with_length.filter(|&(_, name, length)| name.split(' ').eq(words.iter().take(length).copied()));
    fitting.map(|(algorithm, _, length)| (algorithm, length)).max_by_key(|&(_, length)| length)
}

/// Where in its text the line mentions the start.
fn starts_in<'a>(line: &'a Line<'_>, start: &'a str) -> impl Iterator<Item = usize> {
    let is_start = move |&at: &usize| line.state(at).is_some_and(|state| state == start);
    line.places().filter(is_start).map(|at| line.items[at].span.start)
}

/// By line. A name with no start after it is only a remark, or part of a program's menu.
fn labels(lines: &[Line<'_>], start: &str) -> Vec<Option<Label>> {
    let (mut labels, mut start_follows) = (Vec::new(), false);
    for line in lines.iter().rev() {
        let first_start = starts_in(line, start).next();
        start_follows |= first_start.is_some();
        let label = start_follows.then(|| label_in(&line.text[..first_start.unwrap_or(line.text.len())])).flatten();
        start_follows &= label.is_none();
        labels.push(label);
    }
    labels.reverse();
    labels
}

/// The text, with the lines about other searches made empty, so that the rest keep their numbers.
/// `None` if it is about one search.
pub(super) fn part_about(algorithm: Algorithm, lines: &[Line<'_>], start: &str) -> Result<Option<String>> {
    let labels = labels(lines, start);
    let is_named = |algorithm: &&Algorithm| labels.iter().flatten().any(|label| label.algorithm == **algorithm);
    let named: Vec<&Algorithm> = Algorithm::ALL.iter().filter(is_named).collect();
    if named.len() < 2 {
        return Ok(None);
    }
    let mut ours = labels.iter().flatten().filter(|label| label.algorithm == algorithm);
    match ours.next() {
        None => refuse!("the answer is about {}, and no part of it is labelled {algorithm}", listed(named, "and")),
        Some(first) if ours.any(|other| other != first) => {
            refuse!("the answer has several runs of {algorithm}; give each in a file of its own")
        }
        Some(_) => {}
    }
    let (mut is_ours, mut part) = (true, String::new());
    for (line, label) in lines.iter().zip(&labels) {
        is_ours = label.as_ref().map_or(is_ours, |label| label.algorithm == algorithm);
        // Beside a list of nodes, the A of A* would look like one of them.
        let text =
            if label.is_some() { line.text.replace("IDA*", "ida").replace("A*", "astar") } else { line.text.into() };
        part.extend([if is_ours { &text } else { "" }, "\n"]);
    }
    Ok(Some(part))
}

/// A table with a row for a whole search, and columns for its order and its path, as lines that label each.
/// `None` if the text is no such table.
pub(super) fn with_columns_labelled(lines: &[Line<'_>], subject: &Subject<'_>) -> Option<String> {
    let first_row = lines.iter().position(Line::has_state)?;
    let is_heading = |line: &Line<'_>| {
        let place_of = |sense| line.words().find(|&at| line.sense(at) == Some(sense));
        let has_columns = line.text.contains(['|', '\t', ',', ';']) || line.text.trim().contains("  ");
        has_columns && place_of(Sense::Expanding).zip(place_of(Sense::Path)).is_some_and(|(order, path)| order < path)
    };
    let heading = lines[..first_row].iter().rposition(is_heading)?;
    let labelled = |(index, line): (usize, &Line<'_>)| {
        let states: Vec<_> = line.places().filter_map(|at| line.state(at)).collect();
        let [first, .., last] = states[..] else {
            return states.is_empty().then(|| format!("{}\n", if index == heading { "" } else { line.text }));
        };
        let starts: Vec<usize> = starts_in(line, &subject.start).collect();
        let [order, .., path] = starts[..] else { return None };
        let text = line.text;
        (*first == *subject.start && subject.is_goal(last))
            .then(|| format!("{} Order: {} Path: {}\n", &text[..order], &text[order..path], &text[path..]))
    };
    lines.iter().enumerate().map(labelled).collect()
}
