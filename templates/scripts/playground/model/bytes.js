// Bytes as text, and packed small.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Takes the alphabet for addresses too. @param {string} text @returns {Bytes} */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Reads what bindings/web/src/bin/pack writes. @param {string} text @returns {Bytes} */
export function fromBase116(text) {
  const LEFT_OUT = "\0\t\n\v\f\r\x1a\x1b <&\x7f";
  const values = new Uint8Array(128);
  for (let code = 0, value = 0; code < values.length; code++)
    if (!LEFT_OUT.includes(String.fromCharCode(code))) values[code] = value++;
  const digits = new TextEncoder().encode(text);
  const groups = Math.ceil(digits.length / 7);
  const bytes = new DataView(new ArrayBuffer(groups * 6));
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let at = Math.min(group * 7 + 7, digits.length) - 1; at >= group * 7; at--)
      value = value * 116 + values[digits[at]];
    bytes.setUint32(group * 6, value, true);
    bytes.setUint16(group * 6 + 4, value / 2 ** 32, true);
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
