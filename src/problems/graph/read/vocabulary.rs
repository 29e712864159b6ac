//! The words that people use for the parts of a graph, in headings, keys and the names of variables.

/// What a word stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Term {
    From,
    To,
    /// Either end of an edge, as `city` in `city1, city2`.
    Node,
    Cost,
    Action,
    Estimate,
    Start,
    Goal,
    Edges,
    Place,
}

impl Term {
    fn words(self) -> &'static str {
        match self {
            Self::From => {
                "from source src origin start tail parent u departure begin de desde origen von quelle départ depart"
            }
            Self::To => {
                "to target dst dest destination end head child v goal neighbor neighbour successor next arrival a \
                 hasta destino nach ziel vers à arrivée"
            }
            Self::Node => "node nodes vertex vertices city town place state station name id location stadt ville",
            Self::Cost => {
                "cost costs weight weights distance dist length len km kilometres kilometers miles mi time minutes \
                 min duration price fare value w c d coût cout kosten gewicht entfernung distanz distancia costo peso"
            }
            Self::Action => "action move operator label",
            Self::Estimate => "h hn heuristic heuristics estimate estimates sld hsld heuristik",
            Self::Start => "start initial source origin",
            Self::Goal => "goal goals target destination end",
            Self::Edges => {
                "graph edges links arcs adjacency adj roads map neighbors neighbours successors connections matrix"
            }
            Self::Place => "pos position positions coords coordinates locations",
        }
    }

    /// Whether the text is one of the words, alone or as in `Start node`, `goal_state` or `h(n)`.
    pub fn is(self, text: &str) -> bool {
        let is_filler = |word: &str| Self::Node.has(word) || ["states", "n", "value", "values"].contains(&word);
        let words = words_of(text);
        !text.contains(|c: char| c.is_ascii_digit())
            && words.split_first().is_some_and(|(first, rest)| self.has(first) && rest.iter().all(|it| is_filler(it)))
    }

    /// Whether one of the words is in the text, as in `Distance (km)`, `fromNode` or `city2`.
    pub fn is_in(self, text: &str) -> bool {
        words_of(text).iter().any(|word| self.has(word))
    }

    fn has(self, word: &str) -> bool {
        self.words().split(' ').any(|known| known == word)
    }
}

/// In lower case, parted at whatever is no letter and where a capital follows a small letter.
fn words_of(text: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for c in text.chars().take(80) {
        if !c.is_alphabetic() || after_small && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase().filter(|c| c.is_alphabetic()));
        after_small = c.is_lowercase();
    }
    spaced.split_whitespace().map(String::from).collect()
}

pub(super) fn is_total(cell: &str) -> bool {
    words_of(cell).iter().any(|word| word == "total" || word == "sum")
}

/// Whether a cell holds a mark for nothing, as a matrix has for no edge and a board for its blank.
pub(super) fn is_empty_mark(cell: &str) -> bool {
    const MARKS: [&str; 14] = ["", "-", "–", "—", "_", ".", "*", "x", "na", "n/a", "nan", "none", "null", "blank"];
    MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}

/// Whether the cells could be the tiles of a board, but for `faults` of them.
pub(super) fn are_tiles<'a>(cells: impl IntoIterator<Item = &'a str>, faults: usize) -> bool {
    let tile = |cell: &str| cell.trim_end_matches(".0").parse::<usize>().unwrap_or(0);
    let mut tiles: Vec<usize> = cells.into_iter().map(tile).collect();
    let count = tiles.len();
    tiles.retain(|&tile| tile <= count);
    tiles.sort_unstable();
    tiles.dedup();
    count >= 4 && tiles.len() + faults >= count
}

/// Whether the text could be a whole board, as `281/043/765` is.
pub(super) fn spells_board(text: &str) -> bool {
    let digits: Vec<&str> = text.matches(|c: char| c.is_ascii_digit()).collect();
    let distinct = "0123456789".chars().filter(|&digit| text.contains(digit)).count();
    digits.len() >= 8 && distinct >= 7 && !text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.')
}
