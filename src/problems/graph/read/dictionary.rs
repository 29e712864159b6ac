//! Picks the graph, its estimates and its ends from among the values in JSON or in a program.

use super::draft::Draft;
use super::literal::{Content, Definition, Value, definitions};
use super::quantity::is_number;
use super::vocabulary::{Term, are_tiles, spells_board};
use super::{literal_edges, looks_like, place};
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::problems::graph::GivenGraph;
use crate::problems::graph::number::means_infinity;

const FORM: &str = "a graph in JSON or Python";

/// A value, with the variable or the key that it goes by.
type Named<'a> = (&'a str, &'a Value);

/// `None` if the text holds no list or dictionary.
pub(super) fn holds_graph(text: &str) -> Option<bool> {
    let found = tidy_definitions(text);
    let values = named_values(&found);
    if values.iter().any(|(_, value)| holds_board(value)) {
        return Some(false);
    }
    let is_graph = !graphs(&values).is_empty() || found.iter().any(is_faulty_graph);
    let has_brackets = |value: &Value| value.text().is_none();
    (is_graph
        || found.iter().any(|it| {
            it.name.is_empty() && it.value.as_ref().is_ok_and(has_brackets) && text.trim() == it.source.trim()
        }))
    .then_some(is_graph)
}

pub(super) fn read(text: &str, notes: &mut Vec<Note>) -> Result<GivenGraph> {
    let found = tidy_definitions(text);
    let is_wanted = |it: &&Definition<'_>| {
        is_faulty_graph(it) || Term::Estimate.is_in(it.name) && it.source.contains('{') && !it.source.contains(" for ")
    };
    if let Some(error) = found.iter().filter(is_wanted).find_map(|it| it.value.as_ref().err()) {
        return Err(looks_like(FORM)(Error::input(error)));
    }
    read_values(&found, notes).map_err(looks_like(FORM))
}

fn read_values(found: &[Definition<'_>], notes: &mut Vec<Note>) -> Result<GivenGraph> {
    let values = named_values(found);
    let graphs = graphs(&values);
    let Some(&(name, graph)) = graphs.first() else {
        refuse!(
            "no edges were found; give each node a dictionary of its neighbours and their costs, or a list of them"
        );
    };
    let mut draft = Draft::default();
    if graphs.len() > 1 {
        let (line, other) = (graph.line, graphs[1].1.line);
        draft.notes.push(remark!("the graph is the one on line {line}; the one on line {other} is passed over"));
    }
    let nodes = values.iter().find(|(name, _)| ["nodes", "vertices"].contains(name)).map(|(_, nodes)| *nodes);
    let described = nodes.and_then(Value::items).unwrap_or_default().iter().filter(|node| node.entries().is_some());
    described.clone().try_for_each(|node| draft.add_node(&node_name(node)?).map(drop))?;
    let form = literal_edges::add(graph, &mut draft)?;
    described.clone().try_for_each(|node| add_attributes(&node_name(node)?, node, &mut draft))?;
    for (key, attributes) in nodes.and_then(Value::entries).unwrap_or_default() {
        add_attributes(&key.name().unwrap_or_default(), attributes, &mut draft)?;
    }
    let others: Vec<Named<'_>> = values.iter().copied().filter(|(_, value)| !std::ptr::eq(*value, graph)).collect();
    add_estimates(&others, &mut draft)?;
    others.iter().for_each(|&other| add_setting(other, &mut draft));
    if found
        .iter()
        .any(|it| it.name == name && it.source.lines().next().is_some_and(|it| it.contains("UndirectedGraph(")))
    {
        draft.set_direction(false);
    }
    draft.finish(form, notes)
}

fn tidy_definitions(text: &str) -> Vec<Definition<'_>> {
    let mut found = definitions(text);
    found.iter_mut().filter_map(|definition| definition.value.as_mut().ok()).for_each(gather_loose_nodes);
    found
}

