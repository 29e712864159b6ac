// Reads the narration, in which control characters mark the styles.

/** A mark's code is its style's place here, counted from 1. The code after the last ends a style. */
const STYLES = ["node", "strong", "emphasis", "code"];

/** @typedef {{style: string, parts: (Span | string)[]}} Span */

/** @param {string} text */
export function parseProse(text) {
  /** @type {Span[]} */
  const nesting = [{ style: "", parts: [] }];
  for (const piece of text.split(/(\p{Cc})/u)) {
    const mark = piece.length === 1 ? piece.charCodeAt(0) : Infinity;
    const { parts } = nesting[nesting.length - 1];
    if (mark <= STYLES.length) {
      const span = { style: STYLES[mark - 1], parts: [] };
      parts.push(span);
      nesting.push(span);
    } else if (mark === STYLES.length + 1) {
      if (nesting.length > 1) nesting.pop();
    } else if (piece) {
      parts.push(piece);
    }
  }
  return nesting[0].parts;
}

/** Prose that refers to a node. @param {number} node */
export const nodeMention = (node) => `\u0001(${node})\u0005`;

/** @param {string} text */
export const unmarked = (text) => text.replace(/\p{Cc}/gu, "");
