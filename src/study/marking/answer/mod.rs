//! Reads an answer as a student typed it or a student's program printed it.
//!
//! The text is cut into items, and each stage then explains more of them:
//!
//! 1. `tokens` and `names` find words, numbers, and the states that the kind knows at sight.
//! 2. `values` and `columns` classify the numbers that a label or a heading explains.
//! 3. `numbers` and `stacks` find states among the numbers that are left.
//! 4. `labels`, `mentions` and `sections` sort the states into the order, the path and the rest.
//! 5. `leftovers` refuses or reports whatever is still unexplained.
//!
//! If the text turns out to be about several searches, `searches` keeps one of them, and the stages begin again.
//! No stage knows what the right answer is. Where the text can be read in several ways, each is offered.

mod columns;
mod labels;
mod leftovers;
mod line;
mod mentions;
mod moves;
mod names;
mod numbers;
mod searches;
mod sections;
mod stacks;
mod tokens;
mod values;
mod vocabulary;

use self::leftovers::Used;
use self::line::Line;
use self::mentions::Attach;
use self::sections::Sections;
use super::{Certainty, Claim, Expect, Step};
use crate::base::error::{Result, refuse};
use crate::base::words::thousands;
use crate::problems::StateReader;
use crate::setup::Setup;

const MOST_STATES: usize = 500_000;
const MOST_LAYOUTS: usize = 4;

/// One way of reading an answer.
#[derive(Debug, Clone, Default)]
pub(crate) struct Reading {
    /// The order of expansion, unless a path was asked for.
    pub claims: Vec<Claim>,
    /// Empty if the answer gives none.
    pub path: Vec<Step>,
    /// Whether the claims are labelled as a path, and were read as the order for want of another.
    pub has_only_a_path: bool,
    /// Whether this is a less likely choice of the numbers that are states.
    pub is_other_layout: bool,
    pub certainty: Certainty,
    /// Where the claims of the other side begin, if a search from both ends is told one side at a time.
    pub second_side: Option<usize>,
    /// Whether its moves are said to be those of tiles.
    pub names_tiles: bool,
    /// A sentence on how its states or moves were turned into ours, if they were.
    pub translation: Option<String>,
    pub passed_over: Vec<PassedOver>,
}

impl Reading {
    pub fn states(&self) -> impl Iterator<Item = &str> {
        self.claims.iter().map(|claim| claim.state.as_str())
    }
}

/// Text that took no part in the marking.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PassedOver {
    pub line: usize,
    pub text: String,
}

/// What the reader knows of the question.
#[allow(clippy::struct_excessive_bools, reason = "they are independent of each other")]
struct Subject<'a> {
    reader: Box<dyn StateReader + 'a>,
    noun: &'static str,
    start: String,
    goals: Vec<String>,
    expect: Expect,
    /// Whether the search begins again and again.
    has_passes: bool,
    may_repeat_start: bool,
    has_two_sides: bool,
    is_a_beam: bool,
}

impl Subject<'_> {
    fn is_goal(&self, state: &str) -> bool {
        self.goals.iter().any(|goal| goal == state)
    }
}

/// The ways of reading an answer, the likeliest first. There is at least one.
pub(crate) fn read_answer(text: &str, setup: &Setup, expect: Expect) -> Result<Vec<Reading>> {
    let is_order = expect == Expect::Order;
    let subject = Subject {
        reader: setup.problem.state_reader()?,
        noun: setup.problem.kind().noun(),
        start: setup.start().unwrap_or_default(),
        goals: setup.problem.goals(),
        expect,
        has_passes: is_order && setup.rules.algorithm.deepens(),
        may_repeat_start: is_order && !setup.rules.duplicates().remembers_states(),
        has_two_sides: is_order && setup.rules.algorithm.has_two_sides(),
        is_a_beam: is_order && setup.rules.algorithm.takes_shallowest() && setup.rules.width().is_some(),
    };
    let lines_a_state = subject.reader.cells().map_or(1, |cells| cells.rows);
    if text.lines().filter(|line| !line.trim().is_empty()).count() > MOST_STATES * lines_a_state {
        refuse!("the answer has enough lines for more than {} states, which is the limit", thousands(MOST_STATES));
    }
    let text = tokens::cleaned(text);
    let (lines, layouts) = classified(&text, &subject, 0)?;
    let part = searches::part_about(setup.rules.algorithm, &lines, &subject.start)?;
    if let Some(simpler) = part.or_else(|| searches::with_columns_labelled(&lines, &subject)) {
        return read_answer(&simpler, setup, expect);
    }
    let mut all = readings(&lines, &subject)?;
    for layout in 1..layouts.min(MOST_LAYOUTS) {
        let others = classified(&text, &subject, layout).and_then(|(lines, _)| readings(&lines, &subject));
        all.extend(others.into_iter().flatten().map(|reading| Reading { is_other_layout: true, ..reading }));
    }
    Ok(all)
}

