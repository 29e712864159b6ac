//! The `.map` files of the Moving AI benchmarks: a heading of four lines, and then the rows.

use super::layout::Marks;
use crate::base::error::{Result, refuse};
use crate::base::words::{counted, shortened};
use crate::problems::grid::{Grid, Neighbours};

/// The heading may follow a title, but not a long one.
const LONGEST_HEADING: usize = 16;

fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}')
}

/// What follows `key` on a line of the heading.
fn field<'a>(heading: &[&'a str], key: &str) -> Option<&'a str> {
    let pairs = heading.iter().filter_map(|line| line.split_once(char::is_whitespace));
    pairs.rev().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
}

/// The lines before the one that says `map`, if the text is such a map.
pub(super) fn heading(text: &str) -> Option<Vec<&str>> {
    let mut lines: Vec<&str> = text.lines().map(bare).take(LONGEST_HEADING).collect();
    lines.truncate(lines.iter().rposition(|line| line.eq_ignore_ascii_case("map"))?);
    ["height", "width"].iter().any(|key| field(&lines, key).is_some()).then_some(lines)
}

pub(super) fn read(text: &str) -> Result<Option<(Marks, Neighbours)>> {
    let Some(heading) = heading(text) else { return Ok(None) };
    let number = |key| match field(&heading, key).map(|value| (value, value.parse::<usize>())) {
        Some((_, Ok(number))) => Ok(number),
        Some((value, Err(_))) => refuse!("the map's {key} '{}' is not a whole number", shortened(value, 20)),
        None => refuse!("the map's heading has no {key}"),
    };
    let (height, width) = (number("height")?, number("width")?);
    Grid::check_size(height, width)?;
    let lines = text.lines().skip(heading.len() + 1).map(bare).filter(|line| !line.is_empty());
    let marks = Marks::new(lines.map(|line| line.chars().collect()).collect());
    if marks.rows.len() != height {
        refuse!("the map's height is {height}, but it has {}", counted(marks.rows.len(), "row"));
    } else if marks.width() != width {
        refuse!("the map's width is {width}, but its longest row has {}", counted(marks.width(), "cell"));
    }
    let is_octile = field(&heading, "type").is_some_and(|name| name.eq_ignore_ascii_case("octile"));
    Ok(Some((marks, if is_octile { Neighbours::Eight } else { Neighbours::Four })))
}
