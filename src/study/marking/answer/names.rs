//! A graph's nodes in an answer.

use super::{ARROWS, Given, Reader, has_word, without_prefix};
use crate::base::error::{Result, refuse};
use crate::base::words::shortened;
use crate::problems::graph::Graph;
use crate::search::Score;

const MOST_WORDS_IN_A_NAME: usize = 4;

impl Reader<'_> {
    pub(super) fn names(&self, text: &str, graph: &Graph) -> Result<Vec<(String, Given)>> {
        if let Ok(state) = self.one_state(text) {
            return Ok(vec![(state, Given::default())]);
        }
        let listed = std::iter::successors(Some(text), |text| without_prefix(text)).take(4).last().unwrap_or(text);
        let listed = ARROWS.iter().chain(&[" - ", "–"]).fold(listed.to_owned(), |text, arrow| text.replace(arrow, ","));
        let mut states = Vec::new();
        for piece in listed.split([',', ';', '\t']).filter(|piece| piece.contains(char::is_alphanumeric)) {
            let letters = || {
                piece
                    .trim()
                    .split_inclusive(|_| true)
                    .map(|letter| graph.number(letter).map(|_| (letter.into(), Given::default())))
                    .collect()
            };
            match self
                .name_with_f(piece)
                .map(|state| vec![state])
                .or_else(|error| self.names_parted_by_spaces(piece, graph).or_else(letters).ok_or(error))
            {
                Ok(found) => states.extend(found),
                // A title, unless it looks like a slip for a name.
                Err(error)
                    if self.claims.is_empty()
                        && states.is_empty()
                        && has_word(text)
                        && !error.to_string().contains("did you mean")
                        && !text.contains(',') =>
                {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(states)
    }

    /// A name may hold spaces too, so the longest is taken first.
    fn names_parted_by_spaces(&self, text: &str, graph: &Graph) -> Option<Vec<(String, Given)>> {
        let words: Vec<&str> = text.split([' ', '-']).filter(|word| !word.is_empty()).collect();
        let (mut rest, mut states) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let several = (2..=rest.len().min(MOST_WORDS_IN_A_NAME)).rev().find_map(|length| {
                let name = rest[..length].join(" ");
                graph.number(&name).map(|_| (length, (name, Given::default())))
            });
            let (length, state) = several.or_else(|| Some((1, self.name_with_f(rest[0]).ok()?)))?;
            states.push(state);
            rest = &rest[length..];
        }
        Some(states)
    }

    /// `Sibiu`, `Sibiu(393)` or `Sibiu 393`.
    fn name_with_f(&self, piece: &str) -> Result<(String, Given)> {
        self.one_state(piece).map(|state| (state, Given::default())).or_else(|error| {
            let split = piece.trim().trim_end_matches([')', ']', '.']).rsplit_once(['(', '[', ' ', ':']);
            let is_a_name = |text: &str| self.one_state(text).is_ok() && !piece.contains('(');
            let found = split
                .filter(|(_, f)| !is_a_name(f))
                .and_then(|(name, f)| Some((self.one_state(name).ok()?, [None, None, Some(Score::parse(f)?)])));
            found.ok_or(error)
        })
    }
}

/// Case is passed over where that leaves no doubt.
pub(super) fn name_in(graph: &Graph, text: &str) -> Result<String> {
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’[]{}().,;".contains(c));
    if let Some(exact) = [text, text.trim(), bare].into_iter().find(|name| graph.number(name).is_some()) {
        return Ok(exact.into());
    }
    // Looking through every name for every piece of a long answer would take too long.
    if graph.len() > 2000 {
        refuse!("the state '{}' is not a node of the graph", shortened(bare, 60));
    }
    let mut alike = graph.vertices().filter(|vertex| vertex.name.to_lowercase() == bare.to_lowercase());
    match (alike.next(), alike.next()) {
        (Some(vertex), None) => Ok(vertex.name.clone()),
        _ => graph.find(bare, "state").map(|vertex| graph.name(vertex).into()),
    }
}
