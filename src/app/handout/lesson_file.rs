//! A lesson file: its keys, and errors that give the line.

use serde::Deserialize;
use toml::Spanned;

use super::figures::FigureWidth;
use crate::app::jobs::audit::AuditRival;
use crate::app::jobs::compare::Compared;
use crate::app::jobs::table::TableContent;
use crate::app::jobs::tree::TreeContent;
use crate::base::choice::choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::options::{OptionSet, Switch, options, switch, unknown_key, value};
use crate::base::toml_file::{Keys, TomlFile, first_unknown};
use crate::base::words::line_at;
use crate::problems::{MoveNames, Options};
use crate::study::exercise::ExerciseOptions;
use crate::study::growth::Sampling;
use crate::typeset::document::{Block, MathsError, blocks_from_markdown, with_maths};
use crate::typeset::prose::Prose;

const VERSION: i64 = 1;
const MOST_SECTIONS: usize = 200;

choice! {
    pub(crate) enum SectionKind {
        /// Markdown prose
        Text = "text" | "markdown",
        /// A problem, set out
        Board = "board" | "problem",
        /// A search, step by step
        Walkthrough = "walkthrough",
        /// The step table
        Table = "table",
        /// A search tree, or two side by side
        Tree = "tree",
        /// Runs compared
        Comparison = "comparison",
        /// Mean nodes by depth of solution
        Growth = "growth",
        /// How many nodes a blind tree search makes
        Explosion = "explosion",
        /// A heuristic tested on every state
        Audit = "audit",
        /// Problems to work by hand
        Exercise = "exercise",
        /// A picture from a file
        Picture = "picture" | "image",
        /// A new page
        PageBreak = "page-break",
    }
}

impl SectionKind {
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        let own: &[&str] = match self {
            Self::Text => &["text", "file"],
            Self::Board => &["input"],
            Self::Picture => &["file", "description"],
            Self::Walkthrough => &["input", "steps", "introduce"],
            Self::Table => &["input", "steps", "entries"],
            Self::Tree => &["input", "runs", "step", "depth", "label", "show-dropped", "as-tree"],
            Self::Comparison => &["input", "inputs", "runs", "metric"],
            Self::Growth => &["runs", "samples", "seed", "depths", "every", "metric"],
            Self::Audit => &["input", "against"],
            Self::Exercise => &["input", "seed", "count", "expansions", "no-ties", "graphs", "mazes", "answers"],
            Self::Explosion | Self::PageBreak => &[],
        };
        let of_figures: &[&str] = match self {
            Self::Text | Self::Explosion | Self::PageBreak => &[],
            Self::Picture | Self::Comparison | Self::Growth => &["caption", "figure-width"],
            Self::Walkthrough | Self::Table => &["name", "caption"],
            Self::Board | Self::Tree | Self::Audit | Self::Exercise => &["name", "caption", "figure-width"],
        };
        ["kind", "title", "conventions"].iter().chain(own).chain(of_figures).copied()
    }
}

const LESSON_KEYS: [&str; 8] = ["version", "title", "course", "author", "date", "name-moves", "conventions", "section"];

/// A lesson file, read and checked.
pub(crate) struct Lesson {
    pub title: Prose,
    /// What the course is called.
    pub course: Option<String>,
    /// The course, the author and the date.
    pub byline: Vec<String>,
    pub name_moves: Option<MoveNames>,
    pub conventions: Options,
    pub sections: Vec<Section>,
}

pub(crate) struct Section {
    pub kind: SectionKind,
    pub line: usize,
    pub title: Option<Prose>,
    pub caption: Option<Prose>,
    /// Its own `text`, read.
    pub text: Option<Vec<Block>>,
    pub conventions: Options,
    pub content: SectionContent,
}

options! {
    /// Whatever a section of any kind can say. Most of its keys are the options of the commands.
    pub(crate) struct SectionContent {
        /// Markdown
        text: Option<String> = value("TEXT"),
        /// A file of Markdown, or a picture
        file: Option<String> = value("FILE"),
        /// What a picture shows, for a reader who cannot see it
        description: Option<String> = value("TEXT"),
        /// What to call the problem
        name: Option<String> = value("TEXT"),
        /// How wide its figures are
        figure_width: Option<FigureWidth> = value("WIDTH"),
        /// A preset, a problem or a file
        input: Option<String> = value("INPUT"),
        /// Several of those
        inputs: Vec<String> = value("INPUT"),
        /// Whether a walkthrough begins with the method
        introduce: Switch = switch(),
        /// Whether an exercise is followed by its answer
        answers: Switch = switch(),
        table: TableContent,
        tree: TreeContent,
        compared: Compared,
        sampling: Sampling,
        rival: AuditRival,
        exercises: ExerciseOptions,
    }
}

