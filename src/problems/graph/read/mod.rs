//! Reads a graph in any of the forms that people keep one in.

mod dictionary;
mod dot;
mod draft;
mod edge_line;
mod edge_list;
mod literal;
mod literal_edges;
mod matrix;
mod matrix_names;
mod quantity;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

use super::GivenGraph;
use crate::base::error::{Error, Result, refuse};
use crate::base::note::Note;
use crate::base::spreadsheet;
use crate::base::words::{shortened, thousands, with_plain_characters, with_plain_line_ends};

const MOST_EDGES: usize = 500_000;
const MOST_NODES: usize = 250_000;
const MOST_ATTRIBUTES: usize = 40;
const MOST_WORDS: usize = 3_000_000;
const DEEPEST_NESTING: usize = 32;
const LONGEST_NAME: usize = 200;

/// Formats that are not read, by a mark of each.
const OTHER_FORMATS: [(&str, &str); 5] =
    [("<graphml", "GraphML"), ("<gexf", "GEXF"), ("*Vertices ", "Pajek"), ("*vertices ", "Pajek"), ("edge [\n", "GML")];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Dot,
    /// JSON, or values in a program.
    Literals,
    /// An edge list, a table of edges or a matrix.
    Rows,
    Unsupported(&'static str),
}

impl Form {
    /// `None` if the text is more likely something else, such as a board.
    fn of(text: &str) -> Option<Self> {
        if dot::has_dot_heading(text) {
            Some(Self::Dot)
        } else if let Some(&(_, name)) = OTHER_FORMATS.iter().find(|(mark, _)| text.contains(mark)) {
            Some(Self::Unsupported(name))
        } else if let Some(is_graph) = dictionary::holds_graph(text) {
            is_graph.then_some(Self::Literals)
        } else if dot::has_dot_body(text) {
            Some(Self::Dot)
        } else {
            table::holds_graph(&rows::first_rows(text)).then_some(Self::Rows)
        }
    }
}

/// Whether the text looks like a graph, even one with mistakes.
pub(super) fn looks_like_graph(text: &str) -> bool {
    Form::of(&with_plain_characters(&tidied(text))).is_some()
}

/// Reads a graph, adding to `notes` whatever the user may not have meant.
pub(super) fn read_graph(text: &str, notes: &mut Vec<Note>) -> Result<GivenGraph> {
    // In DOT two spellings are two nodes, as they are for Graphviz.
    let written = tidied(text);
    let text = with_plain_characters(&written);
    let given = match Form::of(&text).unwrap_or(Form::Rows) {
        Form::Dot => GivenGraph::stated(dot::read(&written, notes).map_err(looks_like("a graph in DOT"))?.into()),
        Form::Literals => dictionary::read(&text, notes)?,
        Form::Rows => {
            if let Some((cell, error)) = spreadsheet::first_error(&text) {
                refuse!("cell {cell} holds the spreadsheet error {error}; mend that cell, and save the file again");
            }
            table::read(&rows::all_rows(&text)?, notes)?
        }
        Form::Unsupported(name) => {
            refuse!("this looks like a graph in {name}, which cannot be read; save it as DOT or as an edge list")
        }
    };
    if given.usual.numbers().any(super::number::Number::is_rounded) {
        notes.push("numbers with more than six decimal places were rounded to six".into());
    }
    Ok(given)
}

/// With plain line ends, and without the fences that Markdown puts round code. Lines keep their numbers.
fn tidied(text: &str) -> String {
    let text = with_plain_line_ends(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'));
    text.split_inclusive('\n').map(|line| if line.starts_with("```") { "\n" } else { line }).collect()
}

/// Begins a refusal with what the file was taken for.
fn looks_like(form: &str) -> impl Fn(Error) -> Error {
    move |error| error.at(format!("this looks like {form}, but it cannot be read"))
}

fn check_limit(count: usize, most: usize, things: &str) -> Result<()> {
    if count > most {
        refuse!("the graph has more than {} {things}, which is the limit", thousands(most));
    }
    Ok(())
}

fn check_name(name: &str) -> Result<()> {
    if name.chars().count() > LONGEST_NAME {
        refuse!("node '{}' has a name of over {LONGEST_NAME} characters, which is the limit", shortened(name, 30));
    }
    Ok(())
}

fn place(x: f64, y: f64) -> Option<[f64; 2]> {
    (x.abs() < 1e12 && y.abs() < 1e12).then_some([x, y])
}
