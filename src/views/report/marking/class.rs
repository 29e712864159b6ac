//! Marks as data, and the marks of a class: a sheet, a page for each student, and Gradescope's results.

use std::sync::Arc;

use serde_json::{Value, json};

use super::page::{conventions, summary, title};
use super::sentences::{diagnosis, reason, remarks};
use crate::base::error::Result;
use crate::base::words::counted;
use crate::study::marking::{Expect, Marked, PathFault, Question};
use crate::typeset::document::{Block, Document, Table};
use crate::typeset::prose::{Prose, bold, plain, prose};
use crate::typeset::records::Record;
use crate::views::narration::Wording;

const MISSING: &str = "No answer was handed in.";
const MOST_PASSED_OVER: usize = 50;

/// What a student handed in for one problem.
pub(crate) enum Handed {
    Nothing,
    /// Why it could not be marked.
    Unreadable(String),
    Marked(Arc<Marked>),
}

pub(crate) struct Row {
    /// The index of the question.
    pub problem: usize,
    /// From the folder of answers.
    pub file: Option<String>,
    pub handed: Handed,
}

pub(crate) struct Student {
    pub name: String,
    pub rows: Vec<Row>,
}

pub(crate) struct Class<'a> {
    pub questions: &'a [Question],
    /// One for each question.
    pub wordings: Vec<Wording<'a>>,
    pub students: Vec<Student>,
}

impl Handed {
    fn marked(&self) -> Option<&Marked> {
        if let Self::Marked(marked) = self { Some(marked) } else { None }
    }

    pub fn is_right(&self) -> bool {
        self.marked().is_some_and(|marked| marked.verdict.is_right)
    }
}

impl Student {
    fn total(&self) -> usize {
        self.rows.iter().filter(|row| row.handed.is_right()).count()
    }
}

fn as_text(prose: &Prose) -> String {
    plain(prose).replace('\u{a0}', " ")
}

/// Adds the result of one answer to `record`.
pub(crate) fn record(record: Record, question: &Question, wording: &Wording<'_>, handed: &Handed) -> Record {
    let marked = handed.marked();
    let (correct, why, error) = match handed {
        Handed::Nothing => (Some(false), Some(MISSING.into()), None),
        Handed::Unreadable(error) => (None, None, Some(error.as_str())),
        Handed::Marked(marked) => (Some(marked.verdict.is_right), reason(wording, marked).as_ref().map(as_text), None),
    };
    let wrong = marked.map(|marked| &marked.verdict).filter(|verdict| !verdict.is_right);
    let record = record.with("correct", correct);
    let record = match question.expect {
        Expect::Order => {
            let mistake = wrong.and_then(|verdict| verdict.mistake.as_ref());
            let expected = mistake.map(|mistake| {
                mistake.open.iter().take(mistake.acceptable).map(|node| node.state.clone()).collect::<Vec<_>>()
            });
            record.with("step", mistake.map(|mistake| mistake.step)).with("reason", why).with("expected", expected)
        }
        Expect::Path => {
            let walk = marked.and_then(|marked| marked.verdict.walk.as_ref());
            let illegal = walk.and_then(|(walk, _)| {
                if let Some(PathFault::Illegal { number, .. }) = walk.fault { Some(number) } else { None }
            });
            record
                .with("legal", walk.map(|_| illegal.is_none()))
                .with("step", illegal)
                .with_exact("cost", walk.filter(|_| illegal.is_none()).map(|(walk, _)| walk.cost))
                .with_exact("best_cost", walk.map(|(_, best)| best))
                .with("reason", why)
        }
    };
    record
        .with(
            "would_match",
            wrong.map(|verdict| verdict.diagnoses.iter().map(|found| found.flags.clone()).collect::<Vec<_>>()),
        )
        .with("error", error)
        .with("diagnosis", wrong.map(|verdict| verdict.diagnoses.iter().map(diagnosis).collect::<Vec<_>>()))
        .with("states_read", marked.filter(|_| question.expect == Expect::Order).map(|marked| marked.claim_count))
        .with("remarks", marked.map(remarks))
        .with("passed_over", marked.map(passed_over))
}

fn passed_over(marked: &Marked) -> Vec<String> {
    let all = &marked.passed_over;
    let more =
        (all.len() > MOST_PASSED_OVER).then(|| format!("and {}", counted(all.len() - MOST_PASSED_OVER, "more line")));
    all.iter()
        .take(MOST_PASSED_OVER)
        .map(|passed| format!("line {}: {}", passed.line, passed.text))
        .chain(more)
        .collect()
}

