// The drawing of a graph, which was made beforehand, with the search marked on it.

import { assign } from "../../shared/dom.js";
import { PanZoom } from "../panels/pan-zoom.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */

const TONES_BY_IMPORTANCE = ["", "dropped", "closed", "open", "path", "expanding"];
const MOST_MARKED = 2000;
/** How much is kept in sight around the current state. */
const SURROUNDINGS = 90;

export class GraphMap {
  /** @param {HTMLElement} frame @param {Recording} recording */
  constructor(frame, recording) {
    const figure = /** @type {SVGSVGElement} */ (frame.querySelector("svg"));
    const { x, y, width, height } = figure.viewBox.baseVal;
    this.whole = { x, y, width, height };
    figure.removeAttribute("viewBox");
    this.panZoom = new PanZoom(figure, 0.4, 1.8);
    /** The vertex of each state, and the edge to each node. */
    this.vertices = recording.columns.numbers("vertex");
    this.edges = recording.columns.numbers("edge");
  }

  /** @param {Snapshot} now */
  show(now) {
    this.markVertices(now);
    const tones = new Map([...now.onBestPath, ...now.onPath].map((node) => [this.edges[node], now.moveTone(node)]));
    this.all("[data-edge]").forEach((element, edge) => assign(element, { class: tones.get(edge) ?? "" }));
    this.panZoom.follow(this.whole, this.boxAround(now.focus), false);
  }

  /** @param {string} selector */
  all(selector) {
    return this.panZoom.layer.querySelectorAll(selector);
  }

  /** @param {Snapshot} now */
  markVertices(now) {
    const { recording } = now;
    const vertexOf = (/** @type {number} */ node) => this.vertices[recording.stateOf(node)];
    const pruned = now
      .inPass(recording.prunings)
      .slice(-MOST_MARKED)
      .map((event) => recording.nodeAt[event]);
    /** The node that speaks for each vertex, as it may have several. @type {Map<number, {node: number, tone: string}>} */
    const standings = new Map();
    for (const node of [
      ...pruned,
      ...now.closed.slice(-MOST_MARKED),
      ...now.open.slice(0, MOST_MARKED),
      ...now.onPath,
    ]) {
      const { tone } = now.standingOf(node);
      const known = standings.get(vertexOf(node))?.tone ?? "";
      if (TONES_BY_IMPORTANCE.indexOf(tone) > TONES_BY_IMPORTANCE.indexOf(known))
        standings.set(vertexOf(node), { node, tone });
    }
    const meeting = now.bestEnds.length > 1 ? vertexOf(now.bestEnds[0]) : -1;
    this.all("[data-vertex]").forEach((element, vertex) => {
      const { node = -1, tone = "" } = standings.get(vertex) ?? {};
      const looks = [tone, recording.sides[node] && "backward", vertex === meeting && "meeting"];
      assign(element, { class: looks.filter(Boolean).join(" "), "data-node": node });
    });
  }

  /** @param {number} node */
  boxAround(node) {
    const layer = /** @type {SVGGElement} */ (this.panZoom.layer);
    const onScreen = layer.querySelector(`[data-node="${node}"]`)?.getBoundingClientRect();
    if (!onScreen) return this.whole;
    const middle = new DOMPoint(onScreen.x + onScreen.width / 2, onScreen.y + onScreen.height / 2);
    const { x, y } = middle.matrixTransform(layer.getScreenCTM()?.inverse());
    return { x: x - SURROUNDINGS, y: y - SURROUNDINGS, width: 2 * SURROUNDINGS, height: 2 * SURROUNDINGS };
  }
}
