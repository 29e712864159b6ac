//! The problems of a comparison, and what each run did on a small one.

use super::{Comparison, problem_name};
use crate::problems::State;
use crate::study::compare::ProblemRuns;
use crate::typeset::document::{Block, Card, Table};
use crate::typeset::figure::Scale;
use crate::typeset::prose::{Prose, prose};
use crate::views::narration::Wording;
use crate::views::report::exam::{NOTE_ON_BRACKETS, order_in_words, path_in_words};

const MOST_CARDS: usize = 12;
const MOST_MAPS: usize = 2;

impl Comparison<'_> {
    /// Boards as one row of cards, and other problems whole if they are few.
    pub(super) fn pictures(&self) -> Vec<Block> {
        if let [problem] = self.problems {
            return self.picture_of(problem);
        }
        let cards: Vec<Option<Card>> = self.problems.iter().map(|problem| self.card_of(problem)).collect();
        let others: Vec<&ProblemRuns> =
            self.problems.iter().zip(&cards).filter(|(_, card)| card.is_none()).map(|it| it.0).collect();
        let cards: Vec<Card> = cards.into_iter().flatten().collect();
        let mut blocks = Vec::from_iter((1..=MOST_CARDS).contains(&cards.len()).then(|| Block::cards(cards)));
        for problem in others.iter().filter(|_| others.len() <= MOST_MAPS) {
            blocks.push(Block::Heading(3, problem_name(problem)));
            blocks.extend(self.picture_of(problem));
        }
        blocks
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
        let picture = description.name(&start).is_none().then(|| description.picture(State::bare(&start), None))?;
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