impl Class<'_> {
    pub fn is_all_right(&self) -> bool {
        self.students.iter().all(|student| student.total() == student.rows.len())
    }

    fn is_set(&self) -> bool {
        self.questions.len() > 1
    }

    /// A row for each student and problem.
    pub fn records(&self) -> Vec<Record> {
        let row_record = |student: &Student, row: &Row| {
            let result = |first| record(first, &self.questions[row.problem], &self.wordings[row.problem], &row.handed);
            if self.is_set() {
                let first = Record::default().with("student", student.name.as_str()).with("problem", row.problem + 1);
                result(first.with("total", student.total())).with("file", row.file.clone())
            } else {
                result(Record::default().with("file", row.file.clone())).with("student", student.name.as_str())
            }
        };
        self.students.iter().flat_map(|student| student.rows.iter().map(move |row| row_record(student, row))).collect()
    }

    /// A line for each student, with the total.
    pub fn totals(&self) -> Document {
        let problems = |student: &Student, belongs: fn(&Handed) -> bool| {
            let name = |row: &Row| {
                if self.is_set() { (row.problem + 1).to_string() } else { row.file.clone().unwrap_or_default() }
            };
            prose!(
                "{}",
                student.rows.iter().filter(|row| belongs(&row.handed)).map(name).collect::<Vec<_>>().join(", ")
            )
        };
        let row = |student: &Student| {
            vec![
                prose!("{}", student.name),
                prose!("{}", student.total()),
                prose!("{}", student.rows.len()),
                problems(student, |handed| handed.marked().is_some() && !handed.is_right()),
                problems(student, |handed| matches!(handed, Handed::Nothing)),
                problems(student, |handed| matches!(handed, Handed::Unreadable(_))),
            ]
        };
        let table = Table::new(["Student", ">Right", ">Out of", "Wrong", "Missing", "Unreadable"])
            .with_rows(self.students.iter().map(row));
        let title = prose!(
            "Marks of {} on {}",
            counted(self.students.len(), "student"),
            counted(self.questions.len(), "problem")
        );
        Document {
            title,
            subtitles: vec![conventions(&self.questions[0], &self.wordings[0])],
            blocks: vec![Block::Table(table)],
        }
    }

    fn row_title(&self, row: &Row) -> Prose {
        let (question, wording) = (&self.questions[row.problem], &self.wordings[row.problem]);
        match question.setup.start().filter(|_| self.is_set()) {
            Some(start) => prose!("Problem {}: {}", row.problem + 1, wording.description.short(&start)),
            None => title(question, wording),
        }
    }

    fn row_blocks(&self, row: &Row) -> Vec<Block> {
        match &row.handed {
            Handed::Nothing => vec![Block::paragraph(MISSING)],
            Handed::Unreadable(error) => vec![Block::Paragraph(prose!("{} {}", bold("Not marked."), error))],
            Handed::Marked(marked) => summary(&self.wordings[row.problem], marked),
        }
    }

    pub fn feedback(&self, student: &Student) -> Document {
        let section = |row: &Row| [Block::Heading(1, self.row_title(row))].into_iter().chain(self.row_blocks(row));
        let (question, wording) = (&self.questions[0], &self.wordings[0]);
        let method = (self.is_set() && question.expect == Expect::Order).then(|| wording.method());
        Document {
            title: prose!("{}: {} of {} right", student.name, student.total(), student.rows.len()),
            subtitles: method.into_iter().chain([conventions(question, wording)]).collect(),
            blocks: student.rows.iter().flat_map(section).collect(),
        }
    }

    /// One student's `results.json`, with a test for each problem. `to_text` sets a page as plain text.
    pub fn gradescope(&self, student: &Student, to_text: impl Fn(Document) -> Result<String>) -> Result<Value> {
        let test = |row: &Row| {
            let is_right = row.handed.is_right();
            Ok(json!({
                "name": as_text(&self.row_title(row)),
                "number": (row.problem + 1).to_string(),
                "score": u8::from(is_right),
                "max_score": 1,
                "status": if is_right { "passed" } else { "failed" },
                "output": to_text(Document { blocks: self.row_blocks(row), ..Document::default() })?.trim(),
                "output_format": "text",
            }))
        };
        Ok(json!({ "score": student.total(), "tests": student.rows.iter().map(test).collect::<Result<Vec<_>>>()? }))
    }
}
