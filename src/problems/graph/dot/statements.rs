//! Follows a DOT file's statements, as Graphviz does, to a flat list of nodes and edges.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use pest::iterators::{Pair, Pairs};

use super::syntax::{Rule, parse, unquote};
use crate::base::error::{Error, Result, refuse};
use crate::base::words::{line_at, thousands};

const MOST_EDGES: usize = 500_000;
const MOST_NODES: usize = 250_000;
const MOST_ATTRIBUTES: usize = 40;

/// Each value comes with its offset in the text. Shared until changed, since most are defaults.
pub(super) type Attributes = Rc<BTreeMap<Rc<str>, (Rc<str>, usize)>>;

#[derive(Default)]
pub(super) struct Statements {
    pub directed: bool,
    pub nodes: Vec<(String, Attributes)>,
    pub edges: Vec<(usize, usize, Attributes)>,
    /// The root graph's attributes, in order; a name may repeat.
    pub settings: Vec<(Rc<str>, Rc<str>)>,
    node_numbers: HashMap<String, usize>,
    /// In a strict graph a repeated edge is the same edge.
    edge_numbers: Option<HashMap<(usize, usize), usize>>,
    edges_written: usize,
}

#[derive(Default, Clone)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
    nested: bool,
}

type Assignment = (Rc<str>, (Rc<str>, usize));

fn assignment(pair: Pair<'_, Rule>) -> Assignment {
    let offset = pair.as_span().start();
    let mut ids = pair.into_inner().map(|id| Rc::from(unquote(id.as_str())));
    (ids.next().unwrap_or_default(), (ids.next().unwrap_or_else(|| "true".into()), offset))
}

fn assignments(pairs: Pairs<'_, Rule>) -> Vec<Assignment> {
    pairs.filter(|pair| pair.as_rule() == Rule::attribute).map(assignment).collect()
}

fn assign(attributes: &mut Attributes, assignments: &[Assignment]) -> Result<()> {
    if !assignments.is_empty() {
        Rc::make_mut(attributes).extend(assignments.iter().take(MOST_ATTRIBUTES + 1).cloned());
    }
    if attributes.len().max(assignments.len()) > MOST_ATTRIBUTES {
        refuse!("a node or an edge has more than {MOST_ATTRIBUTES} attributes, which is the limit");
    }
    Ok(())
}

impl Statements {
    pub fn read(text: &str) -> Result<Self> {
        let mut statements = Self::default();
        for pair in parse(text)? {
            match pair.as_rule() {
                Rule::strict => statements.edge_numbers = Some(HashMap::new()),
                Rule::digraph => statements.directed = true,
                Rule::body => _ = statements.body(pair, Defaults::default())?,
                _ => {}
            }
        }
        Ok(statements)
    }

    /// Returns the nodes named inside, since a subgraph can be an end of an edge.
    fn body(&mut self, body: Pair<'_, Rule>, mut defaults: Defaults) -> Result<Vec<usize>> {
        let mut named = Vec::new();
        for statement in body.into_inner() {
            let mut settings = Vec::new();
            match statement.as_rule() {
                Rule::assignment => settings.push(assignment(statement)),
                Rule::chain => named.extend(self.chain(statement, &defaults)?),
                Rule::defaults => {
                    let mut parts = statement.into_inner();
                    match parts.next().map(|keyword| keyword.as_rule()) {
                        Some(Rule::node) => assign(&mut defaults.node, &assignments(parts))?,
                        Some(Rule::edge) => assign(&mut defaults.edge, &assignments(parts))?,
                        _ => settings = assignments(parts),
                    }
                }
                _ => {}
            }
            if !defaults.nested {
                self.settings.extend(settings.into_iter().map(|(name, (value, _))| (name, value)));
            }
        }
        let mut seen = HashSet::new();
        named.retain(|&node| seen.insert(node));
        Ok(named)
    }

    fn chain(&mut self, chain: Pair<'_, Rule>, defaults: &Defaults) -> Result<Vec<usize>> {
        let mut ends = vec![Vec::new()];
        let (mut end, mut has_subgraph) = (0, false);
        for part in chain.clone().into_inner() {
            match part.as_rule() {
                Rule::vertex => {
                    let name = part.into_inner().next().map(|id| unquote(id.as_str())).unwrap_or_default();
                    ends[end].push(self.node(name, defaults)?);
                }
                Rule::body => {
                    has_subgraph = true;
                    ends[end] = self.body(part, Defaults { nested: true, ..defaults.clone() })?;
                }
                Rule::arrow if (part.as_str() == "->") != self.directed => {
                    let advice = if self.directed {
                        "a digraph's edges are written ->"
                    } else {
                        "a graph's edges are written --; for -> begin with digraph"
                    };
                    return Err(
                        Error::input(advice).at(format!("line {}", line_at(part.get_input(), part.as_span().start())))
                    );
                }
                Rule::arrow => {
                    ends.push(Vec::new());
                    end += 1;
                }
                _ => {}
            }
        }
        let given = assignments(chain.into_inner());
        if end == 0 && !has_subgraph {
            ends[0].iter().try_for_each(|&node| assign(&mut self.nodes[node].1, &given))?;
        }
        for pair in ends.windows(2) {
            self.connect(&pair[0], &pair[1], &defaults.edge, &given)?;
        }
        Ok(ends.concat())
    }

    fn node(&mut self, name: String, defaults: &Defaults) -> Result<usize> {
        if let Some(&number) = self.node_numbers.get(&name) {
            return Ok(number);
        } else if self.nodes.len() == MOST_NODES {
            refuse!("the graph has more than {} nodes, which is the limit", thousands(MOST_NODES));
        }
        self.node_numbers.insert(name.clone(), self.nodes.len());
        self.nodes.push((name, Rc::clone(&defaults.node)));
        Ok(self.nodes.len() - 1)
    }

    fn connect(&mut self, tails: &[usize], heads: &[usize], defaults: &Attributes, given: &[Assignment]) -> Result<()> {
        self.edges_written += tails.len().saturating_mul(heads.len());
        if self.edges_written > MOST_EDGES {
            refuse!("the graph has more than {} edges, which is the limit", thousands(MOST_EDGES));
        }
        let mut attributes = Rc::clone(defaults);
        assign(&mut attributes, given)?;
        for (from, to) in tails.iter().flat_map(|&from| heads.iter().map(move |&to| (from, to))) {
            let key = if self.directed { (from, to) } else { (from.min(to), from.max(to)) };
            match self.edge_numbers.as_mut().map(|numbers| *numbers.entry(key).or_insert(self.edges.len())) {
                Some(number) if number < self.edges.len() => assign(&mut self.edges[number].2, given)?,
                _ => self.edges.push((from, to, Rc::clone(&attributes))),
            }
        }
        Ok(())
    }
}
