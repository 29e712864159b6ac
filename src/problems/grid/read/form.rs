//! The sets of marks that grids are written in.

use super::layout::Marks;
use crate::problems::grid::Grid;

/// A way of writing a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::problems::grid) enum Form {
    Text,
    Pacman,
    Matrix,
    MovingAi,
}

/// What a mark says of its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// With its cost, or [`Grid::WALL`].
    Ground(u8),
    Start,
    Goal,
    /// A free cell with something in it that plays no part in a search.
    Extra,
}

pub(super) const WALL: Meaning = Meaning::Ground(Grid::WALL);
const FREE: Meaning = Meaning::Ground(1);

impl Form {
    /// Of a grid with no heading to say so.
    pub(super) fn of(marks: &Marks) -> Self {
        let count = |wanted: &[char]| marks.cells().filter(|mark| wanted.contains(mark)).count();
        let (walls, zeros) = (count(&['#', '█']), count(&['0']));
        if count(&['%']) > walls {
            Self::Pacman
        } else if zeros > walls + count(&['.']) && 2 * (zeros + count(&['1'])) > marks.cells().count() {
            Self::Matrix
        } else {
            Self::Text
        }
    }

    #[inline]
    pub(super) fn meaning(self, mark: char) -> Option<Meaning> {
        match self {
            Self::Text => match mark {
                '#' | '█' => Some(WALL),
                ' ' | '.' => Some(FREE),
                '1'..='9' => Some(Meaning::Ground(mark as u8 - b'0')),
                _ => end(mark),
            },
            Self::Pacman => match mark {
                '%' => Some(WALL),
                ' ' => Some(FREE),
                'P' | 'p' => Some(Meaning::Start),
                '.' => Some(Meaning::Goal),
                'G' | 'o' => Some(Meaning::Extra),
                _ => None,
            },
            Self::Matrix => match mark {
                '1' => Some(WALL),
                '0' | ' ' => Some(FREE),
                _ => end(mark),
            },
            Self::MovingAi => match mark {
                '@' | 'O' | 'T' | 'W' => Some(WALL),
                '.' | 'G' | 'S' => Some(FREE),
                _ => None,
            },
        }
    }

    /// For a message about a mark that is none of these.
    pub(super) fn legend(self) -> &'static str {
        match self {
            Self::Text => {
                "in a maze, # is a wall, a space or . is free, 1 to 9 is a cost, S or A is the start, and G or B is a goal"
            }
            Self::Pacman => "in a Pacman layout, % is a wall, a space is free, P is the start, and . is a goal",
            Self::Matrix => "in a matrix, 1 is a wall and 0 is free",
            Self::MovingAi => "in a Moving AI map, @, O, T and W are walls, and ., G and S are free",
        }
    }

    pub fn start_mark(self) -> Option<char> {
        match self {
            Self::Text => Some('S'),
            Self::Pacman => Some('P'),
            Self::Matrix | Self::MovingAi => None,
        }
    }

    pub fn goal_mark(self) -> Option<char> {
        match self {
            Self::Text => Some('G'),
            Self::Pacman => Some('.'),
            Self::Matrix | Self::MovingAi => None,
        }
    }
}

fn end(mark: char) -> Option<Meaning> {
    match mark.to_ascii_uppercase() {
        'S' | 'A' => Some(Meaning::Start),
        'G' | 'B' => Some(Meaning::Goal),
        _ => None,
    }
}
