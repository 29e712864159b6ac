//! List the built-in courses, or copy one out.

use std::path::Path;

use super::{Job, Perform};
use crate::app::output::{LookOptions, OutputOptions};
use crate::app::{Context, Status};
use crate::base::error::{Result, refuse};
use crate::base::host::Entry;
use crate::base::options::{options, positional};
use crate::problems::course::{BUILT_IN, CourseChoice};
use crate::typeset::export::Format;
use crate::views::report::courses::courses_document;

pub(super) const JOB: Job =
    Job::new::<Request>("courses", "List the built-in courses, or copy one out to edit", DETAILS);

const DETAILS: &str = "\
Formats: txt, md, html; toml for the file of one built-in course.

Examples:
  tiletrace courses
  tiletrace courses cs50
  tiletrace courses exam -o mine.toml";

options! {
    struct Request {
        /// A built-in course or a course file [default: every built-in course]
        name: Option<CourseChoice> = positional("COURSE"),
        output: OutputOptions,
    }
}

impl Perform for Request {
    fn perform(mut self, context: &mut Context<'_>) -> Result<Status> {
        let format = self.output.format(&[Format::Text, Format::Markdown, Format::Html, Format::Toml], context.host)?;
        if format == Format::Toml {
            return self.copy_out(context);
        }
        self.name.iter_mut().try_for_each(|choice| choice.load(Path::new(""), context.host))?;
        let chosen: Vec<_> = self.name.map_or_else(|| CourseChoice::built_in().collect(), |choice| vec![choice]);
        let (document, look) =
            (courses_document(&chosen)?, LookOptions::default().look(&self.output, format, context)?);
        self.output.write(context, |out| look.exporter.document(document, format, out))
    }
}

impl Request {
    fn copy_out(self, context: &mut Context<'_>) -> Result<Status> {
        let is_chosen = |name: &str| self.name.as_ref().is_some_and(|choice| choice.given == name);
        let Some((_, text)) = BUILT_IN.iter().find(|(name, _)| is_chosen(name)) else {
            refuse!("name the built-in course to copy, as in `tiletrace courses exam -o mine.toml`");
        };
        // The copy is made to be edited, so one that is there already may hold an hour's work.
        if let Some(path) = self.output.output.as_deref().filter(|path| context.host.entry(path) == Some(Entry::File)) {
            let found = context.host.peek(path);
            if !BUILT_IN.iter().any(|(_, unedited)| found.as_deref() == Some(unedited.as_bytes())) {
                refuse!("{} would be overwritten; choose another name", path.display());
            }
        }
        self.output.write(context, |out| Ok(out.write_all(text.as_bytes()).map(|()| Vec::new())?))
    }
}
