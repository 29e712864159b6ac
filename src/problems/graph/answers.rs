//! A graph's nodes in an answer.

use std::collections::{BTreeSet, HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Graph;
use crate::base::error::{Result, refuse};
use crate::base::words::shortened;
use crate::problems::answers::{Cells, Found, Likeness, StateReader, is_between_words, is_in_word};

/// Looking through every name of a larger graph, for every word of a long answer, would take too long.
const MOST_SEARCHED: usize = 2000;
const MOST_WORDS_IN_A_NAME: usize = 6;
/// What may stand between the words of a name.
const JOINERS: &str = " _-.'’,";

pub(super) struct NameReader<'a> {
    graph: &'a Graph,
    /// By the name with its accents composed, as an answer's are.
    exact: HashMap<String, usize>,
    lengths: BTreeSet<usize>,
    initials: HashSet<char>,
    /// By the [`plain_form`] of the name. `None` where two names share one.
    plain: HashMap<String, Option<usize>>,
    /// The names by their first letter, and by those of all their words.
    by_initials: HashMap<String, Vec<String>>,
    most_words: usize,
    has_numbers: bool,
}

impl<'a> NameReader<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let exact: HashMap<String, usize> =
            graph.vertices().map(|vertex| vertex.name.nfc().collect()).zip(0..).collect();
        let (mut plain, mut most_words) = (HashMap::new(), 1);
        for (name, &vertex) in &exact {
            let form = plain_form(name);
            most_words = most_words.max(form.split([' ', ',']).count());
            for form in BTreeSet::from([form.replace(' ', ""), form]) {
                plain.entry(form).and_modify(|shared| *shared = None).or_insert(Some(vertex));
            }
        }
        Self {
            graph,
            lengths: exact.keys().map(String::len).collect(),
            initials: exact.keys().filter_map(|name| name.chars().next()).collect(),
            has_numbers: exact.keys().any(|name| is_number(name)),
            most_words: most_words.min(MOST_WORDS_IN_A_NAME),
            by_initials: by_initials(graph),
            exact,
            plain,
        }
    }

    /// The longest name that `text` begins with, as its length and its vertex.
    fn exact_name_at(&self, text: &str) -> Option<(usize, usize)> {
        text.chars().next().filter(|initial| self.initials.contains(initial))?;
        self.lengths.iter().rev().find_map(|&length| {
            let name = text.get(..length).filter(|name| is_between_words(text, length) && !is_number(name))?;
            Some((length, *self.exact.get(name)?))
        })
    }

    fn plain_name_at(&self, text: &str) -> Option<(usize, usize)> {
        text.starts_with(char::is_alphanumeric).then_some(())?;
        let joined = text.char_indices().take_while(|&(_, c)| is_in_word(c) || JOINERS.contains(c));
        let ends = joined.filter(|&(_, c)| is_in_word(c)).map(|(at, c)| at + c.len_utf8());
        let names = ends.filter(|&end| is_between_words(text, end)).take(self.most_words).map(|end| &text[..end]);
        let named = |name: &str| Some((name.len(), (*self.plain.get(&plain_form(name))?)?));
        names.filter(|name| !is_number(name)).filter_map(named).last()
    }
}

impl StateReader for NameReader<'_> {
    fn exactly(&self, text: &str) -> Result<String> {
        let bare = text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’[]{}().,;".contains(c));
        let whole = |name: &str| {
            let name: String = name.nfc().collect();
            self.state_of(&[&name])
                .or_else(|| self.state_at(&name).filter(|found| found.length == name.len()).map(|found| found.state))
        };
        if let Some(state) = [text, text.trim(), bare].into_iter().find_map(whole) {
            return Ok(state);
        } else if let [one, other, ..] = self.with_initials(bare) {
            refuse!("'{bare}' could be {one} or {other}; write the name out");
        } else if self.graph.len() > MOST_SEARCHED {
            refuse!("the state '{}' is not a node of the graph", shortened(text, 60));
        }
        self.graph.find(bare, "state").map(|vertex| self.graph.name(vertex).into())
    }

    fn state_at(&self, text: &str) -> Option<Found> {
        let exact = self.exact_name_at(text);
        let longer = self.plain_name_at(text).filter(|plain| exact.is_none_or(|exact| plain.0 > exact.0));
        let (length, vertex) = longer.or(exact)?;
        Some(Found { state: self.graph.name(vertex).into(), length, is_exact: longer.is_none() })
    }

    fn with_initials(&self, letters: &str) -> &[String] {
        self.by_initials.get(letters).map_or(&[], Vec::as_slice)
    }

    fn cells(&self) -> Option<Cells> {
        self.has_numbers.then_some(Cells { rows: 1, columns: 1, has_blank: false })
    }

    fn state_of(&self, cells: &[&str]) -> Option<String> {
        let name = *cells.first()?;
        let vertex = self.exact.get(name).or_else(|| self.exact.get(name.strip_suffix(".0")?))?;
        Some(self.graph.name(*vertex).into())
    }

    fn likeness(&self, word: &str) -> Likeness {
        let form = |c: char| (c.is_uppercase(), c.is_numeric());
        let has_like_initial =
            word.chars().next().is_some_and(|c| self.initials.iter().any(|&own| form(own) == form(c)));
        let longest = self.lengths.last().copied().unwrap_or(0);
        if is_number(word) || word.len() > longest + 2 {
            Likeness::None
        } else if word.len() > 3 && self.graph.len() <= MOST_SEARCHED && self.graph.nearest_name(word).is_some()
            || word.len() <= longest && longest <= 2 && has_like_initial
        {
            Likeness::Slip
        } else if has_like_initial && longest > 2 {
            Likeness::Form
        } else {
            Likeness::None
        }
    }
}

/// Nobody shortens a name such as `B2`, or those of a large graph.
fn by_initials(graph: &Graph) -> HashMap<String, Vec<String>> {
    let mut names: HashMap<String, Vec<String>> = HashMap::new();
    let is_long = |name: &&String| name.matches(char::is_alphabetic).count() > 2 && graph.len() <= MOST_SEARCHED;
    for name in graph.vertices().map(|vertex| &vertex.name).filter(is_long) {
        let form = plain_form(name).to_uppercase();
        let all: String = form.split([' ', ',']).filter_map(|word| word.chars().next()).collect();
        for initials in BTreeSet::from([all.chars().take(1).collect(), all]) {
            names.entry(initials).or_default().push(name.clone());
        }
    }
    names
}

fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.ends_with(|c: char| c.is_ascii_digit())
        && text.parse::<f64>().is_ok()
}

/// The words of a name in small letters and without accents. Its commas stay, so that a list is never one name.
fn plain_form(name: &str) -> String {
    let letters: String = name.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect();
    let words = |part: &str| {
        part.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    letters.split(',').map(words).collect::<Vec<_>>().join(",")
}
