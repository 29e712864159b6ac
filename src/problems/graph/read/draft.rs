//! Gathers the parts of a graph as a reader finds them, and then checks them and reads their numbers.

use std::collections::{BTreeMap, HashMap};

use super::quantity::{Notation, is_same_unit, split_unit};
use super::{MOST_ATTRIBUTES, MOST_EDGES, MOST_NODES, check_limit, check_name};
use crate::base::choice::nearest;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::{Note, remark};
use crate::base::words::counted;
use crate::problems::graph::number::{Number, means_infinity};
use crate::problems::graph::{Edge, GivenGraph, Graph, Vertex};
use crate::search::Cost;

/// An edge as a file gives it.
#[derive(Debug, Clone, Default)]
pub(super) struct Link {
    pub from: String,
    pub to: String,
    pub cost: Option<String>,
    pub action: Option<String>,
    pub is_one_way: bool,
    pub line: usize,
}

impl Link {
    pub fn new(from: &str, to: &str, cost: Option<&str>, line: usize) -> Self {
        Self { from: from.into(), to: to.into(), cost: cost.map(String::from), line, ..Self::default() }
    }

    pub fn one_way(self) -> Self {
        Self { is_one_way: true, ..self }
    }
}

struct WrittenEstimate {
    vertex: usize,
    text: String,
    line: usize,
}

#[derive(Default)]
pub(super) struct Draft {
    pub start: Option<String>,
    pub goals: Vec<String>,
    pub notes: Vec<Note>,
    vertices: Vec<Vertex>,
    numbers: HashMap<String, usize>,
    links: Vec<Link>,
    estimates: BTreeMap<String, Vec<WrittenEstimate>>,
    /// The first name that has an estimate and is not otherwise known.
    first_stray: Option<(String, usize)>,
}

impl Draft {
    pub fn has_node(&self, name: &str) -> bool {
        self.numbers.contains_key(name)
    }

    pub fn node_count(&self) -> usize {
        self.vertices.len()
    }

    pub fn has_edges(&self) -> bool {
        !self.links.is_empty()
    }

