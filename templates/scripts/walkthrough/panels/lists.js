// The open and closed lists, with what this step changed.

import { button, byId, fill, html } from "../../shared/dom.js";
import { counted, thousands } from "../../shared/wording.js";
import { nodeLink } from "../prose.js";

/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const ROWS_AT_ONCE = 25;

/** @param {Snapshot} now @param {Pictures} pictures @param {number} node @param {string} change @param {string} look */
function listRow({ recording }, pictures, node, change, look = "") {
  return html(
    "tr",
    { class: look, "data-node": node },
    html("td", {}, nodeLink(node)),
    html("td", { class: pictures.listClass }, html("div", {}, recording.nameOf(node))),
    ...recording.figuresOf(node).columns.map((figure) => html("td", { class: "figure" }, figure)),
    html("td", {}, change),
  );
}

/** @param {string} label @param {() => void} showMore */
const moreRow = (label, showMore) =>
  html("tr", { class: "more" }, html("td", { colspan: 6 }, button(label, showMore, { class: "ref" })));

/**
 * In a quiz the open list is by number, since its order is the answer.
 * @param {Snapshot} now
 * @param {Pictures} pictures
 * @param {boolean} isQuiz
 */
export function showOpen(now, pictures, isQuiz, most = ROWS_AT_ONCE) {
  const { recording } = now;
  const open = isQuiz ? now.open.slice().sort() : now.open;
  const next = isQuiz ? -1 : now.next;
  const rows = Array.from(open.subarray(0, most), (node) => {
    const changes = [recording.born[node] >= now.stepStart && "new", node === next && "next"];
    return listRow(now, pictures, node, changes.filter(Boolean).join(" · "), node === next ? "next" : "");
  });
  const improvements = recording
    .eventsOf(now.position.step)
    .filter((event) => event < now.time && recording.kindAt(event) === "improved");
  const replaced = improvements
    .slice(0, most)
    .map((event) => listRow(now, pictures, recording.earlierAt[event], "replaced", "gone"));
  const more =
    open.length > most &&
    moreRow(`Show more: ${thousands(open.length - most)} further back`, () =>
      showOpen(now, pictures, isQuiz, most * 5),
    );
  byId("open-title").textContent =
    `Open · ${counted(open.length, "node")}${open.length > 1 ? (isQuiz ? ", by number" : ", best first") : ""}`;
  fill(byId("open-rows"), ...rows, ...replaced, more);
}

/** @param {Snapshot} now @param {Pictures} pictures */
export function showClosed(now, pictures, most = ROWS_AT_ONCE) {
  const { taken, replaced } = now.recording;
  const listed = now.expanded.filter((node) => replaced[node] >= now.stepStart);
  const isGone = (/** @type {number} */ node) => replaced[node] < now.time;
  const rows = Array.from(listed.subarray(-most), (node) => {
    return isGone(node)
      ? listRow(now, pictures, node, "reopened", "gone")
      : listRow(now, pictures, node, taken[node] >= now.stepStart ? "new" : "");
  });
  const more =
    listed.length > most &&
    moreRow(`Show more: ${thousands(listed.length - most)} earlier`, () => showClosed(now, pictures, most * 5));
  byId("closed-title").textContent = `Closed · ${counted(listed.length - listed.filter(isGone).length, "node")}`;
  fill(byId("closed-rows"), more, ...rows);
}

/** Brings the best open node and the newest closed one into view. This lays the page out, so it comes last. */
export function rewindLists() {
  byId("open-rows").closest(".scroller")?.scrollTo(0, 0);
  const closed = byId("closed-rows").closest(".scroller");
  closed?.scrollTo(0, closed.scrollHeight);
}
