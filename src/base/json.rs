//! JSON Lines: one object a line, with its fields in a fixed order.

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::words::shortened;

/// Reads one line, or says where in it the damage is.
pub(crate) fn read_line<'a, T: Deserialize<'a>>(line: &'a str) -> Result<T> {
    serde_json::from_str(line).map_err(|error| damaged(&error))
}

fn damaged(error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    Error::Input(if error.is_eof() {
        "the line is cut short; each line of a log is one whole JSON object".into()
    } else {
        format!("the line is damaged at column {}: {}", error.column(), shortened(cause, 200))
    })
}

/// A JSON object in the making. Decimals are written digit for digit, which serde cannot do cheaply.
#[derive(Default)]
pub(crate) struct JsonObject(Vec<u8>);

impl JsonObject {
    #[inline]
    fn key(&mut self, key: &str) -> &mut Vec<u8> {
        self.0.extend_from_slice(if self.0.is_empty() { b"{\"" } else { b",\"" });
        self.0.extend_from_slice(key.as_bytes());
        self.0.extend_from_slice(b"\":");
        &mut self.0
    }

    #[inline]
    pub fn json(&mut self, key: &str, value: &(impl Serialize + ?Sized)) -> &mut Self {
        serde_json::to_writer(self.key(key), value).expect("writing to memory cannot fail");
        self
    }

    #[inline]
    pub fn text(&mut self, key: &str, value: &str) -> &mut Self {
        self.json(key, value)
    }

    /// Text that needs no escaping.
    #[inline]
    pub fn word(&mut self, key: &str, value: &'static str) -> &mut Self {
        let line = self.key(key);
        line.push(b'"');
        line.extend_from_slice(value.as_bytes());
        line.push(b'"');
        self
    }

    #[inline]
    pub fn decimal(&mut self, key: &str, value: impl Display) {
        _ = write!(self.key(key), "{value}");
    }

    /// Adds an object of at least one field.
    pub fn object(&mut self, key: &str, inner: &Self) -> &mut Self {
        let line = self.key(key);
        line.extend_from_slice(&inner.0);
        line.push(b'}');
        self
    }

    /// Writes the object, and empties it for the next line.
    pub fn write_line(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.0.extend_from_slice(b"}\n");
        let written = out.write_all(&self.0);
        self.0.clear();
        written
    }

    pub fn into_text(self) -> String {
        String::from_utf8_lossy(&self.0).into_owned() + "}"
    }
}