    pub fn add_node(&mut self, name: &str) -> Result<usize> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        check_name(name)?;
        check_limit(self.vertices.len() + 1, MOST_NODES, "nodes")?;
        self.numbers.insert(name.into(), self.vertices.len());
        self.vertices.push(Vertex { name: name.into(), pos: None });
        Ok(self.vertices.len() - 1)
    }

    /// An infinite cost is how programs say that there is no edge.
    pub fn add_link(&mut self, link: Link) -> Result<()> {
        if link.from.is_empty() || link.to.is_empty() {
            refuse!("line {}: an edge has no name at one end", link.line);
        }
        check_limit(self.links.len() + 1, MOST_EDGES, "edges")?;
        self.add_node(&link.from)?;
        self.add_node(&link.to)?;
        if !link.cost.as_deref().is_some_and(means_infinity) {
            self.links.push(link);
        }
        Ok(())
    }

    /// To be called after the edges have been added.
    pub fn add_estimate(&mut self, attribute: &str, name: &str, text: &str, line: usize) -> Result<()> {
        if !self.has_node(name) {
            self.first_stray.get_or_insert_with(|| (name.into(), line));
        }
        let vertex = self.add_node(name)?;
        self.estimates.entry(attribute.into()).or_default().push(WrittenEstimate { vertex, text: text.into(), line });
        check_limit(self.estimates.len(), MOST_ATTRIBUTES, "kinds of estimate")
    }

    pub fn place(&mut self, name: &str, pos: Option<[f64; 2]>) {
        if let Some(&vertex) = self.numbers.get(name) {
            self.vertices[vertex].pos = pos;
        }
    }

    pub fn set_direction(&mut self, is_one_way: bool) {
        self.links.iter_mut().for_each(|link| link.is_one_way = is_one_way);
    }

    /// `form` is what the file was read as: `an edge list`.
    pub fn finish(mut self, form: &str, notes: &mut Vec<Note>) -> Result<GivenGraph> {
        if self.vertices.is_empty() {
            refuse!("it has no edges");
        }
        self.check_units()?;
        let costs = self.links.iter().filter_map(|link| link.cost.as_deref());
        let notation = Notation::of(costs.chain(self.estimates.values().flatten().map(|it| it.text.as_str())));
        let mut graph = Graph::new(true, std::mem::take(&mut self.vertices))?;
        graph.edges = self.links.iter().map(|link| self.edge(link, &notation)).collect::<Result<_>>()?;
        for (attribute, written) in &self.estimates {
            let values = read_estimates(&graph, attribute, written, &notation);
            values.iter().try_for_each(|values| self.check_for_slip(&graph, values))?;
            graph.estimates.insert(attribute.clone(), values.map_err(|error| error.to_string()));
        }
        notes.extend(note_on_like_names(&graph));
        notes.append(&mut self.notes);
        notes.extend(self.note_on_missing_costs());
        notes.extend(self.first_stray.map(|(name, line)| remark!("line {line}: '{name}' has an estimate but no edge")));
        (graph.start, graph.goals) = (self.start, self.goals);
        let two_way: Vec<bool> = self.links.iter().map(|link| !link.is_one_way).collect();
        Ok(GivenGraph::supposed(graph, &two_way, form))
    }

    fn edge(&self, link: &Link, notation: &Notation) -> Result<Edge> {
        let cost = link.cost.as_deref().map_or(Ok(Number::exact(Cost::ONE)), |text| notation.read(text));
        let cost = cost.map_err(|error| {
            Error::Input(format!("line {}: the cost from {} to {}, {error}", link.line, link.from, link.to))
        })?;
        let action = link.action.as_deref().filter(|action| !action.is_empty()).map(Into::into);
        Ok(Edge { from: self.numbers[&link.from], to: self.numbers[&link.to], cost, action })
    }

    /// An estimate for a name with no edge, beside a node of nearly that name with none.
    fn check_for_slip(&self, graph: &Graph, values: &[Option<Number>]) -> Result<()> {
        let Some((name, line)) = self.first_stray.as_ref().filter(|(name, _)| name.len() > 2) else { return Ok(()) };
        let lacking = graph.vertices().zip(values).filter(|(_, value)| value.is_none());
        match nearest(name, lacking.map(|(vertex, _)| vertex.name.as_str())) {
            Some(meant) => refuse!("line {line}: '{name}' has an estimate but no edge; did you mean '{meant}'?"),
            None => Ok(()),
        }
    }

    fn check_units(&self) -> Result<()> {
        let mut units = self.links.iter().filter_map(|link| {
            Some((split_unit(link.cost.as_deref()?).filter(|(_, unit)| !unit.is_empty())?.1, link.line))
        });
        if let Some((usual, first_line)) = units.next()
            && let Some((unit, line)) = units.find(|(unit, _)| !is_same_unit(unit, usual))
        {
            refuse!("line {line} has a cost in '{unit}' and line {first_line} in '{usual}'; give all in one unit");
        }
        Ok(())
    }

    fn note_on_missing_costs(&self) -> Option<Note> {
        let unpriced: Vec<&Link> = self.links.iter().filter(|link| link.cost.is_none()).collect();
        let first = unpriced.first().filter(|_| unpriced.len() < self.links.len())?;
        Some(remark!(
            "no cost was found on {} (first: {} to {}, on line {}), so 1 is used",
            counted(unpriced.len(), "edge"),
            first.from,
            first.to,
            first.line
        ))
    }
}

/// As `Old Mill` and `old mill.` are.
fn note_on_like_names(graph: &Graph) -> Option<Note> {
    let mut by_letters = HashMap::new();
    graph.vertices().find_map(|Vertex { name, .. }| {
        let letters = name.to_lowercase().replace([' ', '.'], "");
        let other = by_letters.insert(letters, name).filter(|_| name.matches(char::is_alphabetic).count() > 2)?;
        Some(remark!("'{other}' and '{name}' are taken as two nodes; if they are one, spell them alike"))
    })
}

fn read_estimates(
    graph: &Graph,
    attribute: &str,
    written: &[WrittenEstimate],
    notation: &Notation,
) -> Result<Vec<Option<Number>>> {
    let mut values = vec![None; graph.len()];
    for WrittenEstimate { vertex, text, line } in written {
        let name = graph.name(*vertex);
        let value = if means_infinity(text) { Ok(Number::exact(Cost::INFINITE)) } else { notation.read(text) };
        let value =
            value.map_err(|error| Error::Input(format!("line {line}: the {attribute} of node '{name}', {error}")))?;
        if let Some(earlier) = values[*vertex].replace(value).filter(|earlier| *earlier != value) {
            refuse!("line {line}: node '{name}' is given {attribute} = {text}, but it already has {}", earlier.value);
        }
    }
    Ok(values)
}
