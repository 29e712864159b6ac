//! Every event of a search, kept in memory in about eight bytes each.

use super::{Cost, Discard, Event, Fate, NodeId, Observer, Prune, Rules, Score, Side, Values};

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
    /// Each bound, limit and backed-up f.
    scores: Vec<Score>,
    side: Option<Side>,
}

#[derive(Clone, Copy)]
enum Kind {
    Iteration,
    Opened,
    Improved,
    Reopened,
    Duplicate,
    OverBound,
    About(About),
    /// No event: those that follow are on this side.
    Side(Side),
}

/// An event about a node that exists already.
#[derive(Clone, Copy)]
enum About {
    Expand,
    ExpandUnderLimit,
    CutOff,
    Discard,
    Goal,
    Prune(Prune),
    Solution,
    BackUp,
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
        let (kinds, nodes, states, estimates, costs, scores, side) = Default::default();
        Self { kinds, nodes, states, estimates, costs, scores, side }
    }
}

impl<S: Clone, A: Clone> Observer<S, A> for Tape<S, A> {
    #[inline(always)]
    fn observe(&mut self, event: Event<&S, &A>) {
        let (about, node) = match event {
            Event::Generate { from, state, g, h, fate, side, .. } => {
                self.note_side(side);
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
                self.scores.push(bound);
                return self.kinds.push((Kind::Iteration, None));
            }
            Event::Expand { node, limit: Some(limit), .. } => {
                self.scores.push(limit);
                (About::ExpandUnderLimit, node)
            }
            Event::Expand { node, side, .. } => {
                self.note_side(side);
                (About::Expand, node)
            }
            Event::Goal { node, side, .. } => {
                self.note_side(side);
                (About::Goal, node)
            }
            Event::Prune { node, reason, .. } => (About::Prune(reason), node),
            Event::Solution { node, .. } => (About::Solution, node),
            Event::BackUp { node, f, .. } => {
                self.scores.push(f);
                (About::BackUp, node)
            }
            Event::Discard { node, reason: Discard::Depth, .. } => (About::CutOff, node),
            Event::Discard { node, reason: Discard::Duplicate { earlier }, .. } => {
                self.nodes.push(node);
                (About::Discard, earlier)
            }
        };
        self.kinds.push((Kind::About(about), None));
        self.nodes.push(node);
    }
}

/// What playing needs to know of a node.
struct Played<'a, S> {
    state: &'a S,
    values: Values,
    f: Score,
}

impl<S, A> Tape<S, A> {
    #[inline(always)]
    fn note_side(&mut self, side: Option<Side>) {
        if let Some(side) = side
            && self.side.replace(side) != Some(side)
        {
            self.kinds.push((Kind::Side(side), None));
        }
    }

    /// Reports the events again, until the observer wants to stop.
    pub fn play(&self, rules: &Rules, observer: &mut impl Observer<S, A>) -> Option<()> {
        let (mut named, mut scores) = (self.nodes.iter().copied(), self.scores.iter().copied());
        let (mut costs, mut novelties) = (self.costs.iter(), self.states.iter().zip(self.estimates.iter()));
        let (mut nodes, mut parent, mut side): (Vec<Played<'_, S>>, NodeId, _) = (Vec::new(), 0, None);
        for (kind, action) in self.kinds.iter() {
            let node = nodes.len() as NodeId;
            let fate = match *kind {
                Kind::Opened => Fate::Opened { node },
                Kind::Improved => Fate::Improved { node, earlier: named.next()? },
                Kind::Reopened => Fate::Reopened { node, earlier: named.next()? },
                Kind::Duplicate => Fate::Duplicate { earlier: named.next()? },
                Kind::OverBound => Fate::OverBound,
                Kind::About(About::Expand | About::ExpandUnderLimit) if observer.wants_to_stop() => return None,
                Kind::About(about) => {
                    parent = named.next()?;
                    observer.observe(about.event(
                        parent,
                        &mut nodes[parent as usize],
                        side,
                        &mut named,
                        &mut scores,
                    )?);
                    continue;
                }
                Kind::Iteration => {
                    observer.observe(Event::Iteration { bound: scores.next()? });
                    continue;
                }
                Kind::Side(new) => {
                    side = Some(new);
                    continue;
                }
            };
            let repeated =
                fate.earlier().map(|earlier| &nodes[earlier as usize]).map(|node| (node.state, node.values.h));
            let ((state, h), g) = (repeated.or_else(|| novelties.next())?, costs.next()?);
            let above = action.as_ref().map(|_| &nodes[parent as usize]);
            let values = Values { g, h, depth: above.map_or(0, |above| above.values.depth + 1) };
            let f = rules.f_below(above.map(|above| above.f), values);
            nodes.extend(fate.node().map(|_| Played { state, values, f }));
            let from = action.as_ref().map(|action| (parent, action));
            observer.observe(Event::Generate { from, state, g, h, f, fate, side });
        }
        Some(())
    }
}

impl About {
    /// Takes what else the event needs from the columns of nodes and scores.
    fn event<'a, S, A>(
        self,
        node: NodeId,
        played: &mut Played<'a, S>,
        side: Option<Side>,
        named: &mut impl Iterator<Item = NodeId>,
        scores: &mut impl Iterator<Item = Score>,
    ) -> Option<Event<&'a S, A>> {
        let (state, f) = (played.state, played.f);
        Some(match self {
            Self::Expand => Event::Expand { node, state, f, limit: None, side },
            Self::ExpandUnderLimit => Event::Expand { node, state, f, limit: scores.next(), side },
            Self::CutOff => Event::Discard { node, state, f, reason: Discard::Depth },
            Self::Discard => Event::Discard { node, state, f, reason: Discard::Duplicate { earlier: named.next()? } },
            Self::Goal => Event::Goal { node, state, f, side },
            Self::Prune(reason) => Event::Prune { node, state, f, reason },
            Self::Solution => Event::Solution { node, state, f },
            Self::BackUp => {
                played.f = scores.next()?;
                Event::BackUp { node, state, f: played.f }
            }
        })
    }
}
