// Sets the narration, and links to nodes.

import { fill, html } from "../shared/dom.js";
import { thousands } from "../shared/wording.js";
import { parseProse } from "./model/prose-marks.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Span } from "./model/prose-marks.js" */

/** @type {Record<string, string>} */
const STYLE_TAGS = { strong: "b", emphasis: "i", code: "code" };
const ROUTE_ENDS = 20;

/** A node's number, which opens the node when clicked. @param {number} node */
export const nodeLink = (node) => html("button", { type: "button", class: "ref", "data-node": node }, `(${node})`);

/** @param {Span | string} span @returns {Child} */
function setSpan(span) {
  if (typeof span === "string") return span;
  if (span.style === "node") return nodeLink(Number(span.parts.join("").slice(1, -1)));
  return html(STYLE_TAGS[span.style], {}, ...setSpans(span.parts));
}

/** A line may break after any button, so a link is kept with the punctuation after it. @param {(Span | string)[]} spans */
function setSpans(spans) {
  const children = spans.map(setSpan);
  children.forEach((child, index) => {
    const next = children[index + 1];
    if (child instanceof HTMLButtonElement && typeof next === "string" && /^[.,:;]/.test(next))
      children.splice(index, 2, html("span", { class: "unbroken" }, child, next[0]), next.slice(1));
  });
  return children;
}

/** @param {string} text */
export const prose = (text) => fill(document.createDocumentFragment(), ...setSpans(parseProse(text)));

/**
 * A path as links, with its middle left out if it is long.
 * @param {number[]} path
 * @param {(node: number) => string} name
 */
export function route(path, name) {
  const skipped = Math.max(0, path.length - 2 * ROUTE_ENDS);
  const shown = skipped ? [...path.slice(0, ROUTE_ENDS), -1, ...path.slice(-ROUTE_ENDS)] : path;
  return shown.flatMap((node, index) => [
    index > 0 && " → ",
    ...(node < 0 ? [`${thousands(skipped)} more`] : [name(node), nodeLink(node)]),
  ]);
}
