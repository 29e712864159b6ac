//! The user's files: read however they were saved, and written whole or not at all.

mod input;
mod output;

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

pub(crate) use input::Input;
pub(crate) use output::{create_folder, discard_unfinished};

use crate::base::error::{Error, Result, refuse};

const LONGEST_TEXT: u64 = 16 << 20;

/// Remembers what was read, so that no output can overwrite it.
#[derive(Default)]
pub(crate) struct Files {
    read: RefCell<Vec<PathBuf>>,
    written: RefCell<HashSet<PathBuf>>,
}

/// UTF-8, without a byte order mark, from UTF-8 or from UTF-16 that has one.
pub(crate) fn decoded(raw: impl Read) -> impl BufRead {
    BufReader::with_capacity(
        1 << 16,
        encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw),
    )
}

/// What is not UTF-8 is taken for Windows' Western encoding.
fn read_text(input: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    input.take(LONGEST_TEXT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LONGEST_TEXT {
        refuse!("it is larger than {} MB, which is the limit for anything but an event log", LONGEST_TEXT >> 20);
    }
    let zeros_at = |parity| bytes.iter().skip(parity).step_by(2).take(64).filter(|&&byte| byte == 0).count();
    let most = bytes.len().min(128) / 4;
    let encoding = match (zeros_at(0), zeros_at(1)) {
        (0, 0) if std::str::from_utf8(&bytes).is_ok() => encoding_rs::UTF_8,
        (0, 0) => encoding_rs::WINDOWS_1252,
        (0, zeros) if zeros >= most => encoding_rs::UTF_16LE,
        (zeros, 0) if zeros >= most => encoding_rs::UTF_16BE,
        _ => refuse!("it is not text; save it as plain text or CSV"),
    };
    Ok(encoding.decode(&bytes).0.into_owned())
}

impl Files {
    /// `-` is standard input.
    fn open(&self, path: &Path) -> Result<impl BufRead + use<>> {
        let raw: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else if path.is_dir() {
            refuse!("it is a folder, not a file");
        } else {
            self.read.borrow_mut().extend(path.canonicalize());
            Box::new(File::open(path)?)
        };
        Ok(decoded(raw))
    }

    pub fn text(&self, path: &Path) -> Result<String> {
        self.open(path).and_then(read_text).map_err(|error: Error| error.at(name_of(path)))
    }
}

fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}
