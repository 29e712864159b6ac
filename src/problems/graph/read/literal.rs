//! Finds the values in JSON or in a program's source: dictionaries, lists, strings and numbers.

use super::{DEEPEST_NESTING, MOST_WORDS, check_limit};
use crate::base::error::{Error, Result, refuse};
use crate::base::words::shortened;

#[derive(Debug, Clone)]
pub(super) struct Value {
    pub content: Content,
    pub line: usize,
}

#[derive(Debug, Clone)]
pub(super) enum Content {
    /// A string, a number or a bare word.
    Text(String),
    /// A list, a tuple or a set.
    List(Vec<Value>),
    Dictionary(Vec<(Value, Value)>),
}

/// A value that stands alone, or that is assigned to a name.
pub(super) struct Definition<'a> {
    pub name: &'a str,
    /// From the name to the end of the value, or to the mistake in it.
    pub source: &'a str,
    pub value: Result<Value>,
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    pub fn items(&self) -> Option<&[Value]> {
        if let Content::List(items) = &self.content { Some(items) } else { None }
    }

    pub fn entries(&self) -> Option<&[(Value, Value)]> {
        if let Content::Dictionary(entries) = &self.content { Some(entries) } else { None }
    }

    /// The items of a list that holds only strings and numbers.
    pub fn texts(&self) -> Option<Vec<&str>> {
        self.items()?.iter().map(Self::text).collect()
    }

    /// As the name of a node, which may be a tuple: `(0, 1)`.
    pub fn name(&self) -> Option<String> {
        self.text().map(String::from).or_else(|| Some(format!("({})", self.texts()?.join(", "))))
    }

    /// The first entry whose key passes the test.
    pub fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&Value> {
        self.entries()?.iter().find(|(key, _)| key.text().is_some_and(&is_wanted)).map(|(_, value)| value)
    }
}

