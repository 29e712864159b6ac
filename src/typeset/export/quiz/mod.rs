//! Quizzes for Moodle and for Canvas, and the HTML that both hold.

mod moodle;
mod qti;

use std::fmt::Write as _;
use std::io::Write;

use super::{Dialect, Exporter, Format};
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::typeset::document::{Answer, Quiz, QuizQuestion};
use crate::typeset::prose::{Prose, plain};

const MARGIN: f32 = 8.0;

pub(super) fn write(quiz: &Quiz, format: Format, exporter: &Exporter, out: &mut dyn Write) -> Result<Vec<Note>> {
    let (mut pictures, mut notes) = (Vec::new(), Vec::new());
    for (number, question) in (1..).zip(&quiz.questions) {
        let mut png = Vec::new();
        notes.extend(exporter.figure(&question.picture.clone().padded(MARGIN), Format::Png, &mut png)?);
        pictures.push(Picture { name: format!("problem-{number}.png"), png });
    }
    match format {
        Format::Moodle => out.write_all(moodle::xml(quiz, &pictures).as_bytes())?,
        Format::Qti => out.write_all(&qti::package(quiz, &pictures)?)?,
        other => refuse!("a quiz cannot be written as {other}"),
    }
    Ok(notes)
}

/// A question's picture, as a file.
struct Picture {
    name: String,
    png: Vec<u8>,
}

/// Text as it stands in XML or HTML.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    Dialect::Html.escape_into(&mut escaped, text);
    escaped
}

fn title(prose: &Prose) -> String {
    escaped(&plain(prose))
}

/// Moodle finds a blank by its braces and Canvas by its square brackets, so a user's text may have neither.
fn without_brackets(html: &str) -> String {
    html.replace('{', "&#123;").replace('}', "&#125;").replace('[', "&#91;").replace(']', "&#93;")
}

fn html(prose: &Prose) -> String {
    without_brackets(&Dialect::Html.prose(prose.marked()))
}

fn paragraphs(texts: &[Prose]) -> String {
    texts.iter().map(|text| format!("<p>{}</p>", html(text))).collect::<Vec<_>>().concat()
}

/// `blank` gives the markup for each answer in turn.
fn question_html(question: &QuizQuestion, picture_address: &str, mut blank: impl FnMut(&Answer) -> String) -> String {
    let mut text = paragraphs(&question.introduction);
    _ = write!(
        text,
        r#"<p><img src="{picture_address}" alt="{}" width="{}" style="max-width: 100%; height: auto"></p>"#,
        without_brackets(&escaped(&question.picture.description)),
        (question.picture.width + 2.0 * MARGIN).ceil()
    );
    for paragraph in &question.paragraphs {
        let blanks = paragraph.blanks.iter().map(|(label, answer)| format!(" {} {}", html(label), blank(answer)));
        _ = write!(text, "<p>{}{}</p>", html(&paragraph.text), blanks.collect::<Vec<_>>().concat());
    }
    text
}
