//! The words that answers use round their states, and what each tells.

use foldhash::HashMap;
use std::sync::LazyLock;

/// What a word tells about the states or the numbers beside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    /// The name of g, h or f, by its place in a claim's values.
    Value(usize),
    Taking,
    Skipping,
    Adding,
    /// After a state, as in `S, keep A and B`, it is [`Waiting`](Self::Waiting).
    Keeping,
    /// As a label, in `none: B pruned`, it is [`Skipping`](Self::Skipping).
    Nothing,
    /// What follows is not being expanded: an open list, successors, a reason.
    Waiting,
    Expanding,
    Path,
    Moves,
    Closed,
    Next,
    Start,
    Goal,
    Parent,
    /// The number after it counts steps.
    Step,
    /// The number after it is no state.
    Measure,
    /// The value after it is not that of a state.
    Limit,
    /// A single number beside it is a count.
    Count,
    State,
    /// The name of one of a state's numbers.
    Axis,
    Preposition,
    Negation,
    /// What follows is a noun, and no name.
    Article,
    /// It belongs in a closing remark.
    Summary,
    Filler,
    Unknown,
}

/// What the states after a label are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Order,
    /// The closed list, which is the order if nothing else gives it.
    Closed,
    Path,
    Aside,
    Start,
    Goal,
    Parent,
}

const WORDS: [(Sense, &str); 28] = [
    (Sense::Value(0), "g gn gx gscore gcost gval gvalue"),
    (Sense::Value(1), "h hn hx hscore hcost hval hvalue"),
    (Sense::Value(2), "f fn fx fscore fcost fval fvalue"),
    (
        Sense::Taking,
        "pop pops popped popping dequeue dequeued dequeuing dequeueing remove removed removing extract extracted \
         extracting poll polled",
    ),
    (
        Sense::Skipping,
        "skip skips skipped skipping already prune pruned pruning discard discarded discarding duplicate duplicates \
         ignore ignored ignoring dropped stale rejected",
    ),
    (
        Sense::Adding,
        "add adds added adding push pushed pushing enqueue enqueued enqueuing enqueueing queued insert inserted \
         inserting generate generates generated generating discovered update updated updating relax relaxed relaxing \
         opened",
    ),
    (
        Sense::Waiting,
        "open frontier fringe queue stack heap agenda pq openlist openset child children successor successors succ \
         neighbour neighbours neighbor neighbors adjacent candidate candidates options unvisited unexplored \
         remaining because since than gives giving yields beats vs versus alternative backtrack backtracking \
         adjacency heuristics estimates",
    ),
    (
        Sense::Expanding,
        "expand expands expanded expanding expansion expansions extend extended extending order traversal take takes \
         taken taking select selected selecting choose chose chosen pick picked process processing processed visit \
         visits visiting explore exploring examine examining",
    ),
    (Sense::Keeping, "keep keeps keeping kept retain retained survivors beam"),
    (Sense::Nothing, "none nothing"),
    (Sense::Path, "path paths solution route plan"),
    (Sense::Moves, "moves actions directions"),
    (Sense::Closed, "closed closedlist closedset explored visited seen"),
    (Sense::Next, "next then finally current curr cur now"),
    (Sense::Start, "start starting initial init source src origin input root solving"),
    (Sense::Goal, "goal goals target destination dest end final"),
    (Sense::Parent, "parent from via predecessor prev previous pred"),
    (Sense::Step, "step iteration iter round turn pass no nr index idx"),
    (
        Sense::Measure,
        "cost costs depth level length len size count priority score heuristic estimate distance dist manhattan \
         misplaced hamming weight time elapsed runtime memory id exercise question problem task week part lab \
         assignment homework sheet test case puzzle tile width graph map roads",
    ),
    (Sense::Limit, "bound limit threshold cutoff flimit max maximum"),
    (Sense::Count, "nodes states steps boards cells cities vertices iterations edges number seconds secs sec ms km"),
    (Sense::State, "state board name city node town vertex cell position pos location configuration"),
    (Sense::Axis, "row col column r c x y i j"),
    (Sense::Negation, "not never"),
    (Sense::Article, "the its lowest lower least smallest highest higher same"),
    (Sense::Preposition, "to of in on into onto after for at by with"),
    (
        Sense::Summary,
        "total found reached solved done finished success complete completed optimal shortest cheapest result stop",
    ),
    (
        Sense::Filler,
        "a an and is are was we it so has have slide slides swap list set value values move moving action go blank \
         null nil na nan inf infinity true false yes array tuple deque dtype search algorithm answer bfs dfs ucs ids \
         ida rbfs astar greedy forward backward fwd bwd dead stuck new best tie first last sequence \
         left right up down",
    ),
];

static SENSES: LazyLock<HashMap<&str, Sense>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|&(sense, words)| words.split(' ').map(move |word| (word, sense))).collect()
});

impl Sense {
    /// A name from a program, such as `open_list` or `currentNode`, has the sense of its most telling part.
    pub fn of(word: &str) -> Self {
        let known = |word: &str| SENSES.get(word.to_lowercase().replace('_', "").as_str()).copied();
        known(word).unwrap_or_else(|| {
            let parts: Vec<Self> = parts(word).into_iter().map(|part| known(part).unwrap_or(Self::Unknown)).collect();
            let figure = parts.iter().find(|sense| [Self::Measure, Self::Limit, Self::Count].contains(sense));
            let label = parts.iter().filter(|sense| sense.role().is_some()).max_by_key(|sense| sense.weight());
            figure.or(label).copied().unwrap_or(Self::Unknown)
        })
    }

    pub fn role(self) -> Option<Role> {
        self.label().map(|(role, _)| role)
    }

    /// Of several words in one label, the heaviest decides: `current path` is a path.
    pub fn weight(self) -> u8 {
        self.label().map_or(0, |(_, weight)| weight)
    }

    fn label(self) -> Option<(Role, u8)> {
        Some(match self {
            Self::Skipping => (Role::Aside, 9),
            Self::Taking => (Role::Order, 8),
            Self::Adding | Self::Waiting => (Role::Aside, 7),
            Self::Expanding => (Role::Order, 6),
            Self::Path | Self::Moves => (Role::Path, 5),
            Self::Closed => (Role::Closed, 4),
            Self::Next => (Role::Order, 3),
            Self::Start => (Role::Start, 2),
            Self::Goal => (Role::Goal, 2),
            Self::Parent => (Role::Parent, 1),
            _ => return None,
        })
    }
}

/// Whether a number after the word is that of the tile that moves.
pub(super) fn introduces_a_tile(word: &str) -> bool {
    ["tile", "slide"].iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Cuts a word at its underscores, and where a capital follows a small letter.
fn parts(word: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for piece in word.split('_') {
        let mut start = 0;
        for (at, _) in
            piece.match_indices(char::is_uppercase).filter(|(at, _)| piece[..*at].ends_with(char::is_lowercase))
        {
            parts.push(&piece[start..at]);
            start = at;
        }
        parts.push(&piece[start..]);
    }
    parts
}
