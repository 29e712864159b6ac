//! Reads the files that options name: a course, and tables of estimates.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::host::Host;
use crate::base::options::OptionValue;
use crate::problems::Options;
use crate::problems::course::CourseChoice;
use crate::problems::supplied::Supplied;
use crate::study::runs::Runs;

/// Those that are the same for every kind of problem. A user who names no course gets the host's usual one.
pub(super) fn read_shared_files(options: &mut Options, folder: &Path, host: &dyn Host) -> Result<()> {
    if let Some(supplied) = Supplied::by(host) {
        options.functions = supplied.functions.clone();
    }
    if let Some(name) = host.usual_course().filter(|_| options.course.is_none()) {
        let in_variable = |error: Error| error.at("TILETRACE_COURSE");
        let mut course = CourseChoice::parse(&name).map_err(Error::Input).map_err(in_variable)?;
        course.load(Path::new(""), host).map_err(in_variable)?;
        options.course = Some(course);
    }
    read_named_files(options, folder, host)
}

pub(super) fn read_named_files(options: &mut Options, folder: &Path, host: &dyn Host) -> Result<()> {
    options.course.iter_mut().try_for_each(|course| course.load(folder, host))?;
    options.estimates.iter_mut().try_for_each(|estimates| estimates.load(folder, host))
}

/// The runs, with the tables that they name.
pub(super) fn read_runs(runs: Option<&Runs>, folder: &Path, host: &dyn Host) -> Result<Option<Runs>> {
    let mut runs = runs.cloned();
    runs.iter_mut().flat_map(Runs::each_mut).try_for_each(|run| read_named_files(run, folder, host))?;
    Ok(runs)
}

/// The options that choose the heuristic or the table that `--against` names.
pub(super) fn read_rival(name: Option<&str>, folder: &Path, host: &dyn Host) -> Result<Option<Options>> {
    let mut rival = name.map(Options::for_heuristic);
    rival.iter_mut().try_for_each(|rival| read_named_files(rival, folder, host))?;
    Ok(rival)
}
