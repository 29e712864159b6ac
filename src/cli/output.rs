//! Where output goes, in which format, and how it looks.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::session::{Session, Status};
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::base::note::Note;
use crate::base::words::listed;
use crate::problems::MoveNames;
use crate::setup::{AnyProblem, Setup, choices};
use crate::typeset::export::{Exporter, Format, Paper};
use crate::typeset::figure::Palette;
use crate::views::Look;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputArgs {
    /// The file to write, whose extension picks the format [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format, whatever the extension
    #[arg(long)]
    pub format: Option<String>,
}

impl OutputArgs {
    /// The first format offered is the default.
    pub fn format(&self, offered: &[Format]) -> Result<Format> {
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
        if matches!(format, Format::Pdf | Format::Png) && self.is_terminal() {
            refuse!("{format} is not for a terminal; name a file, as in -o out.{format}");
        }
        Ok(format)
    }

    fn is_terminal(&self) -> bool {
        self.output.is_none() && std::io::stdout().is_terminal()
    }

    /// `write` returns what the user should be told.
    pub fn write(
        &self,
        session: &mut Session,
        write: impl FnOnce(&mut dyn Write) -> Result<Vec<Note>>,
    ) -> Result<Status> {
        session.notes.extend(session.files.write(self.output.as_deref(), write)?);
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
pub(super) struct ResultArgs {
    #[command(flatten)]
    pub to: OutputArgs,
    /// Short for --format json
    #[arg(long, conflicts_with = "format", help_heading = "Output")]
    json: bool,
}

impl ResultArgs {
    pub fn format(&self, offered: &[Format]) -> Result<Format> {
        if self.json { Ok(Format::Json) } else { self.to.format(offered) }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Look")]
pub(super) struct LookArgs {
    /// What a move on a board is named after [default: blank]
    #[arg(long, value_name = "AFTER", value_parser = choices::<MoveNames>(), ignore_case = true)]
    pub name_moves: Option<MoveNames>,
    /// Black and white, for a photocopier
    #[arg(long, visible_alias = "black-and-white")]
    bw: bool,
    /// The size of a document's pages [default: a4]
    #[arg(long, value_name = "SIZE", value_parser = choices::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    /// A folder whose files override the templates of the same name
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

impl LookArgs {
    pub fn note_if_idle_on(&self, setup: &Setup, session: &mut Session) {
        let is_idle = self.name_moves.is_some() && !matches!(setup.problem, AnyProblem::Puzzle(_));
        session.notes.extend(is_idle.then(|| Note::no_effect("name-moves", "here; it is for boards")));
    }

    pub fn look(&self, output: Option<&OutputArgs>, format: Format, session: &mut Session) -> Result<Look> {
        let is_data = matches!(format, Format::Csv | Format::Json);
        for (flag, idle) in [
            ("bw", self.bw && (is_data || matches!(format, Format::Text | Format::Markdown))),
            ("paper", self.paper.is_some() && !matches!(format, Format::Pdf | Format::Tex | Format::Html)),
            (
                "templates",
                self.templates.is_some() && (is_data || matches!(format, Format::Pdf | Format::Svg | Format::Png)),
            ),
            ("name-moves", self.name_moves.is_some() && is_data),
        ] {
            session.notes.extend(idle.then(|| Note::no_effect(flag, format!("on {format}"))));
        }
        let usual = Exporter::default();
        let terminal = terminal_size::terminal_size().filter(|_| output.is_some_and(OutputArgs::is_terminal));
        let templates = self
            .templates
            .as_deref()
            .map(|folder| crate::app::template_overrides::read_overrides(folder, |path| session.files.text(path)));
        let exporter = Exporter {
            palette: if self.bw { Palette::Mono } else { usual.palette },
            paper: self.paper.unwrap_or(usual.paper),
            columns: terminal.map_or(usual.columns, |(width, _)| usize::from(width.0).clamp(30, usual.columns)),
            templates: templates.transpose()?.unwrap_or_default(),
        };
        Ok(Look { exporter, move_names: self.name_moves })
    }
}
