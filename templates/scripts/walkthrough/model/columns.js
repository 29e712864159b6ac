// Unpacks the columns of numbers and phrases that the page carries.

const NUMBER_MARK = "\u0006";
/** A phrase goes on after a piece that ends so. */
const PIECE_END = ". ";

/** @typedef {[offset: number, count: number]} Extent */

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes @param {Extent} extent */
function readDifferences(bytes, [offset, count]) {
  const values = new Int32Array(count);
  for (let index = 0; index < count; index++) {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value |= (bytes[offset] & 0x7f) << shift;
      more = bytes[offset++] >= 0x80;
    }
    values[index] = (value >>> 1) ^ -(value & 1);
  }
  return values;
}

export class Columns {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const lineEnd = bytes.indexOf(10);
    /** @type {{facts: object, namesEnd: number, numbers: Record<string, Extent>, phrases: Record<string, {patterns: string[], ids: Extent, numbers: Extent}>}} */
    this.index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, lineEnd)));
    this.body = bytes.subarray(lineEnd + 1);
  }

  /**
   * A small page is ready at once; a large one must be inflated first.
   * @param {string} base64
   * @param {boolean} isDeflated
   */
  static load(base64, isDeflated) {
    const bytes = fromBase64(base64);
    if (!isDeflated) return new Columns(bytes);
    const inflated = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
    return inflated.arrayBuffer().then((buffer) => new Columns(new Uint8Array(buffer)));
  }

  /** The name of each state. */
  names() {
    return new TextDecoder().decode(this.body.subarray(0, this.index.namesEnd)).split("\n").slice(1);
  }

  /** @param {string} name */
  numbers(name) {
    const values = readDifferences(this.body, this.index.numbers[name] ?? [0, 0]);
    for (let index = 1; index < values.length; index++) values[index] += values[index - 1];
    return values;
  }

  /** @param {string} name @returns {(index: number) => string} */
  phrases(name) {
    const column = this.index.phrases[name];
    if (!column) return () => "";
    const patterns = column.patterns.map((pattern) => pattern.split(NUMBER_MARK));
    const ids = readDifferences(this.body, column.ids);
    const numbers = readDifferences(this.body, column.numbers);
    const goesOn = column.patterns.map((pattern) => pattern.endsWith(PIECE_END));
    const starts = new Int32Array(ids.length);
    const firstPieces = new Int32Array(ids.length + 1);
    const lastUse = new Int32Array(patterns.length).fill(-1);
    for (let piece = 0, at = 0, phrase = 0; piece < ids.length; piece++) {
      const count = patterns[ids[piece]].length - 1;
      const before = lastUse[ids[piece]];
      for (let slot = 0; slot < count && before >= 0; slot++) numbers[at + slot] += numbers[before + slot];
      starts[piece] = lastUse[ids[piece]] = at;
      at += count;
      if (!goesOn[ids[piece]]) firstPieces[++phrase] = piece + 1;
    }
    return (index) => {
      let phrase = "";
      for (let piece = firstPieces[index]; piece < firstPieces[index + 1]; piece++)
        phrase += patterns[ids[piece]].reduce((text, part, slot) => text + numbers[starts[piece] + slot - 1] + part);
      return phrase;
    };
  }
}
