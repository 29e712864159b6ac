//! Reads the edges in one value of JSON or of a program.

use std::collections::HashSet;

use super::draft::{Draft, Link};
use super::literal::{Content, Value};
use super::quantity::is_number;
use super::rows::Row;
use super::table;
use super::vocabulary::{Term, are_tiles, is_empty_mark, spells_board};
use crate::base::error::{Error, Result};
use crate::problems::graph::number::means_infinity;

/// A dictionary's links, with the mistakes among them.
type Links = Vec<Result<Link>>;

pub(super) fn is_graph(value: &Value) -> bool {
    if let Some(rows) = rows(value) {
        return table::holds_graph(&rows[..rows.len().min(5000)]);
    }
    let all = links(value);
    let links: Vec<&Link> = all.iter().flatten().collect();
    let tails: HashSet<String> = value.entries().unwrap_or_default().iter().filter_map(|(key, _)| key.name()).collect();
    let is_word = |name: &str| name.starts_with(char::is_alphabetic) && !is_empty_mark(name) && !spells_board(name);
    let is_likely = |link: &&&Link| {
        let is_priced = link.cost.as_deref().is_none_or(is_cost);
        tails.contains(&link.to) || is_word(&link.to) && is_priced || value.items().is_some() || has_pair_keys(value)
    };
    2 * links.iter().filter(is_likely).count() >= all.len().max(1) || links.len() == all.len() && is_tree_like(&links)
}

/// Whether an edge leads to every key but one, as in `{1: [2, 3], 2: [4, 5]}`, whose leaves have no keys.
fn is_tree_like(links: &[&Link]) -> bool {
    let tails: HashSet<&str> = links.iter().map(|link| link.from.as_str()).collect();
    let heads = || links.iter().map(|link| link.to.as_str());
    let roots = tails.difference(&heads().collect()).count();
    let are_rows_of_a_board = heads().any(|head| head == "0") && are_tiles(heads(), 1);
    tails.len() > 1 && roots <= 1 && links.iter().all(|link| link.from != link.to) && !are_rows_of_a_board
}

pub(super) fn has_costs(value: &Value) -> bool {
    match rows(value) {
        Some(rows) => rows.iter().any(|row| row.cells.len() > 2),
        None => links(value).iter().flatten().any(|link| link.cost.is_some()),
    }
}

/// Whether one of a node's neighbours has this name.
pub(super) fn leads_to(neighbours: &Value, name: &str) -> bool {
    links_from("", neighbours, &HashSet::new()).iter().flatten().any(|link| link.to == name)
}

/// Returns the form that the edges have.
pub(super) fn add(value: &Value, draft: &mut Draft) -> Result<&'static str> {
    if let Some(rows) = rows(value) {
        let (form, outcome) = table::fill(&rows, draft);
        return outcome.map(|()| form);
    }
    let mut keys = HashSet::new();
    for (key, _) in value.entries().filter(|_| !has_pair_keys(value)).unwrap_or_default() {
        let name = key.name().ok_or_else(|| mistake(key, "a key is not the name of a node"))?;
        draft.add_node(&name)?;
        if !keys.insert(name.clone()) {
            return Err(mistake(key, &format!("'{name}' is a key twice; give all its neighbours in one place")));
        }
    }
    links(value).into_iter().try_for_each(|link| draft.add_link(link?))?;
    Ok(if value.entries().is_some() { "a dictionary" } else { "an edge list" })
}

fn mistake(value: &Value, cause: &str) -> Error {
    Error::Input(format!("line {}: {cause}", value.line))
}

fn is_cost(text: &str) -> bool {
    is_number(text) || means_infinity(text)
}

/// A list of plain lists is read as the lines of a file are.
fn rows(value: &Value) -> Option<Vec<Row>> {
    let row = |item: &Value| Some(Row::of_cells(item.texts()?.into_iter().map(String::from).collect(), item.line));
    value
        .items()?
        .iter()
        .map(row)
        .collect::<Option<Vec<Row>>>()
        .filter(|rows| rows.iter().all(|it| !it.cells.is_empty()))
}

/// As in `{("A", "B"): 5}`.
fn has_pair_keys(value: &Value) -> bool {
    let is_pair = |(key, cost): &(Value, Value)| key.items().is_some_and(|it| it.len() == 2) && cost.text().is_some();
    value.entries().is_some_and(|entries| entries.iter().all(is_pair))
}

