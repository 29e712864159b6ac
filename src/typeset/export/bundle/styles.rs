//! A style sheet without its comments and indentation.

/// No space is needed beside one of these, or after a colon.
const SEPARATORS: [char; 4] = ['{', '}', ';', ','];

pub(in crate::typeset::export) fn compact_styles(sheet: &str) -> String {
    let (mut compact, mut rest) = (String::new(), sheet);
    let (mut previous, mut has_gap) = ("", false);
    while let Some(first) = rest.chars().next() {
        let (piece, after) = rest.split_at(piece_length(rest, first));
        rest = after;
        if first.is_ascii_whitespace() || piece.starts_with("/*") {
            has_gap = true;
            continue;
        }
        let is_at_edge =
            matches!(previous, "" | ":") || previous.starts_with(SEPARATORS) || SEPARATORS.contains(&first);
        if std::mem::take(&mut has_gap) && !is_at_edge {
            compact.push(' ');
        }
        if first == '}' && compact.ends_with(';') {
            compact.pop();
        }
        compact.push_str(piece);
        previous = piece;
    }
    compact
}

/// The length of the comment, string, escape or single character with which `text` begins.
fn piece_length(text: &str, first: char) -> usize {
    let end = match first {
        '/' if text.starts_with("/*") => text[2..].find("*/").map(|at| at + 4),
        '"' | '\'' => {
            let mut at = 1;
            while let Some(next) = text[at..].chars().next().filter(|&next| next != first) {
                at += if next == '\\' { piece_length(&text[at..], next) } else { next.len_utf8() };
            }
            Some(at + 1)
        }
        '\\' => text[1..].chars().next().map(|escaped| 1 + escaped.len_utf8()),
        _ => Some(first.len_utf8()),
    };
    end.unwrap_or(text.len()).min(text.len())
}
