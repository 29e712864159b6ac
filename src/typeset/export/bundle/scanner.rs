//! Cuts JavaScript into tokens. It knows only enough to tell code from comments and literals.

use super::Fault;

/// After one of these words, a slash begins a regular expression.
const BEFORE_A_VALUE: [&str; 13] =
    ["await", "case", "delete", "do", "else", "in", "instanceof", "new", "return", "throw", "typeof", "void", "yield"];
const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A name, a keyword or digits.
    Word,
    /// A word after a dot, which is never a keyword.
    Property,
    String,
    /// A regular expression, or a stretch of a template literal between its substitutions.
    Literal,
    Punctuation,
}

/// What stood between a token and the one before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    LineEnd,
}

/// A piece of code, exactly as it was written.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub gap: Gap,
    pub line: usize,
    /// Whether it stands outside all brackets.
    pub is_top_level: bool,
}

/// What a slash would mean at some place.
#[derive(Clone, Copy)]
enum Slash {
    Divides,
    BeginsPattern,
    /// Only a full parser could tell.
    Unclear,
}

/// A bracket that is still open.
struct Bracket {
    closer: char,
    line: usize,
    /// Whether it is the `${` of a template literal.
    is_substitution: bool,
    slash_after: Slash,
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    slash: Slash,
    brackets: Vec<Bracket>,
    tokens: Vec<Token<'a>>,
}

pub(super) fn scan(source: &str) -> Result<Vec<Token<'_>>, Fault> {
    let mut scanner =
        Scanner { rest: source, line: 1, slash: Slash::BeginsPattern, brackets: Vec::new(), tokens: Vec::new() };
    loop {
        let gap = scanner.skip_gap()?;
        let Some(first) = scanner.rest.chars().next() else { break };
        let (line, is_top_level) = (scanner.line, scanner.brackets.is_empty());
        let (kind, length, slash) = scanner.measure(first)?;
        let text = scanner.take(length);
        scanner.slash = slash;
        scanner.tokens.push(Token { kind, text, gap, line, is_top_level });
    }
    match scanner.brackets.last() {
        Some(bracket) => Err(Fault::new(bracket.line, format!("a bracket here has no closing {}", bracket.closer))),
        None => Ok(scanner.tokens),
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_$#\\".contains(c) || !(c.is_ascii() || is_space(c))
}

