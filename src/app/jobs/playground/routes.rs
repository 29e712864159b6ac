//! The routes under `/api/`: each is one job in one format, asked for with a form.

use std::ffi::OsString;

use serde::Deserialize;
use serde_json::json;

use super::{limited, race, shuffle, write_json};
use crate::app::context::ProblemOptions;
use crate::app::jobs::{Job, Perform, explain, handout, solve, trace, tree};
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Reply, Status};
use crate::base::choice::{Choice, choice};
use crate::base::error::Result;
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{OptionSet, options};
use crate::problems::{MoveNames, Options};
use crate::setup::Source;
use crate::typeset::export::{Format, Templates};
use crate::typeset::prose::plain;

choice! {
    /// What a route asks for.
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

/// What is posted to a route.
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
            Self::Scramble => (shuffle::JOB, Format::Json, JSON),
            Self::Compare => (race::JOB, Format::Html, HTML),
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
        let flags = form.options.flags().into_iter();
        let values = others.chain(flags.map(|(name, value)| (name, value.unwrap_or_else(|| "true".into()))));
        let values = values.filter(|(name, _)| declared.iter().any(|option| option.name == *name));
        let values: Vec<_> = values.map(|(name, value)| (name, OsString::from(value))).collect();
        let values = if self == Self::Describe { values } else { limited(&job, &values, host)? };
        job.run_in_memory(&values, templates, host)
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
        let source = Source::typed(&self.problem.input.join(" "), &self.problem.options, &mut notes)?;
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
        write_json(&facts, context)
    }
}
