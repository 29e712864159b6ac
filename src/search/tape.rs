//! Every event of a search, kept in memory in about eight bytes each.

use super::{Cost, Discard, Event, Fate, NodeId, Observer, Rules, Score, Values};

/// Events in columns. Whatever follows from earlier events is left out, and worked out again on playing.
pub(crate) struct Tape<S, A> {
    kinds: Column<(Kind, Option<A>)>,
    /// Each node taken, and each earlier node.
    nodes: Column<NodeId>,
    /// The state and h of each successor that repeats no earlier node.
    states: Column<S>,
    estimates: Costs,
    /// The g of each successor.
    costs: Costs,
    bounds: Vec<Score>,
}

#[derive(Clone, Copy)]
enum Kind {
    Iteration,
    Opened,
    Improved,
    Reopened,
    Duplicate,
    OverBound,
    Expand,
    CutOff,
    Discard,
    Goal,
}

/// A list in blocks, so that growing it never copies it.
struct Column<T> {
    full: Vec<Vec<T>>,
    last: Vec<T>,
}

impl<T> Default for Column<T> {
    fn default() -> Self {
        Self { full: Vec::new(), last: Vec::new() }
    }
}

impl<T> Column<T> {
    const BLOCK: usize = 8192;

    #[inline(always)]
    fn push(&mut self, item: T) {
        if self.last.len() == self.last.capacity() {
            self.begin_block();
        }
        self.last.push(item);
    }

    #[cold]
    fn begin_block(&mut self) {
        self.full.push(std::mem::replace(&mut self.last, Vec::with_capacity(Self::BLOCK)));
    }

    fn iter(&self) -> impl Iterator<Item = &T> {
        self.full.iter().flatten().chain(&self.last)
    }
}

/// Costs, most of which are whole and small: a byte each, with the others in a list of their own.
#[derive(Default)]
struct Costs {
    small: Column<u8>,
    others: Vec<Cost>,
}

impl Costs {
    #[inline(always)]
    fn push(&mut self, cost: Cost) {
        let small = cost.whole_part().min(u8::MAX.into()) as u8;
        let is_exact = small < u8::MAX && Cost::from(u32::from(small)) == cost;
        self.small.push(if is_exact { small } else { u8::MAX });
        if !is_exact {
            self.others.push(cost);
        }
    }

    fn iter(&self) -> impl Iterator<Item = Cost> {
        let mut others = self.others.iter().copied();
        self.small
            .iter()
            .filter_map(move |&small| if small < u8::MAX { Some(u32::from(small).into()) } else { others.next() })
    }
}

impl<S, A> Default for Tape<S, A> {
    fn default() -> Self {
        let (kinds, nodes, states, estimates, costs, bounds) = Default::default();
        Self { kinds, nodes, states, estimates, costs, bounds }
    }
}

impl<S: Clone, A: Clone> Observer<S, A> for Tape<S, A> {
    #[inline(always)]
    fn observe(&mut self, event: Event<&S, &A>) {
        let (kind, node) = match event {
            Event::Generate { from, state, g, h, fate, .. } => {
                let kind = match fate {
                    Fate::Opened { .. } => Kind::Opened,
                    Fate::Improved { .. } => Kind::Improved,
                    Fate::Reopened { .. } => Kind::Reopened,
                    Fate::Duplicate { .. } => Kind::Duplicate,
                    Fate::OverBound => Kind::OverBound,
                };
                self.kinds.push((kind, from.map(|(_, action)| action.clone())));
                self.costs.push(g);
                if let Some(earlier) = fate.earlier() {
                    self.nodes.push(earlier);
                } else {
                    self.states.push(state.clone());
                    self.estimates.push(h);
                }
                return;
            }
            Event::Iteration { bound } => {
                self.bounds.push(bound);
                return self.kinds.push((Kind::Iteration, None));
            }
            Event::Expand { node, .. } => (Kind::Expand, node),
            Event::Goal { node, .. } => (Kind::Goal, node),
            Event::Discard { node, reason: Discard::Depth, .. } => (Kind::CutOff, node),
            Event::Discard { node, reason: Discard::Duplicate { earlier }, .. } => {
                self.nodes.push(node);
                (Kind::Discard, earlier)
            }
        };
        self.kinds.push((kind, None));
        self.nodes.push(node);
    }
}

impl<S, A> Tape<S, A> {
    /// Reports the events again, until the observer wants to stop.
    pub fn play(&self, rules: &Rules, observer: &mut impl Observer<S, A>) -> Option<()> {
        let (mut named, mut bounds, mut costs) =
            (self.nodes.iter().copied(), self.bounds.iter().copied(), self.costs.iter());
        let mut novelties = self.states.iter().zip(self.estimates.iter());
        let (mut nodes, mut parent): (Vec<(&S, Values)>, NodeId) = (Vec::new(), 0);
        for (kind, action) in self.kinds.iter() {
            let node = nodes.len() as NodeId;
            let fate = match kind {
                Kind::Opened => Fate::Opened { node },
                Kind::Improved => Fate::Improved { node, earlier: named.next()? },
                Kind::Reopened => Fate::Reopened { node, earlier: named.next()? },
                Kind::Duplicate => Fate::Duplicate { earlier: named.next()? },
                Kind::OverBound => Fate::OverBound,
                Kind::Expand if observer.wants_to_stop() => return None,
                Kind::Iteration => {
                    observer.observe(Event::Iteration { bound: bounds.next()? });
                    continue;
                }
                Kind::Expand | Kind::CutOff | Kind::Discard | Kind::Goal => {
                    parent = named.next()?;
                    let (node, state, f) = (parent, nodes[parent as usize].0, rules.f(nodes[parent as usize].1));
                    observer.observe(match kind {
                        Kind::Expand => Event::Expand { node, state, f },
                        Kind::CutOff => Event::Discard { node, state, f, reason: Discard::Depth },
                        Kind::Discard => {
                            Event::Discard { node, state, f, reason: Discard::Duplicate { earlier: named.next()? } }
                        }
                        _ => Event::Goal { node, state, f },
                    });
                    continue;
                }
            };
            let repeated = fate.earlier().map(|earlier| (nodes[earlier as usize].0, nodes[earlier as usize].1.h));
            let ((state, h), g) = (repeated.or_else(|| novelties.next())?, costs.next()?);
            let values = Values { g, h, depth: if action.is_some() { nodes[parent as usize].1.depth + 1 } else { 0 } };
            nodes.extend(fate.node().map(|_| (state, values)));
            let from = action.as_ref().map(|action| (parent, action));
            observer.observe(Event::Generate { from, state, g, h, f: rules.f(values), fate });
        }
        Some(())
    }
}
