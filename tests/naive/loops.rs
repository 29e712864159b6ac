//! The loops of the naive search.

use tiletrace::{Algorithm, Climb, Cost, Duplicates, Side};

use super::{End, Node, Search};

const AT_LIMIT: End = End::Failure("Limit(Expansions)");

impl Search<'_> {
    pub fn run(&mut self) -> End {
        match self.rules.algorithm {
            _ if self.deepens() => self.passes(),
            Algorithm::RecursiveBestFirst => {
                self.generate(self.node(None, 0));
                self.call(0, f64::INFINITY).unwrap_or(End::Failure("Exhausted"))
            }
            Algorithm::Bidirectional => self.both_ends(),
            _ => self.pass(),
        }
    }

    fn is_at_limit(&self) -> bool {
        self.rules.max_expansions == Some(self.counts.expanded)
    }

    fn passes(&mut self) -> End {
        let mut bound = self.node(None, 0).f;
        loop {
            self.lines.push(format!("iteration {bound}"));
            self.bound = Some(bound);
            match self.pass() {
                End::Failure("Cutoff") => bound = self.left_out.drain(..).fold(f64::INFINITY, f64::min),
                end => return end,
            }
        }
    }

    fn pass(&mut self) -> End {
        let depth_limit = match self.rules.algorithm {
            Algorithm::IterativeDeepening => self.bound.map(|bound| bound as u32),
            _ => self.rules.depth_limit,
        };
        let discards = [Duplicates::Expanded, Duplicates::Explored].contains(&self.duplicates());
        let (mut to_beat, mut best) = (self.rules.bound.map(Cost::to_f64), None);
        if let Some(goal) = self.generate(self.node(None, 0)) {
            return End::Goal(goal);
        }
        while let Some(&id) = self.ranked(|_| true).first() {
            let node = self.nodes[id];
            let is_goal = self.graph.goals.contains(&node.state);
            let expanded_before = self.closed.iter().copied().find(|&other| self.nodes[other].state == node.state);
            if to_beat.is_some_and(|bound| node.f >= bound) {
                self.prune("bound", id);
            } else if is_goal && self.rules.algorithm == Algorithm::DepthFirstBranchAndBound {
                self.take("solution", id);
                (to_beat, best) = (Some(node.g), Some(End::Goal(id)));
            } else if is_goal {
                self.counts.taken += 1;
                return End::Goal(id);
            } else if depth_limit == Some(node.depth) {
                self.take("discard Depth", id);
                self.left_out.push(f64::from(node.depth + 1));
            } else if let Some(earlier) = expanded_before.filter(|_| discards) {
                self.take(&format!("discard Duplicate {{ earlier: {earlier} }}"), id);
                self.counts.duplicates += 1;
            } else if self.is_at_limit() {
                return AT_LIMIT;
            } else if let Some(goal) = self.expand(id, None) {
                return End::Goal(goal);
            }
            self.narrow(node);
        }
        best.unwrap_or(End::Failure(match (self.counts.pruned, self.width()) {
            (0, _) if self.left_out.is_empty() => "Exhausted",
            (1.., Some(_)) => "Stuck",
            _ => "Cutoff",
        }))
    }

    fn prune(&mut self, reason: &str, id: usize) {
        self.open.retain(|&other| other != id);
        self.counts.pruned += 1;
        self.report(&format!("prune {reason}"), id);
    }

    /// Cuts the open list to the width, after this node has been taken.
    fn narrow(&mut self, taken: Node) {
        let mut ranked = self.ranked(|_| true);
        let (Some(width), Some(&first)) = (self.width(), ranked.first()) else { return };
        if self.rules.algorithm == Algorithm::Beam {
            if self.nodes[first].depth == taken.depth {
                return;
            }
            ranked.sort_by(|&one, &other| self.nodes[one].h.total_cmp(&self.nodes[other].h));
        }
        let is_strict = self.rules.algorithm == Algorithm::HillClimbing && self.rules.climb != Some(Climb::Best);
        if is_strict && self.nodes[first].h >= taken.h {
            self.prune("no-better", first);
        }
        for &id in ranked.iter().skip(width as usize) {
            self.prune("width", id);
        }
    }

    /// One call of recursive best-first search; `None` if it returns without ending the search.
    fn call(&mut self, id: usize, limit: f64) -> Option<End> {
        if self.graph.goals.contains(&self.nodes[id].state) {
            self.counts.taken += 1;
            return Some(End::Goal(id));
        } else if self.is_at_limit() {
            return Some(AT_LIMIT);
        }
        self.expand(id, limit.is_finite().then_some(limit));
        loop {
            let successors = self.ranked(|node| node.from.is_some_and(|(parent, _)| parent == id));
            let [best, second] =
                [0, 1].map(|place| successors.get(place).map_or(f64::INFINITY, |&id| self.nodes[id].f));
            if best > limit || best.is_infinite() {
                self.nodes[id].f = best;
                self.report("back-up", id);
                self.open.retain(|other| !successors.contains(other));
                self.open.extend(best.is_finite().then_some(id));
                return None;
            } else if let Some(end) = self.call(successors[0], limit.min(second)) {
                return Some(end);
            }
        }
    }

    fn both_ends(&mut self) -> End {
        self.generate(Node { side: Some(Side::Forward), ..self.node(None, 0) });
        for &goal in &self.graph.goals {
            self.generate(Node { side: Some(Side::Backward), ..self.node(None, goal) });
        }
        loop {
            let best = self.best_meeting();
            let first = |side| self.ranked(|node| node.side == Some(side)).first().map(|&id| (id, self.nodes[id].g));
            let next = match (first(Side::Forward), first(Side::Backward)) {
                (Some((forward, ahead)), Some((backward, behind)))
                    if best.is_none_or(|best| ahead + behind < best.0) =>
                {
                    if ahead <= behind {
                        forward
                    } else {
                        backward
                    }
                }
                _ => {
                    return best
                        .map_or(End::Failure("Exhausted"), |(_, forward, backward)| End::Meeting(forward, backward));
                }
            };
            if self.is_at_limit() {
                return AT_LIMIT;
            }
            self.expand(next, None);
        }
    }

    /// The cost and the two nodes of the cheapest path offered; of equals, the first offered.
    fn best_meeting(&self) -> Option<(f64, usize, usize)> {
        let pairs = (0..self.nodes.len()).flat_map(|later| (0..later).map(move |earlier| (later, earlier)));
        let meetings = pairs.filter_map(|(later, earlier)| {
            let (one, other) = (self.nodes[later], self.nodes[earlier]);
            let (forward, backward) = if one.side == Some(Side::Forward) { (later, earlier) } else { (earlier, later) };
            (one.state == other.state && one.side != other.side).then_some((one.g + other.g, forward, backward))
        });
        meetings.min_by(|one, other| one.0.total_cmp(&other.0))
    }
}
