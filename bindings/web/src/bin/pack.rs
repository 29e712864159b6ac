//! `pack MODULE PAGE` writes the playground with the WebAssembly module inside it.

use std::error::Error;
use std::io::Write;
use std::{env, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::DeflateEncoder;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, page] = &env::args_os().skip(1).collect::<Vec<_>>()[..] else {
        return Err("give the module to read and the page to write".into());
    };
    let mut deflater = DeflateEncoder::new(Vec::new(), Compression::best());
    deflater.write_all(&fs::read(module)?)?;
    let engine = STANDARD.encode(deflater.finish()?);
    Ok(fs::write(page, tiletrace::bindings::playground_page(&engine)?)?)
}
