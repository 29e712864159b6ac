//! Prose in each markup language. Whatever the user wrote stays text.

use std::fmt::Write;

use crate::typeset::maths::{self, Level, Shape};
use crate::typeset::prose::{LINE_BREAK, Style, harmless, spans};

/// A markup language that a template is written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Text,
    Markdown,
    Html,
    Tex,
    /// Inside one of Graphviz's HTML-like labels.
    Dot,
}

impl Dialect {
    pub fn of_file(name: &str) -> Self {
        match name.rsplit('.').next() {
            Some("md") => Self::Markdown,
            Some("html" | "svg") => Self::Html,
            Some("tex") => Self::Tex,
            Some("dot") => Self::Dot,
            _ => Self::Text,
        }
    }

    pub(in crate::typeset) fn prose(self, marked: &str) -> String {
        let line_break = match self {
            Self::Html | Self::Markdown => "<br>",
            Self::Tex => r"\newline ",
            Self::Text | Self::Dot => " ",
        };
        marked.split(LINE_BREAK).map(|line| self.line(line)).collect::<Vec<_>>().join(line_break)
    }

    fn line(self, prose: &str) -> String {
        let mut out = String::with_capacity(prose.len());
        for (style, text) in spans(prose) {
            let (open, close) = match (self, style) {
                (_, Style::Maths) => {
                    self.formula(&mut out, text);
                    continue;
                }
                (Self::Markdown, Style::Code) if text.contains(['`', '|']) => ("", ""),
                (Self::Markdown, Style::Code) => {
                    _ = write!(out, "`{}`", harmless(text).replace('\u{a0}', " "));
                    continue;
                }
                (Self::Markdown, Style::Bold) => ("**", "**"),
                (Self::Markdown, Style::Italic) => ("*", "*"),
                (Self::Html | Self::Dot, Style::Bold) => ("<b>", "</b>"),
                (Self::Html | Self::Dot, Style::Italic) => ("<i>", "</i>"),
                (Self::Html, Style::Code) => ("<code>", "</code>"),
                (Self::Tex, Style::Bold) => (r"\textbf{", "}"),
                (Self::Tex, Style::Italic) => (r"\emph{", "}"),
                (Self::Tex, Style::Code) => (r"\texttt{", "}"),
                _ => ("", ""),
            };
            out.push_str(open);
            self.escape_into(&mut out, text);
            out.push_str(close);
        }
        out
    }

    fn formula(self, out: &mut String, tex: &str) {
        match self {
            Self::Text | Self::Dot => self.escape_into(out, &maths::as_text(tex)),
            Self::Markdown => _ = write!(out, "${}$", tex.replace('\u{a0}', " ").replace('<', r"\lt ")),
            Self::Tex => {
                out.push('$');
                for c in tex.replace('\u{a0}', " ").replace('−', "-").chars() {
                    if c.is_ascii() { out.push(c) } else { self.sign_in_formula(out, c) }
                }
                out.push('$');
            }
            Self::Html => {
                let pieces = maths::pieces(tex).unwrap_or_default();
                for run in pieces.chunk_by(|one, other| (one.level, one.shape) == (other.level, other.shape)) {
                    let level = [(Level::Raised, "sup"), (Level::Lowered, "sub")].into_iter();
                    let shape = [(Shape::Italic, "i"), (Shape::Bold, "b")].into_iter();
                    let level = level.filter(|it| it.0 == run[0].level).map(|it| it.1);
                    let tags: Vec<_> = level.chain(shape.filter(|it| it.0 == run[0].shape).map(|it| it.1)).collect();
                    tags.iter().for_each(|tag| _ = write!(out, "<{tag}>"));
                    run.iter().for_each(|piece| self.escape_into(out, &piece.text));
                    tags.iter().rev().for_each(|tag| _ = write!(out, "</{tag}>"));
                }
            }
        }
    }

