//! Packs what a page's script needs into about thirty bytes a step. `model/columns.js` unpacks it.

use std::collections::BTreeMap;

use base64::Engine;
use serde_json::{Value, json};

use crate::base::string_table::StringTable;
use crate::typeset::prose::NUMBER;

/// A smaller page is left unpacked, so that it is ready without waiting for the browser to inflate it.
const WORTH_DEFLATING: usize = 24_000;

/// Whole numbers, each as its difference from an earlier one, in as few bytes as hold it.
#[derive(Default)]
struct Column {
    bytes: Vec<u8>,
    count: usize,
    last: i64,
}

impl Column {
    fn push_difference(&mut self, difference: i64) {
        let mut rest = ((difference << 1) ^ (difference >> 63)) as u64;
        while rest >= 0x80 {
            self.bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.bytes.push(rest as u8);
        self.count += 1;
    }
}

/// A column of prose: the pattern of each phrase, and the numbers that fill the patterns in.
#[derive(Default)]
struct Phrases {
    patterns: StringTable,
    ids: Column,
    numbers: Column,
    /// By pattern: the numbers that it had last time.
    last: Vec<Vec<i64>>,
}

#[derive(Default)]
pub(super) struct Columns {
    numbers: BTreeMap<&'static str, Column>,
    phrases: BTreeMap<&'static str, Phrases>,
    pattern: String,
}

impl Columns {
    /// Adds a number to a column whose values rise or change little.
    pub fn number(&mut self, column: &'static str, value: usize) {
        self.number_or_none(column, Some(value));
    }

    /// The script sees `None` as -1.
    pub fn number_or_none(&mut self, column: &'static str, value: Option<usize>) {
        let (column, value) = (self.numbers.entry(column).or_default(), value.map_or(-1, |value| value as i64));
        let difference = value - std::mem::replace(&mut column.last, value);
        column.push_difference(difference);
    }

    pub fn phrase(&mut self, column: &'static str, prose: &str) {
        self.pattern.clear();
        let mut numbers = smallvec::SmallVec::<[i64; 8]>::new();
        let mut rest = prose;
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let length = rest[start..].find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len() - start);
            let digits = &rest[start..start + length];
            self.pattern.push_str(&rest[..start]);
            match digits.parse() {
                Ok(number) if (2..=8).contains(&length) && !digits.starts_with('0') => {
                    numbers.push(number);
                    self.pattern.push(NUMBER);
                }
                _ => self.pattern.push_str(digits),
            }
            rest = &rest[start + length..];
        }
        self.pattern.push_str(rest);
        let column = self.phrases.entry(column).or_default();
        let id = column.patterns.number(&self.pattern) as usize;
        column.ids.push_difference(id as i64);
        if id == column.last.len() {
            column.last.push(vec![0; numbers.len()]);
        }
        for (number, last) in numbers.into_iter().zip(&mut column.last[id]) {
            column.numbers.push_difference(number - std::mem::replace(last, number));
        }
    }

    /// A line of JSON that holds `facts` and says where each column lies, then the columns; in Base64.
    /// Returns whether it was deflated too.
    pub fn pack(self, facts: &Value) -> (String, bool) {
        let mut body: Vec<u8> = Vec::new();
        let mut append = |column: Column| {
            body.extend(&column.bytes);
            [body.len() - column.bytes.len(), column.count]
        };
        let numbers: BTreeMap<_, _> = self.numbers.into_iter().map(|(name, column)| (name, append(column))).collect();
        let phrases = self.phrases.into_iter().map(|(name, column)| {
            (name, json!({ "patterns": column.patterns.iter().collect::<Vec<_>>(), "ids": append(column.ids), "numbers": append(column.numbers) }))
        });
        let mut bytes = json!({ "facts": facts, "numbers": numbers, "phrases": phrases.collect::<BTreeMap<_, _>>() })
            .to_string()
            .into_bytes();
        bytes.push(b'\n');
        bytes.extend(body);
        let deflates = bytes.len() > WORTH_DEFLATING;
        if deflates {
            bytes = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6);
        }
        (base64::engine::general_purpose::STANDARD.encode(bytes), deflates)
    }
}
