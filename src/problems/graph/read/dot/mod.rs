//! Gives a DOT file its meaning for search: costs, estimates, places and ends.

mod edges;
mod labels;
mod nodes;
mod statements;
mod syntax;

pub(super) use syntax::{has_dot_body, has_dot_heading};

use self::statements::{Attributes, Statements};
use crate::base::error::{Error, Result};
use crate::base::note::{Note, remark};
use crate::base::words::{counted, line_at, shortened};
use crate::problems::graph::Graph;
use crate::problems::graph::number::Number;
use crate::search::ParseCostError;

/// A value, and its offset in the text.
type Located<'a> = (&'a str, usize);

pub(super) fn read(text: &str, notes: &mut Vec<Note>) -> Result<Graph> {
    let mut statements = Statements::read(text)?;
    leave_out_invisible(&mut statements, notes);
    let mut graph = nodes::read(text, &statements, notes)?;
    edges::add(text, &statements, &mut graph, notes)?;
    for (setting, value) in &statements.settings {
        // In the file, a number means the node that has it there.
        let name = graph.file_names.get(&**value).map_or(&**value, |&vertex| graph.name(vertex)).to_owned();
        match &**setting {
            "start" => graph.start = Some(name),
            "goal" | "goals" => graph.goals.push(name),
            _ => {}
        }
    }
    Ok(graph)
}

/// An empty value is how DOT takes a default back.
fn given<'a>(attributes: &'a Attributes, name: &str) -> Option<Located<'a>> {
    attributes.get(name).map(|(value, offset)| (value.trim(), *offset)).filter(|(value, _)| !value.is_empty())
}

fn read_number(
    text: &str,
    (value, offset): Located<'_>,
    parse: fn(&str) -> Result<Number, ParseCostError>,
    what: impl FnOnce() -> String,
) -> Result<Number> {
    parse(value).map_err(|error| {
        Error::Input(format!("line {}: {}, '{}', {error}", line_at(text, offset), what(), shortened(value, 30)))
    })
}

/// Invisible edges only arrange a picture. So does an invisible node that no edge enters, such as the tail of the
/// arrow that marks a start.
fn leave_out_invisible(statements: &mut Statements, notes: &mut Vec<Note>) {
    let is_invisible = |attributes: &Attributes| given(attributes, "style").is_some_and(|(it, _)| it.contains("invis"));
    let Statements { nodes, edges, directed, .. } = statements;
    if let Some((from, to, _)) = edges.iter().find(|(.., attributes)| is_invisible(attributes)) {
        let count = counted(edges.iter().filter(|(.., attributes)| is_invisible(attributes)).count(), "edge");
        let (from, to) = (&nodes[*from].0, &nodes[*to].0);
        notes.push(remark!("the search leaves out {count} with style=invis (first: from {from} to {to})"));
        edges.retain(|(.., attributes)| !is_invisible(attributes));
    }
    let mut is_kept: Vec<bool> = nodes.iter().map(|(_, attributes)| !is_invisible(attributes)).collect();
    for &(from, to, _) in &*edges {
        is_kept[to] = true;
        is_kept[from] |= !*directed;
    }
    let Some(first) = is_kept.iter().position(|kept| !kept) else { return };
    let count = counted(is_kept.iter().filter(|kept| !**kept).count(), "node");
    notes.push(remark!("the search leaves out {count} with style=invis (first: '{}')", nodes[first].0));
    let numbers: Vec<usize> =
        is_kept.iter().scan(0, |next, &kept| Some(std::mem::replace(next, *next + usize::from(kept)))).collect();
    edges.retain(|&(from, ..)| is_kept[from]);
    edges.iter_mut().for_each(|(from, to, _)| (*from, *to) = (numbers[*from], numbers[*to]));
    let mut is_kept = is_kept.into_iter();
    nodes.retain(|_| is_kept.next() == Some(true));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(text: &str) -> String {
        match read(text, &mut Vec::new()) {
            Ok(graph) => graph
                .edges()
                .map(|(from, to, cost)| format!("{}>{}:{cost}", graph.name(from), graph.name(to)))
                .collect::<Vec<_>>()
                .join(" "),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn follows_dot_as_graphviz_does() {
        for (text, expected) in [
            ("digraph { a -> b -> c [cost=2] }", "a>b:2 b>c:2"),
            (
                "DiGraph G { Zürich -> \"New \" + \"York\" [label=\"0\"]; 東京 -> 東京 }",
                "Zürich>New York:0 東京>東京:1",
            ),
            ("graph { edge [weight=3] a -- {b; c} { edge [weight=4] b -- c } c -- a }", "a>b:3 a>c:3 b>c:4 c>a:3"),
            ("digraph { a:n -> b:p:s [label=<<b>x</b>>] [cost=1e1] # note\n a -> b }", "a>b:10 a>b:1"),
            ("digraph { subgraph s { edge [cost=5] { b } } a -> subgraph s { b -> c } }", "b>c:5 a>b:1 a>c:1"),
            ("graph { a -- b [key=k, cost=2] b -- a [key=k, cost=7] a -- b [key=j] }", "a>b:7 a>b:1"),
            ("digraph { a -> b -> c; a -> c [style=\"invis\"] }", "a>b:1 b>c:1"),
            ("strict graph { a -- b [cost=2]; b -- a [cost=5] }", "a>b:5"),
            ("digraph { a, b -> c; nodes -> edges; \"q\\\"\\\\\" -> -1.5 }", "a>c:1 b>c:1 nodes>edges:1 q\"\\>-1.5:1"),
            ("digraph { a -> b [label=9, weight=8, cost=7] b -> c [label=9 weight=8] }", "a>b:7 b>c:8"),
        ] {
            assert_eq!(edges(text), expected, "{text}");
        }
    }

    #[test]
    fn mistakes_name_their_place() {
        for (text, message) in [
            ("digraph {\na -> b [cost=-2] }", "line 2: the cost of edge a -> b, '-2', is negative"),
            ("digraph { a -> b [cost=\"2,5\"] }", "'2,5', is not a number"),
            ("digraph {\n\na -- b }", "line 3: a digraph's edges are written ->"),
            ("digraph {\na -> \"b }", "line 2: this quote is never closed"),
            ("digraph {\na -> b\n", "but found the end of the file"),
            ("digraph { a [pos=\"1\"] }", "the pos of node 'a'"),
            (&format!("digraph {}", "{".repeat(100_000)), "nested more than 32 deep"),
            (&format!("digraph {{ a [label={}", "<".repeat(100_000)), "nested more than 32 deep"),
        ] {
            assert!(edges(text).contains(message), "{}", edges(text));
        }
    }

    #[test]
    fn a_product_of_subgraphs_is_refused_before_it_is_built() {
        let names = (0..1000).map(|n| n.to_string()).collect::<Vec<_>>().join(" ");
        assert!(edges(&format!("digraph {{ {{{names}}} -> {{{names}}} }}")).contains("more than 500,000 edges"));
    }
}
