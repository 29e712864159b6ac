//! Inline maths, written as in TeX: letters, signs, subscripts, superscripts and fractions on one line.

mod symbols;

use self::symbols::Class;

const LONGEST: usize = 1000;
const DEEPEST: usize = 20;

/// Where a piece of a formula stands on the line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Level {
    #[default]
    Base,
    Raised,
    Lowered,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Upright,
    Italic,
    Bold,
}

/// A stretch of a formula that is set in one way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Piece {
    pub text: String,
    pub shape: Shape,
    pub level: Level,
}

/// The formula in pieces, or why it cannot be set.
pub(crate) fn pieces(tex: &str) -> Result<Vec<Piece>, String> {
    if tex.len() > LONGEST {
        return Err(format!("a formula is at most {LONGEST} characters long"));
    }
    let mut reader = Reader { rest: tex, pieces: Vec::new(), last: Class::Opening, depth: 0 };
    reader.sequence(Setting::default())?;
    if reader.rest.is_empty() { Ok(reader.pieces) } else { Err("a } closes nothing".into()) }
}

/// For plain text: `b^(d + 1)` and `h_1`.
pub(crate) fn as_text(tex: &str) -> String {
    let pieces = pieces(tex).unwrap_or_default();
    let written = |run: &[Piece]| {
        let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
        let mark = match run[0].level {
            Level::Base => return text,
            Level::Raised => '^',
            Level::Lowered => '_',
        };
        if text.chars().count() == 1 { format!("{mark}{text}") } else { format!("{mark}({text})") }
    };
    pieces.chunk_by(|one, other| one.level == other.level).map(written).collect()
}

/// The TeX command for a sign, without its backslash.
pub(crate) fn command_for(sign: char) -> Option<&'static str> {
    symbols::of_sign(sign).map(|(_, command)| command)
}

#[derive(Clone, Copy, Default)]
struct Setting {
    level: Level,
    /// In place of italics for letters.
    shape: Option<Shape>,
}