/// In `{"start": "S", "S": {…}, "A": {…}}` the nodes stand beside the settings. This puts them under a key of their own.
fn gather_loose_nodes(value: &mut Value) {
    let is_end = |key: &str| Term::Start.is(key) || Term::Goal.is(key);
    let Some(entries) = value.entries() else { return };
    if !entries.iter().any(|(key, part)| key.text().is_some_and(is_end) && part.text().is_some()) {
        return;
    }
    // A node may be called h, or Goal. Then some edge leads to it.
    let is_neighbour =
        |name: &str| entries.iter().any(|(key, part)| key.text() != Some(name) && literal_edges::leads_to(part, name));
    let is_setting = |(key, part): &(Value, Value)| {
        let is_setting_name = |key: &str| is_end(key) || Term::Estimate.is(key) || Term::Place.is(key);
        part.text().is_some() || key.text().is_some_and(|key| is_setting_name(key) && !is_neighbour(key))
    };
    let (mut settings, nodes): (Vec<_>, Vec<_>) = entries.iter().cloned().partition(is_setting);
    let has_named_graph = nodes.iter().any(|(key, _)| key.text().is_some_and(|key| Term::Edges.is_in(key)));
    let graph = Value { content: Content::Dictionary(nodes), line: value.line };
    if !has_named_graph && graph.entries().is_some_and(|nodes| nodes.len() > 1) && literal_edges::is_graph(&graph) {
        settings.push((Value { content: Content::Text("edges".into()), line: value.line }, graph));
        value.content = Content::Dictionary(settings);
    }
}

/// A dictionary that holds the parts of a problem under their names is opened up.
fn named_values<'a>(found: &'a [Definition<'_>]) -> Vec<Named<'a>> {
    let mut values = Vec::new();
    for definition in found {
        definition.value.iter().for_each(|value| open_up((definition.name, value), &mut values));
    }
    values
}

fn open_up<'a>((name, value): Named<'a>, values: &mut Vec<Named<'a>>) {
    let parts = || value.entries().unwrap_or_default().iter().filter_map(|(key, part)| Some((key.text()?, part)));
    let is_end = |(key, part): Named<'_>| {
        (Term::Start.is(key) || Term::Goal.is(key)) && part.text().is_some_and(|text| !is_number(text))
    };
    let is_edges = |(key, part): Named<'_>| {
        let is_nested = |inner: &Value| inner.text().is_none();
        let has_nested = part.items().is_some_and(|items| items.iter().any(is_nested))
            || part.entries().is_some_and(|entries| entries.iter().any(|(_, inner)| is_nested(inner)));
        Term::Edges.is_in(key) && has_nested
    };
    if parts().any(is_edges) || parts().any(is_end) || parts().count() == 1 && !literal_edges::is_graph(value) {
        parts().for_each(|part| open_up(part, values));
    } else {
        values.push((name, value));
    }
}

/// The likeliest first: one with costs, and then one that is named as a graph.
fn graphs<'a>(values: &[Named<'a>]) -> Vec<Named<'a>> {
    let is_other = |name: &str| Term::Place.is_in(name) || Term::Estimate.is_in(name) || name == "nodes";
    let mut graphs: Vec<Named<'a>> =
        values.iter().copied().filter(|(name, value)| !is_other(name) && literal_edges::is_graph(value)).collect();
    if graphs.len() > 1 {
        graphs.sort_by_cached_key(|(name, value)| (!literal_edges::has_costs(value), !Term::Edges.is_in(name)));
    }
    graphs
}

/// Whether it has a mistake, and before that something like `"A": {"B` or `[("A", "B`.
fn is_faulty_graph(definition: &Definition<'_>) -> bool {
    let is_quote = |c: char| "\"'“”‘’".contains(c);
    let begins_with_name = |text: &str| {
        let inner = text.trim_start_matches(|c: char| c.is_whitespace() || "{[(".contains(c));
        let has_bracket = text[..text.len() - inner.len()].contains(['{', '[', '(']);
        has_bracket
            && inner.starts_with(is_quote)
            && inner.trim_start_matches(is_quote).starts_with(char::is_alphabetic)
    };
    let source = definition.source;
    let has_neighbours = || source.contains('{') && source.split(':').skip(1).any(begins_with_name);
    let is_named = Term::Edges.is_in(definition.name)
        && source.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with(['{', '[']));
    definition.value.is_err() && !source.contains(" for ") && (is_named || has_neighbours())
}

