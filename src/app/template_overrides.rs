//! Reads a folder of the user's own templates.

use std::collections::BTreeMap;
use std::path::Path;

use crate::base::choice::nearest;
use crate::base::error::{Error, Result, refuse};
use crate::typeset::export::{DEFAULT_TEMPLATES, Templates};

/// `read` gives the text of a file that is in the folder.
pub(crate) fn read_overrides(folder: &Path, read: impl Fn(&Path) -> Result<String>) -> Result<Templates> {
    let entries = std::fs::read_dir(folder).map_err(|error| Error::from(error).at(folder.display()))?;
    let top_level = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let is_template = |name: &String| {
        [".html", ".md", ".txt", ".tex", ".dot", ".css", ".js"].iter().any(|ending| name.ends_with(ending))
    };
    let own: Vec<String> = top_level.filter(is_template).collect();
    let mut overrides = BTreeMap::new();
    for name in DEFAULT_TEMPLATES.iter().map(|(name, _)| *name).chain(own.iter().map(String::as_str)) {
        if folder.join(name).is_file() {
            overrides.insert(name.to_owned(), read(&folder.join(name))?);
        }
    }
    if !DEFAULT_TEMPLATES.iter().any(|(name, _)| overrides.contains_key(*name)) {
        let near = own.iter().find_map(|name| {
            Some(format!(" (is {name} meant to be {}?)", nearest(name, DEFAULT_TEMPLATES.iter().map(|it| it.0))?))
        });
        refuse!(
            "{} holds no file named as a template is{}; `tiletrace templates` copies them out",
            folder.display(),
            near.unwrap_or_default()
        );
    }
    Ok(Templates::with_overrides(overrides))
}
