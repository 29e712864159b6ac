//! A set of places in a ranking, which can be read in rising order.

const BITS: usize = u64::BITS as usize;

/// A long search adds and removes millions of places, and this does so more quickly than a `BTreeSet`.
pub(super) struct PlaceSet {
    /// The first level has a bit for each place. Each later one has a bit for each word of the level before it,
    /// which is set unless that word is 0.
    levels: Vec<Vec<u64>>,
    len: usize,
}

impl PlaceSet {
    /// An empty set, with room for every place below `bound`.
    pub fn new(bound: usize) -> Self {
        let word_counts =
            std::iter::successors(Some(bound.div_ceil(BITS)), |&words| (words > 1).then(|| words.div_ceil(BITS)));
        Self { levels: word_counts.map(|words| vec![0; words]).collect(), len: 0 }
    }

    #[inline]
    fn contains(&self, place: usize) -> bool {
        self.levels[0][place / BITS] >> (place % BITS) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, mut place: usize) {
        self.len += usize::from(!self.contains(place));
        for level in &mut self.levels {
            level[place / BITS] |= 1 << (place % BITS);
            place /= BITS;
        }
    }

    /// Tells whether it was in the set.
    #[inline]
    pub fn remove(&mut self, mut place: usize) -> bool {
        let was_in = self.contains(place);
        self.len -= usize::from(was_in);
        for level in &mut self.levels {
            level[place / BITS] &= !(1 << (place % BITS));
            if level[place / BITS] != 0 {
                break;
            }
            place /= BITS;
        }
        was_in
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = usize> {
        let mut from = 0;
        (0..self.len).map(move |_| {
            let place = self.first_bit(0, from);
            from = place + 1;
            place
        })
    }

    /// The first bit that is set in this level, at `from` or later. There must be one.
    fn first_bit(&self, level: usize, from: usize) -> usize {
        let words = &self.levels[level];
        match words[from / BITS] >> (from % BITS) {
            0 => {
                let word = self.first_bit(level + 1, from / BITS + 1);
                word * BITS + words[word].trailing_zeros() as usize
            }
            rest => from + rest.trailing_zeros() as usize,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::random::SeededRng;

    #[test]
    fn it_holds_what_a_plain_set_does_in_the_same_order() {
        let mut rng = SeededRng::new(1, 0);
        assert_eq!(PlaceSet::new(0).iter().next(), None);
        for bound in [1, 63, 64, 65, 4096, 4097, 262_144, 300_000] {
            let (mut set, mut plain) = (PlaceSet::new(bound), BTreeSet::new());
            let starts: Vec<usize> = (0..8).map(|_| rng.below(bound)).chain([0, bound - 1]).collect();
            for _ in 0..2000 {
                let place = (starts[rng.below(starts.len())] + rng.below(3)) % bound;
                if rng.below(3) == 0 {
                    set.insert(place);
                    plain.insert(place);
                } else {
                    assert_eq!(set.remove(place), plain.remove(&place));
                }
                assert_eq!(set.iter().collect::<Vec<_>>(), Vec::from_iter(plain.clone()), "{bound}");
            }
        }
    }
}
