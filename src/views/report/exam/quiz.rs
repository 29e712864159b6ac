//! An exam question with blanks that a learning system can mark.

use super::{Exam, Search};
use crate::base::error::{Result, refuse};
use crate::search::Cost;
use crate::study::exam::{path_found, right_orders};
use crate::typeset::document::{Answer, Block, QuizParagraph, QuizQuestion};
use crate::typeset::prose::{Prose, bold, prose};

impl Exam<'_> {
    pub fn quiz_question(&self, title: Prose) -> Result<QuizQuestion> {
        let (mut introduction, mut picture) = (Vec::new(), None);
        for block in self.statement() {
            match block {
                Block::Paragraph(text) => introduction.push(text),
                Block::Figure(figure, _) | Block::FigureOr(figure, _) => picture = Some(figure),
                _ => {}
            }
        }
        let Some(picture) = picture else {
            refuse!("a quiz shows its problem as a picture, and this one is too large to draw")
        };
        let (shared, own) = self.rules();
        let mut paragraphs = vec![
            words(shared),
            words(prose!("{} In a list, type only the names, with a space or a comma between them.", self.task())),
        ];
        for (search, rules) in self.searches.iter().zip(own) {
            paragraphs.push(words(prose!("{} {}", bold(prose!("{}.", search.name)), rules)));
            paragraphs.push(QuizParagraph { text: Prose::new(), blanks: self.blanks_for(search) });
        }
        paragraphs.extend(self.paragraphs_on_h());
        Ok(QuizQuestion { title, introduction, picture, paragraphs, solution: self.answers_in_prose() })
    }

    fn blanks_for(&self, search: &Search<'_>) -> Vec<(Prose, Answer)> {
        let list = |lists: Vec<Vec<&str>>| {
            let typed = |list: Vec<&str>| {
                if list.is_empty() { vec!["none"] } else { list }.into_iter().map(String::from).collect()
            };
            Answer::List { lists: lists.into_iter().map(typed).collect(), names: self.question.state_names.clone() }
        };
        let mut blanks = vec![
            ("Order of expansion:".into(), list(right_orders(search.replay))),
            ("Path:".into(), list(vec![path_found(search.replay)])),
        ];
        // A blank for the cost that is there only if a path is found would give that away.
        let cost = search.replay.result().solution.as_ref().map(|solution| number(solution.cost));
        let none = || Answer::List { lists: vec![vec!["none".into()]], names: Vec::new() };
        blanks.push(("Cost:".into(), cost.unwrap_or_else(none)));
        blanks
    }

    fn paragraphs_on_h(&self) -> Vec<QuizParagraph> {
        let mut paragraphs = Vec::new();
        if let Some(audit) = &self.question.audit {
            let asked = [("admissible", audit.overestimated == 0), ("consistent", audit.is_consistent())];
            paragraphs.extend(asked.map(|(property, holds)| QuizParagraph {
                text: prose!("Is h {property}?"),
                blanks: vec![("Yes or no:".into(), Answer::YesOrNo(holds))],
            }));
        }
        if let Some(range) = &self.question.range {
            let h = self.h_of(&range.spelling);
            let ranges = [("admissible", Some([Cost::ZERO, range.distance])), ("consistent", range.consistent)];
            paragraphs.push(words(prose!("Now only {} may change, and it cannot be negative.", &h)));
            paragraphs.extend(ranges.into_iter().filter_map(|(property, bounds)| {
                let [least, most] = bounds?.map(number);
                let text = prose!("For which values of {} is h {property}?", &h);
                Some(QuizParagraph { text, blanks: vec![("From".into(), least), ("to".into(), most)] })
            }));
        }
        paragraphs
    }
}

fn words(text: Prose) -> QuizParagraph {
    QuizParagraph { text, blanks: Vec::new() }
}

fn number(cost: Cost) -> Answer {
    Answer::Number(cost.to_string())
}
