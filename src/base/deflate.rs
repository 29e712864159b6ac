//! Compresses bytes in the zlib format, on every core where the host allows it.

use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};

use super::host::Host;
use super::parallel::map_all;

/// Each part is compressed by itself. Its size is fixed, so the result does not depend on the number of threads.
const PART: usize = 1 << 20;
const QUICK_LEVEL: i32 = 1;
const MIDDLE_LEVEL: i32 = 4;
const USUAL_LEVEL: i32 = 6;
/// More than this would make a page of 5 MB, so then a smaller result is worth a longer wait.
const MOST_AT_QUICK_LEVEL: usize = 3_300_000;
const HEADER: [u8; 2] = [0x78, 0x9c];
const EMPTY_LAST_BLOCK: [u8; 2] = [3, 0];

pub(crate) fn deflated(bytes: &[u8], host: &dyn Host) -> Vec<u8> {
    if bytes.len() <= PART {
        return deflated_at(USUAL_LEVEL, bytes, host);
    }
    let quick = deflated_at(QUICK_LEVEL, bytes, host);
    if quick.len() <= MOST_AT_QUICK_LEVEL { quick } else { deflated_at(MIDDLE_LEVEL, bytes, host) }
}

fn deflated_at(level: i32, bytes: &[u8], host: &dyn Host) -> Vec<u8> {
    let parts: Vec<Vec<u8>> = map_all(host, bytes.chunks(PART).collect(), |part: &[u8]| {
        let (mut compressor, mut blocks) =
            (CompressorOxide::new(create_comp_flags_from_zip_params(level, 0, 0)), Vec::new());
        // This flush ends the blocks at a whole byte, so that those of the next part can follow them.
        compress_to_output(&mut compressor, part, TDEFLFlush::Sync, |made| {
            blocks.extend_from_slice(made);
            true
        });
        blocks
    });
    let checksum = miniz_oxide::mz_adler32_oxide(1, bytes).to_be_bytes();
    [&HEADER[..], &parts.concat(), &EMPTY_LAST_BLOCK, &checksum].concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::host::BareHost;

    #[test]
    fn any_number_of_parts_inflates_to_the_whole() {
        for length in [0, 5000, PART, 2 * PART + 7] {
            let bytes: Vec<u8> = (0..length).map(|at| (at / 7 % 251 + at / 1000) as u8).collect();
            let inflated = miniz_oxide::inflate::decompress_to_vec_zlib(&deflated(&bytes, &BareHost)).unwrap();
            assert!(inflated == bytes, "{length}");
        }
    }
}
