//! Joins a page's script modules into one script.

/// Gives the text of a file, by its path under `templates/`.
type Reader<'a> = dyn Fn(&str) -> Result<String, minijinja::Error> + 'a;

/// `entry` is a path under `templates/scripts/`.
pub(super) fn bundle(read: &Reader<'_>, entry: &str) -> Result<String, minijinja::Error> {
    let mut script = String::new();
    add(read, &format!("scripts/{entry}"), &mut Vec::new(), &mut script).map(|()| script)
}

/// Joins a module and those that it imports into one script, since a page on disk can import nothing.
/// Modules share one scope, so their top-level names must differ.
fn add(read: &Reader<'_>, name: &str, included: &mut Vec<String>, script: &mut String) -> Result<(), minijinja::Error> {
    included.push(name.into());
    let (mut body, mut in_comment, mut in_import) = (String::new(), false, false);
    for line in read(name)?.lines().map(str::trim) {
        in_import |= line.starts_with("import ");
        in_comment |= line.starts_with("/**") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        if in_import {
            if let Some(module) = line.split('"').nth(1) {
                let module = format!("scripts/{}", module.trim_start_matches("./"));
                if !included.contains(&module) {
                    add(read, &module, included, script)?;
                }
                in_import = false;
            }
        } else if in_comment {
            in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") {
            body.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    script.push_str(&body);
    Ok(())
}
