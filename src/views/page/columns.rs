//! Packs what a page's script needs into about thirty bytes a step. `model/columns.js` unpacks it.

use std::collections::BTreeMap;

use base64::Engine;
use foldhash::HashMap;
use serde_json::{Map, Value, json};

use crate::base::deflate::deflated;
use crate::base::host::Host;
use crate::base::string_table::StringTable;
use crate::typeset::prose::NUMBER;

/// A smaller page is left unpacked, so that it is ready without waiting for the browser to inflate it.
const WORTH_DEFLATING: usize = 4_000;

/// A phrase is cut into pieces after each of these, since sentences recur far more often than paragraphs do.
const PIECE_END: &str = ". ";

/// Whole numbers, each in as few bytes as hold it. Returns where they begin in `body`, and how many there are.
fn append_to(body: &mut Vec<u8>, numbers: impl ExactSizeIterator<Item = i32>) -> [usize; 2] {
    let extent = [body.len(), numbers.len()];
    for number in numbers {
        let mut rest = ((number << 1) ^ (number >> 31)) as u32;
        while rest >= 0x80 {
            body.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        body.push(rest as u8);
    }
    extent
}

/// A column of prose: the pattern of each piece of each phrase, and the numbers that fill the patterns in.
#[derive(Default)]
struct Phrases {
    patterns: StringTable,
    ids: Vec<i32>,
    numbers: Vec<i32>,
    /// Room to work in.
    pattern: String,
}

impl Phrases {
    fn push(&mut self, mut phrase: &str) {
        while let Some(stop) = phrase.as_bytes().windows(2).position(|pair| pair == PIECE_END.as_bytes()) {
            let (piece, rest) = phrase.split_at(stop + PIECE_END.len());
            self.push_piece(piece);
            phrase = rest;
        }
        self.push_piece(phrase);
    }

    fn push_piece(&mut self, piece: &str) {
        self.pattern.clear();
        let mut rest = piece;
        while let Some(start) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
            let end = start + rest[start..].bytes().take_while(u8::is_ascii_digit).count();
            let digits = &rest[start..end];
            if (2..=8).contains(&digits.len()) && !digits.starts_with('0') {
                self.numbers.push(digits.parse().unwrap_or_default());
                self.pattern.push_str(&rest[..start]);
                self.pattern.push(NUMBER);
            } else {
                self.pattern.push_str(&rest[..end]);
            }
            rest = &rest[end..];
        }
        self.pattern.push_str(rest);
        self.ids.push(self.patterns.number(&self.pattern) as i32);
    }

    fn append(&mut self, later: Self) {
        let new_ids: Vec<i32> = later.patterns.iter().map(|pattern| self.patterns.number(pattern) as i32).collect();
        self.ids.extend(later.ids.into_iter().map(|id| new_ids[id as usize]));
        self.numbers.extend(later.numbers);
    }

    /// Each number is given as its difference from the one that its pattern had last time.
    fn pack(mut self, body: &mut Vec<u8>) -> Value {
        let mut last: Vec<Vec<i32>> = self.patterns.iter().map(|it| vec![0; it.matches(NUMBER).count()]).collect();
        let mut numbers = self.numbers.iter_mut();
        for &id in &self.ids {
            for (last, number) in last[id as usize].iter_mut().zip(&mut numbers) {
                *number -= std::mem::replace(last, *number);
            }
        }
        json!({
            "patterns": self.patterns.iter().collect::<Vec<_>>(),
            "ids": append_to(body, self.ids.into_iter()),
            "numbers": append_to(body, self.numbers.into_iter()),
        })
    }
}

#[derive(Default)]
pub(super) struct Columns {
    numbers: HashMap<&'static str, Vec<i32>>,
    phrases: HashMap<&'static str, Phrases>,
    /// Room to work in.
    lines: String,
}

impl Columns {
    /// Adds a number to a column whose values rise or change little.
    pub fn number(&mut self, column: &'static str, value: usize) {
        self.number_or_none(column, Some(value));
    }

    /// The script sees `None` as -1.
    pub fn number_or_none(&mut self, column: &'static str, value: Option<usize>) {
        self.numbers.entry(column).or_default().push(value.map_or(-1, |value| value as i32));
    }

    pub fn phrase(&mut self, column: &'static str, prose: &str) {
        self.phrases.entry(column).or_default().push(prose);
    }

    /// Adds one phrase of several lines.
    pub fn lines<'a>(&mut self, column: &'static str, lines: impl Iterator<Item = &'a str>) {
        self.lines.clear();
        lines.for_each(|line| self.lines.extend([line, "\n"]));
        self.lines.pop();
        self.phrases.entry(column).or_default().push(&self.lines);
    }

    /// As if all that was added to `later` had been added here.
    pub fn followed_by(mut self, later: Self) -> Self {
        later.numbers.into_iter().for_each(|(name, column)| self.numbers.entry(name).or_default().extend(column));
        later.phrases.into_iter().for_each(|(name, column)| self.phrases.entry(name).or_default().append(column));
        self
    }

    /// A line of JSON that holds `facts` and says where each column lies, then the columns; in Base64.
    /// Returns whether it was deflated too.
    pub fn pack(self, facts: &Value, host: &dyn Host) -> (String, bool) {
        let (mut body, mut numbers, mut phrases) = (Vec::new(), Map::new(), Map::new());
        for (name, column) in BTreeMap::from_iter(self.numbers) {
            let mut last = 0;
            let differences = column.into_iter().map(|value| value - std::mem::replace(&mut last, value));
            numbers.insert(name.into(), json!(append_to(&mut body, differences)));
        }
        for (name, column) in BTreeMap::from_iter(self.phrases) {
            phrases.insert(name.into(), column.pack(&mut body));
        }
        let [numbers, phrases] = [numbers, phrases].map(Value::Object);
        let mut bytes = format!(r#"{{"facts":{facts},"numbers":{numbers},"phrases":{phrases}}}"#).into_bytes();
        bytes.push(b'\n');
        bytes.extend(body);
        let deflates = bytes.len() > WORTH_DEFLATING;
        if deflates {
            bytes = deflated(&bytes, host);
        }
        (base64::engine::general_purpose::STANDARD.encode(bytes), deflates)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::host::BareHost;

    #[test]
    fn columns_that_are_made_in_parts_pack_as_a_whole_one_does() {
        let made = |numbers: std::ops::Range<usize>| {
            let mut columns = Columns::default();
            for number in numbers {
                columns.number("square", number * number);
                columns.phrase("words", &format!("Node {number} has {} ways. {}", number % 3, "é".repeat(number / 40)));
            }
            columns
        };
        let packed = |columns: Columns| columns.pack(&Value::Null, &BareHost);
        assert_eq!(packed(made(0..50).followed_by(made(50..200))), packed(made(0..200)));
        assert_ne!(packed(made(50..200).followed_by(made(0..50))), packed(made(0..200)));
    }
}
