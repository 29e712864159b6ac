//! Joins a page's script modules into one script, since a page on disk can import nothing.
//!
//! Each module becomes a function that is given its imports and returns its exports, so no two share a name.

mod module;
mod scanner;
mod styles;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use minijinja::{Error, ErrorKind};

use module::{Import, Module};
pub(super) use styles::compact_styles;

/// The array in which the joined script keeps each module's exports.
const EXPORTS: &str = "$modules";

/// Gives the text of a file, by its path under `templates/`.
type Reader<'a> = dyn Fn(&str) -> Result<String, Error> + 'a;

/// Why a module cannot be joined.
struct Fault {
    line: usize,
    message: String,
}

impl Fault {
    fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into() }
    }

    fn in_file(self, path: &str) -> Error {
        Error::new(ErrorKind::InvalidOperation, format!("{path}, line {}: {}", self.line, self.message))
    }
}

/// `entry` is a path under `templates/scripts/`.
pub(super) fn bundle(read: &Reader<'_>, entry: &str) -> Result<String, Error> {
    let path = format!("scripts/{entry}");
    let module = Module::parse(&read(&path)?).map_err(|fault| fault.in_file(&path))?;
    if module.imports.is_empty() {
        return Ok(module.code);
    }
    let mut bundle = Bundle { read, joined: Vec::new(), importers: Vec::new(), script: String::new() };
    bundle.add(path, module)?;
    Ok(format!("(async()=>{{\nconst {EXPORTS}=[];\n{}}})();\n", bundle.script))
}

struct Bundle<'a> {
    read: &'a Reader<'a>,
    /// The path and the exports of each module in the script, in order.
    joined: Vec<(String, Vec<String>)>,
    /// The chain of modules that are waiting for their imports.
    importers: Vec<String>,
    script: String,
}

impl Bundle<'_> {
    /// Adds a module after those that it imports, and returns its number.
    fn add(&mut self, path: String, module: Module) -> Result<usize, Error> {
        self.importers.push(path.clone());
        let bindings: Result<String, Error> = module.imports.iter().map(|import| self.bind(&path, import)).collect();
        self.importers.pop();
        let (bindings, number, exports) = (bindings?, self.joined.len(), module.exports.join(","));
        let code = module.code;
        _ = writeln!(self.script, "{EXPORTS}[{number}]=await(async()=>{{\n{bindings}{code}return{{{exports}}}}})();");
        self.joined.push((path, module.exports));
        Ok(number)
    }

    /// The statement that gives the module at `importer` the names that it imports.
    fn bind(&mut self, importer: &str, import: &Import) -> Result<String, Error> {
        let number = self.require(importer, import)?;
        let (path, exports) = &self.joined[number];
        let mut names = Vec::new();
        for (name, alias) in &import.names {
            if !exports.contains(name) {
                return Err(Fault::new(import.line, format!("{path} does not export {name}")).in_file(importer));
            }
            names.push(if name == alias { name.clone() } else { format!("{name}:{alias}") });
        }
        Ok(format!("const{{{}}}={EXPORTS}[{number}];\n", names.join(",")))
    }

    /// The number of the module that `import` names, which is added if it is new.
    fn require(&mut self, importer: &str, import: &Import) -> Result<usize, Error> {
        let refusal = |message: String| Fault::new(import.line, message).in_file(importer);
        let path = resolve(importer, &import.path).ok_or_else(|| {
            refusal(format!("the path {} must begin with ./ or ../ and stay inside the templates", import.path))
        })?;
        if let Some(number) = self.joined.iter().position(|(known, _)| *known == path) {
            return Ok(number);
        }
        if let Some(first) = self.importers.iter().position(|waiting| *waiting == path) {
            return Err(refusal(format!("the imports form a cycle: {} → {path}", self.importers[first..].join(" → "))));
        }
        let source = (self.read)(&path).map_err(|_| refusal(format!("there is no file {path}")))?;
        let module = Module::parse(&source).map_err(|fault| fault.in_file(&path))?;
        self.add(path, module)
    }
}

/// The path that `relative` means in the file at `importer`.
fn resolve(importer: &str, relative: &str) -> Option<String> {
    if !relative.starts_with("./") && !relative.starts_with("../") {
        return None;
    }
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}