/// The lines with their states and values found, and the number of layouts that their plain numbers allow.
fn classified<'a>(text: &'a str, subject: &Subject<'_>, layout: usize) -> Result<(Vec<Line<'a>>, usize)> {
    let (mut lines, mut items) = (Vec::new(), 0);
    let most_items = MOST_STATES * subject.reader.cells().map_or(4, |cells| cells.count().clamp(4, 12));
    for (line, number) in text.lines().zip(1..) {
        lines.push(tokens::cut(line, number, &*subject.reader)?);
        items += 1 + lines[number - 1].items.len();
        if items > most_items {
            refuse!("the answer has more than {} words and numbers, which is the limit", thousands(most_items));
        }
    }
    names::settle(&mut lines, subject);
    lines.iter_mut().for_each(|line| values::classify(line, subject));
    columns::apply_headings(&mut lines, subject)?;
    let Some(cells) = subject.reader.cells() else { return Ok((lines, 1)) };
    let mut has_left_some = false;
    for line in lines.iter_mut().filter(|_| cells.count() > 1) {
        has_left_some |= numbers::find_set_apart(line, cells, layout > 0, subject);
    }
    if cells.rows > 1 {
        stacks::find(&mut lines, cells, subject)?;
    }
    let layouts = numbers::find_by_layout(&mut lines, cells, subject, layout);
    Ok((lines, layouts.max(1 + usize::from(has_left_some))))
}

fn readings(lines: &[Line<'_>], subject: &Subject<'_>) -> Result<Vec<Reading>> {
    let (labels, mut all) = (labels::label(lines, subject), Vec::new());
    for attach in [Attach::Likeliest, Attach::Otherwise] {
        let (mentions, may_attach_otherwise) = mentions::gather(lines, &labels, attach);
        if mentions.len() > MOST_STATES {
            refuse!("the answer has more than {} states, which is the limit", thousands(MOST_STATES));
        }
        for sections in sections::sort(lines, &mentions, subject) {
            let (reading, used) = reading(lines, &labels, &mentions, &sections, subject)?;
            if all.is_empty() {
                leftovers::refuse_unread_states(lines, &labels, &used, subject)?;
            }
            all.push(Reading { passed_over: leftovers::passed_over(lines, &used), ..reading });
        }
        if !may_attach_otherwise {
            break;
        }
    }
    let has_unlabelled_moves =
        || moves::find(lines, &labels, false, subject, &mut Used::default()).is_ok_and(|moves| !moves.is_empty());
    match subject.expect {
        Expect::Order if all[0].claims.is_empty() && (!all[0].path.is_empty() || has_unlabelled_moves()) => {
            refuse!("the answer holds moves, and no order of expansion; --expect path marks a path")
        }
        Expect::Order if all[0].claims.is_empty() => refuse!("the answer holds no states"),
        Expect::Path if all[0].path.is_empty() => refuse!("the answer holds no moves and no states"),
        Expect::Order | Expect::Path => Ok(all),
    }
}

fn reading(
    lines: &[Line<'_>],
    labels: &[Vec<labels::Label<'_>>],
    mentions: &[mentions::Mention<'_>],
    sections: &Sections,
    subject: &Subject<'_>,
) -> Result<(Reading, Used)> {
    let (order, path) = match subject.expect {
        Expect::Order => (&sections.order[..], &sections.path[..]),
        Expect::Path if sections.path.is_empty() => (&[][..], &sections.order[..]),
        Expect::Path => (&[][..], &sections.path[..]),
    };
    let mut used = Used::default();
    let goes_nowhere =
        path.iter().all(|&at| mentions[at].claim.state == subject.start || subject.is_goal(&mentions[at].claim.state));
    let needs_label = subject.expect == Expect::Order;
    let mut steps =
        if goes_nowhere { moves::find(lines, labels, needs_label, subject, &mut used)? } else { Vec::new() };
    let mut lines_of_moves = steps.chunk_by(|one, other| one.line() == other.line()).map(|steps| steps[0].line());
    let names_tiles = !steps.is_empty() && lines_of_moves.all(|number| moves::names_a_tile(&lines[number - 1]));
    if steps.is_empty() {
        for mention in path.iter().map(|&at| &mentions[at]) {
            steps.push(Step::State { line: mention.claim.line, state: mention.claim.state.clone() });
            used.insert((mention.line, mention.item));
        }
    }
    for mention in order.iter().map(|&at| &mentions[at]) {
        used.extend(mention.sources.iter().copied().chain([(mention.line, mention.item)]));
    }
    let claims = order.iter().map(|&at| mentions[at].claim.clone()).collect();
    let Sections { has_only_a_path, certainty, second_side, .. } = *sections;
    Ok((
        Reading { claims, path: steps, has_only_a_path, certainty, second_side, names_tiles, ..Reading::default() },
        used,
    ))
}
