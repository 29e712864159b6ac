//! The jobs that only the playground has. It can ask for any command's job too.

mod fresh;
mod glance;
mod limits;
mod open;
mod race;
mod read;
pub(crate) mod routes;
mod shuffle;
mod sketch;
mod statement;

use minijinja::context;
use serde_json::Value;

pub(crate) use limits::{OVER_THE_LIMIT, limited};

use super::Job;
use crate::app::context::ProblemOptions;
use crate::app::output::OutputOptions;
use crate::app::{Context, Status};
use crate::base::error::Result;
use crate::base::note::Note;
use crate::problems::Options;
use crate::setup::{Setup, Source};
use crate::typeset::document::Block;
use crate::typeset::export::{Dialect, blocks_value};
use crate::views::Look;

static JOBS: [Job; 8] =
    [open::JOB, read::JOB, sketch::JOB, glance::JOB, shuffle::JOB, race::JOB, statement::JOB, fresh::JOB];

pub(crate) fn job(name: &str) -> Option<&'static Job> {
    JOBS.iter().find(|job| job.name == name).or_else(|| super::job(name))
}

/// Whether a job does no search, and so need not wait for those that do.
pub(crate) fn is_quick(name: &str) -> bool {
    [open::JOB, read::JOB, sketch::JOB, statement::JOB].iter().any(|job| job.name == name)
}

impl ProblemOptions {
    /// The problem, even of a log, with the options that apply to it.
    fn source(&mut self, context: &mut Context<'_>) -> Result<(Source, Options)> {
        context.input(self)?.with_own_options(&self.options)
    }

    fn setup(&mut self, context: &mut Context<'_>) -> Result<Setup> {
        let (source, options) = self.source(context)?;
        options.resolve(&source, &mut context.notes)
    }
}

fn write_text(text: &str, context: &mut Context<'_>) -> Result<Status> {
    OutputOptions::default().write(context, |out| Ok(out.write_all(text.as_bytes()).map(|()| Vec::<Note>::new())?))
}

fn write_json(value: &Value, context: &mut Context<'_>) -> Result<Status> {
    write_text(&value.to_string(), context)
}

/// Blocks as a part of a page.
fn html_of(blocks: Vec<Block>, look: &Look) -> Result<String> {
    let variables = context! { blocks => blocks_value(blocks, Dialect::Html, look.exporter.columns) };
    let mut html = Vec::new();
    look.exporter.templates.render("blocks.html", variables, &look.exporter, &mut html)?;
    Ok(String::from_utf8_lossy(&html).into())
}
