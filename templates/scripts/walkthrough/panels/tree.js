// Draws the search tree so far.

import { byId, fill, svg } from "../../shared/dom.js";
import { counted } from "../../shared/wording.js";
import { STUB, layOutTree } from "../model/tree-layout.js";
import { PanZoom } from "./pan-zoom.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Corner, Stub } from "../model/tree-layout.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

export class TreePanel {
  /** @param {Recording} recording @param {Pictures} pictures */
  constructor(recording, pictures) {
    this.recording = recording;
    this.pictures = pictures;
    this.panZoom = new PanZoom(byId("tree"), 0.66, 1.15);
    this.width = recording.facts.glyph[0];
    this.height = recording.facts.glyph[1];
    /** Pictures already drawn, by node. @type {Map<number, SVGElement>} */
    this.drawn = new Map();
    this.hasShown = false;
  }

  /** @param {Snapshot} now @param {boolean} isQuiz */
  show(now, isQuiz) {
    const { parents, facts } = this.recording;
    const { corners, stubs, whole, focus } = layOutTree(now);
    fill(
      this.panZoom.layer,
      ...[...corners].map(([node, corner]) => this.link(now, node, corners.get(parents[node]), corner)),
      ...stubs.flatMap((stub) => [this.link(now, stub.node, stub.from, stub.corner), this.stub(stub)]),
      ...[...corners].map(([node, corner]) => this.glyph(now, node, corner, !isQuiz && node === now.next)),
    );
    byId("folded").textContent = facts.places
      ? ""
      : `${counted(now.counts.nodes, "node")} so far. The current path is drawn; the rest is counted.`;
    this.panZoom.follow(whole, focus, this.hasShown && facts.places !== null);
    this.hasShown = true;
  }

  /** @param {Stub} stub */
  stub({ text, corner: [x, y], node }) {
    const frame = svg("rect", { x: -STUB.width / 2, ...STUB, rx: 6 });
    return svg(
      "g",
      { class: "stub", "data-node": node, transform: `translate(${x + this.width / 2} ${y})` },
      frame,
      svg("text", { y: STUB.height / 2 }, text),
    );
  }

  /** @param {Snapshot} now @param {number} node @param {Corner | undefined} from @param {Corner} to */
  link(now, node, from, to) {
    if (!from) return null;
    const [x0, y0, x1, y1] = [from[0] + this.width / 2, from[1] + this.height, to[0] + this.width / 2, to[1]];
    return svg(
      "g",
      { class: `link ${now.onPath.has(node) ? now.pathTone : ""}` },
      svg("path", { d: `M${x0} ${y0}C${x0} ${y0 + 16} ${x1} ${y0 + 2} ${x1} ${y1}` }),
      svg("text", { x: x1 + Math.sign(x0 - x1) * 6, y: y1 - 9 }, this.recording.cardAt(this.recording.born[node]).edge),
    );
  }

  /** @param {Snapshot} now @param {number} node @param {Corner} corner @param {boolean} isNext */
  glyph(now, node, corner, isNext) {
    const { tone, word } = now.standingOf(node);
    const [x, middle] = [this.width + 6, this.height / 2];
    return svg(
      "g",
      { class: tone, "data-node": node, transform: `translate(${corner})` },
      this.picture(node),
      svg("text", { class: "words number", x, y: middle - 9 }, `(${node})${isNext ? " next" : ""}`),
      svg("text", { class: "words", x, y: middle + 7 }, this.recording.figuresOf(node).sum),
      word !== "" &&
        svg(
          "text",
          { class: "word", x, y: middle + 22 },
          word.replace("expanded ", "").replace(/^replaced.*/, "replaced"),
        ),
    );
  }

  /** @param {number} node */
  picture(node) {
    const { recording, width, height } = this;
    const picture =
      this.drawn.get(node) ?? svg("g", {}, ...this.pictures.inTree(recording.stateOf(node), width, height));
    if (recording.facts.places) this.drawn.set(node, picture);
    return picture;
  }
}
