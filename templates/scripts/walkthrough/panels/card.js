// The card for one event: a state, its figures and what became of it.

import { html } from "../../shared/dom.js";
import { nodeMention } from "../model/prose-marks.js";
import { prose } from "../prose.js";

/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

/** A long sum may wrap, so that it does not widen its card. @param {string} line */
const breakable = (line) => line.replace(/\d\+(?=\d)/g, "$&\u200b");

/**
 * @param {Snapshot} now
 * @param {Pictures} pictures
 * @param {number} event
 * @param {boolean} isAsked Its figures are the quiz's question.
 */
export function cardFor(now, pictures, event, isAsked = false) {
  const { recording } = now;
  const { heading, lines, verdict } = recording.cardAt(event);
  const node = recording.nodeAt[event];
  const { tone, deed } = recording.about(event);
  const { word, isPruned } = node < 0 ? { word: "", isPruned: false } : now.standingOf(node);
  const parent = deed || recording.kindAt(event) === "start" ? -1 : recording.stateOf(now.focus);
  const picture = pictures.onCard(recording.stateAt[event], { parent, hidesH: isAsked });
  const opens = node < 0 ? recording.earlierAt[event] : node;
  if (opens >= 0 && !isAsked) picture.dataset.node = String(opens);
  return html(
    "div",
    { class: `card ${isPruned ? "dropped pruned" : tone}` },
    html("b", {}, prose(heading)),
    picture,
    html("div", {}, ...(isAsked ? ["?"] : lines).map((line) => html("div", {}, prose(breakable(line))))),
    !isAsked && html("b", { class: "verdict" }, prose(isPruned ? `${nodeMention(node)} ${word}` : verdict)),
  );
}
