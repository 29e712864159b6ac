//! A spreadsheet's errors, such as `#REF!`, which would pass for comments.

use crate::base::words::with_plain_line_ends;

/// The name of the first cell that holds an error, such as `B2`, and the error.
pub(super) fn first_error(text: &str) -> Option<(String, String)> {
    if !text.contains('#') {
        return None;
    }
    with_plain_line_ends(text).lines().zip(1..).find_map(|(line, row)| {
        let separators = if line.contains([',', ';', '\t']) { &[',', ';', '\t'][..] } else { &[' '] };
        let cells = line.split(separators).map(|cell| cell.trim_matches([' ', '"']));
        let cells = cells.filter(|cell| !cell.is_empty() || separators.len() > 1).zip('A'..='Z');
        let (cell, column) = cells.into_iter().find(|(cell, _)| cell.starts_with('#'))?;
        is_error(cell).then(|| (format!("{column}{row}"), cell.into()))
    })
}

/// Spreadsheets translate their errors, but keep the capitals and the closing mark.
fn is_error(cell: &str) -> bool {
    let is_name =
        |name: &str| (3..=10).contains(&name.len()) && name.chars().all(|c| c.is_uppercase() || "/0¡¿".contains(c));
    ["#N/A", "#NV", "#N/D"].contains(&cell) || cell[1..].strip_suffix(['!', '?']).is_some_and(is_name)
}
