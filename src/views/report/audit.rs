//! An audit of a heuristic: the verdicts, the smallest counterexamples, and h against the truth.

use crate::base::words::{counted, thousands};
use crate::problems::{Move, Notation, State};
use crate::search::Cost;
use crate::study::audit::{Audit, Band, Inconsistency, Rival, Witness};
use crate::typeset::chart::{Frame, LineChart, Series};
use crate::typeset::document::{Block, Card, Document, PRINT_AREA};
use crate::typeset::figure::Figure;
use crate::typeset::prose::{Prose, bold, plain, prose};
use crate::typeset::records::Record;
use crate::views::narration::Wording;

pub(crate) fn audit_document(audit: &Audit, notation: Notation) -> Document {
    let wording = Wording::new(&audit.setup, notation);
    let goal = wording.description.conventions().goal;
    let name = audit.setup.name.as_deref().map(|name| prose!(" on {name}")).unwrap_or_default();
    Document {
        title: prose!("Audit of {}{}", wording.heuristic_title(), name),
        subtitles: vec![prose!("{} · every {} tested", goal.capitalized(), wording.description.noun())],
        blocks: audit_blocks(&wording, audit),
    }
}

fn audit_blocks(wording: &Wording<'_>, audit: &Audit) -> Vec<Block> {
    let all = counted(audit.states, wording.description.noun());
    let mut blocks = vec![match &audit.overestimate {
        None => Block::Paragraph(prose!("{} h overestimates none of the {all}.", bold("Admissible."))),
        Some(witness) => Block::Together(vec![
            Block::Paragraph(prose!(
                "{} h overestimates {} of the {all}. The one nearest a goal:",
                bold("Not admissible."),
                thousands(audit.overestimated)
            )),
            Block::cards(vec![Card {
                verdict: prose!("{} > {}", witness.h, witness.distance.unwrap_or_default()),
                ..card(wording, witness, "Overestimated", None)
            }]),
        ]),
    }];
    blocks.push(match (&audit.inconsistency, &audit.bad_goal) {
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
    });
    blocks.extend(audit.rival.iter().flat_map(|rival| dominance(wording, audit, rival)));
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
    blocks.push(Block::Paragraph(prose!(
        "The mean of h is {h} and the mean true distance is {distance:.2}{share}.{left_out}"
    )));
    blocks.push(Block::Figure(chart(wording, audit), Prose::new()));
    blocks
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
    Block::Together(vec![
        Block::Paragraph(prose!(
            "{} On {}, h falls by more than the move costs. On the one nearest a goal, {} > {cost} + {}:",
            bold("Not consistent."),
            counted(audit.inconsistent_moves, "move"),
            from.h,
            to.h
        )),
        Block::Cards {
            cards: vec![card(wording, from, "From", None), card(wording, to, words.heading, Some(from))],
            leads: true,
        },
    ])
}

fn rival_title(rival: &Rival) -> Prose {
    Wording::new(&rival.setup, Notation::default()).heuristic_title()
}

fn dominance(wording: &Wording<'_>, audit: &Audit, rival: &Rival) -> Vec<Block> {
    let (ours, theirs, noun) = (wording.heuristic_title(), rival_title(rival), wording.description.noun());
    let verdict = match (rival.higher.0, rival.lower.0) {
        (0, 0) => prose!("{} and {} agree everywhere.", ours, theirs),
        (_, 0) => prose!("{} dominates {}.", ours, theirs),
        (0, _) => prose!("{} is dominated by {}.", ours, theirs),
        _ => prose!("neither of {} and {} dominates the other.", ours, theirs),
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

pub(crate) fn audit_record(audit: &Audit) -> Record {
    let witness = |witness: &Witness| {
        let record = Record::default().with("state", witness.spelling.as_str());
        let record =
            if witness.h.is_infinite() { record.with("h", "inf") } else { record.with_exact("h", Some(witness.h)) };
        record.with_exact("distance", witness.distance)
    };
    let inconsistency = |example: &Inconsistency| {
        Record::default()
            .with_record("from", Some(witness(&example.from)))
            .with("action", example.action.as_str())
            .with_exact("cost", Some(example.cost))
            .with_record("to", Some(witness(&example.to)))
    };
    let rival = |rival: &Rival| {
        Record::default()
            .with("heuristic", rival.setup.heuristic_name())
            .with("higher", rival.higher.0)
            .with("lower", rival.lower.0)
            .with("dominates", rival.lower.0 == 0)
            .with("dominated", rival.higher.0 == 0)
    };
    let bad_goal = || audit.bad_goal.as_ref().map(|goal| Record::default().with_record("goal", Some(witness(goal))));
    let [h, distance] = audit.means();
    Record::default()
        .with("heuristic", audit.setup.heuristic_name())
        .with("states", audit.states)
        .with("admissible", audit.overestimated == 0)
        .with("overestimated", audit.overestimated)
        .with_record("admissible_counterexample", audit.overestimate.as_ref().map(witness))
        .with("consistent", audit.is_consistent())
        .with("inconsistent_moves", audit.inconsistent_moves)
        .with_record("consistent_counterexample", audit.inconsistency.as_ref().map(inconsistency).or_else(bad_goal))
        .with_rounded("mean_h", Some(h), 4)
        .with_rounded("mean_distance", Some(distance), 4)
        .with_record("against", audit.rival.as_ref().map(rival))
}
