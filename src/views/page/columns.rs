//! Packs what a page's script needs into about twenty bytes a step. `model/columns.js` unpacks it.

use std::collections::BTreeMap;

use base64::Engine;
use serde_json::{Map, Value, json};

use crate::base::deflate::deflated;
use crate::base::host::Host;
use crate::base::string_table::StringTable;
use crate::typeset::prose::NUMBER;

/// A smaller page is left unpacked, so that it is ready without waiting for the browser to inflate it.
const WORTH_DEFLATING: usize = 4_000;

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
    /// It is cut into pieces after each `. `, since sentences recur far more often than paragraphs do.
    fn push(&mut self, phrase: &str) {
        let bytes = phrase.as_bytes();
        let (mut copied, mut at) = (0, 0);
        while let Some(skipped) = bytes[at..].iter().position(|&byte| byte.is_ascii_digit() || byte == b'.') {
            let start = at + skipped;
            if bytes[start] != b'.' {
                let digits = &bytes[start..][..bytes[start..].iter().take_while(|it| it.is_ascii_digit()).count()];
                at = start + digits.len();
                if (2..=8).contains(&digits.len()) && digits[0] != b'0' {
                    self.numbers.push(digits.iter().fold(0, |number, digit| 10 * number + i32::from(digit - b'0')));
                    self.pattern.push_str(&phrase[copied..start]);
                    self.pattern.push(NUMBER);
                    copied = at;
                }
            } else if bytes.get(start + 1) == Some(&b' ') {
                at = start + 2;
                self.end_piece(&phrase[copied..at]);
                copied = at;
            } else {
                at = start + 1;
            }
        }
        self.end_piece(&phrase[copied..]);
    }

    fn end_piece(&mut self, rest: &str) {
        self.pattern.push_str(rest);
        self.ids.push(self.patterns.number(&self.pattern) as i32);
        self.pattern.clear();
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

/// The column with this name, which is made if need be. There are so few that a list is quicker than a map.
#[inline]
fn named<'a, T: Default>(columns: &'a mut Vec<(&'static str, T)>, name: &'static str) -> &'a mut T {
    let place = columns.iter().position(|&(known, _)| known == name).unwrap_or_else(|| {
        columns.push((name, T::default()));
        columns.len() - 1
    });
    &mut columns[place].1
}

#[derive(Default)]
pub(super) struct Columns {
    numbers: Vec<(&'static str, Vec<i32>)>,
    phrases: Vec<(&'static str, Phrases)>,
    /// Each state's name, after a line break.
    names: String,
    /// Room to work in.
    lines: String,
}

impl Columns {
    /// Adds a number to a column whose values rise or change little.
    #[inline]
    pub fn number(&mut self, column: &'static str, value: usize) {
        self.number_or_none(column, Some(value));
    }

    pub fn numbers(&mut self, column: &'static str, values: impl Iterator<Item = usize>) {
        named(&mut self.numbers, column).extend(values.map(|value| value as i32));
    }

    /// The script sees `None` as -1.
    #[inline]
    pub fn number_or_none(&mut self, column: &'static str, value: Option<usize>) {
        named(&mut self.numbers, column).push(value.map_or(-1, |value| value as i32));
    }

    #[inline]
    pub fn phrase(&mut self, column: &'static str, prose: &str) {
        named(&mut self.phrases, column).push(prose);
    }

    /// Adds the name of the next state. It must be one line.
    pub fn name(&mut self, name: &str) {
        self.names.extend(["\n", name]);
    }

    /// Adds one phrase of several lines.
    pub fn lines<'a>(&mut self, column: &'static str, lines: impl Iterator<Item = &'a str>) {
        self.lines.clear();
        lines.for_each(|line| self.lines.extend([line, "\n"]));
        self.lines.pop();
        named(&mut self.phrases, column).push(&self.lines);
    }

    /// As if all that was added to `later` had been added here.
    pub fn followed_by(mut self, later: Self) -> Self {
        later.numbers.into_iter().for_each(|(name, column)| named(&mut self.numbers, name).extend(column));
        later.phrases.into_iter().for_each(|(name, column)| named(&mut self.phrases, name).append(column));
        self.names += &later.names;
        self
    }

    /// A line of JSON that holds `facts` and says where each column lies, then the columns; in Base64.
    /// Returns whether it was deflated too.
    pub fn pack(self, facts: &Value, host: &dyn Host) -> (String, bool) {
        let names_end = self.names.len();
        let (mut body, mut numbers, mut phrases) = (self.names.into_bytes(), Map::new(), Map::new());
        for (name, column) in BTreeMap::from_iter(self.numbers) {
            let mut last = 0;
            let differences = column.into_iter().map(|value| value - std::mem::replace(&mut last, value));
            numbers.insert(name.into(), json!(append_to(&mut body, differences)));
        }
        for (name, column) in BTreeMap::from_iter(self.phrases) {
            phrases.insert(name.into(), column.pack(&mut body));
        }
        let [numbers, phrases] = [numbers, phrases].map(Value::Object);
        let mut bytes =
            format!(r#"{{"facts":{facts},"namesEnd":{names_end},"numbers":{numbers},"phrases":{phrases}}}"#)
                .into_bytes();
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
