//! A graph's nodes in an answer.

use super::Graph;
use crate::base::error::{Result, refuse};
use crate::base::words::shortened;
use crate::problems::answers::{ARROWS, GivenValues, StateReader, Stretch, has_word, with_prefixes_removed};
use crate::search::Score;

const MOST_WORDS_IN_A_NAME: usize = 4;
/// Looking through every name of a larger graph, for every piece of a long answer, would take too long.
const MOST_SEARCHED: usize = 2000;

pub(super) struct NameReader<'a>(pub &'a Graph);

impl StateReader for NameReader<'_> {
    fn exactly(&self, text: &str) -> Result<String> {
        name_in(self.0, text)
    }

    fn is_name(&self, word: &str) -> bool {
        self.0.number(word).is_some()
    }

    fn states_in(&mut self, Stretch { text, is_at_top, .. }: Stretch<'_>) -> Result<Vec<(String, GivenValues)>> {
        let graph = self.0;
        if let Ok(state) = self.one_state(text) {
            return Ok(vec![(state, GivenValues::default())]);
        }
        let listed = with_prefixes_removed(text).last().unwrap_or(text);
        let listed = ARROWS.iter().chain(&[" - ", "–"]).fold(listed.to_owned(), |text, arrow| text.replace(arrow, ","));
        let mut states = Vec::new();
        for piece in listed.split([',', ';', '\t']).filter(|piece| piece.contains(char::is_alphanumeric)) {
            let letters = || {
                piece
                    .trim()
                    .split_inclusive(|_| true)
                    .map(|letter| graph.number(letter).map(|_| (letter.into(), GivenValues::default())))
                    .collect()
            };
            match self
                .name_with_f(piece)
                .map(|state| vec![state])
                .or_else(|error| self.names_parted_by_spaces(piece, graph).or_else(letters).ok_or(error))
            {
                Ok(found) => states.extend(found),
                // A title, unless it looks like a slip for a name.
                Err(_)
                    if is_at_top
                        && states.is_empty()
                        && has_word(text)
                        && (graph.len() > MOST_SEARCHED || graph.nearest_name(bare(piece)).is_none())
                        && !text.contains(',') =>
                {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(states)
    }
}

impl NameReader<'_> {
    /// A name may hold spaces too, so the longest is taken first.
    fn names_parted_by_spaces(&self, text: &str, graph: &Graph) -> Option<Vec<(String, GivenValues)>> {
        let words: Vec<&str> = text.split([' ', '-']).filter(|word| !word.is_empty()).collect();
        let (mut rest, mut states) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let several = (2..=rest.len().min(MOST_WORDS_IN_A_NAME)).rev().find_map(|length| {
                let name = rest[..length].join(" ");
                graph.number(&name).map(|_| (length, (name, GivenValues::default())))
            });
            let (length, state) = several.or_else(|| Some((1, self.name_with_f(rest[0]).ok()?)))?;
            states.push(state);
            rest = &rest[length..];
        }
        Some(states)
    }

    /// `Sibiu`, `Sibiu(393)` or `Sibiu 393`.
    fn name_with_f(&self, piece: &str) -> Result<(String, GivenValues)> {
        self.one_state(piece).map(|state| (state, GivenValues::default())).or_else(|error| {
            let split = piece.trim().trim_end_matches([')', ']', '.']).rsplit_once(['(', '[', ' ', ':']);
            let is_a_name = |text: &str| self.one_state(text).is_ok() && !piece.contains('(');
            let found = split
                .filter(|(_, f)| !is_a_name(f))
                .and_then(|(name, f)| Some((self.one_state(name).ok()?, [None, None, Some(Score::parse(f)?)])));
            found.ok_or(error)
        })
    }
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’[]{}().,;".contains(c))
}

/// Case is passed over where that leaves no doubt.
fn name_in(graph: &Graph, text: &str) -> Result<String> {
    let bare = bare(text);
    if let Some(exact) = [text, text.trim(), bare].into_iter().find(|name| graph.number(name).is_some()) {
        return Ok(exact.into());
    }
    if graph.len() > MOST_SEARCHED {
        refuse!("the state '{}' is not a node of the graph", shortened(bare, 60));
    }
    let mut alike = graph.vertices().filter(|vertex| vertex.name.to_lowercase() == bare.to_lowercase());
    match (alike.next(), alike.next()) {
        (Some(vertex), None) => Ok(vertex.name.clone()),
        _ => graph.find(bare, "state").map(|vertex| graph.name(vertex).into()),
    }
}
