// Bytes as text, and packed small.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Takes the alphabet for addresses too. @param {string} text @returns {Bytes} */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Reads what bindings/web/src/bin/pack.rs writes. @param {string} text @returns {Bytes} */
export function fromBase85(text) {
  const [zero, digits] = ["(".charCodeAt(0), new TextEncoder().encode(text.replaceAll("~", "<"))];
  const groups = Math.ceil(digits.length / 5);
  const bytes = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = Math.min(group * 5 + 5, digits.length) - 1; at >= group * 5; at--)
      value = value * 85 + digits[at] - zero;
    bytes.setUint32(group * 4, value, true);
  }
  return new Uint8Array(bytes.buffer, 0, digits.length - groups);
}

/** @param {Bytes} bytes */
export function toBase64(bytes) {
  const CHUNK = 8192;
  const chunks = [];
  for (let at = 0; at < bytes.length; at += CHUNK) chunks.push(String.fromCharCode(...bytes.subarray(at, at + CHUNK)));
  return btoa(chunks.join(""));
}

/** @param {Bytes} bytes @param {CompressionStream | DecompressionStream} stream @returns {Promise<Bytes>} */
const through = async (bytes, stream) =>
  new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());

/** @param {Bytes} bytes */
export const deflate = (bytes) => through(bytes, new CompressionStream("deflate-raw"));

/** @param {Bytes} bytes */
export const inflate = (bytes) => through(bytes, new DecompressionStream("deflate-raw"));
