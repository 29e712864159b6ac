//! The templates, styles and page scripts: embedded, and overridden file by file.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, ErrorKind, State, UndefinedBehavior, Value, context};

use super::{Dialect, Exporter, text};
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::typeset::figure::Ink;
use crate::typeset::prose::without_marks;

/// Each file under `templates/`, by its path there.
pub(crate) const DEFAULT_TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

#[derive(Default, Clone)]
pub(crate) struct Templates {
    overrides: Arc<BTreeMap<String, String>>,
}

impl Templates {
    /// `overrides` are texts by their paths under `templates/`.
    pub fn with_overrides(overrides: BTreeMap<String, String>) -> Self {
        Self { overrides: Arc::new(overrides) }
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

    pub fn render(&self, name: &str, variables: Value, exporter: &Exporter, out: &mut dyn Write) -> Result<()> {
        let inks: Vec<Value> = Ink::all()
            .map(|ink| context! { name => ink.name(), hex => ink.hex(exporter.palette), dark => ink.dark_hex() })
            .collect();
        let variables = context! { inks, palette => exporter.palette.name(), paper => exporter.paper.name(), bare => exporter.is_bare, ..variables };
        let environment = self.environment(name, exporter.columns);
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
        environment.add_filter("plain", |text: &str| without_marks(text));
        environment.add_filter("width", move |text: &str| {
            unicode_width::UnicodeWidthStr::width(without_marks(text).as_str()).min(columns)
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
            Ok::<_, minijinja::Error>(Value::from_safe_string(super::bundle::compact_styles(&sheet)))
        });
        let templates = self.clone();
        environment.add_function("script", move |name: &str, swaps: Option<Value>| {
            // As an import map does, `swaps` puts one module in the place of another beside it.
            let swapped = |path: &str| Some(swaps.as_ref()?.get_attr(path).ok()?.as_str()?.to_owned());
            let read = |path: &str| templates.required(swapped(path).as_deref().unwrap_or(path));
            super::bundle::bundle(&read, name).map(Value::from_safe_string)
        });
        Ok(environment)
    }
}
