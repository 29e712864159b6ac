//! Any job as one message and its answer, for the fronts that are not the command line.

use std::collections::BTreeMap;
use std::ffi::OsString;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::in_memory::Attempt;
use super::jobs::playground::{self, OVER_THE_LIMIT};
use super::jobs::{self, Job, Values};
use super::{Status, WithFiles};
use crate::base::error::{Error, Result, refuse};
use crate::base::host::Host;
use crate::base::options::{Arity, Data, shell_word, unknown_key};
use crate::typeset::export::Templates;

/// A job's name, its options as a command takes them, and the files that they name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    pub job: String,
    #[serde(default)]
    options: BTreeMap<String, Data>,
    #[serde(default)]
    files: BTreeMap<String, FileContent>,
    /// Whether the playground's own jobs are offered, and its limits hold.
    #[serde(default)]
    pub playground: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a file as text, or as {\"base64\": text}")]
enum FileContent {
    Text(String),
    Bytes { base64: String },
}

/// The first line of an answer. After it come the bytes of each file that was written, and then those of the result.
#[derive(Serialize, Default)]
struct Heading {
    /// The command line's exit status.
    status: u8,
    error: Option<String>,
    notes: Vec<String>,
    /// What to type for the same result.
    command: String,
    /// The name and the length of each.
    files: Vec<(String, usize)>,
}

const BAD_INPUT: u8 = 2;

impl Request {
    pub fn parse(json: &[u8]) -> Result<Self> {
        serde_json::from_slice(json).map_err(|error| Error::input(error).at("the request"))
    }

    /// The files that the job reads and writes are held in memory, so `host` is asked for none.
    pub fn answer(self, templates: Templates, host: &dyn Host) -> Vec<u8> {
        let is_limited = self.playground;
        self.run(templates, host).unwrap_or_else(|error| refusal(&error, is_limited))
    }

    fn run(self, templates: Templates, host: &dyn Host) -> Result<Vec<u8>> {
        let Some(job) = (if self.playground { playground::job } else { jobs::job })(&self.job) else {
            refuse!("there is no job '{}'", self.job);
        };
        let asked = self.values(job)?;
        let host = WithFiles::new(host);
        let given: Vec<String> = self.files.keys().cloned().collect();
        for (name, content) in self.files {
            let bytes = content.into_bytes().map_err(|error| error.at(&name))?;
            host.files.files().insert(name.into(), bytes);
        }
        let values = if self.playground { playground::limited(job, &asked, &host)? } else { asked.clone() };
        let Attempt { bytes, mut notes, status } = job.attempt(&values, templates, &host);
        notes.retain(|note| note.idle_option().is_none_or(|idle| !was_added(idle, &asked, &values)));

        let files = host.files.files();
        let named = files.iter().map(|(path, bytes)| (path.to_string_lossy().replace('\\', "/"), bytes));
        let written: Vec<_> = named.filter(|(name, _)| !given.contains(name)).collect();
        let heading = Heading {
            notes: notes.iter().map(ToString::to_string).collect(),
            command: command_line(job, &asked),
            files: written.iter().map(|(name, bytes)| (name.clone(), bytes.len())).collect(),
            ..Heading::of(status.as_ref().copied(), self.playground)
        };
        Ok(heading.before(written.iter().map(|(_, bytes)| bytes.as_slice()).chain([bytes.as_slice()])))
    }

    /// In the order of the job's declarations.
    fn values(&self, job: &Job) -> Result<Vec<(String, OsString)>> {
        let declared = (job.declarations)();
        let names = || declared.iter().map(|option| option.name.as_str());
        if let Some(unknown) = self.options.keys().find(|given| names().all(|name| name != *given)) {
            return Err(Error::Input(unknown_key(unknown, names())));
        } else if self.playground && self.options.contains_key("templates") {
            refuse!("the playground takes no templates in a request; give them to `tiletrace serve`");
        }
        let mut values = Vec::new();
        for option in &declared {
            let Some(data) = self.options.get(&option.name) else { continue };
            let texts = data.texts_for(option).map_err(Error::Input)?;
            values.extend(texts.into_iter().map(|text| (option.name.clone(), text.into())));
        }
        Ok(values)
    }
}

