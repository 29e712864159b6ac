//! Numbers as people write them: `2,5`, `1,200`, `5 km`, `$5`, `cost=5`.

use super::vocabulary::Term;
use crate::base::error::{Error, Result};
use crate::base::words::shortened;
use crate::problems::graph::number::Number;
use crate::search::{Cost, ParseCostError};

const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];
const GROUP_MARKS: [char; 4] = ['\'', '’', '\u{a0}', '\u{202f}'];

/// Whether it is written as a number, though perhaps a negative or a huge one.
pub(super) fn is_plain_number(text: &str) -> bool {
    Cost::parse_rounding(text) != Err(ParseCostError::NotANumber)
}

/// As [`is_plain_number`], in any country's way of writing one.
pub(super) fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit() || c == '.')
        && !text.starts_with(',')
        && (is_plain_number(text)
            || is_plain_number(&text.replace(['.', ','], "").replace(GROUP_MARKS, "")) && !text.ends_with('.'))
}

/// The number and the unit, which is empty if there is none.
pub(super) fn split_unit(text: &str) -> Option<(&str, &str)> {
    let text = text.trim();
    let (number, unit) = match text.strip_prefix(CURRENCIES) {
        Some(number) => (number.trim(), &text[..text.len() - number.len()]),
        None => {
            let number = text.trim_end_matches(|c: char| c.is_alphabetic() || CURRENCIES.contains(&c));
            (number.trim(), &text[number.len()..])
        }
    };
    is_number(number).then_some((number, unit))
}

/// Whether two units are one, as `mile` and `Miles` are. No unit agrees with any.
pub(super) fn is_same_unit(one: &str, other: &str) -> bool {
    let stem = |unit: &str| unit.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(unit).to_lowercase();
    one.is_empty() || other.is_empty() || stem(one) == stem(other)
}

/// The quantity in a text such as `5 km`, `(5)`, `[cost=5]` or `{'weight': np.float64(5.0)}`.
pub(super) fn cost_in(text: &str) -> Option<&str> {
    let is_wrapping = |c: char| c.is_whitespace() || "()[]{}\"':=,;|".contains(c);
    let mut text = text.trim_matches(is_wrapping);
    if let Some((key, value)) = text.split_once(['=', ':'])
        && (Term::Cost.is(key) || key.trim() == "label")
    {
        text = value.trim_matches(is_wrapping);
        text = text.strip_prefix("np.").and_then(|call| call.split_once('(')).map_or(text, |(_, number)| number);
    }
    split_unit(text).map(|_| text)
}

/// How one file writes its numbers.
pub(super) struct Notation {
    has_decimal_comma: bool,
    has_decimal_point: bool,
}

/// The mark before the decimals, unless there is none or it could as well be parting thousands.
fn sure_decimal_mark(number: &str) -> Option<char> {
    let (whole, last) = number.rsplit_once(['.', ','])?;
    let mark = number[whole.len()..].chars().next()?;
    let could_group = last.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    (!could_group && !whole.contains(mark)).then_some(mark)
}

impl Notation {
    pub fn of<'a>(quantities: impl Iterator<Item = &'a str>) -> Self {
        let marks: Vec<char> = quantities.filter_map(|text| sure_decimal_mark(split_unit(text)?.0)).collect();
        Self { has_decimal_comma: marks.contains(&','), has_decimal_point: marks.contains(&'.') }
    }

    /// The error begins with the text, in quotes.
    pub fn read(&self, text: &str) -> Result<Number> {
        let fault = |cause: &dyn std::fmt::Display| Error::Input(format!("'{}', {cause}", shortened(text, 30)));
        let number = split_unit(text).map_or(text, |(number, _)| number).replace(GROUP_MARKS, "");
        let is_spaced =
            number.split(' ').skip(1).all(|group| group.bytes().take_while(u8::is_ascii_digit).count() == 3);
        let number = if is_spaced { number.replace(' ', "") } else { number };
        let is_grouped_by = |mark| number.split(mark).skip(1).all(|group| group.len() == 3);
        let decimal_mark = match (sure_decimal_mark(&number), number.matches(',').count()) {
            (Some(mark), _) => mark,
            (None, 0) if self.has_decimal_comma && !self.has_decimal_point && is_grouped_by('.') => ',',
            (None, 0) => '.',
            (None, 1) if self.has_decimal_comma == self.has_decimal_point => {
                let [thousands, decimal] = ["", "."].map(|mark| number.replace(',', mark));
                return Err(fault(&format!("could be {thousands} or {decimal}; write it as one of those")));
            }
            (None, 1) if self.has_decimal_comma => ',',
            (None, _) if is_grouped_by(',') => '.',
            (None, _) => return Err(fault(&ParseCostError::NotANumber)),
        };
        let plain =
            if decimal_mark == ',' { number.replace('.', "").replace(',', ".") } else { number.replace(',', "") };
        Number::parse(&plain).map_err(|error| fault(&error))
    }
}
