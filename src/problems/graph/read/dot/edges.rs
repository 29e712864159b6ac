//! A DOT file's edges: what each costs, and what its move is called.

use super::statements::{Attributes, Statements};
use super::{given, labels, read_number};
use crate::base::error::Result;
use crate::base::note::{Note, remark};
use crate::base::words::{counted, shortened};
use crate::problems::graph::number::Number;
use crate::problems::graph::read::LONGEST_NAME;
use crate::problems::graph::read::quantity::{is_plain_number, is_same_unit, split_unit};
use crate::problems::graph::{Edge, Graph};
use crate::search::Cost;

/// Edge attributes whose numbers are surely no costs.
const DRAWING_ATTRIBUTES: [&str; 8] = ["penwidth", "fontsize", "arrowsize", "minlen", "color", "id", "key", "action"];

/// What a label says of its edge.
#[derive(Default)]
struct Label {
    /// With its offset in the text.
    cost: Option<(String, usize)>,
    words: String,
}

/// The first edge of which each thing is true, for the notes.
#[derive(Default)]
struct Remarks {
    unpriced: Option<String>,
    unpriced_count: usize,
    seems_priced: bool,
    against_label: Option<Note>,
    by_len: Option<Note>,
    redirected: Option<Note>,
}

pub(super) fn add(text: &str, statements: &Statements, graph: &mut Graph, notes: &mut Vec<Note>) -> Result<()> {
    let has_units = has_one_unit(statements);
    let arrow = if graph.directed { "->" } else { "--" };
    let mut remarks = Remarks::default();
    for &(from, to, ref attributes) in &statements.edges {
        let name = || format!("{} {arrow} {}", graph.name(from), graph.name(to));
        let [label, xlabel] = ["label", "xlabel"].map(|name| read_label(attributes, name, has_units));
        let attribute = |name| given(attributes, name).map(|(value, offset)| (value.to_owned(), offset));
        let shown = label.cost.or(xlabel.cost);
        remarks.look_at(attributes, shown.as_ref().map(|(cost, _)| cost.as_str()), graph.directed, name);
        let cost = match attribute("cost").or(attribute("weight")).or(shown).or(attribute("len")) {
            Some((value, at)) => {
                read_number(text, (&value, at), Number::parse, || format!("the cost of edge {}", name()))?
            }
            None => Number::exact(Cost::ONE),
        };
        let action = attribute("action").map_or(label.words, |(action, _)| action);
        let action = (!action.is_empty()).then(|| shortened(&action, LONGEST_NAME).into());
        graph.edges.push(Edge { from, to, cost, action });
    }
    remarks.add_to(notes, graph.edges.len());
    Ok(())
}

/// `5 km` is a cost among others in km, but `2 cannibals` beside `1 missionary` names a move.
fn has_one_unit(statements: &Statements) -> bool {
    let shown = statements.edges.iter().filter_map(|(.., it)| given(it, "label").or_else(|| given(it, "xlabel")));
    let texts: Vec<String> = shown.map(|(label, _)| labels::lines(label).join(" ")).collect();
    let mut units = texts.iter().filter_map(|text| split_unit(text)).map(|(_, unit)| unit).filter(|it| !it.is_empty());
    units.next().is_some_and(|usual| units.all(|unit| is_same_unit(unit, usual)))
}

fn read_label(attributes: &Attributes, name: &str, has_units: bool) -> Label {
    let Some((label, offset)) = given(attributes, name) else { return Label::default() };
    let (keyed, words) = labels::keyed_cost(label);
    let bare = words.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')).unwrap_or(&words);
    let quantity = split_unit(bare).filter(|(number, unit)| is_plain_number(number) && (has_units || unit.is_empty()));
    match (keyed, quantity) {
        (Some(cost), _) => Label { cost: Some((cost, offset)), words },
        (None, Some((cost, _))) => Label { cost: Some((cost.into(), offset)), words: String::new() },
        (None, None) => Label { cost: None, words },
    }
}

impl Remarks {
    /// `shown` is the cost in the edge's label.
    fn look_at(&mut self, attributes: &Attributes, shown: Option<&str>, directed: bool, name: impl Fn() -> String) {
        let value = |name| given(attributes, name).map(|(value, _)| value);
        match (value("cost"), value("weight"), shown, value("len")) {
            (None, Some(weight), Some(shown), _) if Number::parse(weight) != Number::parse(shown) => {
                self.against_label.get_or_insert_with(|| {
                    remark!(
                        "edge {} costs its weight, {weight}, though its label says {shown}; give it a cost to choose",
                        name()
                    )
                });
            }
            (None, None, None, Some(_)) => {
                let note = || remark!("edge {} has no cost, weight or numeric label, so its len is used", name());
                self.by_len.get_or_insert_with(note);
            }
            (None, None, None, None) => {
                self.seems_priced |= attributes.iter().any(|(name, (value, _))| match &**name {
                    "label" => value.contains(|c: char| c.is_ascii_digit()),
                    name => !DRAWING_ATTRIBUTES.contains(&name) && value.trim().parse::<Cost>().is_ok(),
                });
                self.unpriced.get_or_insert_with(&name);
                self.unpriced_count += 1;
            }
            _ => {}
        }
        if value("dir").is_some_and(|dir| dir != if directed { "forward" } else { "none" }) {
            self.redirected.get_or_insert_with(|| {
                remark!("'dir' on edge {} only changes how Graphviz draws it; the search does not follow it", name())
            });
        }
    }

    fn add_to(self, notes: &mut Vec<Note>, edge_count: usize) {
        if let Some(first) = self.unpriced.filter(|_| self.seems_priced || self.unpriced_count < edge_count) {
            notes.push(remark!(
                "no cost, weight or numeric label was found on {} (first: {first}), so 1 is used",
                counted(self.unpriced_count, "edge")
            ));
        }
        notes.extend([self.against_label, self.by_len, self.redirected].into_iter().flatten());
    }
}
