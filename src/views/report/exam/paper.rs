//! An exam question as a sheet to fill in.

use super::Exam;
use crate::typeset::document::{Block, Table};
use crate::typeset::prose::{Prose, bold, prose, sentences};
use crate::views::report::worksheet::name_line;

impl Exam<'_> {
    pub fn paper(&self) -> Vec<Block> {
        let mut blocks = [vec![name_line()], self.problem_and_rules()].concat();
        let task = Block::Paragraph(prose!("{} {}", bold("1."), self.task()));
        let row = |name: &Prose| [name.clone()].into_iter().chain(vec![Prose::new(); 3]).collect();
        let rows = self.searches.iter().map(|search| row(&search.name));
        let answers = form(&[("Search", 4.0), ("Order of expansion", 11.0), ("Path", 7.0), ("Cost", 1.5)], rows);
        blocks.push(Block::Together(vec![task, answers]));

        let questions = (2..).zip(self.questions_on_h());
        let rows: Vec<_> = questions
            .map(|(number, text)| vec![prose!("{} {}", bold(format!("{number}.")), text), Prose::new()])
            .collect();
        blocks.extend((!rows.is_empty()).then(|| form(&[("The heuristic", 10.0), ("Your answer", 13.0)], rows)));
        blocks
    }

    pub fn problem_and_rules(&self) -> Vec<Block> {
        let ((shared, own), mut blocks) = (self.rules(), self.statement());
        // On the line that the statement leaves unfinished, the rules take no room of their own.
        if let Some(Block::Paragraph(statement)) = blocks.first_mut() {
            *statement = sentences([statement.clone(), shared]);
        }
        let rules = self.searches.iter().zip(own).map(|(search, rules)| vec![bold(&search.name), rules]);
        blocks.push(Block::Table(Table::new(["Search", "Its rules"]).with_rows(rules)));
        blocks
    }

    fn questions_on_h(&self) -> Vec<Prose> {
        let mut questions = Vec::new();
        if self.question.audit.is_some() {
            questions.push("Is h admissible? If not, say where it fails.".into());
            questions.push("Is h consistent? If not, say where it fails.".into());
        }
        if let Some(range) = &self.question.range {
            let h = self.h_of(&range.spelling);
            questions.push(prose!(
                "Only {} may change, and it cannot be negative. For which values of it is h admissible?",
                &h
            ));
            questions.extend(range.consistent.map(|_| prose!("For which values of {} is h consistent?", h)));
        }
        questions
    }
}

/// `columns` are titles with their shares of the width.
fn form(columns: &[(&str, f32)], rows: impl IntoIterator<Item = Vec<Prose>>) -> Block {
    Block::Table(Table { is_tight: true, ..Table::form(columns.iter().copied()).with_rows(rows) })
}
