//! The commands that give out the program's own files.

use std::path::PathBuf;

use crate::app::{Context, Status};
use crate::base::error::{Result, refuse};
use crate::base::note::remark;
use crate::native::create_folder;
use crate::typeset::export::DEFAULT_TEMPLATES;

#[derive(clap::Args)]
#[command(after_help = "\
Keep the files that you change, delete the rest, and give the folder to --templates.

Examples:
  tiletrace templates -o my-templates")]
pub(crate) struct TemplatesArgs {
    /// The folder to copy them into
    #[arg(short, long, value_name = "DIR", default_value = "templates")]
    output: PathBuf,
}

impl TemplatesArgs {
    pub(super) fn run(self, context: &mut Context<'_>) -> Result<Status> {
        let files = || DEFAULT_TEMPLATES.iter().map(|(name, text)| (self.output.join(name), text.as_bytes()));
        if let Some((path, _)) = files().find(|(path, text)| std::fs::read(path).is_ok_and(|found| found != *text)) {
            refuse!("{} has been edited, and would be overwritten; choose another folder", path.display());
        }
        for (path, text) in files() {
            path.parent().map_or(Ok(()), create_folder)?;
            context.host.write_with(Some(&path), |out| Ok(out.write_all(text)?))?;
        }
        context.notes.push(remark!("copied {} files to {}", DEFAULT_TEMPLATES.len(), self.output.display()));
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tiletrace completions bash > tiletrace.bash")]
pub(crate) struct CompletionsArgs {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

impl CompletionsArgs {
    pub(super) fn run(self, context: &mut Context<'_>) -> Result<Status> {
        // The generator panics if it cannot write, so it is given memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::command(), "tiletrace", &mut script);
        context.host.write_with(None, |out| Ok(out.write_all(&script)?)).map(|()| Status::Done)
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tiletrace man > tiletrace.1
  tiletrace man -o man1")]
pub(crate) struct ManArgs {
    /// Write a page for every command into this folder instead
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

impl ManArgs {
    pub(super) fn run(self, context: &mut Context<'_>) -> Result<Status> {
        let mut root = super::command().disable_help_subcommand(true);
        root.build();
        let page = |command: &clap::Command| clap_mangen::Man::new(command.clone());
        match self.output {
            None => context.host.write_with(None, |out| Ok(page(&root).render(out)?))?,
            Some(folder) => {
                create_folder(&folder)?;
                for page in [&root].into_iter().chain(root.get_subcommands()).map(page) {
                    context.host.write_with(Some(&folder.join(page.get_filename())), |out| Ok(page.render(out)?))?;
                }
            }
        }
        Ok(Status::Done)
    }
}
