// The open and closed lists of each side, with what this step changed.

import { button, byId, fill, html } from "../../shared/dom.js";
import { counted, thousands } from "../../shared/wording.js";
import { nodeLink } from "../prose.js";

/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const ROWS_AT_ONCE = 25;
/** Of a list that cannot be shown whole, only about as much is drawn as fills its panel. @param {Int32Array} nodes */
const rowsAtFirst = (nodes) => (nodes.length > ROWS_AT_ONCE ? 12 : ROWS_AT_ONCE);
/** What the ids of each side's lists begin with. */
const SIDE_IDS = ["", "backward-"];

/** @param {string} label @param {() => void} showMore */
const moreRow = (label, showMore) =>
  html("tr", { class: "more" }, html("td", { colspan: 6 }, button(label, showMore, { class: "ref" })));

class SideLists {
  /** @param {Snapshot} now @param {Pictures} pictures @param {number} side */
  constructor(now, pictures, side) {
    this.now = now;
    this.recording = now.recording;
    this.pictures = pictures;
    this.side = side;
  }

  /** @param {Int32Array} nodes */
  own(nodes) {
    const { facts, sides } = this.recording;
    return facts.sides.length > 1 ? nodes.filter((node) => sides[node] === this.side) : nodes;
  }

  /** @param {number} node @param {string} change @param {string} look */
  row(node, change, look = "") {
    const { columns } = this.recording.figuresOf(node, this.now.time);
    return html(
      "tr",
      { class: look, "data-node": node },
      html("td", {}, nodeLink(node)),
      html("td", { class: this.pictures.listClass }, html("div", {}, this.recording.nameOf(node))),
      ...columns.map((figure) => html("td", { class: "figure" }, figure)),
      html("td", {}, change),
    );
  }

  /** What this step did to a node on a list. @param {number} node */
  change(node) {
    const { now, recording } = this;
    const event = recording.historyOf(node, now.time).at(-1) ?? 0;
    return event < now.stepStart ? "" : recording.about(event).word || "new";
  }

  /** A row for each node that a cheaper path displaced in this step. @param {string} kind @param {string} word */
  displaced(kind, word) {
    const { earlierAt } = this.recording;
    const events = this.now.events.filter((event) => this.recording.kindAt(event) === kind).slice(0, ROWS_AT_ONCE);
    return Array.from(this.own(Int32Array.from(events, (event) => earlierAt[event])), (node) =>
      this.row(node, word, "gone"),
    );
  }

  /** The nodes that this step pruned, under the line where the cut falls. @param {number} most */
  pruned(most) {
    const { recording } = this;
    const events = this.now.events.filter((event) => recording.about(event).prunes).slice(0, most);
    const line = html("tr", { class: "cut" }, html("td", { colspan: 6 }, recording.facts.words.cut));
    const rows = events.map((event) => this.row(recording.nodeAt[event], recording.about(event).word, "gone"));
    return rows.length > 0 ? [line, ...rows] : [];
  }

  /** In a quiz the list is by number, since its order is the answer. @param {boolean} isQuiz @param {number} [asked] How many rows. */
  showOpen(isQuiz, asked) {
    const { words, sides } = this.recording.facts;
    const open = this.own(isQuiz ? this.now.open.slice().sort() : this.now.open);
    const most = asked ?? (isQuiz ? ROWS_AT_ONCE : rowsAtFirst(open));
    const next = isQuiz ? -1 : this.now.next;
    const rows = Array.from(open.subarray(0, most), (node) => {
      const changes = [this.change(node), node === next && "next"];
      return this.row(node, changes.filter(Boolean).join(" · "), node === next ? "next" : "");
    });
    const more =
      open.length > most &&
      moreRow(`Show more: ${thousands(open.length - most)} further back`, () => this.showOpen(isQuiz, most * 5));
    const order = open.length > 1 ? `, ${isQuiz ? "by number" : words.openOrder}` : "";
    this.part("open-title").textContent = `${sides[this.side].openTitle} · ${counted(open.length, "node")}${order}`;
    fill(this.part("open-rows"), ...rows, ...this.displaced("improved", "replaced"), more, ...this.pruned(most));
  }

  /** @param {number} [asked] How many rows. */
  showClosed(asked) {
    const { words, sides } = this.recording.facts;
    const closed = this.own(this.now.closed);
    const most = asked ?? rowsAtFirst(closed);
    const rows = Array.from(closed.subarray(-most), (node) => this.row(node, this.change(node)));
    const more =
      closed.length > most &&
      moreRow(`Show more: ${thousands(closed.length - most)} earlier`, () => this.showClosed(most * 5));
    this.part("closed-title").textContent = `${sides[this.side].closedTitle} · ${counted(closed.length, "node")}`;
    fill(this.part("closed-rows"), more, ...rows, ...this.displaced("reopened", words.reopened));
  }

  /** @param {string} id */
  part(id) {
    return byId(SIDE_IDS[this.side] + id);
  }
}

/** @param {Snapshot} now @param {Pictures} pictures @param {boolean} isQuiz */
export function showLists(now, pictures, isQuiz) {
  for (const side of now.recording.facts.sides.keys()) {
    const lists = new SideLists(now, pictures, side);
    lists.showOpen(isQuiz);
    lists.showClosed();
  }
}

/** Brings the first open node and the newest closed one into view. This lays the page out, so it comes last. */
export function rewindLists() {
  for (const scroller of document.querySelectorAll(".scroller:has(> .list)"))
    scroller.scrollTo(0, scroller.closest("#closed-list") ? scroller.scrollHeight : 0);
}
