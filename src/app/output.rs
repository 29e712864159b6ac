//! Where output goes, in which format, and how it looks.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Context, Status, read_overrides};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::base::note::Note;
use crate::base::options::{Switch, options, switch, value};
use crate::base::words::listed;
use crate::problems::MoveNames;
use crate::setup::Setup;
use crate::typeset::export::{Exporter, Format, Paper};
use crate::typeset::figure::Palette;
use crate::views::Look;

options! {
    pub(super) struct OutputOptions {
        /// The file to write, whose extension picks the format [default: standard output]
        output: Option<PathBuf> = value("FILE").under("Output").short('o'),
        /// The format, whatever the extension
        format: Option<String> = value("FORMAT").under("Output"),
    }
}

options! {
    /// For a job whose result is often wanted by a program.
    pub(super) struct ResultOptions {
        to: OutputOptions,
        /// Short for --format json
        json: Switch = switch().under("Output").conflicting_with("format"),
    }
}

options! {
    pub(super) struct LookOptions {
        /// What a move on a board is named after [default: blank]
        name_moves: Option<MoveNames> = value("AFTER").under("Look").rare(),
        /// Black and white, for a photocopier
        bw: Switch = switch().under("Look").alias("black-and-white"),
        /// A figure with no title or legend, cropped, for slides of your own
        bare: Switch = switch().under("Look").rare(),
        /// The size of a document's pages [default: a4]
        paper: Option<Paper> = value("SIZE").under("Look").rare(),
        /// A folder whose files override the templates of the same name
        templates: Option<PathBuf> = value("DIR").under("Look").rare(),
    }
}

impl OutputOptions {
    /// The first format offered is the default.
    pub fn format(&self, offered: &[Format], host: &dyn Host) -> Result<Format> {
        let name = self
            .output
            .as_deref()
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().to_lowercase())
            .unwrap_or_default();
        let extension = if name.ends_with(".trace.json") && offered.contains(&Format::Posthoc) {
            Some("posthoc")
        } else {
            name.rsplit_once('.').map(|(_, extension)| extension)
        };
        let format = match self.format.as_deref().or(extension) {
            None => offered[0],
            Some(name) => match Format::from_name(name) {
                Ok(format) if offered.contains(&format) => format,
                _ => refuse!(
                    "this command writes {}, not '{name}'; choose one by the extension of -o, or with --format",
                    listed(offered, "or")
                ),
            },
        };
        if matches!(format, Format::Pdf | Format::Png) && self.terminal_columns(host).is_some() {
            refuse!("{format} is not for a terminal; name a file, as in -o out.{format}");
        }
        Ok(format)
    }

    fn terminal_columns(&self, host: &dyn Host) -> Option<usize> {
        host.terminal_columns().filter(|_| self.output.is_none())
    }

    /// `write` returns what the user should be told.
    pub fn write(
        &self,
        context: &mut Context<'_>,
        write: impl FnOnce(&mut dyn Write) -> Result<Vec<Note>>,
    ) -> Result<Status> {
        match context.host.write_with(self.output.as_deref(), write) {
            Ok(notes) => context.notes.extend(notes),
            // The reader has seen enough, but the job's status is still to be told.
            Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => {}
            Err(error) => return Err(error),
        }
        Ok(Status::Done)
    }

    /// The same options, for files that go into `folder`.
    pub fn for_folder(&self, folder: &Path) -> Self {
        Self { output: Some(folder.join("file")), ..self.clone() }
    }
}

impl ResultOptions {
    pub fn format(&self, offered: &[Format], host: &dyn Host) -> Result<Format> {
        if self.json.is_on() { Ok(Format::Json) } else { self.to.format(offered, host) }
    }
}

impl LookOptions {
    pub fn note_if_idle_on(&self, setup: &Setup, context: &mut Context<'_>) {
        let applies = setup.problem.kind().own_options().iter().any(|name| name == "name-moves");
        let is_idle = self.name_moves.is_some() && !applies;
        context.notes.extend(is_idle.then(|| Note::no_effect("name-moves", "here; it is for boards")));
    }

    pub fn look(&self, output: &OutputOptions, format: Format, context: &mut Context<'_>) -> Result<Look> {
        let is_data = matches!(format, Format::Csv | Format::Json);
        for (flag, idle) in [
            ("bw", self.bw.is_on() && (is_data || matches!(format, Format::Text | Format::Markdown))),
            ("paper", self.paper.is_some() && !matches!(format, Format::Pdf | Format::Tex | Format::Html)),
            (
                "templates",
                self.templates.is_some() && (is_data || matches!(format, Format::Pdf | Format::Svg | Format::Png)),
            ),
            ("bare", self.bare.is_on() && is_data),
            ("name-moves", self.name_moves.is_some() && is_data),
        ] {
            context.notes.extend(idle.then(|| Note::no_effect(flag, format!("on {format}"))));
        }
        let usual = Exporter::default();
        let templates = self.templates.as_deref().map(|folder| read_overrides(folder, context.host));
        let exporter = Exporter {
            palette: if self.bw.is_on() { Palette::Mono } else { usual.palette },
            paper: self.paper.unwrap_or(usual.paper),
            columns: output
                .terminal_columns(context.host)
                .map_or(usual.columns, |width| width.clamp(30, usual.columns)),
            templates: templates.transpose()?.unwrap_or_else(|| context.templates.clone()),
            is_bare: self.bare.is_on(),
        };
        Ok(Look { exporter, move_names: self.name_moves })
    }
}
