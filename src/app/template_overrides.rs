//! Reads a folder of the user's own templates.

use std::collections::BTreeMap;
use std::path::Path;

use crate::base::choice::nearest;
use crate::base::error::{Result, refuse};
use crate::base::host::{Entry, Host};
use crate::typeset::export::{DEFAULT_TEMPLATES, Templates};

const ENDINGS: [&str; 7] = [".html", ".md", ".txt", ".tex", ".dot", ".css", ".js"];

pub(crate) fn read_overrides(folder: &Path, host: &dyn Host) -> Result<Templates> {
    let mut overrides = BTreeMap::new();
    read_folder(folder, "", host, &mut overrides)?;
    let defaults = || DEFAULT_TEMPLATES.iter().map(|&(name, _)| name);
    if !defaults().any(|name| overrides.contains_key(name)) {
        let near =
            overrides.keys().find_map(|name| Some(format!(" (is {name} meant to be {}?)", nearest(name, defaults())?)));
        refuse!(
            "{} holds no file named as a template is{}; `tiletrace templates` copies them out",
            folder.display(),
            near.unwrap_or_default()
        );
    }
    Ok(Templates::with_overrides(overrides))
}

/// `prefix` is the folder's path under the top one. Files of other names are read too, since a template may include them.
fn read_folder(folder: &Path, prefix: &str, host: &dyn Host, found: &mut BTreeMap<String, String>) -> Result<()> {
    let depth = |name: &str| name.split('/').count();
    let deepest = DEFAULT_TEMPLATES.iter().map(|(name, _)| depth(name)).max().unwrap_or(0);
    for path in host.list(folder).map_err(|error| error.at(folder.display()))? {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
        let is_ours = ["scripts", "styles"].contains(&name.split('/').next().unwrap_or_default());
        match host.entry(&path) {
            Some(Entry::Folder) if is_ours && depth(&name) < deepest => {
                read_folder(&path, &format!("{name}/"), host, found)?
            }
            Some(Entry::File) if ENDINGS.iter().any(|ending| name.ends_with(ending)) => {
                found.insert(name, host.text(&path)?);
            }
            _ => {}
        }
    }
    Ok(())
}
