//! A heuristic as the user writes it: `manhattan`, `misplaced+manhattan`, `max(a,b)`.

use std::fmt;
use std::str::FromStr;

use crate::base::choice::nearest;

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
        self.basics().contains(&basic)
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
        "row-col" => "row-column",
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
