//! What the playground can ask for. Each job is what a command does, on text from the request alone.

use std::io::{self, Write};

use minijinja::context;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::handout::{handout, rivals};
use crate::base::choice::choice;
use crate::base::error::{Error, Result};
use crate::problems::MoveNames;
use crate::problems::tiles::{Heuristic, NamedGoal, Puzzle};
use crate::setup::{Options, Posed, Setup, Source, Task, Watch, shell_word};
use crate::study::compare::{Contest, Metric, Trial};
use crate::study::runs::Runs;
use crate::study::scramble::{USUAL_TRIES, scramble};
use crate::trace::{LogWriter, Replay, write_result};
use crate::typeset::export::{Dialect, Format, Press, Templates, blocks_value};
use crate::typeset::prose::plain;
use crate::views::Look;
use crate::views::excerpt::Excerpt;
use crate::views::report::comparison::Comparison;
use crate::views::tree::TreeOptions;

/// These are the usual safety limits divided by seven: room for blind search on Worst.
const SHARE_OF_USUAL_LIMITS: u32 = 7;

choice! {
    pub(super) enum Job {
        /// The problem as it was read
        Describe = "describe",
        /// As `solve --json`
        Solve = "solve",
        /// As `scramble`
        Scramble = "scramble",
        /// As `compare`
        Compare = "compare",
        /// As `trace`
        Trace = "trace",
        /// As `explain`, in HTML
        Explain = "explain",
        /// As `tree`, in SVG
        Tree = "tree",
        /// As `handout`, in PDF
        Handout = "handout",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Request {
    /// A preset, a board or DOT; never the name of a file.
    input: String,
    #[serde(default)]
    options: Options,
    name_moves: Option<MoveNames>,
    #[serde(default)]
    seed: u64,
    depth: Option<u32>,
}

/// Collects an answer, and ends the writing of one that nobody waits for.
struct Reply<'a>(Vec<u8>, &'a Watch);

impl Write for Reply<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_called_off() { Err(io::ErrorKind::BrokenPipe.into()) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Job {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Describe | Self::Solve | Self::Scramble => "application/json",
            Self::Compare | Self::Explain => "text/html; charset=utf-8",
            Self::Trace => "application/x-ndjson",
            Self::Tree => "image/svg+xml",
            Self::Handout => "application/pdf",
        }
    }

    pub fn perform(self, request: &Request, templates: Templates, watch: &Watch) -> Result<Vec<u8>> {
        let mut notes = Vec::new();
        let source = Source::typed(&request.input, &request.options, &mut notes)?;
        let usual =
            Options { max_nodes: None, max_events: None, ..request.options.clone() }.resolve(&source, &mut notes)?;
        let options = Options {
            max_nodes: Some(usual.rules.max_nodes / SHARE_OF_USUAL_LIMITS),
            max_events: Some(usual.max_events as u32 / SHARE_OF_USUAL_LIMITS),
            ..request.options.clone()
        };
        let setup = options.resolve(&source, &mut Vec::new())?;
        let look = Look { press: Press { templates, ..Press::default() }, move_names: request.name_moves };
        let (mut reply, wording) = (Reply(Vec::new(), watch), look.wording(Format::Html));
        let out = &mut reply;
        match self {
            Self::Describe => write!(out, "{}", describe(request, &source, &setup, &look, &notes))?,
            Self::Solve => {
                let answer = setup.solve(watch);
                setup.refuse_if_limited(&answer)?;
                write_result(out, &answer)?;
            }
            Self::Scramble => {
                let Task::Puzzle(puzzle) = &setup.task else {
                    return Err(Error::input("only a board can be shuffled"));
                };
                let board = scramble(&puzzle.goal, request.depth, USUAL_TRIES, 1, request.seed)?.next();
                write!(out, "{}", json!({ "board": board.map(|board| board.in_rows("/")) }))?;
            }
            Self::Compare => {
                let setups = Runs::setups(None, &source, &options, &mut notes)?;
                let contests =
                    Contest::group(setups.into_iter().map(|setup| Trial::run(setup, false, watch)).collect());
                let blocks = blocks_value(
                    Comparison::new(&contests, Metric::Expanded, wording).race(),
                    Dialect::Html,
                    look.press.columns,
                );
                look.press.templates.render("blocks.html", context! { blocks }, &look.press, out)?;
            }
            Self::Trace => {
                // The header names the usual limits, so the log is the one that the command line writes.
                let mut writer = LogWriter::begin(out, &usual)?;
                let answer = setup.record(&mut writer, watch)?;
                setup.refuse_if_limited(&answer)?;
                writer.finish(&answer)?;
            }
            Self::Explain => _ = look.explain(&Replay::of(&setup, watch)?, &Excerpt::Usual, Format::Html, out)?,
            Self::Tree => _ = look.tree(&Replay::of(&setup, watch)?, &TreeOptions::default(), Format::Svg, out)?,
            Self::Handout => {
                let document =
                    handout(&Replay::of(&setup, watch)?, &rivals(&source, &options, watch)?, &Excerpt::Usual, wording)?;
                look.press.document(document, Format::Pdf, out)?;
            }
        }
        Ok(reply.0)
    }
}

fn describe(request: &Request, source: &Source, setup: &Setup, look: &Look, notes: &[String]) -> Value {
    let input = match (&source.name, &source.posed) {
        (Some(name), _) => name.clone(),
        (None, Posed::Board { start, .. }) => shell_word(&start.in_rows("/")),
        (None, Posed::Graph(_)) => "graph.dot".into(),
    };
    let naming = request.name_moves.map(|names| format!("--name-moves {names}")).unwrap_or_default();
    let voice = look.voice(setup, Format::Html);
    let mut facts = json!({
        "arguments": format!("{input} {}", request.options.command_line()).trim_end(),
        "lookArguments": naming,
        "conventions": plain(&voice.conventions()),
        "notes": notes,
    });
    if let Task::Puzzle(puzzle) = &setup.task {
        let h = |heuristic| {
            Puzzle { heuristic, count_blank: false, groups: Vec::new(), ..puzzle.clone() }
                .estimator()
                .value(puzzle.start.tiles(), &[])
        };
        let (swapped, tiles) = puzzle.start.with_other_parity();
        let why = voice.subject.why_unsolvable().into_iter().find_map(|block| {
            if let crate::typeset::document::Block::Paragraph(text) = block { Some(plain(&text)) } else { None }
        });
        facts["board"] = json!({
            "cols": puzzle.start.shape().cols(),
            "tiles": puzzle.start.tiles(),
            "goal": puzzle.goal.tiles(),
            "misplaced": h(Heuristic::Misplaced),
            "manhattan": h(Heuristic::Manhattan),
            "unsolvable": (!puzzle.is_solvable()).then(|| json!({
                "why": why,
                "swap": tiles,
                "swapped": swapped.in_rows("/"),
                "goals": NamedGoal::reachable_from(&puzzle.start).collect::<Vec<_>>(),
            })),
        });
    }
    facts
}
