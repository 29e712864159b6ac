//! The templates, styles and page scripts: embedded, and overridden file by file.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, ErrorKind, State, UndefinedBehavior, Value, context};

use super::{Dialect, Press, text};
use crate::base::choice::{Choice, nearest};
use crate::base::error::{Error, Result, refuse};
use crate::typeset::figure::Ink;
use crate::typeset::prose::plain;

/// Each file under `templates/`, by its path there.
pub(crate) const DEFAULT_TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

#[derive(Default, Clone)]
pub(crate) struct Templates {
    overrides: Arc<BTreeMap<String, String>>,
}

impl Templates {
    /// `read` gives the text of a file that is in the folder.
    pub fn overridden_from(folder: &Path, read: impl Fn(&Path) -> Result<String>) -> Result<Self> {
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
        Ok(Self { overrides: Arc::new(overrides) })
    }

    fn source(&self, name: &str) -> Option<String> {
        let default = || DEFAULT_TEMPLATES.iter().find(|(known, _)| *known == name).map(|(_, source)| *source);
        // A checkout on Windows may have other line ends.
        self.overrides.get(name).map(String::as_str).or_else(default).map(|source| source.replace("\r\n", "\n"))
    }

    fn required(&self, name: &str) -> Result<String, minijinja::Error> {
        self.source(name)
            .ok_or_else(|| minijinja::Error::new(ErrorKind::TemplateNotFound, format!("there is no file {name}")))
    }

    /// Joins a module and those that it imports into one script, since a page on disk can import nothing.
    /// Modules share one scope, so their top-level names must differ.
    fn bundle(&self, name: &str, included: &mut Vec<String>, script: &mut String) -> Result<(), minijinja::Error> {
        included.push(name.into());
        let (mut body, mut in_comment, mut in_import) = (String::new(), false, false);
        for line in self.required(name)?.lines().map(str::trim) {
            in_import |= line.starts_with("import ");
            in_comment |= line.starts_with("/**") && line.find("*/").is_none_or(|end| end + 2 == line.len());
            if in_import {
                if let Some(module) = line.split('"').nth(1) {
                    let module = format!("scripts/{}", module.trim_start_matches("./"));
                    if !included.contains(&module) {
                        self.bundle(&module, included, script)?;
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

    pub fn render(&self, name: &str, variables: Value, press: &Press, out: &mut dyn Write) -> Result<()> {
        let inks: Vec<Value> = Ink::all()
            .map(|ink| context! { name => ink.name(), hex => ink.hex(press.palette), dark => ink.dark_hex() })
            .collect();
        let variables = context! { inks, palette => press.palette.name(), paper => press.paper.name(), ..variables };
        let environment = self.environment(name, press.columns);
        let rendered = environment
            .and_then(|environment| environment.get_template(name)?.render_captured_to(variables, out).map(|_| ()));
        rendered.map_err(|error| {
            let causes =
                std::iter::successors(Some(&error as &(dyn std::error::Error + 'static)), |error| error.source());
            match causes.clone().find_map(|cause| cause.downcast_ref::<std::io::Error>()) {
                Some(failure) => std::io::Error::new(failure.kind(), failure.to_string()).into(),
                None => Error::Input(format!(
                    "template: {}",
                    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
                )),
            }
        })
    }

    fn environment(&self, name: &str, columns: usize) -> Result<Environment<'static>, minijinja::Error> {
        let dialect = Dialect::of_file(name);
        let mut syntax = SyntaxConfig::builder();
        syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
        if dialect == Dialect::Tex {
            syntax.block_delimiters("<%", "%>").variable_delimiters("<<", ">>").comment_delimiters("<#", "#>");
        }
        let mut environment = Environment::new();
        environment.set_syntax(syntax.build()?);
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_auto_escape_callback(|_| AutoEscape::Custom("prose".into()));
        environment.set_formatter(move |out, _: &mut State<'_, '_>, value| {
            let text = value.to_string();
            out.write_str(&if value.is_safe() { text } else { dialect.prose(&text) }).map_err(Into::into)
        });
        environment.add_filter("plain", |text: &str| plain(text));
        environment.add_filter("width", move |text: &str| {
            unicode_width::UnicodeWidthStr::width(plain(text).as_str()).min(columns)
        });
        environment.add_filter("wrap", move |prose: &str, indent: Option<usize>| {
            let indent = indent.unwrap_or(0);
            Value::from_safe_string(
                text::wrapped(prose, columns.saturating_sub(indent)).join(&format!("\n{}", " ".repeat(indent))),
            )
        });
        let templates = self.clone();
        environment.set_loader(move |name| Ok(templates.source(name)));
        let templates = self.clone();
        environment.add_function("style", move |name: &str| {
            let sheet = templates.required(&format!("styles/{name}"))?;
            Ok::<_, minijinja::Error>(Value::from_safe_string(
                sheet.lines().map(str::trim).collect::<Vec<_>>().join(" ").replace("} ", "}\n"),
            ))
        });
        let templates = self.clone();
        environment.add_function("script", move |name: &str| {
            let mut script = String::new();
            templates
                .bundle(&format!("scripts/{name}"), &mut Vec::new(), &mut script)
                .map(|()| Value::from_safe_string(script))
        });
        Ok(environment)
    }
}
