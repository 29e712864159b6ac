//! An audit of a heuristic: the verdicts, the smallest counterexamples, and h against the truth.

mod record;
mod workings;

pub(crate) use record::audit_record;
pub(crate) use workings::{fault_picture, inconsistency_table, state_table};

use self::workings::{proof_as_cards, proof_in_words};
use crate::base::words::{counted, thousands};
use crate::problems::{Move, Notation, State};
use crate::search::Cost;
use crate::study::audit::{Audit, Band, Inconsistency, Rival, Witness};
use crate::typeset::chart::{Frame, LineChart, Series};
use crate::typeset::document::{Block, Card, Document, PRINT_AREA};
use crate::typeset::figure::Figure;
use crate::typeset::prose::{Parts, Prose, bold, plain, prose, unbroken};
use crate::views::narration::Wording;

pub(crate) fn audit_document(audit: &Audit, notation: Notation) -> Document {
    let wording = Wording::new(&audit.setup, notation);
    let phrases = [wording.description.conventions().goal, prose!("every {} tested", wording.description.noun())];
    let name = audit.setup.name.as_deref().map(|name| prose!(" on {name}")).unwrap_or_default();
    Document {
        title: prose!("Audit of {}{}", wording.heuristic_title(), name),
        subtitles: vec![phrases.iter().filter(|phrase| !phrase.is_empty()).joined(" · ").capitalized()],
        blocks: audit_blocks(&wording, audit),
    }
}

fn audit_blocks(wording: &Wording<'_>, audit: &Audit) -> Vec<Block> {
    let mut blocks = vec![admissibility(wording, audit), consistency(wording, audit)];
    blocks.extend(inconsistency_table(wording, audit));
    blocks.extend(fault_picture(wording, audit));
    blocks.extend(state_table(wording, audit));
    blocks.extend(audit.rival.iter().flat_map(|rival| dominance(wording, audit, rival)));
    let has_example = audit.overestimated + audit.inconsistent_moves > 0
        || audit.rival.as_ref().is_some_and(|rival| rival.higher.0 + rival.lower.0 > 0);
    blocks.extend(wording.description.key_to_pictures().filter(|_| has_example));
    blocks.extend([Block::Paragraph(means(wording, audit)), Block::Figure(chart(wording, audit), Prose::new())]);
    blocks
}

fn admissibility(wording: &Wording<'_>, audit: &Audit) -> Block {
    let all = counted(audit.states, wording.description.noun());
    let Some(witness) = &audit.overestimate else {
        return Block::Paragraph(prose!("{} h overestimates none of the {all}.", bold("Admissible.")));
    };
    let verdict =
        prose!("{} h overestimates {} of the {all}.", bold("Not admissible."), thousands(audit.overestimated));
    let (h, distance) = (witness.h, witness.distance.unwrap_or_default());
    if wording.description.has_names() {
        let which = if audit.overestimated > 1 { "The one nearest a goal is" } else { "It is" };
        let name = wording.description.short(&witness.spelling);
        return Block::Paragraph(prose!(
            "{} {which} {}, where {} and the true distance is {distance}. {}",
            verdict,
            bold(name),
            wording.h_line(State { spelling: &witness.spelling, h_terms: Some(&witness.h_terms) }, h),
            proof_in_words(wording, audit, witness)
        ));
    }
    let overestimated = Card { verdict: prose!("{h} > {distance}"), ..card(wording, witness, "Overestimated", None) };
    let path = if audit.proof.is_empty() { "" } else { ", and a cheapest path from it" };
    Block::Together(vec![
        Block::Paragraph(prose!("{} The one nearest a goal{path}:", verdict)),
        Block::Cards { cards: [vec![overestimated], proof_as_cards(wording, audit, witness)].concat(), leads: true },
    ])
}

fn consistency(wording: &Wording<'_>, audit: &Audit) -> Block {
    match (audit.inconsistencies.first(), &audit.bad_goal) {
        (Some(example), _) => inconsistency(wording, audit, example),
        (None, Some(goal)) => Block::Paragraph(prose!(
            "{} At the goal {} h is {}, not 0.",
            bold("Not consistent."),
            wording.description.short(&goal.spelling),
            goal.h
        )),
        (None, None) => Block::Paragraph(prose!(
            "{} No move lowers h by more than it costs, so A* never needs to reopen a node.",
            bold("Consistent.")
        )),
    }
}

fn means(wording: &Wording<'_>, audit: &Audit) -> Prose {
    let [h, distance] = audit.means();
    let share = match 100.0 * h / distance {
        share if share.is_finite() => format!(", so h is {share:.0}% of the truth"),
        _ => String::new(),
    };
    let h = if h.is_finite() { format!("{h:.2}") } else { "infinite".into() };
    let dead_ends = audit.states - audit.bands.values().map(|band| band.states).sum::<u64>();
    let left_out = match dead_ends {
        0 => String::new(),
        _ => format!(
            " The means and the chart leave out the {} from which no goal can be reached.",
            counted(dead_ends, wording.description.noun())
        ),
    };
    prose!("The mean of h is {h} and the mean true distance is {distance:.2}{share}.{left_out}")
}

