//! The documents of an exam question.

use super::table_blocks;
use crate::base::error::Result;
use crate::study::truth::Truth;
use crate::typeset::document::{Block, Document};
use crate::typeset::prose::{Prose, prose};
use crate::views::excerpt::Excerpt;
use crate::views::report::exam::Exam;
use crate::views::report::key::verdict;
use crate::views::table::TableOptions;

pub(crate) fn exam_paper(exam: &Exam<'_>, title: Prose) -> Document {
    Document { title, subtitles: Vec::new(), blocks: exam.paper() }
}

/// The answers to several variants, as short as they can be. There is at least one.
pub(crate) fn short_keys(exams: &[(Prose, Exam<'_>)]) -> Document {
    let key = |(name, exam): &(Prose, Exam<'_>)| Block::Together(exam.short_key(name.clone()));
    let subtitles = vec![exams[0].1.conventions(), Exam::note_on_brackets()];
    Document { title: "Key".into(), subtitles, blocks: exams.iter().map(key).collect() }
}

/// The answers, and then each search step by step and the workings on the heuristic.
pub(crate) fn worked_key(exam: &Exam<'_>, title: Prose) -> Result<Document> {
    let mut blocks = exam.problem_and_rules();
    blocks.push(Block::heading(1, "The answers"));
    blocks.extend(exam.short_key("Search".into()));
    blocks.extend([Block::Aside(Exam::note_on_brackets()), Block::heading(1, "The searches")]);
    for search in exam.searches() {
        let (wording, replay) = (&search.wording, search.replay);
        let options = TableOptions { steps: Excerpt::All, shows_figures: true, ..TableOptions::default() };
        blocks.push(Block::Heading(2, search.name.clone()));
        blocks.extend(table_blocks(wording, replay, options)?);
        let truth = Truth::about(replay.setup()).filter(|_| replay.result().solution.is_some());
        // What is known of h has a section of its own.
        match truth.map(|truth| verdict(wording, replay, &Truth { audit: None, ..truth })) {
            Some(Block::Paragraph(text) | Block::Note(text)) => {
                blocks.push(Block::Paragraph(prose!("{} {}", wording.ending_of(replay), text)))
            }
            _ => blocks.push(Block::Paragraph(wording.ending_of(replay))),
        }
    }
    blocks.extend(exam.workings_on_h());
    Ok(Document { title, subtitles: Vec::new(), blocks })
}
