//! Keeps each distinct text once, and numbers it.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

#[derive(Default)]
pub(crate) struct StringTable {
    text: String,
    ends: Vec<usize>,
    /// Each number with its text's hash, so that growing the table reads no text.
    table: HashTable<(u32, u32)>,
}

fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl StringTable {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start..self.ends[number as usize]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len() as u32).map(|number| self.get(number))
    }

    pub fn number(&mut self, name: &str) -> u32 {
        let hash = FixedState::default().hash_one(name) as u32;
        if let Some(&(number, _)) =
            self.table.find(spread(hash), |&(number, found)| found == hash && self.get(number) == name)
        {
            return number;
        }
        let number = self.len() as u32;
        self.text.push_str(name);
        self.ends.push(self.text.len());
        self.table.insert_unique(spread(hash), (number, hash), |&(_, hash)| spread(hash));
        number
    }
}