fn was_added(option: &str, asked: &Values, used: &Values) -> bool {
    let has = |values: &Values| values.iter().any(|(name, _)| name == option);
    has(used) && !has(asked)
}

/// The answer to a request that could not be begun.
pub(crate) fn refusal(error: &Error, is_limited: bool) -> Vec<u8> {
    Heading::of(Err(error), is_limited).before([])
}

impl FileContent {
    fn into_bytes(self) -> Result<Vec<u8>> {
        match self {
            Self::Text(text) => Ok(text.into_bytes()),
            Self::Bytes { base64 } => STANDARD.decode(base64).map_err(Error::input),
        }
    }
}

impl Heading {
    fn of(outcome: Result<Status, &Error>, is_limited: bool) -> Self {
        let (status, error) = match outcome {
            Ok(status) => (status as u8, None),
            Err(Error::Limit(_)) if is_limited => (Status::Stopped as u8, Some(OVER_THE_LIMIT.into())),
            Err(error @ Error::Limit(_)) => (Status::Stopped as u8, Some(error.to_string())),
            Err(error) => (BAD_INPUT, Some(error.to_string())),
        };
        Self { status, error, ..Self::default() }
    }

    fn before<'a>(&self, parts: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
        let mut answer = serde_json::to_vec(self).expect("a heading is plain data");
        answer.push(b'\n');
        parts.into_iter().for_each(|part| answer.extend_from_slice(part));
        answer
    }
}

fn command_line(job: &Job, values: &Values) -> String {
    let declared = (job.declarations)();
    let words = values.iter().filter_map(|(name, value)| {
        let (option, value) = (declared.iter().find(|option| option.name == *name)?, value.to_string_lossy());
        match option.arity {
            Arity::Switch => (value == "true").then(|| format!("--{name}")),
            Arity::One | Arity::Many if option.is_positional => Some(shell_word(&value)),
            Arity::One | Arity::Many => Some(format!("--{name} {}", shell_word(&value))),
        }
    });
    ["tiletrace".into(), job.name.into()].into_iter().chain(words).collect::<Vec<String>>().join(" ")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::base::host::BareHost;

    fn ask(request: &Value) -> (Value, String) {
        let answer = Request::parse(request.to_string().as_bytes()).unwrap().answer(Templates::default(), &BareHost);
        let (heading, rest) = std::str::from_utf8(&answer).unwrap().split_once('\n').unwrap();
        (serde_json::from_str(heading).unwrap(), rest.into())
    }

    #[test]
    fn a_job_reads_the_files_of_its_request_and_gives_back_those_that_it_wrote() {
        let options = json!({ "input": "my board.txt", "json": true, "output": "out.json" });
        let files = json!({ "my board.txt": { "base64": STANDARD.encode("123/456/7_8") } });
        let (heading, rest) = ask(&json!({ "job": "solve", "options": options, "files": files }));
        assert_eq!(heading["command"], r#"tiletrace solve "my board.txt" --output out.json --json"#);
        assert_eq!((&heading["status"], &heading["files"]), (&json!(0), &json!([["out.json", rest.len()]])));
        assert_eq!(serde_json::from_str::<Value>(&rest).unwrap()["cost"], 1);
    }

    #[test]
    fn mistakes_are_named() {
        for (request, error) in [
            (json!({ "job": "read" }), "there is no job 'read'"),
            (json!({ "job": "solve", "options": { "imput": "easy" } }), "unknown key 'imput'; did you mean 'input'?"),
            (json!({ "job": "solve", "options": { "input": "Cargo.toml" } }), "there is no file Cargo.toml"),
        ] {
            let (heading, _) = ask(&request);
            assert_eq!((&heading["status"], &heading["error"]), (&json!(2), &json!(error)));
        }
    }

    #[test]
    fn the_playground_has_lower_limits_and_says_nothing_of_them_until_one_is_met() {
        let solve = |options| ask(&json!({ "job": "solve", "options": options, "playground": true })).0;
        assert_eq!(solve(json!({ "input": "easy" }))["notes"], json!([]));
        let large =
            json!({ "input": "worst", "algorithm": "bfs", "duplicates": "none", "max-nodes": 4_000_000_000_u32 });
        assert_eq!(solve(large)["error"], OVER_THE_LIMIT);
    }
}