    fn sign_in_formula(self, out: &mut String, sign: char) {
        match maths::command_for(sign) {
            Some(command) => _ = write!(out, r"\ensuremath{{\{command}}}"),
            None => self.escape_into(out, &sign.to_string()),
        }
    }

    pub fn escape_into(self, out: &mut String, text: &str) {
        for c in harmless(text).chars() {
            match (self, c) {
                (Self::Text | Self::Markdown, '\u{a0}') => out.push(' '),
                (Self::Markdown, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '#' | '&' | '~' | '$') => {
                    out.extend(['\\', c])
                }
                (Self::Html | Self::Dot, '&') => out.push_str("&amp;"),
                (Self::Html | Self::Dot, '<') => out.push_str("&lt;"),
                (Self::Html | Self::Dot, '>') => out.push_str("&gt;"),
                (Self::Html | Self::Dot, '"') => out.push_str("&quot;"),
                (Self::Html, '\'') => out.push_str("&#39;"),
                // Graphviz reads \N and its like even here.
                (Self::Dot, '\\') => out.push_str(r"\\"),
                (Self::Dot, '[' | ']') => _ = write!(out, "&#{};", c as u32),
                (Self::Tex, _) => match tex_command(c) {
                    Some(command) => out.push_str(command),
                    None if tex_reads(c) => out.push(c),
                    None if maths::command_for(c).is_some() => self.sign_in_formula(out, c),
                    None => _ = write!(out, "{{[U+{:04X}]}}", c as u32),
                },
                _ => out.push(c),
            }
        }
    }
}

pub(super) fn tex_can_set(c: char) -> bool {
    tex_reads(c) || tex_command(c).is_some() || maths::command_for(c).is_some()
}

/// What LaTeX's own UTF-8 support sets in the T1 encoding.
fn tex_reads(c: char) -> bool {
    matches!(c, ' '..='~' | '¡'..='ž' | 'Ș'..='ț' | '–' | '—' | '‘' | '’' | '“' | '”' | '„' | '…' | '•' | '€')
        && !"ĦħĸĿŀŉŦŧ".contains(c)
}

fn tex_command(c: char) -> Option<&'static str> {
    Some(match c {
        '\\' => r"\textbackslash{}",
        '{' => r"\{",
        '}' => r"\}",
        '$' => r"\$",
        '&' => r"\&",
        '#' => r"\#",
        '%' => r"\%",
        '_' => r"\_",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\textquotedbl{}",
        '`' => r"\textasciigrave{}",
        '-' => "{-}",
        '[' => "{[}",
        ']' => "{]}",
        '*' => "{*}",
        '\u{a0}' => "~",
        '−' => "$-$",
        '←' => r"$\leftarrow$",
        '→' => r"$\rightarrow$",
        '↑' => r"$\uparrow$",
        '↓' => r"$\downarrow$",
        '√' => r"$\surd$",
        '†' => r"\dag{}",
        '≤' => r"$\le$",
        '≥' => r"$\ge$",
        '≠' => r"$\ne$",
        '≈' => r"$\approx$",
        '∞' => r"$\infty$",
        'Σ' | '∑' => r"$\Sigma$",
        'α' => r"$\alpha$",
        'β' => r"$\beta$",
        'ε' => r"$\varepsilon$",
        'π' => r"$\pi$",
        '⁰' => r"\textsuperscript{0}",
        '⁴' => r"\textsuperscript{4}",
        '⁵' => r"\textsuperscript{5}",
        '⁶' => r"\textsuperscript{6}",
        '⁷' => r"\textsuperscript{7}",
        '⁸' => r"\textsuperscript{8}",
        '⁹' => r"\textsuperscript{9}",
        _ => return None,
    })
}

/// A spreadsheet would run text that begins like a formula, so such text gets a leading apostrophe.
pub(crate) fn csv_cell(text: &str) -> String {
    let text = harmless(text).replace('\u{a0}', " ");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    if is_formula { format!("'{text}") } else { text }
}
