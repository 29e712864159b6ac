//! What the playground can ask for: five of the commands' jobs in one format each, and three of its own.

use std::ffi::OsString;

use minijinja::context;
use serde::Deserialize;
use serde_json::json;

use super::{Job, Perform, explain, handout, solve, trace, tree};
use crate::app::context::ProblemOptions;
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Reply, Status};
use crate::base::choice::{Choice, choice};
use crate::base::error::{Error, Result};
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{OptionSet, options, value};
use crate::problems::tiles::lone_goal;
use crate::problems::{MoveNames, Options};
use crate::setup::Source;
use crate::study::compare::{Metric, ProblemRuns, Run};
use crate::study::runs::Runs;
use crate::study::scramble::{USUAL_TRIES, scramble};
use crate::typeset::export::{Dialect, Format, Templates, blocks_value};
use crate::typeset::prose::plain;
use crate::views::report::comparison::Comparison;

/// The usual safety limits are divided by this, which leaves room for blind search on Worst.
const SHARE_OF_USUAL_LIMITS: u32 = 7;

choice! {
    /// What a button of the playground asks for.
    pub(crate) enum Action {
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

/// The playground's form, as its script sends it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Form {
    /// A preset or a problem as typed; never the name of a file.
    input: String,
    #[serde(default)]
    options: Options,
    name_moves: Option<MoveNames>,
    #[serde(default)]
    seed: u64,
    depth: Option<u32>,
}

impl Action {
    /// The job, the format that it is asked for, and the media type of that.
    fn job(self) -> (Job, Format, &'static str) {
        const JSON: &str = "application/json";
        const HTML: &str = "text/html; charset=utf-8";
        match self {
            Self::Describe => (Job::new::<Describe>("describe", "", ""), Format::Json, JSON),
            Self::Solve => (solve::JOB, Format::Json, JSON),
            Self::Scramble => (Job::new::<Shuffle>("shuffle", "", ""), Format::Json, JSON),
            Self::Compare => (Job::new::<Race>("race", "", ""), Format::Html, HTML),
            Self::Trace => (trace::JOB, Format::Log, "application/x-ndjson"),
            Self::Explain => (explain::JOB, Format::Html, HTML),
            Self::Tree => (tree::JOB, Format::Svg, "image/svg+xml"),
            Self::Handout => (handout::JOB, Format::Pdf, "application/pdf"),
        }
    }

    pub fn media_type(self) -> &'static str {
        self.job().2
    }

    pub fn perform(self, form: &Form, templates: Templates, host: &dyn Host) -> Result<Reply> {
        let (job, format, _) = self.job();
        let declared = (job.declarations)();
        let others = [
            ("input", Some(form.input.clone())),
            ("format", Some(format.name().into())),
            ("name-moves", form.name_moves.map(|names| names.name().into())),
            ("seed", Some(form.seed.to_string())),
            ("shuffle-depth", form.depth.map(|depth| depth.to_string())),
        ];
        let others = others.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
        let flags = self.limited(form, host)?.flags().into_iter();
        let values = others.chain(flags.map(|(name, value)| (name, value.unwrap_or_else(|| "true".into()))));
        let values = values.filter(|(name, _)| declared.iter().any(|option| option.name == *name));
        job.run_in_memory(
            &values.map(|(name, value)| (name, OsString::from(value))).collect::<Vec<_>>(),
            templates,
            host,
        )
    }

    /// The form's options, under the playground's lower safety limits.
    fn limited(self, form: &Form, host: &dyn Host) -> Result<Options> {
        let source = Source::typed(&form.input, &form.options, &mut Vec::new())?;
        let unlimited = Options { max_nodes: None, max_events: None, ..form.options.clone() };
        let usual = unlimited.resolve(&source, &mut Vec::new())?;
        let limited = Options {
            max_nodes: Some(usual.rules.max_nodes / SHARE_OF_USUAL_LIMITS),
            max_events: Some(usual.max_events as u32 / SHARE_OF_USUAL_LIMITS),
            ..unlimited.clone()
        };
        Ok(match self {
            Self::Describe => form.options.clone(),
            // A log's header names its limits. So that it is the command line's log, a trial run holds it to ours.
            Self::Trace => {
                let trial = limited.resolve(&source, &mut Vec::new())?;
                trial.refuse_if_limited(&trial.record(&mut (), host)?)?;
                unlimited
            }
            _ => limited,
        })
    }
}

impl ProblemOptions {
    fn typed(&self, notes: &mut Vec<Note>) -> Result<Source> {
        Source::typed(&self.input.join(" "), &self.options, notes)
    }
}

options! {
    /// The problem as it was read, with no search.
    struct Describe {
        problem: ProblemOptions,
        look: LookOptions,
    }
}

impl Perform for Describe {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let (output, mut notes) = (OutputOptions::default(), Vec::new());
        let source = self.problem.typed(&mut notes)?;
        let setup = self.problem.options.resolve(&source, &mut notes)?;
        let look = self.look.look(&output, Format::Html, context)?;
        let input = source.name.unwrap_or_else(|| source.problem.as_argument());
        let mut facts = json!({
            "arguments": format!("{input} {}", self.problem.options.command_line()).trim_end(),
            "lookArguments": self.look.command_line(),
            "conventions": plain(&look.wording(&setup, Format::Html).conventions()),
            "notes": notes.iter().map(Note::to_string).collect::<Vec<_>>(),
        });
        if let Some((name, own)) = setup.problem.playground_facts(look.notation(Format::Html)) {
            facts[name] = own;
        }
        output.write(context, |out| Ok(write!(out, "{facts}").map(|()| Vec::new())?))
    }
}

options! {
    /// One random board with the goal of the problem given.
    struct Shuffle {
        problem: ProblemOptions,
        /// Picks the board
        seed: Option<u64> = value("N"),
        /// How many moves from the goal it is
        shuffle_depth: Option<u32> = value("D"),
    }
}

impl Perform for Shuffle {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let setup = self.problem.options.resolve(&self.problem.typed(&mut context.notes)?, &mut context.notes)?;
        let goal = setup.restated().and_then(|(_, options)| lone_goal(&options).ok());
        let goal = goal.ok_or_else(|| Error::input("only a board can be shuffled"))?;
        let board = scramble(&goal, self.shuffle_depth, USUAL_TRIES, 1, self.seed.unwrap_or_default())?.next();
        let reply = json!({ "board": board.map(|board| board.in_rows("/")) });
        OutputOptions::default().write(context, |out| Ok(write!(out, "{reply}").map(|()| Vec::new())?))
    }
}

options! {
    /// The usual runs compared, as a part of a page.
    struct Race {
        problem: ProblemOptions,
        look: LookOptions,
    }
}

impl Perform for Race {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let output = OutputOptions::default();
        let look = self.look.look(&output, Format::Html, context)?;
        let source = self.problem.typed(&mut context.notes)?;
        let setups = Runs::setups(None, &source, &self.problem.options, &mut context.notes)?;
        let problems = ProblemRuns::group(Run::run_all(setups, false, context.host));
        let blocks = Comparison::new(&problems, Metric::Expanded, look.notation(Format::Html)).race();
        let variables = context! { blocks => blocks_value(blocks, Dialect::Html, look.exporter.columns) };
        output.write(context, |out| {
            look.exporter.templates.render("blocks.html", variables, &look.exporter, out).map(|()| Vec::new())
        })
    }
}
