//! Makes one order of the two lists that an answer gives for a search from both ends.

use super::Claim;
use super::answer::Reading;
use crate::base::error::Result;
use crate::base::host::Host;
use crate::search::{Event, Score, Side};
use crate::setup::{EventSink, Setup};

/// The g of each node that the search expands, side by side. No tie-break changes them.
#[derive(Default)]
pub(super) struct Turns {
    forward: Vec<Score>,
    backward: Vec<Score>,
    highest: Score,
}

impl EventSink for Turns {
    fn accept(&mut self, event: Event<&str, &str>, _: &[u32]) -> Result<()> {
        if let Event::Expand { f, side, .. } = event {
            if side == Some(Side::Backward) { &mut self.backward } else { &mut self.forward }.push(f);
            self.highest = f;
        }
        Ok(())
    }
}

impl Turns {
    pub fn of(setup: &Setup, host: &dyn Host) -> Result<Self> {
        let (mut turns, mut setup) = (Self::default(), setup.clone());
        setup.rules.max_expansions = None;
        setup.record(&mut turns, host).map(|_| turns)
    }

    /// The reading with its two lists merged, each in its own order. Either side may go first on a tie.
    pub fn merge(&self, reading: &Reading, second_side: usize, start: &str) -> Vec<Reading> {
        let (one, other) = reading.claims.split_at(second_side);
        let (forward, mut backward) = if one[0].state == start { (one, other) } else { (other, one) };
        // Both lists may end with the state where they meet.
        if let ([.., last], [rest @ .., meeting]) = (forward, backward)
            && last.state == meeting.state
        {
            backward = rest;
        }
        let merged = |sides: [(&[Claim], &[Score]); 2]| {
            let mut turns = Vec::new();
            for (claims, costs) in sides {
                turns.extend(costs.iter().copied().chain(std::iter::repeat(self.highest)).zip(claims));
            }
            turns.sort_by_key(|&(g, _)| g);
            Reading { claims: turns.into_iter().map(|(_, claim)| claim.clone()).collect(), ..reading.clone() }
        };
        let (forward, backward) = ((forward, &self.forward[..]), (backward, &self.backward[..]));
        vec![merged([forward, backward]), merged([backward, forward])]
    }
}