struct Reader<'a> {
    rest: &'a str,
    pieces: Vec<Piece>,
    last: Class,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// Reads up to a closing brace, or the end.
    fn sequence(&mut self, setting: Setting) -> Result<(), String> {
        let (mut scripts, mut open_brackets) = (Vec::new(), 0);
        while let Some(next) = self.peek().filter(|&next| next != '}') {
            if scripts.contains(&if next == '\'' { '^' } else { next }) {
                return Err("two scripts in a row need braces".into());
            } else if let '^' | '_' = next {
                scripts.push(next);
                self.take(1);
                self.script(if next == '^' { Level::Raised } else { Level::Lowered }, setting)?;
                continue;
            }
            scripts.clear();
            match self.command_name() {
                Some("left") => open_brackets += 1,
                Some("right") if open_brackets == 0 => return Err(r"a \right has no \left".into()),
                Some("right") => open_brackets -= 1,
                _ => {}
            }
            self.item(setting)?;
        }
        if open_brackets == 0 { Ok(()) } else { Err(r"a \left has no \right".into()) }
    }

    fn script(&mut self, level: Level, outer: Setting) -> Result<(), String> {
        // The fonts draw a star and a prime high up already.
        let high =
            [("*", "*"), (r"\ast", "*"), (r"\star", "*"), (r"\prime", "′")].into_iter().find_map(|(tex, sign)| {
                let rest = self.rest.trim_start();
                let rest =
                    rest.strip_prefix(tex).or_else(|| rest.strip_prefix('{')?.strip_prefix(tex)?.strip_prefix('}'));
                rest.filter(|_| level == Level::Raised).map(|rest| (rest, sign))
            });
        if let Some((rest, sign)) = high {
            self.rest = rest;
            self.push(sign, Shape::Upright, outer);
            return Ok(());
        } else if outer.level != Level::Base {
            return Err("a subscript or superscript cannot have one of its own".into());
        }
        let base = std::mem::replace(&mut self.last, Class::Opening);
        self.item(Setting { level, ..outer })?;
        self.last = base;
        Ok(())
    }

    /// A character, a command with its arguments, or a group in braces.
    fn item(&mut self, setting: Setting) -> Result<(), String> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(format!("groups lie at most {DEEPEST} deep"));
        }
        match self.peek() {
            None | Some('}' | '^' | '_') => return Err("something is missing after a ^, a _ or a command".into()),
            Some('{') => {
                self.take(1);
                self.sequence(setting)?;
                self.rest = self.rest.strip_prefix('}').ok_or("a { is never closed")?;
            }
            Some('\\') => {
                let name = self.command_name().ok_or("it ends with a backslash")?;
                self.take(1 + name.len());
                self.command(name, setting)?;
            }
            Some(character) => {
                self.take(character.len_utf8());
                self.character(character, setting)?;
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Of the command that comes next, if one does.
    fn command_name(&self) -> Option<&'a str> {
        let after = self.rest.strip_prefix('\\')?;
        let letters = after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len());
        Some(&after[..letters.max(after.chars().next()?.len_utf8())])
    }

    fn character(&mut self, character: char, setting: Setting) -> Result<(), String> {
        let (class, sign) = match character {
            '-' | '−' => (Class::Operator, '−'),
            '+' => (Class::Operator, '+'),
            '=' | '<' | '>' | ':' => (Class::Relation, character),
            '(' | '[' => (Class::Opening, character),
            ')' | ']' | '!' => (Class::Closing, character),
            ',' | ';' => (Class::Comma, character),
            '\'' => (Class::Closing, '′'),
            '~' => (Class::Opening, '\u{a0}'),
            '*' | '/' | '|' | '.' | '?' | '0'..='9' | 'a'..='z' | 'A'..='Z' => (Class::Ordinary, character),
            _ => (symbols::of_sign(character).ok_or_else(|| format!("it holds {character:?}"))?.0, character),
        };
        self.sign(class, &sign.to_string(), setting);
        Ok(())
    }

    fn command(&mut self, name: &str, setting: Setting) -> Result<(), String> {
        let shaped = |shape| Setting { shape: Some(shape), ..setting };
        match name {
            "mathrm" | "mathsf" | "mathtt" | "operatorname" => self.item(shaped(Shape::Upright))?,
            "mathit" | "mathcal" => self.item(shaped(Shape::Italic))?,
            "mathbf" => self.item(shaped(Shape::Bold))?,
            "text" | "textrm" | "textsc" => self.words(Shape::Upright, setting)?,
            "textit" => self.words(Shape::Italic, setting)?,
            "textbf" => self.words(Shape::Bold, setting)?,
            "frac" | "tfrac" | "dfrac" => self.fraction(setting)?,
            "sqrt" if self.peek() != Some('[') => {
                self.sign(Class::Opening, "√", setting);
                self.bracketed(setting)?;
            }
            "left" | "right" if self.peek().is_some_and(|next| "()[]|\\".contains(next)) => self.item(setting)?,
            "," | ";" | ":" | " " | "\u{a0}" | "quad" | "qquad" => self.sign(Class::Opening, " ", setting),
            "!" => {}
            "{" => self.sign(Class::Opening, name, setting),
            "}" | "%" => self.sign(Class::Closing, name, setting),
            "#" | "&" | "_" => self.sign(Class::Ordinary, name, setting),
            "|" => self.sign(Class::Ordinary, "‖", setting),
            _ => {
                let (class, text) = symbols::of_command(name).ok_or_else(|| format!("\\{name} is not known here"))?;
                self.sign(class, &text, setting);
            }
        }
        Ok(())
    }

    fn words(&mut self, shape: Shape, setting: Setting) -> Result<(), String> {
        self.peek();
        let braced = self.rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let plain = braced.filter(|(words, _)| !words.contains(['\\', '{', '$', '%', '#', '&', '^', '_']));
        let (words, rest) = plain.ok_or(r"\text takes plain words in braces")?;
        self.push(words, shape, setting);
        (self.rest, self.last) = (rest, Class::Ordinary);
        Ok(())
    }

    /// With a slash, and with the brackets that keep its meaning.
    fn fraction(&mut self, setting: Setting) -> Result<(), String> {
        let (start, follows_factor) = (self.pieces.len(), matches!(self.last, Class::Ordinary | Class::Closing));
        self.bracketed(setting)?;
        self.push("/", Shape::Upright, setting);
        self.bracketed(setting)?;
        self.peek();
        let signs_next = self.command_name().and_then(symbols::of_command).map(|(class, _)| class);
        let ends_term = self.peek().is_none_or(|next| "+-=<>,.)]}".contains(next))
            || matches!(signs_next, Some(Class::Relation | Class::Closing));
        if follows_factor || !ends_term {
            self.enclose(start, setting);
        }
        Ok(())
    }

    /// An item, in brackets unless it is one number or one letter.
    fn bracketed(&mut self, setting: Setting) -> Result<(), String> {
        let start = self.pieces.len();
        self.last = Class::Opening;
        self.item(setting)?;
        let on_line = self.pieces[start..].iter().filter(|piece| piece.level == setting.level);
        let text: String = on_line.map(|piece| piece.text.as_str()).filter(|&text| text != "*").collect();
        if text.chars().count() > 1 && !text.chars().all(|c| c.is_ascii_digit()) {
            self.enclose(start, setting);
        }
        self.last = Class::Ordinary;
        Ok(())
    }

    fn enclose(&mut self, start: usize, setting: Setting) {
        self.pieces.insert(start, Piece { text: "(".into(), shape: Shape::Upright, level: setting.level });
        self.push(")", Shape::Upright, setting);
    }

    fn sign(&mut self, class: Class, text: &str, setting: Setting) {
        let follows_value = matches!(self.last, Class::Ordinary | Class::Closing);
        let is_in_number = self.rest.starts_with(|c: char| c.is_ascii_digit())
            && self.pieces.last().is_some_and(|piece| piece.text.ends_with(|c: char| c.is_ascii_digit()));
        let (before, after) = match class {
            _ if setting.level != Level::Base => ("", ""),
            Class::Operator | Class::Relation if follows_value => ("\u{a0}", " "),
            Class::Relation => ("", " "),
            Class::Comma if !is_in_number => ("", " "),
            Class::Function if follows_value => ("\u{a0}", ""),
            Class::Ordinary | Class::Function if self.last == Class::Function => ("\u{a0}", ""),
            _ => ("", ""),
        };
        let is_letter = class == Class::Ordinary && text.chars().all(|c| c.is_ascii_alphabetic() || c.is_lowercase());
        let shape = if is_letter { setting.shape.unwrap_or(Shape::Italic) } else { Shape::Upright };
        self.push(&format!("{before}{text}{after}"), shape, setting);
        self.last = class;
    }

    fn push(&mut self, text: &str, shape: Shape, setting: Setting) {
        self.pieces.push(Piece { text: text.into(), shape, level: setting.level });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_keep_their_meaning_on_one_line() {
        for (tex, text) in [
            (r"h(n) \le h^*(n)", "h(n) ≤ h*(n)"),
            (r"h(n)≤c(n,n')+h(n')", "h(n) ≤ c(n, n′) + h(n′)"),
            (r"O(b^{1+\lfloor C^{*}/\varepsilon\rfloor})", "O(b^(1+⌊C*/ε⌋))"),
            (r"-x - |y_1-y_2|", "−x − |y_1 − y_2|"),
            (r"\frac{b^{d+1}-1}{b-1} = \frac{1}{2}n", "(b^(d+1) − 1)/(b − 1) = (1/2)n"),
            (r"\frac{1}{2n} + \sqrt{2}", "1/(2n) + √2"),
            (r"n\log n \text{ if } \max(a,b)>1,000", "n log n if max(a, b) > 1,000"),
        ] {
            let written = as_text(tex).split_whitespace().collect::<Vec<_>>().join(" ");
            assert_eq!(written, text);
        }
    }

    #[test]
    fn what_cannot_be_set_or_would_stop_tex_is_refused() {
        let deep = "{".repeat(500);
        for tex in [r"\input{x}", "x^", "x^{2", "x}", "a^b^c", "2^{2^n}", "5%", r"\left(x", r"\text{\x}", "x\\", &deep]
        {
            assert!(pieces(tex).is_err(), "{tex}");
        }
    }
}
