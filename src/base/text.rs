//! Turns bytes into text, however they were saved.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::error::{Result, refuse};

const LONGEST_TEXT: u64 = 16 << 20;

/// UTF-8, without a byte order mark, from UTF-8 or from UTF-16 that has one.
pub(crate) fn decoded(raw: impl Read) -> impl BufRead {
    BufReader::with_capacity(
        1 << 16,
        encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw),
    )
}

/// What is not UTF-8 is taken for Windows' Western encoding.
pub(crate) fn read_text(input: impl Read) -> Result<String> {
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

/// Whether text that is no preset and no problem was probably meant as the name of a file.
pub(crate) fn looks_like_path(text: &str) -> bool {
    let has_extension = Path::new(text)
        .extension()
        .is_some_and(|extension| extension.len() > 1 && extension.to_string_lossy().starts_with(char::is_alphabetic));
    let has_word = text.split(['/', '\\']).any(|part| {
        part.len() > 2
            && part.chars().all(|c| c.is_alphabetic() || c == '-')
            && !part.chars().all(|c| c.is_ascii_hexdigit())
    });
    !text.contains(['{', '\n']) && (has_extension || has_word && text.contains(['/', '\\']))
}
