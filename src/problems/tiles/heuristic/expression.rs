//! A heuristic as the user writes it: `manhattan`, `misplaced+manhattan`, `max(a,b)`.

use std::fmt;
use std::str::FromStr;

use crate::base::choice::nearest;
use crate::problems::Expression;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Heuristic {
    Manhattan,
    Misplaced,
    Zero,
    LinearConflict,
    Perfect,
    PatternDb,
    RowColumn,
    Nilsson,
    Sum(Vec<Heuristic>),
    Max(Vec<Heuristic>),
}

impl Heuristic {
    /// Each basic heuristic, with its name and a line of explanation.
    pub const BASIC: [(Self, &'static str, &'static str); 8] = [
        (Self::Manhattan, "manhattan", "The rows and columns between each tile and its home, summed"),
        (Self::Misplaced, "misplaced", "The number of tiles that are not at home"),
        (Self::Zero, "zero", "No estimate at all"),
        (
            Self::LinearConflict,
            "linear-conflict",
            "Manhattan, plus 2 for each tile that must leave its line to let others pass",
        ),
        (Self::Perfect, "perfect", "The true distance, on boards of up to 10 cells"),
        (Self::PatternDb, "pattern-db", "The moves that each group of tiles needs, summed; up to 16 cells"),
        (Self::RowColumn, "row-column", "The tiles out of their home row, plus the tiles out of their home column"),
        (Self::Nilsson, "nilsson", "Manhattan, plus 3 times Nilsson's sequence score; for the 3x3 spiral goal"),
    ];

    /// The basic heuristics in this one, left to right.
    pub fn basics(&self) -> Vec<&Self> {
        match self {
            Self::Sum(parts) | Self::Max(parts) => parts.iter().flat_map(Self::basics).collect(),
            basic => vec![basic],
        }
    }

    pub fn uses(&self, basic: &Self) -> bool {
        match self {
            Self::Sum(parts) | Self::Max(parts) => parts.iter().any(|part| part.uses(basic)),
            own => own == basic,
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |parts: &[Self], between| parts.iter().map(Self::to_string).collect::<Vec<_>>().join(between);
        match self {
            Self::Sum(parts) => out.write_str(&joined(parts, "+")),
            Self::Max(parts) => write!(out, "max({})", joined(parts, ",")),
            basic => {
                out.write_str(Self::BASIC.iter().find(|(known, ..)| known == basic).map_or("", |(_, name, _)| name))
            }
        }
    }
}

impl FromStr for Heuristic {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        named(&text.parse()?).map_err(|problem| format!("heuristic '{text}': {problem}"))
    }
}

fn named(expression: &Expression) -> Result<Heuristic, String> {
    let all = |parts: &[Expression]| parts.iter().map(named).collect::<Result<_, _>>();
    match expression {
        Expression::Name(name) => basic(name),
        Expression::Sum(parts) => all(parts).map(Heuristic::Sum),
        Expression::Max(parts) => all(parts).map(Heuristic::Max),
    }
}

fn basic(name: &str) -> Result<Heuristic, String> {
    let name = name.to_lowercase().replace(['_', ' '], "-");
    let name = match name.as_str() {
        "hamming" | "misplaced-tiles" => "misplaced",
        "manhattan-distance" => "manhattan",
        "row-col" => "row-column",
        other => other,
    };
    let names = Heuristic::BASIC.map(|(_, name, _)| name);
    Heuristic::BASIC.into_iter().find(|(_, known, _)| *known == name).map(|(basic, ..)| basic).ok_or_else(|| {
        match nearest(name, names) {
            Some(near) => format!("did you mean '{near}'?"),
            None => format!("'{name}' is not one of {}", names.join(", ")),
        }
    })
}
