//! Cuts the open list to a width. Of the nodes that tie at the cut, it keeps those that the answer goes on to.

use foldhash::HashMap;

use super::Guide;
use crate::search::Slot;
use crate::study::marking::open::Place;

impl Guide<'_> {
    /// Returns the nodes to prune.
    pub(super) fn cut_to(&mut self, width: usize) -> Vec<Slot> {
        let by_level = self.attempt.rules.algorithm.takes_shallowest();
        let depth_taken = self.current.as_ref().map(|(_, entry)| entry.about.values.depth);
        let is_level_under_way =
            by_level && self.open.first().map(|(_, first)| first.about.values.depth) == depth_taken;
        if is_level_under_way || self.open.len() <= width || self.mistake.is_some() {
            return Vec::new();
        }
        let mut places: Vec<Place> = self.open.iter().map(|(place, _)| place.clone()).collect();
        let h = |place: &Place| by_level.then(|| self.open.get(place).about.values.h);
        places.sort_by_key(h);
        if self.attempt.any_tie && width > 0 {
            let last = &places[width - 1];
            let ties = |place: &Place| place.ties_with(last) && h(place) == h(last);
            let tied = places.iter().position(ties).unwrap_or(0)..places.iter().rposition(ties).map_or(0, |at| at + 1);
            if tied.end > width {
                self.put_wanted_first(&mut places[..tied.end], tied.start);
                self.pick(&mut places[tied.clone()], width - tied.start);
            }
        }
        let entries: Vec<_> = places[width..].iter().filter_map(|place| self.open.remove(place)).collect();
        let slots = entries.iter().map(|entry| entry.slot).collect();
        self.cut = entries.into_iter().map(|entry| (entry.about.node, entry.about)).collect();
        slots
    }

    /// Sorts the places from `first_tied` on by how soon the answer comes to their states. A goal may follow its end.
    fn put_wanted_first(&mut self, places: &mut [Place], first_tied: usize) {
        let claims = self.attempt.claims;
        if self.appearances.is_empty() {
            claims
                .iter()
                .enumerate()
                .for_each(|(at, claim)| self.appearances.entry(&claim.state).or_default().push(at));
        }
        let mut copies: HashMap<&str, usize> = HashMap::default();
        let mut wanted_at = |place: &Place| {
            let entry = self.open.get(place);
            let all = self.appearances.get(entry.about.state.as_str()).map_or(&[][..], Vec::as_slice);
            let earlier_copies = copies.entry(&entry.about.state).or_default();
            let next = all.get(all.partition_point(|&at| at < self.taken.len()) + *earlier_copies);
            *earlier_copies += 1;
            let unlisted = if self.will_be_discarded(entry) { 1 } else { 2 * usize::from(!entry.is_goal) };
            next.copied().unwrap_or(claims.len() + unlisted)
        };
        let mut keyed: Vec<(usize, Place)> = places.iter().map(|place| (wanted_at(place), place.clone())).collect();
        keyed[first_tied..].sort();
        places.iter_mut().zip(keyed).for_each(|(place, (_, sorted))| *place = sorted);
    }

    /// Moves `kept` of the places to the front. Each is a fork, so that any choice of them can be tried.
    fn pick(&mut self, tied: &mut [Place], kept: usize) {
        let mut next = 0;
        for at in 0..kept {
            next += self.fork(tied.len() - next - (kept - at - 1));
            tied.swap(at, next);
            next += 1;
        }
    }
}
