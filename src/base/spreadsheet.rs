//! A spreadsheet's errors, such as `#REF!`, which would pass for comments or for names.

use super::words::with_plain_line_ends;

/// The name of the first cell that holds an error, such as `B2`, and the error.
pub(crate) fn first_error(text: &str) -> Option<(String, String)> {
    if !text.contains('#') {
        return None;
    }
    with_plain_line_ends(text).lines().zip(1..).find_map(|(line, row)| {
        let separators = if line.contains([',', ';', '\t']) { &[',', ';', '\t'][..] } else { &[' '] };
        let cells = line.split(separators).map(|cell| cell.trim_matches([' ', '"']));
        let mut cells = cells.filter(|cell| !cell.is_empty() || separators.len() > 1).zip('A'..='Z');
        let (cell, column) = cells.find(|(cell, _)| cell.starts_with('#'))?;
        (error_at(cell) == Some(cell)).then(|| (format!("{column}{row}"), cell.into()))
    })
}

/// The error that `text` begins with. Spreadsheets translate their errors, but keep the capitals and the closing mark.
pub(crate) fn error_at(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('#')?;
    let name = &rest[..rest.find(|c: char| !c.is_uppercase() && !"/0¡¿".contains(c)).unwrap_or(rest.len())];
    let has_mark = rest[name.len()..].starts_with(['!', '?']) && (3..=10).contains(&name.len());
    (has_mark || ["N/A", "NV", "N/D"].contains(&name)).then(|| &text[..1 + name.len() + usize::from(has_mark)])
}
