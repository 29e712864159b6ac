//! Runs a job for a front that wants the result as bytes, as a server does.

use std::any::Any;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::jobs::{Job, Values};
use super::{Context, Status};
use crate::base::error::Result;
use crate::base::host::{Content, Entry, FolderContent, Host, Progress};
use crate::base::note::Note;
use crate::typeset::export::Templates;

/// What a job made.
#[allow(dead_code, reason = "the server passes on only the bytes")]
pub(crate) struct Reply {
    pub bytes: Vec<u8>,
    pub notes: Vec<Note>,
    pub status: Status,
}

/// What a job made before it ended, in an error or not.
pub(super) struct Attempt {
    pub bytes: Vec<u8>,
    pub notes: Vec<Note>,
    pub status: Result<Status>,
}

impl Job {
    /// What would go to standard output is kept instead. Everything else is asked of `host`.
    pub fn run_in_memory(&self, values: &Values, templates: Templates, host: &dyn Host) -> Result<Reply> {
        let Attempt { bytes, notes, status } = self.attempt(values, templates, host);
        Ok(Reply { bytes, notes, status: status? })
    }

    pub(super) fn attempt(&self, values: &Values, templates: Templates, host: &dyn Host) -> Attempt {
        let keeping = Keeping { host, bytes: Mutex::default() };
        let mut context = Context { templates, ..Context::new(&keeping) };
        let status = self.run(values, &mut context);
        let notes = context.notes;
        Attempt { bytes: keeping.bytes.into_inner().unwrap_or_else(PoisonError::into_inner), notes, status }
    }
}

struct Keeping<'a> {
    host: &'a dyn Host,
    bytes: Mutex<Vec<u8>>,
}

/// Ends the writing of a result that nobody waits for.
struct UntilCancelled<'a>(&'a mut Vec<u8>, &'a dyn Host);

impl Write for UntilCancelled<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_cancelled() { Err(io::Error::other("the job was cancelled")) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Host for Keeping<'_> {
    fn write(&self, path: Option<&Path>, content: Content<'_>) -> Result<()> {
        if path.is_some() {
            return self.host.write(path, content);
        }
        content(&mut UntilCancelled(&mut self.bytes.lock().unwrap_or_else(PoisonError::into_inner), self.host))
    }

    fn write_folder(&self, folder: &Path, set: &str, files: FolderContent<'_>) -> Result<()> {
        self.host.write_folder(folder, set, files)
    }

    fn entry(&self, path: &Path) -> Option<Entry> {
        self.host.entry(path)
    }

    fn open(&self, path: &Path) -> Result<Box<dyn Read>> {
        self.host.open(path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        self.host.list(folder)
    }

    fn is_earlier_output(&self, path: &Path, output: &Path, beginning: &[u8]) -> bool {
        self.host.is_earlier_output(path, output, beginning)
    }

    fn peek(&self, path: &Path) -> Option<Vec<u8>> {
        self.host.peek(path)
    }

    fn cached(&self, name: &str, length: usize, build: &dyn Fn() -> Vec<u8>) -> Vec<u8> {
        self.host.cached(name, length, build)
    }

    fn progress(&self, label: &'static str, total: Option<u64>) -> Box<dyn Progress> {
        self.host.progress(label, total)
    }

    fn is_cancelled(&self) -> bool {
        self.host.is_cancelled()
    }

    fn may_use_all_cores(&self) -> bool {
        self.host.may_use_all_cores()
    }

    fn usual_course(&self) -> Option<String> {
        self.host.usual_course()
    }

    fn fresh_seed(&self) -> u64 {
        self.host.fresh_seed()
    }

    fn supplied(&self) -> Option<&dyn Any> {
        self.host.supplied()
    }
}

#[cfg(test)]
mod tests {
    use super::super::jobs::job;
    use super::*;
    use crate::base::host::BareHost;

    fn run(name: &str, values: &[(&str, &str)]) -> Result<Reply> {
        let values: Vec<_> = values.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        job(name).unwrap().run_in_memory(&values, Templates::default(), &BareHost)
    }

    #[test]
    fn a_job_needs_nothing_of_its_host() {
        let reply = run("solve", &[("input", "romania"), ("json", "true"), ("size", "3x3")]).unwrap();
        assert_eq!(serde_json::from_slice::<serde_json::Value>(&reply.bytes).unwrap()["cost"], 418);
        assert_eq!((reply.status, reply.notes), (Status::Done, vec![Note::no_effect("size", "on a graph")]));
        assert_eq!(run("solve", &[("input", "213456780")]).unwrap().status, Status::No);
    }

    #[test]
    fn a_host_without_files_reads_and_writes_none() {
        let refusal = |values| run("solve", values).err().unwrap().to_string();
        assert_eq!(refusal(&[("input", "Cargo.toml")]), "there is no file Cargo.toml");
        assert_eq!(refusal(&[("input", "easy"), ("output", "easy.txt")]), "nothing can be written here");
        assert_eq!(refusal(&[]), "the input is missing");
    }
}