fn links(value: &Value) -> Links {
    let unreadable = |item: &Value| mistake(item, "this is not an edge; give two names and a cost");
    match &value.content {
        Content::Text(_) => Vec::new(),
        Content::List(items) => items.iter().map(|item| listed_link(item).ok_or_else(|| unreadable(item))).collect(),
        Content::Dictionary(entries) if has_pair_keys(value) => {
            let link = |(key, cost): &(Value, Value)| {
                let [from, to] = key.items()? else { return None };
                Some(with_details(&from.name()?, &to.name()?, Some(cost))?.one_way())
            };
            entries.iter().map(|entry| link(entry).ok_or_else(|| unreadable(&entry.0))).collect()
        }
        Content::Dictionary(entries) => {
            let keys = entries.iter().filter_map(|(key, _)| key.name()).collect();
            entries
                .iter()
                .flat_map(|(key, neighbours)| links_from(&key.name().unwrap_or_default(), neighbours, &keys))
                .collect()
        }
    }
}

/// `("A", "B", {"weight": 5})` or `{"source": "A", "target": "B", "weight": 5}`.
fn listed_link(item: &Value) -> Option<Link> {
    let (from, to, details) = match item.items() {
        Some([from, to, details]) if details.items().is_none_or(<[_]>::is_empty) => (from, to, details),
        Some(_) => return None,
        None => (item.find(|key| Term::From.is(key))?, item.find(|key| Term::To.is(key))?, item),
    };
    let link = with_details(&from.name()?, &to.name()?, Some(details))?;
    (!spells_board(&link.from) && from.texts().is_none_or(|it| it.len() < 4)).then_some(link)
}

/// `details` is the cost, or a dictionary of the edge's attributes.
fn with_details(from: &str, to: &str, details: Option<&Value>) -> Option<Link> {
    let link = |cost, line| Link::new(from, to, cost, line);
    let Some(details) = details else { return Some(link(None, 0)) };
    match &details.content {
        Content::Text(cost) => Some(link(Some(cost), details.line)),
        Content::List(items) => items.is_empty().then(|| link(None, details.line)),
        Content::Dictionary(_) => {
            let cost = details.find(|key| key == "cost").or_else(|| details.find(|key| Term::Cost.is_in(key)));
            let action = details.find(|key| key == "action").and_then(Value::name);
            let has_other_number = details.entries()?.iter().any(|(key, value)| {
                value.text().is_none_or(is_number)
                    && !key
                        .text()
                        .is_some_and(|key| Term::From.is(key) || Term::To.is(key) || Term::Node.is(key) || key == "key")
            });
            (cost.is_some() || !has_other_number)
                .then(|| Link { action, ..link(cost.and_then(Value::text), details.line) })
        }
    }
}

fn links_from(from: &str, neighbours: &Value, keys: &HashSet<String>) -> Links {
    let finish = |link: Option<Link>, at: &Value| {
        let link =
            link.ok_or_else(|| mistake(at, &format!("a neighbour of '{from}' is not a name, or a name and a cost")));
        link.map(|link| Link { line: at.line, ..link.one_way() })
    };
    match &neighbours.content {
        Content::Text(text) if is_empty_mark(text) => Vec::new(),
        Content::Text(_) => vec![Err(mistake(neighbours, &format!("the neighbours of '{from}' are not in brackets")))],
        Content::List(items) => items.iter().map(|item| finish(neighbour(from, item, keys), item)).collect(),
        Content::Dictionary(entries) => {
            let link = |(to, details): &(Value, Value)| with_details(from, &to.name()?, Some(details));
            entries.iter().map(|entry| finish(link(entry), &entry.0)).collect()
        }
    }
}

/// `"B"`, `("B", 5)`, `(5, "B")`, `("B", "go east", 5)`, `{"to": "B", "cost": 5}` or `{"B": 5}`.
fn neighbour(from: &str, item: &Value, keys: &HashSet<String>) -> Option<Link> {
    if let Some(name) = item.name().filter(|name| item.text().is_some() || keys.contains(name)) {
        return with_details(from, &name, None);
    } else if let Some(to) =
        item.find(|key| key.len() > 1 && (Term::To.is(key) || Term::Node.is(key))).filter(|to| to.text().is_some())
    {
        return with_details(from, &to.name()?, Some(item));
    } else if let Some([(to, cost)]) = item.entries() {
        return with_details(from, &to.name()?, Some(cost));
    }
    let is_numeric = |value: &Value| value.text().is_some_and(is_cost);
    match item.items()? {
        [cost, to] if is_numeric(cost) && to.text().is_some() && !is_numeric(to) => {
            with_details(from, &to.name()?, Some(cost))
        }
        [to, cost] => with_details(from, &to.name()?, Some(cost)),
        [one, other, cost] if !is_numeric(other) => {
            let (one, other) = (one.name()?, other.name()?);
            let (to, action) = if keys.contains(&other) && !keys.contains(&one) { (other, one) } else { (one, other) };
            Some(Link { action: Some(action), ..with_details(from, &to, Some(cost))? })
        }
        _ => None,
    }
}
