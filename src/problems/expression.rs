//! Heuristics combined as the user writes them: `a+b`, `max(a,b)`.

use std::fmt;
use std::str::FromStr;

/// This bounds the nesting too, and keeps h small.
const LONGEST: usize = 200;

/// Each kind of problem says what the names mean.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Expression {
    Name(String),
    Sum(Vec<Expression>),
    Max(Vec<Expression>),
}

impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |parts: &[Self], between| parts.iter().map(Self::to_string).collect::<Vec<_>>().join(between);
        match self {
            Self::Name(name) => out.write_str(name),
            Self::Sum(parts) => out.write_str(&joined(parts, "+")),
            Self::Max(parts) => write!(out, "max({})", joined(parts, ",")),
        }
    }
}

impl FromStr for Expression {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST {
            return Err(format!("a heuristic is at most {LONGEST} characters long"));
        }
        let mut rest = text;
        let expression = sum(&mut rest).map_err(|problem| format!("heuristic '{text}': {problem}"))?;
        match rest.trim() {
            "" => Ok(expression),
            extra => Err(format!("heuristic '{text}': unexpected '{extra}'; combine heuristics as a+b or max(a,b)")),
        }
    }
}

fn skip(rest: &mut &str, symbol: char) -> bool {
    rest.trim_start().strip_prefix(symbol).map(|after| *rest = after).is_some()
}

fn sum(rest: &mut &str) -> Result<Expression, &'static str> {
    let mut parts = vec![term(rest)?];
    while skip(rest, '+') {
        parts.push(term(rest)?);
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { Expression::Sum(parts) })
}

fn term(rest: &mut &str) -> Result<Expression, &'static str> {
    let (name, after) = rest.split_at(rest.find(['+', '(', ')', ',']).unwrap_or(rest.len()));
    *rest = after;
    let name = name.trim();
    if name.eq_ignore_ascii_case("max") && skip(rest, '(') {
        let mut parts = vec![sum(rest)?];
        while skip(rest, ',') {
            parts.push(sum(rest)?);
        }
        return if skip(rest, ')') { Ok(Expression::Max(parts)) } else { Err("max( has no closing bracket") };
    }
    if name.is_empty() { Err("a name is missing") } else { Ok(Expression::Name(name.into())) }
}
