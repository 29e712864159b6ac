//! A small module that unpacks the engine. Browsers can only inflate, and LZMA packs the engine much smaller.

#![cfg(target_arch = "wasm32")]

#[path = "../../src/exchange.rs"]
mod exchange;

use std::io::{self, Read};

use lzma_rust2::LzmaReader;

/// # Panics
/// If the page is damaged. The script catches that.
#[unsafe(no_mangle)]
pub extern "C" fn perform() {
    exchange::answer_with(|packed| unpack(packed).expect("the page is damaged"));
}

fn unpack(packed: &[u8]) -> io::Result<Vec<u8>> {
    let mut module = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_to_end(&mut module)?;
    Ok(module)
}
