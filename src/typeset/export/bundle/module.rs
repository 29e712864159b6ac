//! Reads one module: what it imports, what it exports, and its code without comments or indentation.

use super::scanner::{Gap, Kind, Token, scan};
use super::{EXPORTS, Fault};

const IMPORT_FORM: &str = r#"write an import as: import { name, other as alias } from "./file.js";"#;
const EXPORT_FORM: &str = "export must be followed by const, function, async function or class, and a name";
/// Text that would end the page's script element, or keep it from ending.
const MARKUP: [&str; 2] = ["</script", "<!--"];
/// No space is needed beside one of these.
const SEPARATORS: [&str; 10] = ["(", ")", "[", "]", "{", "}", ",", ";", ":", "="];

/// A line end after one of the first, or before one of the second, ends no statement.
const GO_ON: [[&str; 5]; 2] = [["(", "[", "{", ",", ";"], [")", "]", "}", ".", "?"]];

/// One script file, ready to be joined to others.
#[derive(Default)]
pub(super) struct Module {
    pub imports: Vec<Import>,
    pub exports: Vec<String>,
    pub code: String,
}

pub(super) struct Import {
    pub line: usize,
    pub path: String,
    /// Each name as it is exported, and as the importer knows it.
    pub names: Vec<(String, String)>,
}

impl Module {
    pub fn parse(source: &str) -> Result<Self, Fault> {
        let tokens = scan(source)?;
        let mut module = Self::default();
        let mut kept = Vec::new();
        let mut rest = tokens.as_slice();
        while let [token, after @ ..] = rest {
            rest = after;
            let fault = |message: &str| Fault::new(token.line, message);
            let is_loading = after.first().is_some_and(|next| next.text == "(" || next.text == ".");
            match (token.kind, token.text) {
                (Kind::Word, "import") if token.is_top_level || is_loading => {
                    module.imports.push(read_import(token.line, &mut rest).ok_or_else(|| fault(IMPORT_FORM))?);
                }
                (Kind::Word, "export") if token.is_top_level => {
                    module.exports.push(exported_name(after).ok_or_else(|| fault(EXPORT_FORM))?.to_owned());
                    kept.push(Token { gap: Gap::LineEnd, ..after[0] });
                    rest = &after[1..];
                }
                (Kind::Word, EXPORTS) => return Err(fault(&format!("the name {EXPORTS} is reserved"))),
                _ => kept.push(*token),
            }
        }
        module.code = write(&kept)?;
        Ok(module)
    }
}

/// Passes over the next token if it is `text`.
fn skip(tokens: &mut &[Token<'_>], text: &str) -> Option<()> {
    *tokens = tokens.split_first().filter(|(first, _)| first.text == text)?.1;
    Some(())
}

/// Takes the next token if it is of this kind.
fn take<'a>(tokens: &mut &[Token<'a>], kind: Kind) -> Option<&'a str> {
    let (first, rest) = tokens.split_first().filter(|(first, _)| first.kind == kind)?;
    *tokens = rest;
    Some(first.text)
}

/// Takes what follows the word `import`.
fn read_import(line: usize, tokens: &mut &[Token<'_>]) -> Option<Import> {
    let mut names = Vec::new();
    if skip(tokens, "{").is_some() {
        while let Some(name) = take(tokens, Kind::Word) {
            let alias = if skip(tokens, "as").is_some() { take(tokens, Kind::Word)? } else { name };
            names.push((name.to_owned(), alias.to_owned()));
            if skip(tokens, ",").is_none() {
                break;
            }
        }
        skip(tokens, "}")?;
        skip(tokens, "from")?;
    }
    let quoted = take(tokens, Kind::String)?;
    let has_ended = skip(tokens, ";").is_some() || tokens.first().is_none_or(|next| next.gap == Gap::LineEnd);
    has_ended.then(|| Import { line, path: quoted[1..quoted.len() - 1].to_owned(), names })
}

/// The name declared after the word `export`. A `let` is refused, since importers would not see it change.
fn exported_name<'a>(mut tokens: &[Token<'a>]) -> Option<&'a str> {
    skip(&mut tokens, "async");
    take(&mut tokens, Kind::Word).filter(|keyword| ["const", "function", "class"].contains(keyword))?;
    skip(&mut tokens, "*");
    take(&mut tokens, Kind::Word)
}

/// Line ends are kept where they can end a statement.
fn write(tokens: &[Token<'_>]) -> Result<String, Fault> {
    let mut code = String::new();
    let mut starts = Vec::new();
    let mut previous = "";
    for token in tokens {
        // A comma before a closing bracket says nothing, unless it leaves a hole in an array.
        if previous == "," && [")", "}"].contains(&token.text) {
            code.pop();
        }
        match token.gap {
            _ if code.is_empty() => {}
            Gap::LineEnd if !GO_ON[0].contains(&previous) && !GO_ON[1].contains(&token.text) => code.push('\n'),
            Gap::LineEnd | Gap::Space if would_merge(previous, token.text) => code.push(' '),
            Gap::LineEnd | Gap::Space | Gap::None => {}
        }
        starts.push(code.len());
        code.push_str(token.text);
        previous = token.text;
    }
    let lowercase = code.to_ascii_lowercase();
    if let Some((at, markup)) = MARKUP.iter().find_map(|markup| Some((lowercase.find(markup)?, markup))) {
        let index = starts.partition_point(|&start| start <= at) - 1;
        let line = tokens[index].line + code[starts[index]..at].matches('\n').count();
        return Err(Fault::new(line, format!("{markup} would break the page's script element; write < as \\x3c")));
    }
    Ok(code + "\n")
}

/// Whether two tokens could be read otherwise with no space between them.
fn would_merge(first: &str, second: &str) -> bool {
    let is_operator = |text: &str| ["+", "-", "*", "<", ">", "?", "&", "|", "!", "%"].contains(&text);
    let is_value = |text: &str| text.starts_with(|c: char| c.is_ascii_alphanumeric() || "\"'`".contains(c));
    let stand_apart = |one: &str, other: &str| SEPARATORS.contains(&one) || (is_operator(one) && is_value(other));
    !stand_apart(first, second) && !stand_apart(second, first)
}
