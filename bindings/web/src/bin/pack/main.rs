//! `pack UNPACKER ENGINE PAGE` writes the playground with the two WebAssembly modules inside it.

mod trim;

use std::error::Error;
use std::ffi::OsStr;
use std::io::Write;
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

use trim::trimmed;

fn main() -> Result<(), Box<dyn Error>> {
    let [unpacker, engine, page] = &env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give the two modules to read and the page to write".into());
    };
    let (unpacker, engine) = (read_module(unpacker)?, read_module(engine)?);
    // WebAssembly is not aligned, so a byte's position says nothing about it.
    let options = LzmaOptions { pb: 0, lc: 4, ..LzmaOptions::with_preset(7) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(engine.len() as u64))?;
    writer.write_all(&engine)?;
    let modules = format!("{} {}", base116(&unpacker), base116(&writer.finish()?));
    // A byte order mark outranks whatever encoding a course site claims.
    let bytes = ["\u{feff}".as_bytes(), tiletrace::bindings::playground_page(&modules)?.as_ref()].concat();
    Ok(fs::write(page, bytes)?)
}

fn read_module(path: &OsStr) -> Result<Vec<u8>, Box<dyn Error>> {
    Ok(trimmed(&fs::read(path)?).ok_or("a module is not WebAssembly")?)
}

/// Seven characters for six bytes, which is an eighth less than base 64. `fromBase116` in the page's scripts reads it.
///
/// A short last group has one character more than it has bytes.
fn base116(bytes: &[u8]) -> String {
    // HTML, or a tool that handles text, might change these.
    const LEFT_OUT: &str = "\0\t\n\x0b\x0c\r\x1a\x1b <&\x7f";
    let digits: Vec<char> = ('\0'..='\x7f').filter(|&digit| !LEFT_OUT.contains(digit)).collect();
    let mut text = String::new();
    for chunk in bytes.chunks(6) {
        let mut value = chunk.iter().rfold(0, |value, &byte| (value << 8) | u64::from(byte));
        for _ in 0..=chunk.len() {
            text.push(digits[(value % 116) as usize]);
            value /= 116;
        }
    }
    text
}
