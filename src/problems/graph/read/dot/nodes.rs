//! A DOT file's nodes: their names, places and estimates.

use std::collections::{BTreeSet, HashSet};

use super::statements::{Attributes, Statements};
use super::{Located, given, labels, read_number};
use crate::base::error::{Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::words::{line_at, shortened, with_plain_characters};
use crate::problems::graph::number::Number;
use crate::problems::graph::read::quantity::is_plain_number;
use crate::problems::graph::read::{MOST_ATTRIBUTES, check_name, place};
use crate::problems::graph::{Graph, Vertex};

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

/// The graph, without its edges.
pub(super) fn read(text: &str, statements: &Statements, notes: &mut Vec<Note>) -> Result<Graph> {
    let ids = || statements.nodes.iter().map(|(id, _)| id.clone());
    let names =
        ["name", "label"].into_iter().find_map(|attribute| Some((attribute, names_from(statements, attribute)?)));
    let vertex = |(name, (_, attributes)): (String, &(String, Attributes))| {
        check_name(&name)?;
        let pos = given(attributes, "pos").map(|pos| read_place(text, pos, &name)).transpose()?;
        Ok(Vertex { name, pos })
    };
    let all_names = names.as_ref().map_or_else(|| ids().collect(), |(_, names)| names.clone());
    let vertices = all_names.into_iter().zip(&statements.nodes).map(vertex).collect::<Result<_>>()?;
    let mut graph = Graph::new(statements.directed, vertices)?;
    if let Some((attribute, _)) = names {
        graph.file_names = ids().zip(0..).collect();
        notes.push(remark!(
            "the nodes are only numbered, so each is called by its {attribute}: {} is '{}'",
            statements.nodes[0].0,
            graph.name(0)
        ));
    }
    notes.extend(note_on_twin_names(&graph));
    add_estimates(text, statements, &mut graph, notes)?;
    Ok(graph)
}

/// As `A` and a full-width `Ａ` are.
fn note_on_twin_names(graph: &Graph) -> Option<Note> {
    let mut plain_names = HashSet::new();
    let name = &graph.vertices().find(|vertex| !plain_names.insert(with_plain_characters(&vertex.name)))?.name;
    Some(remark!(
        "two nodes look like '{name}' but are written with different characters, such as full-width letters; if they \
         are one, spell them alike"
    ))
}

/// igraph and petgraph number the nodes, and put their names in an attribute.
fn names_from(statements: &Statements, attribute: &str) -> Option<Vec<String>> {
    let name = |(id, attributes): &(String, Attributes)| {
        let name = labels::estimate(given(attributes, attribute)?.0).1;
        (id.bytes().all(|byte| byte.is_ascii_digit()) && !name.is_empty() && !name.contains("\\N")).then_some(name)
    };
    let names: Vec<String> = statements.nodes.iter().map(name).collect::<Option<_>>()?;
    let are_distinct = names.iter().collect::<HashSet<_>>().len() == names.len();
    let are_new = !names.iter().eq(statements.nodes.iter().map(|(id, _)| id));
    (are_distinct && are_new).then_some(names)
}

/// As Graphviz writes it, `1,2!`, or as networkx does: `(1, 2)`, `[1. 2.]` or `(np.float64(1.0), np.float64(2.0))`.
fn read_place(text: &str, (value, offset): Located<'_>, name: &str) -> Result<[f64; 2]> {
    let parts = value.split(|c: char| c.is_whitespace() || ",!()[]".contains(c));
    let mut numbers = parts.filter(|part| !part.is_empty() && !part.starts_with("np.")).map(str::parse::<f64>);
    if let (Some(Ok(x)), Some(Ok(y))) = (numbers.next(), numbers.next())
        && let Some(pos) = place(x, y)
    {
        return Ok(pos);
    }
    refuse!("line {}: the pos of node '{name}', '{}', is not \"x,y\"", line_at(text, offset), shortened(value, 30))
}

fn add_estimates(text: &str, statements: &Statements, graph: &mut Graph, notes: &mut Vec<Note>) -> Result<()> {
    let nodes = || statements.nodes.iter().map(|(_, attributes)| attributes);
    let names: BTreeSet<&str> = nodes().flat_map(|attributes| attributes.keys().map(AsRef::as_ref)).collect();
    if names.len() > MOST_ATTRIBUTES {
        refuse!("the nodes have more than {MOST_ATTRIBUTES} different attributes, which is the limit");
    }
    let is_names = |name: &str| name == "name" && !graph.file_names.is_empty();
    let mut all: Vec<(&str, Vec<_>)> = names
        .into_iter()
        .filter(|name| !DRAWING_ATTRIBUTES.contains(name) && !is_names(name))
        .map(|name| (name, nodes().map(|it| given(it, name).map(|(value, at)| (value.to_owned(), at))).collect()))
        .collect();
    let in_labels: Vec<_> = nodes().map(estimate_in_label).collect();
    if let Some((_, values)) = all.iter().find(|(name, _)| *name == "h") {
        notes.extend(note_on_other_h(graph, values, &in_labels));
    } else if in_labels.iter().any(Option::is_some) {
        notes.push("no node has an attribute h, so h is read from the labels".into());
        all.push(("h", in_labels));
    } else if nodes().any(has_number_in_label) {
        notes.push("the numbers in the nodes' labels are not read as estimates; to give one, write h=3".into());
    }
    for (attribute, values) in all {
        let read = |(vertex, value): (usize, &Option<(String, usize)>)| {
            let what = || format!("the {attribute} of node '{}'", graph.name(vertex));
            value.as_ref().map(|(value, at)| read_number(text, (value, *at), Number::parse_estimate, what)).transpose()
        };
        let values = values.iter().enumerate().map(read).collect::<Result<_>>();
        graph.estimates.insert(attribute.into(), values.map_err(|error| error.to_string()));
    }
    Ok(())
}

fn estimate_in_label(attributes: &Attributes) -> Option<(String, usize)> {
    let (labels, estimate) = (["label", "xlabel"].into_iter(), |label| labels::estimate(label).0);
    labels.filter_map(|name| given(attributes, name)).find_map(|(label, offset)| Some((estimate(label)?, offset)))
}

/// As `S\n3`, `S (3)` and an `xlabel` of `3` have.
fn has_number_in_label(attributes: &Attributes) -> bool {
    let label = given(attributes, "label").map(|(label, _)| labels::lines(&label.replace(" (", "\n").replace(')', "")));
    label.is_some_and(|lines| lines.iter().skip(1).any(|line| is_plain_number(line)))
        || given(attributes, "xlabel").is_some_and(|(label, _)| is_plain_number(label))
}

type Written = [Option<(String, usize)>];

fn note_on_other_h(graph: &Graph, attributes: &Written, labels: &Written) -> Option<Note> {
    attributes.iter().zip(labels).enumerate().find_map(|(vertex, (attribute, label))| {
        let ((h, _), (shown, _)) = (attribute.as_ref()?, label.as_ref()?);
        (Number::parse_estimate(h) != Number::parse_estimate(shown))
            .then(|| remark!("node '{}' has h={h}, which is used, though its label says {shown}", graph.name(vertex)))
    })
}
