// Sets the narration, in which control characters mark the styles.

import { html } from "./dom.js";

const STYLE_TAGS = ["", "button", "b", "i", "code"];

/** A node's number, which opens the node when clicked. @param {number} node */
export const nodeLink = (node) => html("button", { type: "button", class: "ref", "data-node": node }, `(${node})`);

/** @param {string} text */
export function prose(text) {
  const root = document.createDocumentFragment();
  /** @type {(DocumentFragment | HTMLElement)[]} */
  const nesting = [root];
  for (const piece of text.split(/(\p{Cc})/u)) {
    const mark = piece.length === 1 ? piece.charCodeAt(0) : Infinity;
    const inner = nesting[nesting.length - 1];
    if (mark < STYLE_TAGS.length) {
      nesting.push(inner.appendChild(html(STYLE_TAGS[mark], mark === 1 ? { type: "button", class: "ref" } : {})));
    } else if (mark === STYLE_TAGS.length) {
      nesting.length = Math.max(1, nesting.length - 1);
    } else if (piece) {
      inner.append(piece);
      if (inner instanceof HTMLButtonElement) inner.dataset.node = piece.slice(1, -1);
    }
  }
  return root;
}

/** @param {string} text */
export const unmarked = (text) => text.replace(/\p{Cc}/gu, "");
