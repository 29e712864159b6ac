// The tree so far. A small one has every node in a fixed place; of a large one, the path to the
// current node is drawn and the rest is counted.

import { boardShapes } from "./board.js";
import { byId, counted, fill, svg, thousands } from "./dom.js";
import { PanZoom } from "./pan-zoom.js";

/** @import { Recording } from "./recording.js" */
/** @import { Snapshot } from "./snapshot.js" */

const LEVEL_GAP = 30;
const WORDS_HEIGHT = 46;
const MOST_ANCESTORS = 16;
const MOST_BRANCHES = 8;
const STUB = { width: 96, height: 26 };

/** @typedef {[x: number, y: number]} Corner */

export class TreeView {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.panZoom = new PanZoom(byId("tree"));
    const [width, height, wordsWidth] = recording.facts.glyph;
    this.width = width;
    this.height = height;
    this.wordsWidth = wordsWidth;
    /** Pictures already drawn, by node. @type {Map<number, SVGElement>} */
    this.pictures = new Map();
    this.hasShown = false;
  }

  /** @param {Snapshot} now @param {boolean} isQuiz */
  show(now, isQuiz) {
    const { places } = this.recording.facts;
    const { corners, stubs } = places
      ? { corners: new Map(places.slice(0, now.counts.nodes).entries()), stubs: [] }
      : this.folded(now);
    const links = [...corners].map(([node, corner]) =>
      this.link(now, node, corners.get(this.recording.parents[node]), corner),
    );
    const nodes = [...corners].map(([node, corner]) => this.glyph(now, node, corner, !isQuiz && node === now.next));
    fill(this.panZoom.layer, ...links, ...stubs, ...nodes);
    byId("folded").textContent = places
      ? ""
      : `${counted(now.counts.nodes, "node")} so far. The current path is drawn; the rest is counted.`;

    const { parents } = this.recording;
    const isNear = (/** @type {number} */ node) =>
      [now.focus, parents[now.focus]].includes(node) || parents[node] === now.focus;
    const near = [...corners].filter(([node]) => isNear(node)).map(([, corner]) => corner);
    const [focusX] = corners.get(now.focus) ?? [0, 0];
    const reach = 2.2 * (this.width + this.wordsWidth);
    const [across, down] = [this.width + this.wordsWidth, Math.max(this.height, WORDS_HEIGHT) + LEVEL_GAP];
    /** @type {Corner[]} */
    const around = places
      ? near.filter(([x]) => Math.abs(x - focusX) <= reach)
      : [
          [-across, -2 * down],
          [across, down],
        ];
    const whole = places ? this.boxAround(places) : this.boxAround([...corners.values(), ...around]);
    this.panZoom.follow(whole, this.boxAround(around.length ? around : [[0, 0]]), this.hasShown && places !== null);
    this.hasShown = true;
  }

  /** @param {Corner[]} corners */
  boxAround(corners) {
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return {
      x,
      y,
      width: Math.max(...xs) - x + this.width + this.wordsWidth,
      height: Math.max(...ys) - y + this.height + 6,
    };
  }

  /** The current node is always at the origin. @param {Snapshot} now */
  folded(now) {
    const { parents } = this.recording;
    const path = now.path.slice(-MOST_ANCESTORS);
    /** @type {Map<number, number[]>} */
    const children = new Map(path.map((node) => [node, []]));
    const sizes = new Int32Array(now.counts.nodes).fill(1);
    for (let node = sizes.length - 1; node > 0; node--) {
      if (parents[node] < 0) continue;
      sizes[parents[node]] += sizes[node];
      children.get(parents[node])?.push(node);
    }
    /** @type {Map<number, Corner>} */
    const corners = new Map();
    /** @type {SVGElement[]} */
    const stubs = [];
    const pitch = [this.width + this.wordsWidth + 20, Math.max(this.height, WORDS_HEIGHT) + LEVEL_GAP];
    path.forEach((node, index) => {
      const y = (index + 1 - path.length) * pitch[1];
      corners.set(node, [0, y]);
      const all = (children.get(node) ?? []).reverse();
      const next = path[index + 1];
      const others = all.filter((child) => child !== next);
      const drawn = others.slice(0, MOST_BRANCHES);
      const before = next === undefined ? (drawn.length - 1) / 2 : drawn.filter((child) => child < next).length;
      const across = (/** @type {number} */ place) =>
        (place - before + (next !== undefined && place >= before ? 1 : 0)) * pitch[0];
      drawn.forEach((child, place) => {
        /** @type {Corner} */
        const corner = [across(place), y + pitch[1]];
        if (next === undefined) corners.set(child, corner);
        else
          stubs.push(
            this.link(now, child, [0, y], corner) ?? svg("g"),
            this.stub(`+${counted(sizes[child], "node")}`, corner, child),
          );
      });
      const rest = others.slice(MOST_BRANCHES).reduce((sum, child) => sum + sizes[child], 0);
      if (rest > 0)
        stubs.push(this.stub(`+${thousands(rest)} more`, [across(MOST_BRANCHES), y + pitch[1]], others[MOST_BRANCHES]));
    });
    if (now.path.length > path.length) {
      const above = now.path[now.path.length - path.length - 1];
      stubs.push(
        this.stub(
          `${thousands(now.path.length - path.length)} above`,
          [0, (1 - path.length) * pitch[1] - STUB.height - 8],
          above,
        ),
      );
    }
    return { corners, stubs };
  }

  /** @param {string} text @param {Corner} corner @param {number} node */
  stub(text, [x, y], node) {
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
    const known = this.pictures.get(node);
    if (known) return known;
    const state = recording.stateOf(node);
    const name = [...recording.facts.states[state]];
    const label = svg(
      "text",
      { class: "name", x: width / 2, y: height / 2, "font-size": 12.5 },
      name.length > 22 ? `${name.slice(0, 21).join("")}…` : name.join(""),
    );
    const picture = svg(
      "g",
      {},
      ...(recording.facts.cols
        ? boardShapes(recording, state, width).shapes
        : [svg("rect", { class: "frame", width, height, rx: 7 }), label]),
    );
    if (recording.facts.places) this.pictures.set(node, picture);
    return picture;
  }
}
