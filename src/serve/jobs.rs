//! What the playground can ask for. Each job is what a command does, on text from the request alone.

use std::io::{self, Write};

use minijinja::context;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::handout::{handout, rivals};
use crate::base::choice::choice;
use crate::base::error::{Error, Result};
use crate::base::note::Note;
use crate::problems::MoveNames;
use crate::problems::tiles::{Heuristic, NamedGoal, Puzzle};
use crate::setup::{AnyProblem, GivenProblem, Options, Setup, Source, Watch, shell_word};
use crate::study::compare::{Metric, ProblemRuns, Run};
use crate::study::runs::Runs;
use crate::study::scramble::{USUAL_TRIES, scramble};
use crate::trace::{LogWriter, Replay, write_result};
use crate::typeset::export::{Dialect, Exporter, Format, Templates, blocks_value};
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
        let look = Look { exporter: Exporter { templates, ..Exporter::default() }, move_names: request.name_moves };
        let (mut reply, notation) = (Reply(Vec::new(), watch), look.notation(Format::Html));
        let out = &mut reply;
        match self {
            Self::Describe => write!(out, "{}", describe(request, &source, &setup, &look, &notes))?,
            Self::Solve => {
                let result = setup.solve(watch);
                setup.refuse_if_limited(&result)?;
                write_result(out, &result)?;
            }
            Self::Scramble => {
                let AnyProblem::Puzzle(puzzle) = &setup.problem else {
                    return Err(Error::input("only a board can be shuffled"));
                };
                let board = scramble(&puzzle.goal, request.depth, USUAL_TRIES, 1, request.seed)?.next();
                write!(out, "{}", json!({ "board": board.map(|board| board.in_rows("/")) }))?;
            }
            Self::Compare => {
                let setups = Runs::setups(None, &source, &options, &mut notes)?;
                let problems =
                    ProblemRuns::group(setups.into_iter().map(|setup| Run::run(setup, false, watch)).collect());
                let blocks = blocks_value(
                    Comparison::new(&problems, Metric::Expanded, notation).race(),
                    Dialect::Html,
                    look.exporter.columns,
                );
                look.exporter.templates.render("blocks.html", context! { blocks }, &look.exporter, out)?;
            }
            Self::Trace => {
                // The header names the usual limits, so the log is the one that the command line writes.
                let mut writer = LogWriter::begin(out, &usual)?;
                let result = setup.record(&mut writer, watch)?;
                setup.refuse_if_limited(&result)?;
                writer.finish(&result)?;
            }
            Self::Explain => _ = look.explain(&Replay::of(&setup, watch)?, &Excerpt::Usual, Format::Html, out)?,
            Self::Tree => _ = look.tree(&Replay::of(&setup, watch)?, &TreeOptions::default(), Format::Svg, out)?,
            Self::Handout => {
                let document = handout(
                    &Replay::of(&setup, watch)?,
                    &rivals(&source, &options, watch)?,
                    &Excerpt::Usual,
                    notation,
                )?;
                look.exporter.document(document, Format::Pdf, out)?;
            }
        }
        Ok(reply.0)
    }
}

fn describe(request: &Request, source: &Source, setup: &Setup, look: &Look, notes: &[Note]) -> Value {
    let input = match (&source.name, &source.posed) {
        (Some(name), _) => name.clone(),
        (None, GivenProblem::Board { start, .. }) => shell_word(&start.in_rows("/")),
        (None, GivenProblem::Graph(_)) => "graph.dot".into(),
    };
    let naming = request.name_moves.map(|names| format!("--name-moves {names}")).unwrap_or_default();
    let wording = look.wording(setup, Format::Html);
    let mut facts = json!({
        "arguments": format!("{input} {}", request.options.command_line()).trim_end(),
        "lookArguments": naming,
        "conventions": plain(&wording.conventions()),
        "notes": notes.iter().map(Note::to_string).collect::<Vec<_>>(),
    });
    if let AnyProblem::Puzzle(puzzle) = &setup.problem {
        let h = |heuristic| {
            Puzzle { heuristic, count_blank: false, groups: Vec::new(), ..puzzle.clone() }
                .estimator()
                .value(puzzle.start.tiles(), &[])
        };
        let (swapped, tiles) = puzzle.start.with_other_parity();
        let why = wording.description.why_unsolvable().into_iter().find_map(|block| {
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