/// Whatever else the text holds, such as functions, is passed over.
pub(super) fn definitions(text: &str) -> Vec<Definition<'_>> {
    let (mut parser, mut found) = (Parser { text, at: 0, line: 1, values: 0 }, Vec::new());
    while parser.skip_space() && parser.values <= MOST_WORDS {
        let begin = parser.at;
        for (place, name) in parser.assigned_names().into_iter().flatten().enumerate() {
            if place > 0 && !parser.passes_comma() {
                break;
            }
            let value = parser.value(0);
            let end = text[parser.at..].find('\n').map_or(text.len(), |end| parser.at + end);
            found.push(Definition { name, source: &text[begin..end], value });
        }
        parser.skip_line();
    }
    found
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    values: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let passed = &self.rest()[..length];
        self.line += passed.matches('\n').count();
        self.at += length;
        passed
    }

    fn skip_line(&mut self) {
        self.advance(self.rest().find('\n').unwrap_or(self.rest().len()));
    }

    /// Comments too. Returns whether anything is left.
    fn skip_space(&mut self) -> bool {
        loop {
            let rest = self.rest();
            self.advance(rest.len() - rest.trim_start().len());
            let comments = [("#", "\n"), ("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
            let rest = self.rest();
            let Some((open, close)) = comments.into_iter().find(|(open, _)| rest.starts_with(open)) else {
                return !rest.is_empty();
            };
            self.advance(rest[open.len()..].find(close).map_or(rest.len(), |end| open.len() + end + close.len()));
        }
    }

    fn skip(&mut self, mark: char) -> bool {
        self.skip_space();
        self.rest().starts_with(mark) && !self.advance(mark.len_utf8()).is_empty()
    }

    /// Moves on to the value in `const graph: Graph = …`. A value that stands alone has an empty name,
    /// and `start, goal = …` has two names.
    fn assigned_names(&mut self) -> Option<Vec<&'a str>> {
        let line = self.rest().lines().next()?;
        if line.starts_with(['{', '[']) {
            return Some(vec![""]);
        }
        let (target, value) = line.split_once('=')?;
        let declared = target.split(':').next()?;
        let last_word = |part: &'a str| part.split_whitespace().last();
        // The commas of a type such as `Map<String, Edge>` part no names.
        let names: Vec<&str> = if declared.contains(['<', '[']) {
            vec![last_word(declared)?]
        } else {
            declared.split(',').map(last_word).collect::<Option<_>>()?
        };
        let is_name = names.iter().all(|name| name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c)));
        (is_name && !value.starts_with(['=', '>']) && !target.contains(['(', '{', '"', '\''])).then(|| {
            self.advance(target.len() + 1);
            names
        })
    }

    fn passes_comma(&mut self) -> bool {
        let comma = self.rest().find(|c| c != ' ').filter(|&at| self.rest()[at..].starts_with(','));
        comma.map(|at| self.advance(at + 1)).is_some()
    }

    fn value(&mut self, depth: usize) -> Result<Value> {
        self.skip_space();
        self.values += 1;
        check_limit(self.values, MOST_WORDS, "names and values")?;
        let line = self.line;
        if depth > DEEPEST_NESTING {
            refuse!("line {line}: brackets are nested more than {DEEPEST_NESTING} deep");
        }
        let content = match self.rest().chars().next() {
            Some('{') => self.brackets('}', depth)?,
            Some('[') => self.brackets(']', depth)?,
            Some('(') => self.brackets(')', depth)?,
            Some('"' | '\'' | '“' | '‘') => Content::Text(self.string()?),
            _ => self.word_or_call(depth)?,
        };
        Ok(Value { content, line })
    }

    /// A call stands for what it is given: `float("inf")`, `set(["A"])`, `dict(A=2)`.
    fn word_or_call(&mut self, depth: usize) -> Result<Content> {
        let rest = self.rest();
        let length = rest.find(|c: char| !c.is_alphanumeric() && !"_.+-−∞".contains(c)).unwrap_or(rest.len());
        if length == 0 {
            return Err(self.mistake("a name or a number"));
        }
        let word = self.advance(length);
        if !self.rest().starts_with('(') {
            let is_infinity = ["math.inf", "np.inf", "numpy.inf", "sys.maxsize"].contains(&word);
            return Ok(Content::Text(if is_infinity { "inf" } else { word }.into()));
        }
        Ok(match self.brackets(')', depth)? {
            Content::List(mut items) if items.len() == 1 || word.ends_with("defaultdict") && items.len() == 2 => {
                items.swap_remove(items.len() - 1).content
            }
            other => other,
        })
    }

    fn brackets(&mut self, close: char, depth: usize) -> Result<Content> {
        let line = self.line;
        let open = self.advance(1);
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.skip(close) {
            if self.rest().is_empty() {
                refuse!("line {line}: this '{open}' is never closed");
            }
            let first = self.value(depth + 1)?;
            if close != ']' && (self.skip(':') || self.skip('=')) {
                entries.push((first, self.value(depth + 1)?));
            } else if close == '}' && !entries.is_empty() {
                return Err(self.mistake("a colon"));
            } else {
                items.push(first);
            }
            if !self.skip(',') && !self.rest().starts_with(close) && !self.rest().is_empty() {
                return Err(self.mistake(&format!("a comma or '{close}'")));
            }
        }
        if entries.is_empty() {
            return Ok(Content::List(items));
        } else if items.is_empty() {
            return Ok(Content::Dictionary(entries));
        }
        items.push(Value { content: Content::Dictionary(entries), line });
        Ok(Content::List(items))
    }

    fn string(&mut self) -> Result<String> {
        let rest = self.rest();
        let open = rest.chars().next().unwrap_or_default();
        let close = match open {
            '“' => '”',
            '‘' => '’',
            straight => straight,
        };
        let (inside, mut is_escaped) = (&rest[open.len_utf8()..], false);
        let end = inside.find(|c| {
            let ends = c == '\n' || c == close && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            ends
        });
        let Some(end) = end.filter(|&end| !inside[end..].starts_with('\n')) else {
            refuse!("line {}: a quote is never closed", self.line);
        };
        self.advance(open.len_utf8() + end + close.len_utf8());
        let text = inside[..end].replace("\\'", "'");
        Ok(if text.contains('\\') { serde_json::from_str(&format!("\"{text}\"")).unwrap_or(text) } else { text })
    }

    fn mistake(&self, missing: &str) -> Error {
        let place = match self.rest().lines().next() {
            Some(rest) => format!("before '{}'", shortened(rest.trim(), 30)),
            None => "at the end of the file".into(),
        };
        Error::Input(format!("line {}: {missing} is missing {place}", self.line))
    }
}
