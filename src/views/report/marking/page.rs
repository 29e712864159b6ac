//! The page about one answer: the verdict, the reason, and what was read.

use super::sentences::{beginning, diagnosis, f_line, reason, remarks};
use crate::base::words::{capitalized, counted, listed, thousands};
use crate::study::marking::{
    Diagnosis, Expect, Fault, Marked, Mistake, OpenNode, PathFault, Question, Step, VALUE_NAMES,
};
use crate::typeset::document::{Block, Document, Table};
use crate::typeset::prose::{Prose, bold, code, prose};
use crate::views::narration::{Conventions, Quantity, Wording};

const MOST_DIAGNOSES: usize = 6;
const MOST_PASSED_OVER: usize = 8;

pub(crate) fn document(question: &Question, wording: &Wording<'_>, marked: &Marked) -> Document {
    let mut blocks = vec![Block::Paragraph(verdict(wording, marked))];
    blocks.extend(marked.verdict.mistake.iter().flat_map(|mistake| open_list(wording, mistake)));
    blocks.extend(diagnoses(marked, MOST_DIAGNOSES));
    if marked.verdict.diagnoses.is_empty()
        && marked.verdict.mistake.as_ref().is_some_and(|mistake| !matches!(mistake.fault, Fault::Path(_)))
    {
        blocks.push(Block::Paragraph(if marked.verdict.only_ties_differ {
            prose!("They follow no rule that tiletrace knows. The answer is right under {}.", code("--any-tie"))
        } else {
            "No common change of conventions makes the whole answer right.".into()
        }));
    }
    blocks.extend(what_was_read(wording, marked));
    blocks.extend(remarks(marked).into_iter().map(|remark| Block::Paragraph(prose!("{}", remark))));
    blocks.extend(passed_over(marked, MOST_PASSED_OVER));
    Document { title: title(question, wording), subtitles: vec![conventions(question, wording)], blocks }
}

/// The same in a few lines, for a page about many answers.
pub(super) fn summary(wording: &Wording<'_>, marked: &Marked) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(verdict(wording, marked))];
    blocks.extend(
        marked.verdict.mistake.as_ref().and_then(|mistake| right_choice(wording, mistake)).map(Block::Paragraph),
    );
    blocks.extend(diagnoses(marked, 2));
    blocks.extend(remarks(marked).into_iter().map(|remark| Block::Paragraph(prose!("{}", remark))));
    if !marked.verdict.is_right {
        blocks.extend(what_was_read(wording, marked));
    }
    blocks.extend(passed_over(marked, 3));
    blocks
}

pub(super) fn title(question: &Question, wording: &Wording<'_>) -> Prose {
    match question.expect {
        Expect::Order => wording.title(),
        Expect::Path => prose!("{}: a cheapest path", capitalized(&question.setup.label())),
    }
}

pub(super) fn conventions(question: &Question, wording: &Wording<'_>) -> Prose {
    match question.expect {
        Expect::Path => wording.each_convention().goal.capitalized(),
        Expect::Order if question.options.tie_break.is_some() => wording.conventions(),
        Expect::Order => Conventions { ties: "any tied node accepted".into(), ..wording.each_convention() }.line(),
    }
}

fn verdict(wording: &Wording<'_>, marked: &Marked) -> Prose {
    let path_fault = |fault: &PathFault| match fault {
        PathFault::Illegal { index, .. } => marked.path.get(*index),
        PathFault::NoGoal(_) => marked.path.last(),
    };
    let at_line = |step: Option<&Step>| step.map_or("Wrong.".into(), |step| format!("Wrong on line {}.", step.line()));
    let heading = match (&marked.verdict.mistake, &marked.verdict.walk) {
        (Some(Mistake { fault: Fault::Path(fault), .. }), _) => at_line(path_fault(fault)),
        (Some(Mistake { fault: Fault::OtherPath(..), .. }), _) => at_line(marked.path.first()),
        (Some(mistake), _) => {
            let line = marked.wrong_claim.as_ref().map(|claim| format!(" (line {})", claim.line)).unwrap_or_default();
            format!("Wrong at step {}{line}.", thousands(mistake.step))
        }
        (None, _) if marked.verdict.is_right => "Right.".into(),
        (None, walk) => at_line(walk.as_ref().and_then(|(walk, _)| walk.fault.as_ref()).and_then(path_fault)),
    };
    let praise = || match &marked.verdict.walk {
        Some((walk, _)) => prose!(
            "The path reaches the goal in {}, and none is cheaper.",
            wording.length(walk.states.len(), walk.cost)
        ),
        None => {
            let path = if marked.path.is_empty() { "" } else { " Its path is one that this order finds." };
            prose!("The answer has {}, each a valid choice.{path}", counted(marked.claim_count, "state"))
        }
    };
    prose!("{} {}", bold(heading), reason(wording, marked).unwrap_or_else(praise))
}

