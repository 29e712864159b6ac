//! The problems of a comparison, and what each run did on a small one.

use super::{Comparison, problem_name};
use crate::problems::State;
use crate::study::compare::ProblemRuns;
use crate::typeset::document::{Block, Card, Table};
use crate::typeset::figure::Scale;
use crate::typeset::prose::{Prose, prose};
use crate::views::narration::Wording;
use crate::views::report::exam::{NOTE_ON_BRACKETS, order_in_words, path_in_words};

const MOST_SHOWN: usize = 12;

impl Comparison<'_> {
    /// Boards as one row of cards, and other problems whole, unless there are too many.
    pub(super) fn pictures(&self) -> Vec<Block> {
        if let [problem] = self.problems {
            return self.picture_of(problem);
        }
        if self.problems.len() > MOST_SHOWN {
            return Vec::new();
        }
        let (mut cards, mut whole) = (Vec::new(), Vec::new());
        for problem in self.problems {
            match self.card_of(problem) {
                Some(card) => cards.push(card),
                None => whole.extend(self.captioned_picture(problem)),
            }
        }
        (!cards.is_empty()).then(|| Block::cards(cards)).into_iter().chain(whole).collect()
    }

    /// With the problem's name as its caption.
    fn captioned_picture(&self, problem: &ProblemRuns) -> impl Iterator<Item = Block> {
        let name = problem_name(problem);
        self.picture_of(problem).into_iter().map(move |block| match block {
            Block::FigureOr(figure, _) => Block::Figure(figure, name.clone()),
            other => other,
        })
    }

    /// As the problem is set, without the words. Text leaves out a problem that only a picture shows.
    pub(super) fn picture_of(&self, problem: &ProblemRuns) -> Vec<Block> {
        let runs = || problem.0.iter().map(|run| &run.setup);
        let setup = runs().find(|setup| setup.rules.algorithm.is_informed()).unwrap_or(&problem.0[0].setup);
        let Some(start) = setup.start() else { return Vec::new() };
        let picture = |block| match block {
            Block::FigureOr(figure, _) => Some(Block::FigureOr(figure, Vec::new())),
            Block::Cards { .. } => Some(block),
            _ => None,
        };
        Wording::new(setup, self.notation).description.statement(&start).into_iter().filter_map(picture).collect()
    }

    /// `None` where a state has a name, and so does not show the problem.
    fn card_of(&self, problem: &ProblemRuns) -> Option<Card> {
        let setup = &problem.0[0].setup;
        let (description, start) = (setup.problem.describe(self.notation), setup.start()?);
        let picture = (!description.has_names()).then(|| description.picture(State::bare(&start), None))?;
        Some(Card { scale: Scale::Small, ..Card::new(problem_name(problem), picture) })
    }

    /// Each run's order and path, for those of these problems where every run is short.
    pub(super) fn orders(&self, problems: &[usize]) -> Vec<Block> {
        let mut rows: Vec<Vec<Prose>> = Vec::new();
        for &index in problems.iter().filter(|&&index| self.problems[index].is_short()) {
            let problem = &self.problems[index];
            rows.extend((problems.len() > 1).then(|| vec![problem_name(problem)]));
            for (run, name) in problem.0.iter().zip(&self.names[index]) {
                let (Some(replay), wording) = (&run.replay, Wording::new(&run.setup, self.notation)) else { continue };
                rows.push(vec![name.clone(), order_in_words(&wording, replay), path_in_words(&wording, replay)]);
            }
        }
        if rows.is_empty() {
            return Vec::new();
        }
        let table = Table::new(["Search", "Order of expansion", "Path"]).with_rows(rows);
        vec![Block::Table(table), Block::Terms(vec![prose!("{NOTE_ON_BRACKETS}")])]
    }
}