impl<'a> Scanner<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn unclosed(&self, what: &str) -> Fault {
        Fault::new(self.line, format!("a {what} is not closed"))
    }

    /// Passes over spaces and comments.
    fn skip_gap(&mut self) -> Result<Gap, Fault> {
        let mut gap = Gap::None;
        loop {
            let length = if self.rest.starts_with("//") {
                self.rest.find(LINE_ENDS).unwrap_or(self.rest.len())
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                comment.find("*/").ok_or_else(|| self.unclosed("comment"))? + "/**/".len()
            } else {
                self.rest.len() - self.rest.trim_start_matches(is_space).len()
            };
            if length == 0 {
                return Ok(gap);
            }
            gap = gap.max(if self.take(length).contains(LINE_ENDS) { Gap::LineEnd } else { Gap::Space });
        }
    }

    /// The kind and the length of the token that begins with `first`, and what a slash after it would mean.
    fn measure(&mut self, first: char) -> Result<(Kind, usize, Slash), Fault> {
        let punctuation = |length, slash| Ok((Kind::Punctuation, length, slash));
        match (first, self.slash) {
            ('"' | '\'', _) => Ok((Kind::String, self.string_length(first)?, Slash::Divides)),
            ('`', _) => self.template(),
            ('/', Slash::BeginsPattern) => Ok((Kind::Literal, self.pattern_length()?, Slash::Divides)),
            ('/', Slash::Unclear) => Err(Fault::new(
                self.line,
                "this / could divide or begin a regular expression; use parentheses to make it clear",
            )),
            ('(', _) => Ok(self.open(')', self.slash_after_parentheses())),
            ('[', _) => Ok(self.open(']', Slash::Divides)),
            ('{', _) => Ok(self.open('}', Slash::Unclear)),
            (')' | ']' | '}', _) => match self.brackets.pop().filter(|bracket| bracket.closer == first) {
                Some(bracket) if bracket.is_substitution => self.template(),
                Some(bracket) => punctuation(1, bracket.slash_after),
                None => Err(Fault::new(self.line, format!("this {first} matches no opening bracket"))),
            },
            _ if is_in_word(first) => Ok(self.word()),
            _ if self.rest.starts_with("...") => punctuation(3, Slash::BeginsPattern),
            _ if self.rest.starts_with("++") || self.rest.starts_with("--") => punctuation(2, self.slash),
            ('.', _) => punctuation(1, Slash::Divides),
            _ => punctuation(1, Slash::BeginsPattern),
        }
    }

    fn open(&mut self, closer: char, slash_after: Slash) -> (Kind, usize, Slash) {
        self.brackets.push(Bracket { closer, line: self.line, is_substitution: false, slash_after });
        (Kind::Punctuation, 1, Slash::BeginsPattern)
    }

    fn slash_after_parentheses(&self) -> Slash {
        let keyword = self.tokens.last().filter(|token| token.kind == Kind::Word).map_or("", |token| token.text);
        match keyword {
            "for" | "if" | "while" | "with" => Slash::BeginsPattern,
            // It may be `for await (…)`.
            "await" => Slash::Unclear,
            _ => Slash::Divides,
        }
    }

    fn word(&self) -> (Kind, usize, Slash) {
        let length = self.rest.find(|c| !is_in_word(c)).unwrap_or(self.rest.len());
        match &self.rest[..length] {
            _ if self.tokens.last().is_some_and(|token| token.text == ".") => (Kind::Property, length, Slash::Divides),
            "of" => (Kind::Word, length, Slash::Unclear),
            word if BEFORE_A_VALUE.contains(&word) => (Kind::Word, length, Slash::BeginsPattern),
            _ => (Kind::Word, length, Slash::Divides),
        }
    }

    /// The characters after the token's first, with their places, but for those that a backslash escapes.
    fn unescaped(&self) -> impl Iterator<Item = (usize, char)> + use<'a> {
        let mut is_escaped = false;
        self.rest.char_indices().skip(1).filter(move |&(_, c)| {
            let counts = !is_escaped;
            is_escaped = counts && c == '\\';
            counts
        })
    }

    fn string_length(&self, quote: char) -> Result<usize, Fault> {
        let end = self.unescaped().take_while(|&(_, c)| c != '\n').find(|&(_, c)| c == quote);
        end.map(|(at, _)| at + 1).ok_or_else(|| self.unclosed("string"))
    }

    fn pattern_length(&self) -> Result<usize, Fault> {
        let mut is_in_class = false;
        for (at, c) in self.unescaped().take_while(|&(_, c)| c != '\n') {
            match c {
                '[' | ']' => is_in_class = c == '[',
                '/' if !is_in_class => return Ok(at + 1),
                _ => {}
            }
        }
        Err(self.unclosed("regular expression"))
    }

    /// Measures a template literal from its start, or from the end of a substitution, to its end or the next one.
    fn template(&mut self) -> Result<(Kind, usize, Slash), Fault> {
        let end = self.unescaped().find(|&(at, c)| c == '`' || self.rest[at..].starts_with("${"));
        let (at, c) = end.ok_or_else(|| self.unclosed("template literal"))?;
        if c == '`' {
            return Ok((Kind::Literal, at + 1, Slash::Divides));
        }
        self.brackets.push(Bracket {
            closer: '}',
            line: self.line,
            is_substitution: true,
            slash_after: Slash::Unclear,
        });
        Ok((Kind::Literal, at + 2, Slash::BeginsPattern))
    }
}
