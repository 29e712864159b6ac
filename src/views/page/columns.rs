//! Packs what a page's script needs into about thirty bytes a step. `model/columns.js` unpacks it.

use std::collections::BTreeMap;

use base64::Engine;
use serde_json::{Value, json};

use crate::base::string_table::StringTable;
use crate::typeset::prose::NUMBER;

/// A smaller page is left unpacked, so that it is ready without waiting for the browser to inflate it.
const WORTH_DEFLATING: usize = 4_000;

/// A phrase is cut into pieces after each of these, since sentences recur far more often than paragraphs do.
const PIECE_END: &str = ". ";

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

/// A column of prose: the pattern of each piece of each phrase, and the numbers that fill the patterns in.
#[derive(Default)]
struct Phrases {
    patterns: StringTable,
    ids: Column,
    numbers: Column,
    /// By pattern: the numbers that it had last time.
    last: Vec<Vec<i64>>,
    /// Room to work in.
    pattern: String,
}

impl Phrases {
    fn push_piece(&mut self, piece: &str) {
        self.pattern.clear();
        let mut numbers = smallvec::SmallVec::<[i64; 8]>::new();
        let mut rest = piece;
        while let Some(start) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
            let end = start + rest[start..].bytes().take_while(u8::is_ascii_digit).count();
            let digits = &rest[start..end];
            if (2..=8).contains(&digits.len()) && !digits.starts_with('0') {
                numbers.push(digits.parse().unwrap_or_default());
                self.pattern.push_str(&rest[..start]);
                self.pattern.push(NUMBER);
            } else {
                self.pattern.push_str(&rest[..end]);
            }
            rest = &rest[end..];
        }
        self.pattern.push_str(rest);
        let id = self.patterns.number(&self.pattern) as usize;
        self.ids.push_difference(id as i64);
        if id == self.last.len() {
            self.last.push(vec![0; numbers.len()]);
        }
        for (number, last) in numbers.into_iter().zip(&mut self.last[id]) {
            self.numbers.push_difference(number - std::mem::replace(last, number));
        }
    }
}

#[derive(Default)]
pub(super) struct Columns {
    numbers: BTreeMap<&'static str, Column>,
    phrases: BTreeMap<&'static str, Phrases>,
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
        let (column, mut rest) = (self.phrases.entry(column).or_default(), prose);
        while let Some(stop) = rest.as_bytes().windows(2).position(|pair| pair == PIECE_END.as_bytes()) {
            let (piece, after) = rest.split_at(stop + PIECE_END.len());
            column.push_piece(piece);
            rest = after;
        }
        column.push_piece(rest);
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