/// What should have been taken, if the mistake is one of choice.
fn right_choice(wording: &Wording<'_>, mistake: &Mistake) -> Option<Prose> {
    let is_of_choice =
        !matches!(mistake.fault, Fault::GoesOn | Fault::Value(..) | Fault::Path(_) | Fault::OtherPath(..));
    let best = mistake.open.first().filter(|_| is_of_choice && mistake.acceptable > 0)?;
    let others = match mistake.acceptable {
        1 => String::new(),
        2 => ", or the node tied with it".into(),
        tied => format!(", or any of the {} tied with it", counted(tied - 1, "node")),
    };
    Some(prose!(
        "The search takes {}: here {}, with {}{others}.",
        wording.choice_rule(),
        wording.description.short(&best.state),
        f_line(wording, best)
    ))
}

fn open_list(wording: &Wording<'_>, mistake: &Mistake) -> Vec<Block> {
    let Some(choice) = right_choice(wording, mistake) else { return Vec::new() };
    let shows_depth = wording.cuts_by_level() && !wording.quantities().contains(&Quantity::Depth);
    let row = |(place, node): (usize, &OpenNode)| {
        let present = |(figure, quantity): (String, &Quantity)| {
            if *quantity == Quantity::F { node.f.to_string() } else { figure }
        };
        let figures = wording.figures(node.values).zip(wording.quantities()).map(present);
        let figures = figures.chain(shows_depth.then(|| node.values.depth.to_string()));
        let mark = if place < mistake.acceptable { "could be taken" } else { "" };
        [wording.description.short(&node.state)]
            .into_iter()
            .chain(figures.map(Prose::from))
            .chain([mark.into()])
            .collect()
    };
    let titles = [capitalized(wording.description.noun())]
        .into_iter()
        .chain(wording.figure_titles().into_iter().map(|title| format!(">{title}")))
        .chain(shows_depth.then(|| ">depth".into()))
        .chain(["Verdict".into()]);
    let mut table = Table::new(titles).with_rows(mistake.open.iter().enumerate().map(row));
    let more = mistake.open_count - mistake.open.len();
    table.rows.extend((more > 0).then(|| vec![prose!("and {} more", thousands(more))]));
    vec![Block::Paragraph(prose!("{} The {} was:", choice, wording.words.open_list)), Block::Table(table)]
}

fn diagnoses(marked: &Marked, most: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    if marked.verdict.only_ties_differ {
        blocks.push(Block::paragraph("The answer is a valid run of this algorithm: only its ties differ."));
    }
    if marked.verdict.is_a_path && !marked.has_only_a_path {
        blocks.push(Block::paragraph(
            "These states form a path to the goal. The question asks for every state that is expanded, including \
             those that are not on the path.",
        ));
    }
    let all = &marked.verdict.diagnoses;
    match &all[..] {
        [] => {}
        [only] => blocks.push(Block::Paragraph(prose!(
            "{} The whole answer is right under {}.",
            diagnosis(only),
            code(&only.flags)
        ))),
        _ => {
            let item = |found: &Diagnosis| prose!("{} ({})", found.reasons.join(", and "), code(&found.flags));
            let more = (all.len() > most).then(|| prose!("or one of {} more", all.len() - most));
            blocks.push(Block::paragraph("Each of these would explain the whole answer. It looks as if:"));
            blocks.push(Block::bullets(all.iter().take(most).map(item).chain(more)));
        }
    }
    blocks
}

fn what_was_read(wording: &Wording<'_>, marked: &Marked) -> Vec<Block> {
    let mut blocks = Vec::new();
    if marked.claim_count > 0 {
        let given: Vec<&str> =
            VALUE_NAMES.into_iter().zip(marked.has_values).filter_map(|(name, has)| has.then_some(name)).collect();
        let values = if given.is_empty() { String::new() } else { format!(", with {}", listed(given, "and")) };
        let states =
            beginning(wording, marked.first_claims.iter().map(|claim| claim.state.as_str()), marked.claim_count, true);
        blocks.push(Block::Paragraph(prose!("Read as the order{values}: {}.", states)));
    }
    if let Some(first) = marked.path.first() {
        let steps = beginning(
            wording,
            marked.path.iter().map(Step::text),
            marked.path.len(),
            matches!(first, Step::State { .. }),
        );
        blocks.push(Block::Paragraph(prose!("Read as the path: {}.", steps)));
    }
    blocks
}

fn passed_over(marked: &Marked, most: usize) -> Vec<Block> {
    let all = &marked.passed_over;
    if all.is_empty() {
        return Vec::new();
    }
    let more = (all.len() > most).then(|| prose!("and {}", counted(all.len() - most, "more line")));
    let items = all.iter().take(most).map(|passed| prose!("line {}: {}", passed.line, code(&passed.text)));
    vec![Block::paragraph("Passed over, and not marked:"), Block::bullets(items.chain(more))]
}
