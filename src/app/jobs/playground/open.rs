//! Turns a dropped file into text, and tells what it is for.

use std::io::BufRead;
use std::path::PathBuf;

use serde_json::json;

use super::write_json;
use crate::app::jobs::{Job, Perform};
use crate::app::{Context, Status};
use crate::base::error::{Error, Result};
use crate::base::options::{options, value};
use crate::trace::looks_like_log;

pub(super) const JOB: Job = Job::new::<Request>("open", "Read a file as text", "");

options! {
    struct Request {
        /// The file, however it was saved
        file: Option<PathBuf> = value("FILE").required(),
    }
}

impl Perform for Request {
    fn perform(self, context: &mut Context<'_>) -> Result<Status> {
        let path = self.file.unwrap_or_default();
        let mut reader = context.host.reader(&path)?;
        let (text, role) = if looks_like_log(reader.fill_buf()?) {
            (std::io::read_to_string(reader).map_err(|error| Error::from(error).at(path.display()))?, "problem")
        } else {
            let text = context.host.text(&path)?;
            let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
            let role = if is_toml { role_of_toml(&text) } else { "problem" };
            (text, role)
        };
        write_json(&json!({ "text": text, "role": role }), context)
    }
}

/// A lesson has sections. One that cannot be parsed counts as a lesson, whose reader will name the line.
fn role_of_toml(text: &str) -> &'static str {
    match text.parse::<toml::Table>() {
        Ok(table) if !table.contains_key("section") => "course",
        _ => "lesson",
    }
}
