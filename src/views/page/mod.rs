//! The interactive walkthrough. Every word and number on it is decided here; its script only
//! moves through them and draws.

mod columns;
mod event_kind;
mod history;
mod long_columns;
mod script_data;
mod whole_problem;
mod words;

use std::io::Write;

use minijinja::{Value, context};

use self::event_kind::add_kinds;
use self::long_columns::long_columns;
use self::whole_problem::WholeProblem;
use self::words::Words;
use super::excerpt::Excerpt;
use super::explain::{explanation, method_blocks};
use super::narration::{Wording, pseudocode};
use super::profile::Profile;
use crate::base::error::{Error, Result};
use crate::base::host::Host;
use crate::base::words::thousands;
use crate::problems::State;
use crate::problems::canvas::Ground;
use crate::search::NodeId;
use crate::trace::Replay;
use crate::typeset::export::{Dialect, Exporter, Format, blocks_value, inline_svg};
use crate::typeset::figure::Figure;

/// A page of this many events is about 20 MB.
const MOST_EVENTS: usize = 1_500_000;

/// `steps` chooses what "Read as a page" shows; stepping reaches every step regardless.
pub(crate) fn write_page(
    wording: &Wording<'_>,
    replay: &Replay,
    steps: &Excerpt,
    exporter: &Exporter,
    host: &dyn Host,
    out: &mut dyn Write,
) -> Result<()> {
    if replay.events().len() > MOST_EVENTS {
        let fitting = replay.expansion_count() * MOST_EVENTS / replay.events().len() / 2;
        return Err(Error::Limit(format!(
            "the search has {} events, and a page holds at most {}; show its beginning with --max-expansions {fitting}",
            thousands(replay.events().len()),
            thousands(MOST_EVENTS)
        )));
    }
    let document = || explanation(wording, replay, steps, "To see them, step through this page in a browser.".into());
    if replay.node_count() == 0 {
        return exporter.document(document()?, Format::Html, out).map(|_| ());
    }
    let ((document, kinds, profile), mut columns) = long_columns(wording, replay, host, |columns| {
        let sizes = [[310.0, 160.0], [280.0, 330.0]];
        Ok((document()?, add_kinds(columns, replay), Profile::new(wording, replay, sizes, 2)))
    })?;
    let (code, whole, words) = (pseudocode(wording), WholeProblem::of(wording), Words::new(wording));
    let facts = script_data::gather(&mut columns, wording, replay, &kinds, &profile, &whole, &code);
    let (data, deflated) = columns.pack(&facts, host);
    let svg = |figure: &Figure| Value::from_safe_string(inline_svg(figure));
    let variables = context! {
        title => document.title,
        subtitles => document.subtitles,
        blocks => blocks_value(document.blocks, Dialect::Html, exporter.columns),
        primer => blocks_value(method_blocks(wording, State::bare(replay.start())), Dialect::Html, exporter.columns),
        conventions => wording.conventions(),
        state_title => wording.description.noun(),
        figure_titles => wording.figure_titles(),
        key => wording.key_to_sum(),
        code => code.into_iter().map(|(_, line)| line).collect::<Vec<_>>(),
        map => whole.graph().map(|map| svg(&map.figure)),
        maze => whole.maze().map(|maze| maze_variables(wording, replay, maze)),
        picture => script_data::picture_module(wording, replay, &whole),
        words => context! { open => words.open, closed => words.closed },
        has_two_sides => wording.sides().len() > 1,
        plots => [&profile.f.figure, &profile.open.figure, &profile.by_g_and_h.figure].map(svg).to_vec(),
        last_step => replay.last_step(),
        data => Value::from_safe_string(data),
        deflated,
    };
    exporter.templates.render("walkthrough.html", variables, exporter, out)
}

fn maze_variables(wording: &Wording<'_>, replay: &Replay, maze: &Ground) -> Value {
    let key = match wording.figure_titles().as_slice() {
        [above @ .., last] if !above.is_empty() => format!("A large cell shows {} over {last}.", above.join(" and ")),
        titles => format!("A large cell shows its {}.", titles.concat()),
    };
    let has_costly_ground = maze.costs.iter().any(|&cost| cost > 1);
    let mut values = (0..replay.node_count() as NodeId).map(|node| replay.node(node).values);
    let has_decimals = values.any(|values| !values.g.is_whole() || !values.h.is_whole());
    context! { key, has_costly_ground, has_decimals, rows => maze.rows, cols => maze.cols }
}
