// Bytes as text, and packed small.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** Takes the alphabet for addresses too. @param {string} text @returns {Bytes} */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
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
