//! Follows a DOT file's statements, as Graphviz does, to a flat list of nodes and edges.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use pest::iterators::{Pair, Pairs};

use super::syntax::{Rule, parse, unquote};
use crate::base::error::{Error, Result, refuse};
use crate::base::words::line_at;
use crate::problems::graph::read::{MOST_ATTRIBUTES, MOST_EDGES, MOST_NODES, check_limit};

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
    is_strict: bool,
    /// A repeated edge is the same edge if it has the same key, or if the graph is strict.
    edge_numbers: HashMap<(usize, usize, Rc<str>), usize>,
    edges_written: usize,
}

#[derive(Default, Clone)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
    nested: bool,
}

/// What a graph or a subgraph keeps, since one that has a name can be opened again.
#[derive(Default)]
struct Scope {
    /// Those set inside it, which lie over its parent's.
    defaults: Defaults,
    members: Vec<usize>,
    is_member: HashSet<usize>,
    subgraphs: HashMap<String, Scope>,
}

impl Defaults {
    fn inside(&self, own: &Self) -> Result<Self> {
        let mut all = Self { nested: true, ..self.clone() };
        for (inherited, own) in [(&mut all.node, &own.node), (&mut all.edge, &own.edge)] {
            assign(inherited, &own.iter().map(|(name, value)| (Rc::clone(name), value.clone())).collect::<Vec<_>>())?;
        }
        Ok(all)
    }
}

impl Scope {
    fn admit(&mut self, nodes: &[usize]) {
        self.members.extend(nodes.iter().filter(|&&node| self.is_member.insert(node)));
    }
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
                Rule::strict => statements.is_strict = true,
                Rule::digraph => statements.directed = true,
                Rule::body => _ = statements.body(pair, Defaults::default(), &mut Scope::default())?,
                _ => {}
            }
        }
        Ok(statements)
    }

    /// Returns the members that the scope has gained.
    fn body(&mut self, body: Pair<'_, Rule>, mut defaults: Defaults, scope: &mut Scope) -> Result<Vec<usize>> {
        let known = scope.members.len();
        for statement in body.into_inner() {
            let mut settings = Vec::new();
            match statement.as_rule() {
                Rule::assignment => settings.push(assignment(statement)),
                Rule::chain => self.chain(statement, &defaults, scope)?,
                Rule::defaults => {
                    let mut parts = statement.into_inner();
                    let (keyword, given) = (parts.next().map(|keyword| keyword.as_rule()), assignments(parts));
                    for defaults in [&mut defaults, &mut scope.defaults] {
                        match keyword {
                            Some(Rule::node) => assign(&mut defaults.node, &given)?,
                            Some(Rule::edge) => assign(&mut defaults.edge, &given)?,
                            _ => settings.clone_from(&given),
                        }
                    }
                }
                _ => {}
            }
            if !defaults.nested {
                self.settings.extend(settings.into_iter().map(|(name, (value, _))| (name, value)));
            }
        }
        Ok(scope.members[known..].to_vec())
    }

    /// Returns all its members if it `is_end` of an edge.
    fn subgraph(
        &mut self,
        pair: &Pair<'_, Rule>,
        defaults: &Defaults,
        parent: &mut Scope,
        is_end: bool,
    ) -> Result<Vec<usize>> {
        let part = |rule| pair.clone().into_inner().find(|part| part.as_rule() == rule);
        let mut unnamed = Scope::default();
        let scope = part(Rule::id).map_or(&mut unnamed, |id| parent.subgraphs.entry(unquote(id.as_str())).or_default());
        let Some(body) = part(Rule::body) else { return Ok(Vec::new()) };
        let gained = self.body(body, defaults.inside(&scope.defaults)?, scope)?;
        let members = if is_end { scope.members.clone() } else { Vec::new() };
        parent.admit(&gained);
        Ok(members)
    }

    fn chain(&mut self, chain: Pair<'_, Rule>, defaults: &Defaults, scope: &mut Scope) -> Result<()> {
        let has_arrow = chain.clone().into_inner().any(|part| part.as_rule() == Rule::arrow);
        let mut ends = vec![Vec::new()];
        let mut end = 0;
        for part in chain.clone().into_inner() {
            match part.as_rule() {
                Rule::vertex => {
                    let name = part.into_inner().next().map(|id| unquote(id.as_str())).unwrap_or_default();
                    let node = self.node(name, defaults)?;
                    ends[end].push(node);
                    scope.admit(&[node]);
                }
                Rule::subgraph => ends[end] = self.subgraph(&part, defaults, scope, has_arrow)?,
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
        if !has_arrow {
            ends[0].iter().try_for_each(|&node| assign(&mut self.nodes[node].1, &given))?;
        }
        for pair in ends.windows(2) {
            self.connect(&pair[0], &pair[1], &defaults.edge, &given)?;
        }
        Ok(())
    }

    fn node(&mut self, name: String, defaults: &Defaults) -> Result<usize> {
        if let Some(&number) = self.node_numbers.get(&name) {
            return Ok(number);
        }
        check_limit(self.nodes.len() + 1, MOST_NODES, "nodes")?;
        self.node_numbers.insert(name.clone(), self.nodes.len());
        self.nodes.push((name, Rc::clone(&defaults.node)));
        Ok(self.nodes.len() - 1)
    }

    fn connect(&mut self, tails: &[usize], heads: &[usize], defaults: &Attributes, given: &[Assignment]) -> Result<()> {
        self.edges_written += tails.len().saturating_mul(heads.len());
        check_limit(self.edges_written, MOST_EDGES, "edges")?;
        let own_key = || given.iter().rfind(|(name, _)| &**name == "key").map(|(_, (key, _))| Rc::clone(key));
        let key = if self.is_strict { Some("".into()) } else { own_key() };
        let mut attributes = Rc::clone(defaults);
        assign(&mut attributes, given)?;
        for (from, to) in tails.iter().flat_map(|&from| heads.iter().map(move |&to| (from, to))) {
            let (one, other) = if self.directed { (from, to) } else { (from.min(to), from.max(to)) };
            match key.clone().map(|key| *self.edge_numbers.entry((one, other, key)).or_insert(self.edges.len())) {
                Some(number) if number < self.edges.len() => assign(&mut self.edges[number].2, given)?,
                _ => self.edges.push((from, to, Rc::clone(&attributes))),
            }
        }
        Ok(())
    }
}
