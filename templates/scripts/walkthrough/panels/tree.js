// Draws the search tree so far.

import { byId, fill, svg } from "../../shared/dom.js";
import { counted } from "../../shared/wording.js";
import { STUB, layOutTree } from "../model/tree-layout.js";
import { PanZoom } from "./pan-zoom.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Corner, Stub } from "../model/tree-layout.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const NAME_HEIGHT = 27;

/** @param {{d: string, label: number[]}} line @param {string} look @param {string} text */
const labelled = ({ d, label: [x, y] }, look, text) =>
  svg("g", { class: `link ${look}` }, svg("path", { d }), svg("text", { x, y }, text));

export class TreePanel {
  /** @param {Recording} recording @param {Pictures} pictures */
  constructor(recording, pictures) {
    this.recording = recording;
    this.pictures = pictures;
    this.panZoom = new PanZoom(byId("tree"), pictures.facing ? 0.5 : 0.66, 1.15);
    byId("tree").classList.toggle("facing", Boolean(pictures.facing));
    this.width = recording.facts.glyph[0];
    this.height = recording.facts.glyph[1];
    /** Pictures already drawn, by node; of a large tree, only those now shown. @type {Map<number, SVGElement>} */
    this.drawn = new Map();
    this.hasShown = false;
  }

  /** @param {Snapshot} now @param {boolean} isQuiz */
  show(now, isQuiz) {
    const { parents, facts } = this.recording;
    const { corners, stubs, whole, focus } = layOutTree(now, this.pictures.facing?.places);
    fill(
      this.panZoom.layer,
      ...[...corners].map(([node, corner]) => this.link(now, node, corners.get(parents[node]), corner)),
      this.meeting(now, corners),
      ...stubs.flatMap((stub) => [this.link(now, stub.node, stub.from, stub.corner), this.stub(stub)]),
      ...[...corners].map(([node, corner]) => this.glyph(now, node, corner, !isQuiz && node === now.next)),
    );
    if (!facts.places) for (const node of this.drawn.keys()) if (!corners.has(node)) this.drawn.delete(node);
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
    const [x0, y0, x1, y1] = [
      from[0] + this.width / 2,
      from[1] + this.height + (this.recording.facts.glyph[2] ? 0 : 2),
      to[0] + this.width / 2,
      to[1],
    ];
    const line = this.pictures.facing?.link(node, from, to) ?? {
      d: `M${x0} ${y0}C${x0} ${y0 + 16} ${x1} ${y0 + 2} ${x1} ${y1}`,
      label: [x1 + Math.sign(x0 - x1) * 6, y1 - 9],
    };
    return labelled(line, now.moveTone(node), this.recording.cardAt(this.recording.born[node]).edge);
  }

  /** Joins the two nodes in which the sides meet. @param {Snapshot} now @param {Map<number, Corner>} corners */
  meeting(now, corners) {
    const [from, to] = now.bestEnds.map((node) => corners.get(node));
    if (!from || !to) return null;
    const [x0, y0, x1, y1] = [from, to].flatMap(([x, y]) => [x + this.width / 2, y + this.height]);
    const low = Math.max(y0, y1) + 26;
    const { facing } = this.pictures;
    const line = facing?.meeting(from, to) ?? {
      d: `M${x0} ${y0}Q${x0} ${low} ${x0 + 30} ${low}H${x1 - 30}Q${x1} ${low} ${x1} ${y1}`,
      label: [(x0 + x1) / 2, low + 4],
    };
    return labelled(line, `meeting ${now.pathTone === "path" ? "path" : "best"}`, facing ? "same" : "the same state");
  }

  /** @param {Snapshot} now @param {number} node @param {Corner} corner @param {boolean} isNext */
  glyph(now, node, corner, isNext) {
    const { recording, width, height } = this;
    const { tone, word, isPruned, limit } = now.standingOf(node);
    const backedUp = this.backedUp(now, node);
    const above = limit || (recording.parents[node] < 0 && recording.facts.sides[recording.sides[node]].root);
    const number = svg("tspan", { class: "number" }, `(${node})${isNext ? " next" : ""}`);
    const sum = svg("tspan", { class: isPruned || backedUp.length ? "struck" : "" }, recording.figuresOf(node).sum);
    const news = svg("tspan", { class: "word" }, ...(backedUp.length && tone !== "dropped" ? backedUp : [word]));
    const isBeside = recording.facts.glyph[2] > 0;
    const inRow = this.pictures.facing?.words(node);
    const lines = isBeside
      ? [[number], [sum], [news]]
      : inRow
        ? [[sum, " ", number, " ", news]]
        : [[sum], [number, " ", news]];
    const [x, top] = isBeside ? [width + 6, height / 2 - 9] : [width / 2, NAME_HEIGHT + 14];
    return svg(
      "g",
      { class: `${tone}${isPruned ? " pruned" : ""}`, "data-node": node, transform: `translate(${corner})` },
      this.picture(node),
      isPruned && svg("path", { class: "strike", d: `M-2 ${(isBeside ? height : NAME_HEIGHT) + 2}L${width + 2} -2` }),
      above && svg("text", { class: "above", x: isBeside ? x : x + 22, y: isBeside ? top - 16 : -5, ...inRow }, above),
      ...lines.map((line, index) =>
        svg(
          "text",
          { class: "words", x, y: top + 15.5 * index, "text-anchor": isBeside ? "start" : "middle", ...inRow },
          ...line,
        ),
      ),
    );
  }

  /** The last values backed up to a node, all but the present one struck out. @param {Snapshot} now @param {number} node */
  backedUp({ recording, time }, node) {
    const figures = recording
      .backUpsOf(node, time)
      .slice(-2)
      .map((event) => recording.figuresOf(node, event + 1));
    return figures.flatMap(({ score, columns }, index) =>
      index + 1 < figures.length
        ? [svg("tspan", { class: "struck" }, columns.at(-1)), " "]
        : [svg("tspan", { class: "present" }, score)],
    );
  }

  /** @param {number} node */
  picture(node) {
    const { recording, width } = this;
    const picture =
      this.drawn.get(node) ?? svg("g", {}, ...this.pictures.inTree(recording.stateOf(node), width, NAME_HEIGHT));
    this.drawn.set(node, picture);
    return picture;
  }
}
