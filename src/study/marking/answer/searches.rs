//! Finds the part of an answer that is about one search, where it gives several, as an exam asks.

use super::line::Line;
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::words::listed;
use crate::search::Algorithm;

const MOST_WORDS_IN_A_LABEL: usize = 7;
/// These do not tell two runs of one algorithm apart.
const PLAIN_WORDS: &str = "search first best cost order of expansion expanded nodes states path found solution the";

/// What people call it, in small letters and with spaces for hyphens.
fn names(algorithm: Algorithm) -> &'static [&'static str] {
    match algorithm {
        Algorithm::AStar => &["a*", "a *", "astar", "a star"],
        Algorithm::Greedy => &["greedy", "gbfs"],
        Algorithm::UniformCost => &["ucs", "uniform", "dijkstra"],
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

/// The name of a search at the head of a line.
#[derive(PartialEq)]
struct Label {
    algorithm: Algorithm,
    /// Such as a heuristic or a width.
    details: Vec<String>,
}

fn label_of(line: &str) -> Option<Label> {
    let head = line.split([':', ',', '\t', '→', '>']).next()?.split(" - ").next().filter(|head| head.len() < 80)?;
    let head = head.to_lowercase().replace(['-', '_'], " ").replace("**", " ");
    let words: Vec<&str> = head.split(|c: char| !c.is_alphanumeric() && c != '*').filter(|it| !it.is_empty()).collect();
    // It may follow a number or a letter, as in `(b) DFS`.
    let is_numbering = |word: &&str| word.len() == 1 || word.ends_with(|c: char| c.is_ascii_digit());
    let starts = 0..=words.iter().take(2).copied().take_while(is_numbering).count();
    let named = |start: usize| {
        let matching = |&algorithm: &Algorithm| {
            let lengths = names(algorithm).iter().map(|name| name.split(' ').collect::<Vec<_>>());
            lengths
                .filter(|name| words[start..].starts_with(name))
                .map(|name| (name.len(), algorithm))
                .max_by_key(|it| it.0)
        };
        let (length, algorithm) = Algorithm::ALL.iter().filter_map(matching).max_by_key(|it| it.0)?;
        let rest = words[start + length..].iter().filter(|word| !PLAIN_WORDS.split(' ').any(|plain| plain == **word));
        Some(Label { algorithm, details: rest.map(ToString::to_string).collect() })
    };
    starts.into_iter().find_map(named).filter(|_| words.len() <= MOST_WORDS_IN_A_LABEL)
}

/// By line. A name with no start after it is only a remark, or part of a program's menu.
fn labels(lines: &[Line<'_>], start: &str) -> Vec<Option<Label>> {
    let (mut labels, mut start_follows) = (Vec::new(), false);
    for line in lines.iter().rev() {
        start_follows |= line.places().any(|at| line.state(at).is_some_and(|state| state == start));
        labels.push(label_of(line.text).filter(|_| std::mem::take(&mut start_follows)));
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
    // `Beam:` may also label the nodes that a beam keeps.
    if named.iter().filter(|&&&other| other != Algorithm::Beam).count() < 2 {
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
        part.extend([if is_ours { line.text } else { "" }, "\n"]);
    }
    Ok(Some(part))
}
