//! `pack UNPACKER ENGINE PAGE` writes the playground with the two WebAssembly modules inside it.

use std::error::Error;
use std::ffi::OsStr;
use std::io::Write;
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let [unpacker, engine, page] = &env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give the two modules to read and the page to write".into());
    };
    let (unpacker, engine) = (read_module(unpacker)?, read_module(engine)?);
    // WebAssembly is not aligned, so a byte's position says nothing about it.
    let options = LzmaOptions { pb: 0, ..LzmaOptions::with_preset(7) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(engine.len() as u64))?;
    writer.write_all(&engine)?;
    let modules = format!("{} {}", base85(&unpacker), base85(&writer.finish()?));
    Ok(fs::write(page, tiletrace::bindings::playground_page(&modules)?)?)
}

fn read_module(path: &OsStr) -> Result<Vec<u8>, Box<dyn Error>> {
    Ok(without_custom_sections(&fs::read(path)?).ok_or("a module is not WebAssembly")?)
}

/// They hold notes for tools, which a browser does not need.
fn without_custom_sections(module: &[u8]) -> Option<Vec<u8>> {
    const CUSTOM: u8 = 0;
    let (preamble, mut rest) = module.split_at_checked(8)?;
    let mut kept = preamble.to_vec();
    while let [id, after @ ..] = rest {
        // A length has seven bits a byte, the lowest first, and its last byte has the top bit clear.
        let digits = after.iter().position(|byte| byte & 0x80 == 0)? + 1;
        let length = after[..digits].iter().rfold(0, |length, byte| (length << 7) | usize::from(byte & 0x7f));
        let (section, others) = rest.split_at_checked(1 + digits + length)?;
        if *id != CUSTOM {
            kept.extend_from_slice(section);
        }
        rest = others;
    }
    Some(kept)
}

/// Five characters for four bytes, which is 6% less than base 64. `fromBase85` in the page's scripts reads it.
///
/// The digits run from `(`, with `~` in place of `<`. A short last group has one character more than it has bytes.
fn base85(bytes: &[u8]) -> String {
    let digit = |value: u32| match b'(' + (value % 85) as u8 {
        b'<' => '~',
        other => char::from(other),
    };
    let group = |chunk: &[u8]| {
        let value = chunk.iter().rfold(0, |value, &byte| (value << 8) | u32::from(byte));
        (0..5).map(move |place| digit(value / 85_u32.pow(place))).take(chunk.len() + 1)
    };
    bytes.chunks(4).flat_map(group).collect()
}
