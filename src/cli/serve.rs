//! Starts the playground's server.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use crate::app::{Context, Status, read_overrides};
use crate::base::error::Result;
use crate::serve::{Limits, Server};

#[derive(clap::Args)]
#[command(after_help = "\
It listens on this machine only. Ctrl-C stops it.

Examples:
  tiletrace serve --open
  tiletrace serve --port 0")]
pub(crate) struct Args {
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8642)]
    port: u16,
    /// Open the playground in the default browser
    #[arg(long)]
    open: bool,
    /// How long one request may search
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = 20,
        value_parser = clap::value_parser!(u16).range(1..),
        help_heading = "Limits"
    )]
    time_limit: u16,
    /// How many searches may run at once
    #[arg(
        long,
        value_name = "N",
        default_value_t = 2,
        value_parser = clap::value_parser!(u8).range(1..),
        help_heading = "Limits"
    )]
    searches: u8,
    /// A folder whose files override the templates of the same name
    #[arg(long, value_name = "DIR", help_heading = "Look")]
    templates: Option<PathBuf>,
}

impl Args {
    pub(super) fn run(self, context: &mut Context<'_>) -> Result<Status> {
        let templates = self.templates.map(|folder| read_overrides(&folder, context.host)).transpose()?;
        let limits = Limits { time: Duration::from_secs(self.time_limit.into()), searches: self.searches.into() };
        let server = Server::bind(self.port, limits, templates.unwrap_or_default())?;
        writeln!(std::io::stdout(), "{}", server.address())?;
        crate::cli::tell("note", "the playground is at that address; Ctrl-C stops it");
        if self.open && open::that_detached(server.address()).is_err() {
            crate::cli::tell("note", "no browser could be opened; paste the address into one");
        }
        server.run().map(|()| Status::Done)
    }
}
