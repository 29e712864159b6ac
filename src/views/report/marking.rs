//! Tells a student where an answer first goes wrong, and why.

use crate::base::options::OptionSet;
use crate::base::words::{capitalized, counted, listed, thousands};
use crate::problems::State;
use crate::study::marking::{Claim, Diagnosis, Fault, Mistake, OpenNode};
use crate::typeset::document::{Block, Document, Table};
use crate::typeset::prose::{Prose, bold, code, plain, prose};
use crate::typeset::records::Record;
use crate::views::narration::{Conventions, Quantity, Wording};

const MOST_SLIPS: usize = 6;
/// The order of a [`Claim`]'s values.
const CLAIMED: [Quantity; 3] = [Quantity::G, Quantity::H, Quantity::F];

/// A student's answer, with its first mistake and the conventions under which it would be right.
pub(crate) struct Marked {
    pub claims: Vec<Claim>,
    pub mistake: Option<Mistake>,
    pub slips: Vec<Diagnosis>,
    /// Whether it would be right if any tied node were accepted.
    pub only_ties_differ: bool,
}

impl Marked {
    /// One sentence.
    fn fault(&self, wording: &Wording<'_>, mistake: &Mistake) -> Prose {
        let claim = self.claims.get(mistake.step - 1);
        let state = claim.map(|claim| wording.description.short(&claim.state)).unwrap_or_default();
        match &mistake.fault {
            Fault::StopsEarly => "The answer stops here, but the search is not over.".into(),
            Fault::GoesOn => prose!("The answer goes on to {}, but the search is over.", state),
            Fault::NeverOpened if mistake.step == 1 => {
                prose!("The answer begins with {}, which is not the start.", state)
            }
            Fault::NeverOpened => prose!("{} is not on the open list.", state),
            Fault::Closed(step) => prose!("{} was expanded at step {step}, and is not open again.", state),
            Fault::NotFirst(node) => {
                prose!("{} is open, with {}, but another node ranks ahead of it.", state, wording.f_line(node.values))
            }
            Fault::LosesTie(node) => {
                prose!("{} ties for first, with {}, but {}.", state, wording.f_line(node.values), wording.tie_rule())
            }
            Fault::Value(node, which) => {
                let given = claim.and_then(|claim| claim.values[*which]).unwrap_or_default();
                let quantity = CLAIMED[*which];
                let right = match quantity {
                    Quantity::G => prose!("g = {}", node.values.g),
                    Quantity::H => wording.h_line(
                        State { spelling: &node.state, h_terms: wording.is_informed().then_some(&node.h_terms) },
                        node.values.h,
                    ),
                    Quantity::F | Quantity::Depth => wording.f_line(node.values).into(),
                };
                prose!(
                    "{} is a right choice, but the answer gives {} = {given}, where {}.",
                    state,
                    quantity.title(),
                    right
                )
            }
        }
    }

    pub fn document(&self, wording: &Wording<'_>, any_tie: bool) -> Document {
        let conventions = if any_tie {
            Conventions { ties: "any tied node accepted".into(), ..wording.each_convention() }.line()
        } else {
            wording.conventions()
        };
        let blocks = match &self.mistake {
            None => vec![Block::Paragraph(prose!(
                "{} The answer has {}, each a valid choice.",
                bold("Right."),
                counted(self.claims.len(), "state")
            ))],
            Some(mistake) => self.explanation(wording, mistake),
        };
        Document { title: wording.title(), subtitles: vec![conventions], blocks }
    }

    fn explanation(&self, wording: &Wording<'_>, mistake: &Mistake) -> Vec<Block> {
        let line = self.claims.get(mistake.step - 1).map(|claim| format!(" (line {})", claim.line)).unwrap_or_default();
        let mut blocks = vec![Block::Paragraph(prose!(
            "{} {}",
            bold(prose!("Wrong at step {}{line}.", thousands(mistake.step))),
            self.fault(wording, mistake)
        ))];
        if let Some(best) = mistake.open.first().filter(|_| !matches!(mistake.fault, Fault::GoesOn | Fault::Value(..)))
        {
            let others = if mistake.acceptable > 1 {
                format!(", or any of the {} tied with it", counted(mistake.acceptable - 1, "node"))
            } else {
                String::new()
            };
            blocks.push(Block::Paragraph(prose!(
                "The search takes {}: here {}, with {}{others}. The open list was:",
                wording.choice_rule(),
                wording.description.short(&best.state),
                wording.f_line(best.values)
            )));
            let row = |(place, node): (usize, &OpenNode)| {
                let mark = if place < mistake.acceptable { "could be taken" } else { "" };
                [wording.description.short(&node.state)]
                    .into_iter()
                    .chain(wording.figures(node.values).map(Prose::from))
                    .chain([mark.into()])
                    .collect()
            };
            let titles = [capitalized(wording.description.noun())]
                .into_iter()
                .chain(wording.figure_titles().into_iter().map(|title| format!(">{title}")))
                .chain(["Verdict".into()]);
            let mut table = Table::new(titles).with_rows(mistake.open.iter().enumerate().map(row));
            table.rows.extend(
                (mistake.open_count > mistake.open.len())
                    .then(|| vec![prose!("and {} more", thousands(mistake.open_count - mistake.open.len()))]),
            );
            blocks.push(Block::Table(table));
        }
        if self.only_ties_differ {
            blocks.push(Block::paragraph("The answer is a valid run of this algorithm: only its ties differ."));
        }
        if self.slips.is_empty() {
            let tried = if self.only_ties_differ {
                "They follow no rule that tiletrace knows."
            } else {
                "No common change of conventions makes the whole answer right."
            };
            blocks.push(Block::paragraph(tried));
        } else {
            let slip =
                |slip: &Diagnosis| prose!("{}: {}", listed(&slip.reasons, "and"), code(slip.options.command_line()));
            let more = (self.slips.len() > MOST_SLIPS)
                .then(|| prose!("or under {} more, which --json lists", self.slips.len() - MOST_SLIPS));
            blocks.extend([
                Block::paragraph("The whole answer would be right if:"),
                Block::bullets(self.slips.iter().take(MOST_SLIPS).map(slip).chain(more)),
            ]);
        }
        blocks
    }
}

/// Adds the result to `record`: that of an answer, or why it could not be read.
pub(crate) fn marking_record(record: Record, wording: &Wording<'_>, result: Result<&Marked, String>) -> Record {
    let marked = result.as_ref().ok();
    let mistake = marked.and_then(|marked| Some((*marked, marked.mistake.as_ref()?)));
    let expected = |(_, mistake): (_, &Mistake)| {
        mistake.open.iter().take(mistake.acceptable).map(|node| node.state.clone()).collect::<Vec<_>>()
    };
    record
        .with("correct", marked.map(|marked| marked.mistake.is_none()))
        .with("step", mistake.map(|(_, mistake)| mistake.step))
        .with("reason", mistake.map(|(marked, mistake)| plain(&marked.fault(wording, mistake)).replace('\u{a0}', " ")))
        .with("expected", mistake.map(expected))
        .with(
            "would_match",
            mistake.map(|(marked, _)| marked.slips.iter().map(|slip| slip.options.command_line()).collect::<Vec<_>>()),
        )
        .with("error", result.err())
}
