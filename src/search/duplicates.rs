//! The rules for a state that is met again, and the one table of what each does.

use crate::base::choice::choice;

choice! {
    /// What becomes of a successor whose state has been met before.
    #[non_exhaustive]
    pub enum Duplicates {
        /// Dropped unless cheaper; then it replaces the earlier node, open or closed
        Reopen = "reopen",
        /// Dropped unless cheaper and still open: a closed state stays closed
        Closed = "closed",
        /// Always dropped: the first path to a state wins
        Seen = "seen",
        /// Always opened, but discarded when taken if its state has been expanded
        Expanded = "expanded",
        /// Dropped only if the state is on its own path
        Path = "path",
        /// Dropped only if it undoes the last move
        Parent = "parent",
        /// Never dropped: plain tree search
        None = "none",
        /// Dropped if its state has been expanded, and discarded when taken if it has been by then
        Explored = "explored",
        /// Dropped unless it is the cheapest yet; the dearer node stays where it is
        Reached = "reached",
    }
}

/// What a duplicates rule does.
#[derive(Clone, Copy)]
pub(super) struct Handling {
    pub compared_with: Compared,
    pub if_cheaper: IfCheaper,
    /// Whether a node is discarded when taken, if its state has been expanded by then.
    pub discards_when_taken: bool,
}

/// The nodes among which a successor's state is looked for.
#[derive(Clone, Copy)]
pub(super) enum Compared {
    Nothing,
    Grandparent,
    Ancestors,
    /// The latest node opened for each state.
    Opened,
    /// The node expanded for each state.
    Expanded,
}

/// What becomes of a successor that is cheaper than the node that it repeats. Any other is dropped.
#[derive(Clone, Copy)]
pub(super) enum IfCheaper {
    Dropped,
    ReplacesIfOpen,
    Replaces,
    /// It is opened, and the earlier node is left alone.
    Joins,
}

impl Duplicates {
    #[inline(always)]
    #[rustfmt::skip]
    pub(super) fn handling(self) -> Handling {
        use Compared::{Ancestors, Expanded, Grandparent, Nothing, Opened};
        use IfCheaper::{Dropped, Joins, Replaces, ReplacesIfOpen};

        let (compared_with, if_cheaper, discards_when_taken) = match self {
            Self::Reopen   => (Opened,      Replaces,       false),
            Self::Closed   => (Opened,      ReplacesIfOpen, false),
            Self::Seen     => (Opened,      Dropped,        false),
            Self::Expanded => (Nothing,     Dropped,        true),
            Self::Path     => (Ancestors,   Dropped,        false),
            Self::Parent   => (Grandparent, Dropped,        false),
            Self::None     => (Nothing,     Dropped,        false),
            Self::Explored => (Expanded,    Dropped,        true),
            Self::Reached  => (Opened,      Joins,          false),
        };
        Handling { compared_with, if_cheaper, discards_when_taken }
    }

    /// Whether a cheaper path to a state takes the place of the earlier node.
    #[inline(always)]
    pub(crate) fn replaces_nodes(self) -> bool {
        match self.handling().if_cheaper {
            IfCheaper::Replaces | IfCheaper::ReplacesIfOpen => true,
            IfCheaper::Dropped | IfCheaper::Joins => false,
        }
    }

    #[inline(always)]
    pub(crate) fn discards_when_taken(self) -> bool {
        self.handling().discards_when_taken
    }

    /// Whether a path may come back to a state that it has passed.
    pub(crate) fn allows_cycles(self) -> bool {
        match self.handling().compared_with {
            Compared::Nothing | Compared::Grandparent => !self.discards_when_taken(),
            Compared::Ancestors | Compared::Opened | Compared::Expanded => false,
        }
    }

    /// Whether the rule needs a record of the states met off the current path.
    #[inline(always)]
    pub(crate) fn remembers_states(self) -> bool {
        let handling = self.handling();
        match handling.compared_with {
            Compared::Opened | Compared::Expanded => true,
            Compared::Nothing | Compared::Grandparent | Compared::Ancestors => handling.discards_when_taken,
        }
    }
}
