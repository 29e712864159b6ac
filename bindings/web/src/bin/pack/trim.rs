//! Takes out of a WebAssembly module what only tools need.

const CUSTOM_SECTION: u8 = 0;
const EXPORT_SECTION: u8 = 7;
/// The chart library brings thousands of others, for wasm-bindgen to read.
const USED_EXPORTS: [&[u8]; 3] = [b"memory", b"reserve", b"perform"];

/// `None` if it is not a module.
pub fn trimmed(module: &[u8]) -> Option<Vec<u8>> {
    let (preamble, mut rest) = module.split_at_checked(8)?;
    let mut kept = preamble.to_vec();
    while !rest.is_empty() {
        let section = rest;
        let (id, content) = (*rest.split_off_first()?, take_counted(&mut rest)?);
        match id {
            CUSTOM_SECTION => {}
            EXPORT_SECTION => {
                let exports = used_exports(content)?;
                kept.extend([id, one_byte(exports.len())?]);
                kept.extend(exports);
            }
            _ => kept.extend(&section[..section.len() - rest.len()]),
        }
    }
    Some(kept)
}

/// The section is a count, and then for each export its name, a byte for its kind, and its number.
fn used_exports(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut kept = vec![one_byte(USED_EXPORTS.len())?];
    for _ in 0..take_number(&mut rest)? {
        let export = rest;
        let (name, _kind, _number) = (take_counted(&mut rest)?, rest.split_off_first()?, take_number(&mut rest)?);
        if USED_EXPORTS.contains(&name) {
            kept.extend(&export[..export.len() - rest.len()]);
        }
    }
    Some(kept)
}

/// A number has seven bits a byte, the lowest first, and its last byte has the top bit clear.
fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let last = bytes.iter().position(|byte| byte & 0x80 == 0)?;
    Some(bytes.split_off(..=last)?.iter().rfold(0, |number, byte| (number << 7) | usize::from(byte & 0x7f)))
}

fn take_counted<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = take_number(bytes)?;
    bytes.split_off(..length)
}

fn one_byte(number: usize) -> Option<u8> {
    u8::try_from(number).ok().filter(|&byte| byte < 0x80)
}
