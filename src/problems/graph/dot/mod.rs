//! Gives a DOT file its meaning for search: costs, estimates, places and ends.

mod statements;
mod syntax;

use std::collections::BTreeSet;

pub(crate) use syntax::looks_like_dot;

use self::statements::{Attributes, Statements};
use super::{Graph, Vertex};
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::words::{counted, line_at, shortened, with_plain_line_ends};
use crate::search::{Cost, ParseCostError};

const LONGEST_NAME: usize = 200;
const MOST_ESTIMATES: usize = 40;

/// Node attributes that Graphviz has its own use for.
const DRAWING_ATTRIBUTES: [&str; 14] = [
    "label",
    "xlabel",
    "pos",
    "width",
    "height",
    "fontsize",
    "penwidth",
    "margin",
    "peripheries",
    "sides",
    "color",
    "fillcolor",
    "group",
    "id",
];

/// Reads a graph, adding to `notes` whatever the user may not have meant.
pub(crate) fn read_dot(text: &str, notes: &mut Vec<Note>) -> Result<Graph> {
    let text = with_plain_line_ends(text);
    let statements = Statements::read(&text)?;
    let mut reader = Reader { text: &text, statements: &statements, rounded: false };
    let vertices =
        statements.nodes.iter().map(|(name, attributes)| reader.vertex(name, attributes)).collect::<Result<_>>()?;
    let mut graph = Graph::new(statements.directed, vertices)?;
    reader.add_edges(&mut graph, notes)?;

    let names: BTreeSet<&str> =
        statements.nodes.iter().flat_map(|(_, attributes)| attributes.keys().map(AsRef::as_ref)).collect();
    if names.len() > MOST_ESTIMATES {
        refuse!("the nodes have more than {MOST_ESTIMATES} different attributes, which is the limit");
    }
    for name in names.into_iter().filter(|name| !DRAWING_ATTRIBUTES.contains(name)) {
        let estimates = reader.estimates(name).map_err(|error| error.to_string());
        graph.estimates.insert(name.into(), estimates);
    }
    for (name, value) in &statements.settings {
        match &**name {
            "start" => graph.start = Some(value.to_string()),
            "goal" | "goals" => graph.goals.push(value.to_string()),
            _ => {}
        }
    }
    if reader.rounded {
        notes.push("numbers with more than six decimal places were rounded to six".into());
    }
    Ok(graph)
}

struct Reader<'a> {
    text: &'a str,
    statements: &'a Statements,
    rounded: bool,
}

/// An empty value is how DOT takes a default back.
fn given<'a>(attributes: &'a Attributes, name: &str) -> Option<(&'a str, usize)> {
    attributes.get(name).map(|(value, offset)| (value.trim(), *offset)).filter(|(value, _)| !value.is_empty())
}

impl Reader<'_> {
    fn number(&mut self, (value, offset): (&str, usize), what: impl FnOnce() -> String) -> Result<Cost> {
        let (cost, rounded) = Cost::parse_rounding(value).map_err(|error| {
            Error::Input(format!(
                "line {}: {}, '{}', {error}",
                line_at(self.text, offset),
                what(),
                shortened(value, 30)
            ))
        })?;
        self.rounded |= rounded;
        Ok(cost)
    }

    fn vertex(&self, name: &str, attributes: &Attributes) -> Result<Vertex> {
        if name.chars().count() > LONGEST_NAME {
            refuse!("node '{}' has a name of over {LONGEST_NAME} characters, which is the limit", shortened(name, 30));
        }
        let place = |(value, offset): (&str, usize)| {
            let numbers: Vec<_> =
                value.trim_end_matches('!').split(',').map(|number| number.trim().parse::<f64>()).collect();
            match numbers[..] {
                [Ok(x), Ok(y), ..] if x.abs() < 1e12 && y.abs() < 1e12 => Ok([x, y]),
                _ => refuse!(
                    "line {}: the pos of node '{name}', '{}', is not \"x,y\"",
                    line_at(self.text, offset),
                    shortened(value, 30)
                ),
            }
        };
        Ok(Vertex { name: name.into(), pos: given(attributes, "pos").map(place).transpose()? })
    }

    fn add_edges(&mut self, graph: &mut Graph, notes: &mut Vec<Note>) -> Result<()> {
        let statements = self.statements;
        let (mut unpriced, mut seems_priced, mut redirected) = (Vec::new(), false, None);
        for (from, to, attributes) in &statements.edges {
            let name = || {
                format!(
                    "{} {} {}",
                    statements.nodes[*from].0,
                    if statements.directed { "->" } else { "--" },
                    statements.nodes[*to].0
                )
            };
            let label = given(attributes, "label");
            let numeric_label =
                label.filter(|(label, _)| Cost::parse_rounding(label) != Err(ParseCostError::NotANumber));
            let cost = match given(attributes, "cost").or_else(|| given(attributes, "weight")).or(numeric_label) {
                Some(value) => self.number(value, || format!("the cost of edge {}", name()))?,
                None => {
                    seems_priced |= attributes.iter().any(|(name, (value, _))| match &**name {
                        "label" => value.contains(|c: char| c.is_ascii_digit()),
                        "penwidth" | "fontsize" | "arrowsize" | "minlen" | "color" | "id" => false,
                        _ => value.trim().parse::<Cost>().is_ok(),
                    });
                    unpriced.push(if unpriced.is_empty() { name() } else { String::new() });
                    Cost::ONE
                }
            };
            if given(attributes, "dir")
                .is_some_and(|(dir, _)| dir != if statements.directed { "forward" } else { "none" })
            {
                redirected.get_or_insert_with(name);
            }
            graph.add_edge(*from, *to, cost);
        }
        if let Some(first) = unpriced.first().filter(|_| seems_priced || unpriced.len() < statements.edges.len()) {
            notes.push(remark!(
                "no cost, weight or numeric label was found on {} (first: {first}), so 1 is used",
                counted(unpriced.len(), "edge")
            ));
        }
        notes.extend(redirected.map(|edge| {
            remark!("'dir' on edge {edge} only changes how Graphviz draws it; the search does not follow it")
        }));
        Ok(())
    }

    fn estimates(&mut self, attribute: &str) -> Result<Vec<Cost>> {
        let statements = self.statements;
        let estimate = |(name, attributes): &(String, Attributes)| match given(attributes, attribute) {
            Some(value) => self.number(value, || format!("the {attribute} of node '{name}'")),
            None => refuse!("node '{name}' has no {attribute}, though other nodes do; give every node one"),
        };
        statements.nodes.iter().map(estimate).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edges(text: &str) -> String {
        match read_dot(text, &mut Vec::new()) {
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
