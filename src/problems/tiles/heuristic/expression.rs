//! A heuristic as the user writes it: `manhattan`, `misplaced+manhattan`, `max(a,b)`.

use std::fmt;
use std::str::FromStr;

use crate::base::choice::nearest;
use crate::problems::tiles::{Distances, PackedSpace, Shape};

/// This bounds the nesting too, and keeps h small.
const LONGEST: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Heuristic {
    Manhattan,
    Misplaced,
    Zero,
    LinearConflict,
    Perfect,
    PatternDb,
    Sum(Vec<Heuristic>),
    Max(Vec<Heuristic>),
}

impl Heuristic {
    /// Each basic heuristic, with its name and a line of explanation.
    pub const BASIC: [(Self, &'static str, &'static str); 6] = [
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
    ];

    /// The basic heuristics in this one, left to right.
    pub fn basics(&self) -> Vec<&Self> {
        match self {
            Self::Sum(parts) | Self::Max(parts) => parts.iter().flat_map(Self::basics).collect(),
            basic => vec![basic],
        }
    }

    pub fn uses(&self, basic: &Self) -> bool {
        self.basics().contains(&basic)
    }

    pub fn can_count_blank(&self) -> bool {
        self.basics().iter().any(|basic| matches!(basic, Self::Manhattan | Self::Misplaced | Self::LinearConflict))
    }

    /// Whether it is known to be consistent, and so admissible, on every board.
    pub fn is_consistent(&self, count_blank: bool) -> bool {
        match self {
            Self::Max(parts) => parts.iter().all(|part| part.is_consistent(count_blank)),
            Self::Sum(parts) => {
                let mut adding = parts.iter().filter(|part| **part != Self::Zero);
                adding.next().is_none_or(|part| part.is_consistent(count_blank)) && adding.next().is_none()
            }
            basic => !(count_blank && basic.can_count_blank()),
        }
    }

    pub fn check_fits(&self, shape: Shape) -> Result<(), String> {
        let too_large = |name, most, instead| {
            Err(format!(
                "heuristic '{name}' works on boards of up to {most} cells, and this one is {shape}; try {instead}"
            ))
        };
        if self.uses(&Self::Perfect) && shape.cells() > Distances::MOST_CELLS {
            too_large(Self::Perfect, Distances::MOST_CELLS, "linear-conflict, or pattern-db up to 16 cells")
        } else if self.uses(&Self::PatternDb) && !PackedSpace::fits(shape) {
            too_large(Self::PatternDb, 16, "linear-conflict")
        } else {
            Ok(())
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
        if text.len() > LONGEST {
            return Err(format!("a heuristic is at most {LONGEST} characters long"));
        }
        let lowered = text.to_lowercase();
        let mut rest = lowered.as_str();
        let heuristic = sum(&mut rest).map_err(|problem| format!("heuristic '{text}': {problem}"))?;
        match rest.trim() {
            "" => Ok(heuristic),
            extra => Err(format!("heuristic '{text}': unexpected '{extra}'; combine heuristics as a+b or max(a,b)")),
        }
    }
}

fn skip(rest: &mut &str, symbol: char) -> bool {
    rest.trim_start().strip_prefix(symbol).map(|after| *rest = after).is_some()
}

fn sum(rest: &mut &str) -> Result<Heuristic, String> {
    let mut parts = vec![term(rest)?];
    while skip(rest, '+') {
        parts.push(term(rest)?);
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { Heuristic::Sum(parts) })
}

fn term(rest: &mut &str) -> Result<Heuristic, String> {
    let (name, after) = rest.split_at(rest.find(['+', '(', ')', ',']).unwrap_or(rest.len()));
    *rest = after;
    let name = name.trim().replace(['_', ' '], "-");
    if name == "max" && skip(rest, '(') {
        let mut parts = vec![sum(rest)?];
        while skip(rest, ',') {
            parts.push(sum(rest)?);
        }
        return if skip(rest, ')') { Ok(Heuristic::Max(parts)) } else { Err("max( has no closing bracket".into()) };
    }
    let name = match name.as_str() {
        "hamming" | "misplaced-tiles" => "misplaced",
        "manhattan-distance" => "manhattan",
        other => other,
    };
    let names = Heuristic::BASIC.map(|(_, name, _)| name);
    Heuristic::BASIC.into_iter().find(|(_, known, _)| *known == name).map(|(basic, ..)| basic).ok_or_else(|| {
        match nearest(name, names) {
            Some(near) => format!("did you mean '{near}'?"),
            None if name.is_empty() => "a name is missing".into(),
            None => format!("'{name}' is not one of {}", names.join(", ")),
        }
    })
}
