//! The numbers that a list or a table shows for a node.

use super::{Formula, Scored, Wording};

/// One of a node's numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quantity {
    G,
    H,
    F,
    Depth,
}

impl Quantity {
    pub fn title(self) -> &'static str {
        match self {
            Self::G => "g",
            Self::H => "h",
            Self::F => "f",
            Self::Depth => "depth",
        }
    }
}

impl Wording<'_> {
    /// Those that are worth showing in this search.
    pub fn quantities(&self) -> &'static [Quantity] {
        match self.outline.formula {
            Formula::GPlusH | Formula::H => &[Quantity::G, Quantity::H, Quantity::F],
            Formula::G => &[Quantity::G],
            Formula::Depth if self.description.counts_moves() => &[Quantity::Depth],
            Formula::Depth => &[Quantity::G, Quantity::Depth],
        }
    }

    /// The titles of the [`quantities`](Self::quantities).
    pub fn figure_titles(&self) -> Vec<&'static str> {
        self.quantities().iter().map(|quantity| quantity.title()).collect()
    }

    /// A node's [`quantities`](Self::quantities), written out.
    pub fn figures(&self, node: impl Into<Scored>) -> impl Iterator<Item = String> {
        let node = node.into();
        let values = node.values;
        self.quantities().iter().map(move |quantity| match quantity {
            Quantity::G => values.g.to_string(),
            Quantity::H => values.h.to_string(),
            Quantity::F => node.f(self.rules).to_string(),
            Quantity::Depth => values.depth.to_string(),
        })
    }
}