fn card(wording: &Wording<'_>, witness: &Witness, heading: impl Into<Prose>, from: Option<&Witness>) -> Card {
    let state = State { spelling: &witness.spelling, h_terms: Some(&witness.h_terms) };
    let truth =
        witness.distance.map_or_else(|| "reaches no goal".into(), |distance| prose!("true distance {distance}"));
    let picture = wording.description.picture(state, from.map(|from| from.spelling.as_str()));
    Card { lines: vec![bold(wording.h_line(state, witness.h)), truth], ..Card::new(heading, picture) }
}

fn inconsistency(
    wording: &Wording<'_>,
    audit: &Audit,
    Inconsistency { from, to, action, cost }: &Inconsistency,
) -> Block {
    let words = wording.description.words_for(Move { from: &from.spelling, action, cost: *cost });
    let moves = counted(audit.inconsistent_moves, "move");
    let verdict = prose!("{} On {moves}, h falls by more than the move costs", bold("Not consistent."));
    if wording.description.has_names() {
        return Block::Paragraph(prose!("{}:", verdict));
    }
    Block::Together(vec![
        Block::Paragraph(prose!(
            "{}. On the one nearest a goal, {}:",
            verdict,
            unbroken(prose!("{} > {cost} + {}", from.h, to.h))
        )),
        Block::Cards {
            cards: vec![card(wording, from, "From", None), card(wording, to, words.heading.clone(), Some(from))],
            leads: true,
        },
    ])
}

fn rival_title(rival: &Rival) -> Prose {
    Wording::new(&rival.setup, Notation::default()).heuristic_title()
}

fn dominance(wording: &Wording<'_>, audit: &Audit, rival: &Rival) -> Vec<Block> {
    let (ours, theirs, noun) = (wording.heuristic_title(), rival_title(rival), wording.description.noun());
    // A user's heuristic is "the estimates of" something.
    let [ending, is, does] = if audit.setup.own_heuristic.is_some() { ["", "are", "do"] } else { ["s", "is", "does"] };
    let verdict = match (rival.higher.0, rival.lower.0) {
        (0, 0) => prose!("{} and {} agree everywhere.", ours, theirs),
        (_, 0) => prose!("{} dominate{ending} {}.", ours, theirs),
        (0, _) => prose!("{} {is} dominated by {}.", ours, theirs),
        _ => prose!("{} {does} not dominate {}, nor the other way round.", ours, theirs),
    };
    let caveat = if audit.overestimated + rival.overestimated > 0 {
        " A higher h is only sure to be better if it is admissible, and at least one of these is not."
    } else {
        ""
    };
    let equal = audit.states - rival.higher.0 - rival.lower.0;
    let text = prose!(
        "{} The first is higher on {}, lower on {} and equal on {}.{caveat}",
        bold(verdict.capitalized()),
        counted(rival.higher.0, noun),
        thousands(rival.lower.0),
        thousands(equal)
    );
    let examples =
        [("Higher", &rival.higher.1), ("Lower", &rival.lower.1)].into_iter().filter_map(|(heading, example)| {
            example.as_ref().map(|(witness, other)| Card {
                verdict: prose!("the other: {other}"),
                ..card(wording, witness, heading, None)
            })
        });
    let cards: Vec<Card> = examples.collect();
    [Block::Paragraph(text)].into_iter().chain((!cards.is_empty()).then(|| Block::cards(cards))).collect()
}

fn chart(wording: &Wording<'_>, audit: &Audit) -> Figure {
    let stride = audit.bands.len().div_ceil(400).max(1);
    let series = |name: Prose, style, value: &dyn Fn(Cost, &Band) -> f64| {
        let points = audit
            .bands
            .iter()
            .step_by(stride)
            .map(|(&distance, band)| (distance.to_f64(), value(distance, band)))
            .filter(|(_, h)| h.is_finite())
            .collect();
        Series { name: plain(&name), style, points, last_label: String::new() }
    };
    let mut all = vec![
        series("true distance".into(), 0, &|distance, _| distance.to_f64()),
        series("highest h".into(), 1, &|_, band| band.highest.to_f64()),
        series("mean h".into(), 2, &|_, band| band.total / band.states as f64),
    ];
    if all[1].points == all[2].points {
        all.remove(1);
    }
    all.extend(audit.rival.as_ref().map(|rival| {
        series(prose!("mean of {}", rival_title(rival)), 3, &|_, band| band.rival_total / band.states as f64)
    }));
    let title = prose!("{}, against the true distance", wording.heuristic_title().capitalized());
    let subtitle = "An admissible h never rises above the true distance.".into();
    let frame = Frame {
        title,
        subtitle,
        x_title: "true distance to the goal".into(),
        y_title: "h".into(),
        size: [PRINT_AREA[0], 240.0],
    };
    LineChart { frame, series: all, counts: true, may_be_log: false }.draw().figure
}