/// The keys whose values serde can read by their types.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct TypedLesson {
    title: Option<Spanned<String>>,
    date: Option<Spanned<toml::Value>>,
    course: Option<String>,
    author: Option<String>,
    name_moves: Option<MoveNames>,
    #[serde(default)]
    conventions: Options,
    #[serde(default)]
    section: Vec<Spanned<TypedSection>>,
}

#[derive(Deserialize)]
struct TypedSection {
    kind: Option<Spanned<SectionKind>>,
    title: Option<Spanned<String>>,
    caption: Option<Spanned<String>>,
    #[serde(default)]
    conventions: Options,
}

/// Gives the line of a formula in the text that begins at `start` of `file`.
pub(super) fn at_its_line(error: &MathsError, file: &str, start: usize) -> Error {
    let dollar = file[start..].match_indices('$').nth(error.dollars_before).map_or(0, |(at, _)| at);
    Error::Input(format!("line {}: {}", line_at(file, start + dollar), error.message))
}

fn read_title(text: &str, title: &Spanned<String>) -> Result<Prose> {
    with_maths(title.get_ref()).map_err(|error| at_its_line(&error, text, title.span().start))
}

fn read_caption(text: &str, caption: &Spanned<String>) -> Result<Prose> {
    let blocks = blocks_from_markdown(caption.get_ref());
    match &blocks.map_err(|error| at_its_line(&error, text, caption.span().start))?[..] {
        [Block::Paragraph(words)] => Ok(words.clone()),
        // A caption such as "1. The start" is not a list.
        _ => read_title(text, caption),
    }
}

fn read_date(text: &str, date: &Spanned<toml::Value>) -> Result<String> {
    match date.get_ref() {
        toml::Value::String(words) => Ok(words.clone()),
        toml::Value::Datetime(_) | toml::Value::Integer(_) => Ok(text[date.span()].into()),
        _ => refuse!("line {}: a date is text, such as \"3 March\"", line_at(text, date.span().start)),
    }
}

pub(crate) fn read_lesson(text: &str) -> Result<Lesson> {
    #[derive(Deserialize)]
    struct Sections {
        #[serde(default)]
        section: Vec<Keys>,
    }
    let file = TomlFile::new(text, "lesson", VERSION)?;
    file.refuse_unknown(&file.read()?, &LESSON_KEYS)?;
    let TypedLesson { title, date, course, author, name_moves, conventions, section } = file.read()?;
    let Some(title) = title else { refuse!("line 1: the key 'title' is missing") };
    if section.len() > MOST_SECTIONS {
        refuse!("a lesson has at most {MOST_SECTIONS} sections");
    }
    let sections = section.into_iter().zip(file.read::<Sections>()?.section);
    let sections = sections.map(|(typed, keys)| read_section(&file, typed, keys)).collect::<Result<_>>()?;
    let date = date.map(|date| read_date(text, &date)).transpose()?;
    let byline = [course.clone(), author, date].into_iter().flatten().collect();
    Ok(Lesson { title: read_title(text, &title)?, course, byline, name_moves, conventions, sections })
}

fn read_section(file: &TomlFile<'_>, typed: Spanned<TypedSection>, keys: Keys) -> Result<Section> {
    let text = file.text();
    let first_line = line_at(text, typed.span().start);
    let TypedSection { kind, title, caption, conventions } = typed.into_inner();
    let Some(kind) = kind else { refuse!("line {first_line}: the key 'kind' is missing") };
    let (line, kind) = (line_at(text, kind.span().start), kind.into_inner());
    if let Some(key) = first_unknown(&keys, &kind.keys().collect::<Vec<_>>()) {
        let message = if Options::declarations().iter().any(|option| option.name == *key.get_ref()) {
            format!("'{0}' is a convention; write it as conventions.{0}", key.get_ref())
        } else {
            unknown_key(key.get_ref(), kind.keys())
        };
        refuse!("line {}: in a {kind} section, {message}", line_at(text, key.span().start));
    }
    let (mut content, declared) = (SectionContent::default(), SectionContent::declarations());
    let text_start = keys.keys().find(|key| key.get_ref() == "text").map_or(0, |key| key.span().start);
    file.give_values(keys, &declared, &mut content)?;
    let blocks = content.text.as_deref().map(blocks_from_markdown).transpose();
    Ok(Section {
        kind,
        line,
        title: title.map(|title| read_title(text, &title)).transpose()?,
        caption: caption.map(|caption| read_caption(text, &caption)).transpose()?,
        text: blocks.map_err(|error| at_its_line(&error, text, text_start))?,
        conventions,
        content,
    })
}