fn holds_board(value: &Value) -> bool {
    match &value.content {
        Content::Text(text) => {
            spells_board(text)
                && !text.contains(char::is_alphabetic)
                && text.len() < 20
                && are_tiles(text.matches(|c: char| c.is_ascii_digit() || c == '_'), 0)
        }
        Content::List(items) => {
            let rows = items.iter().map(|item| item.texts().or_else(|| Some(vec![item.text()?])));
            let tiles = rows.collect::<Option<Vec<_>>>().unwrap_or_default().concat();
            tiles.len() >= 8 && !tiles.is_sorted_by_key(|tile| (tile.len(), *tile)) && are_tiles(tiles, 0)
        }
        Content::Dictionary(entries) => {
            entries.iter().any(|(key, value)| key.text().is_some_and(|key| !is_number(key)) && holds_board(value))
        }
    }
}

fn node_name(node: &Value) -> Result<String> {
    let name = ["id", "name", "label"].into_iter().find_map(|key| node.find(|it| it == key)).and_then(Value::name);
    name.ok_or_else(|| Error::Input(format!("line {}: a node has no id or name", node.line)))
}

fn is_estimate(value: &Value) -> bool {
    value.text().is_some_and(|text| is_number(text) || means_infinity(text))
}

fn point(value: &Value) -> Option<[f64; 2]> {
    let [x, y] = value.texts()?[..] else { return None };
    place(x.parse().ok()?, y.parse().ok()?)
}

fn add_attributes(name: &str, attributes: &Value, draft: &mut Draft) -> Result<()> {
    for (key, value) in attributes.entries().unwrap_or_default() {
        match key.text().unwrap_or_default() {
            key if Term::Place.is(key) => draft.place(name, point(value)),
            key if Term::Estimate.is(key) => {
                draft.add_estimate("h", name, value.text().unwrap_or_default(), value.line)?
            }
            key if Term::Estimate.is_in(key) && is_estimate(value) => {
                draft.add_estimate(key, name, value.text().unwrap_or_default(), value.line)?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// A dictionary from nodes to numbers is h. Where there are several, each keeps its own name.
fn add_estimates(values: &[Named<'_>], draft: &mut Draft) -> Result<()> {
    let fits = |(name, value): &&Named<'_>| {
        let entries = value.entries().unwrap_or_default();
        let is_known = |(key, h): &&(Value, Value)| key.name().is_some_and(|it| draft.has_node(&it)) && is_estimate(h);
        let known = entries.iter().filter(is_known).count();
        let is_named = Term::Estimate.is_in(name);
        is_named && known > 0 || known >= 2 && 2 * known >= entries.len().max(draft.node_count())
    };
    let tables: Vec<&Named<'_>> = values.iter().filter(fits).collect();
    let usual = tables.iter().position(|(name, _)| tables.len() == 1 || Term::Estimate.is(name));
    for (at, (name, table)) in tables.iter().enumerate() {
        let attribute = if Some(at) == usual { "h" } else { name };
        if attribute == "h" && !Term::Estimate.is_in(name) {
            draft.notes.push(remark!("the dictionary on line {} was read as the estimates", table.line));
        }
        for (key, h) in table.entries().unwrap_or_default() {
            draft.add_estimate(attribute, &key.name().unwrap_or_default(), &h.name().unwrap_or_default(), h.line)?;
        }
    }
    Ok(())
}

fn add_setting((name, value): Named<'_>, draft: &mut Draft) {
    let is_node = |name: &String| draft.has_node(name);
    let key = name.rsplit('.').next().unwrap_or(name);
    if Term::Start.is(key) && draft.start.as_ref().is_none_or(|start| !is_node(start)) {
        draft.start = value.name();
    } else if Term::Goal.is(key) && !draft.goals.iter().any(is_node) {
        let listed = value.items().unwrap_or(std::slice::from_ref(value)).iter().filter_map(Value::name).collect();
        draft.goals = value.name().filter(is_node).map_or(listed, |goal| vec![goal]);
    } else if key == "directed" {
        value.text().into_iter().for_each(|text| draft.set_direction(text.eq_ignore_ascii_case("true")));
    } else if Term::Place.is_in(key) {
        for (node, pos) in value.entries().unwrap_or_default() {
            draft.place(&node.name().unwrap_or_default(), point(pos));
        }
    } else if key == "graph" {
        let settings = value.entries().unwrap_or_default().iter().filter_map(|(key, value)| Some((key.text()?, value)));
        settings.for_each(|setting| add_setting(setting, draft));
    }
}
