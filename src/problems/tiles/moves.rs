//! The ways that the blank moves, the order in which they are tried, and what they cost.

use std::fmt;
use std::str::FromStr;

use super::Tile;
use crate::base::choice::{Choice, choice};

choice! {
    pub(crate) enum Direction {
        /// ←
        Left = "left" | "l",
        /// →
        Right = "right" | "r",
        /// ↑
        Up = "up" | "u",
        /// ↓
        Down = "down" | "d",
    }
}

choice! {
    pub(crate) enum MoveCost {
        /// Every move costs 1
        Unit = "unit",
        /// A move costs the number on the tile that slides
        Tile = "tile",
    }
}

impl MoveCost {
    /// The cost of sliding this tile, in either direction.
    pub fn of(self, tile: Tile) -> u32 {
        match self {
            Self::Unit => 1,
            Self::Tile => tile.into(),
        }
    }
}

impl Direction {
    pub fn arrow(self) -> &'static str {
        self.about()
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct MoveOrder(pub [Direction; 4]);

impl MoveOrder {
    /// All 24, by their last move, then the one before it, and so on.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut orders: Vec<Vec<Direction>> = vec![Vec::new()];
        for _ in Direction::ALL {
            let longer = |ending: &Vec<Direction>| {
                let unused = Direction::ALL.iter().filter(|way| !ending.contains(way));
                unused.map(|&way| [&[way], &ending[..]].concat()).collect::<Vec<_>>()
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        orders.into_iter().filter_map(|order| order.try_into().ok()).map(Self)
    }
}

impl Default for MoveOrder {
    fn default() -> Self {
        Self([Direction::Left, Direction::Right, Direction::Up, Direction::Down])
    }
}

impl FromStr for MoveOrder {
    type Err = String;

    /// Takes `UDLR` or `up, down, left, right`.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if let [letters] = words[..] {
            words = letters.split_inclusive(|_| true).collect();
        }
        let directions: Result<Vec<_>, _> = words.into_iter().map(Direction::from_name).collect();
        directions
            .ok()
            .and_then(|directions| <[Direction; 4]>::try_from(directions).ok())
            .filter(|order| Direction::ALL.iter().all(|direction| order.contains(direction)))
            .map(Self)
            .ok_or_else(|| format!("move order '{text}' must have each of L, R, U and D once, as in UDLR"))
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| out.write_str(&direction.name()[..1].to_uppercase()))
    }
}
