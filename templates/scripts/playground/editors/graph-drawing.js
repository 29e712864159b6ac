// Draws a graph, with a search over it. Nodes and costs are buttons, which keep their focus as the graph changes.

import { assign, byId, fill, html, svg } from "../../shared/dom.js";
import { edgeBetween } from "../model/graph.js";
import { between, course, isCrowded } from "./graph-edges.js";
import { placeLabels } from "./graph-labels.js";

/** @import { GraphSketch } from "../model/graph.js" */
/** @import { Course } from "./graph-edges.js" */
/** @import { Box } from "./graph-labels.js" */
/** @import { Glance } from "../views/edit.js" */

/** @typedef {[x: number, y: number]} Point In pixels. */
/** @typedef {{kind: "node" | "edge", index: number}} Selection */

const MARGIN = /** @type {Point} */ ([52, 38]);
/** A graph of more nodes gets smaller type and a taller area. */
const MOST_NODES_AT_FULL_SIZE = 9;
const MOST_STRETCH = 2.4;
/** An area that is wider than this has room for names outside its outermost dots. */
const NARROW = 500;
/** With more edges than this for each node, the edges that have no way back are faint. */
const MOST_EDGES_A_NODE = 3;

export class GraphDrawing {
  constructor() {
    this.area = byId("graph");
    /** A node at x, y is drawn at `origin + scale * (x, -y)`, axis by axis. */
    this.frame = { origin: /** @type {Point} */ ([0, 0]), scale: /** @type {Point} */ ([1, 1]), size: "" };
  }

  get size() {
    return /** @type {Point} */ ([this.area.clientWidth, this.area.clientHeight]);
  }

  /** @returns {Box} */
  get box() {
    const middle = between([0, 0], this.size, 0.5);
    return { centre: middle, half: middle };
  }

  get hasDots() {
    return this.area.classList.contains("dots");
  }

  /** @param {{x: number, y: number}} place @returns {Point} */
  pointOf({ x, y }) {
    const { origin, scale } = this.frame;
    return [origin[0] + scale[0] * x, origin[1] - scale[1] * y];
  }

  /** The nearest place in sight, rounded to about a pixel. @param {Point} point */
  placeAt(point) {
    const { origin, scale } = this.frame;
    const [x, y] = point.map((value, axis) => {
      const inside = Math.max(MARGIN[axis] / 2, Math.min(this.size[axis] - MARGIN[axis] / 2, value));
      const decimals = Math.max(0, Math.min(8, Math.round(Math.log10(scale[axis]))));
      return Number(((inside - origin[axis]) / scale[axis]).toFixed(decimals));
    });
    return { x, y: -y };
  }

  /**
   * Fits the graph to the area, if that has changed size or a node is out of sight. Where boxes would hide the edges,
   * the nodes become dots with their names beside them.
   * @param {GraphSketch} graph @param {boolean} isForced @param {string} estimate
   */
  fit(graph, isForced, estimate) {
    const { classList } = this.area;
    if (isForced) classList.toggle("large", graph.nodes.length > MOST_NODES_AT_FULL_SIZE);
    const { size } = this;
    const isInSight = (/** @type {Point} */ point) => point.every((value, axis) => value > 0 && value < size[axis]);
    const areInSight = graph.nodes.every((node) => isInSight(this.pointOf(node)));
    if (!isForced && this.frame.size === String(size) && areInSight) return;
    classList.remove("dots");
    const widest = Math.max(...this.drawNodes(graph, null, estimate).map(({ half }) => half[0]));
    this.spread(graph, [Math.min(size[0] / 4, widest + 10), MARGIN[1]]);
    if (!isCrowded(graph, this.drawNodes(graph, null, estimate))) return;
    classList.add("dots");
    this.spread(graph, [size[0] < NARROW ? MARGIN[0] / 2 : size[0] / 8, MARGIN[1]]);
  }

  /** @param {GraphSketch} graph @param {Point} margin */
  spread({ nodes }, margin) {
    const { size } = this;
    const values = [nodes.map(({ x }) => x), nodes.map(({ y }) => -y)];
    const [low, high] = [values.map((all) => Math.min(...all)), values.map((all) => Math.max(...all))];
    // A small graph leaves room for more nodes.
    const share = Math.min(1, 0.4 + nodes.length * 0.07 + (size[0] < NARROW ? 0.25 : 0));
    const most = size.map((length, axis) => (share * (length - 2 * margin[axis])) / (high[axis] - low[axis]));
    const limit = Math.min(...most) * MOST_STRETCH;
    const scale = /** @type {Point} */ (most.map((own) => (Number.isFinite(limit) ? Math.min(own, limit) : 1)));
    const origin = size.map((length, axis) => (length - scale[axis] * (low[axis] + high[axis])) / 2);
    this.frame = { origin: /** @type {Point} */ (origin), scale, size: String(size) };
  }

  /** The point that is furthest from every node and cost. @returns {Point} */
  freePoint() {
    const taken = [...this.area.querySelectorAll("button")].map((it) => [it.offsetLeft, it.offsetTop]);
    const candidates = Array.from({ length: 63 }, (_, index) => {
      const x = MARGIN[0] + ((this.size[0] - 2 * MARGIN[0]) * ((index % 9) + 0.5)) / 9;
      const y = MARGIN[1] + ((this.size[1] - 2 * MARGIN[1]) * (Math.floor(index / 9) + 0.5)) / 7;
      return {
        point: /** @type {Point} */ ([x, y]),
        room: Math.min(...taken.map((it) => Math.hypot(it[0] - x, it[1] - y))),
      };
    });
    return candidates.reduce((best, other) => (other.room > best.room ? other : best)).point;
  }

  /** @param {Selection} selection */
  buttonOf({ kind, index }) {
    return /** @type {HTMLElement | undefined} */ (byId(`graph-${kind}s`).children[index]);
  }

  /** @param {GraphSketch} graph @param {Glance | null} glance @param {Selection | null} selection @param {string} estimate */
  draw(graph, glance, selection, estimate) {
    const isSelected = (/** @type {string} */ kind, /** @type {number} */ index) =>
      selection?.kind === kind && selection.index === index;
    const boxes = this.drawNodes(graph, glance, estimate);
    const courses = graph.edges.map((_, index) => course(graph, index, boxes, this.box));
    const hasUnitCosts = graph.edges.every(({ cost }) => cost === "1");
    this.area.classList.toggle("unit-costs", hasUnitCosts);
    const isDense = graph.edges.length > MOST_EDGES_A_NODE * graph.nodes.length;
    const lines = buttons("edge", graph.edges.length).map((label, index) => {
      const { from, to, cost } = graph.edges[index];
      const { d, middle, head } = courses[index];
      const [one, other] = [graph.nodes[from].name, graph.nodes[to].name];
      const follows = (/** @type {string} */ a, /** @type {string} */ b) =>
        glance?.path.some((name, at) => name === a && glance.path[at + 1] === b);
      const isOnPath = follows(one, other) || (!graph.directed && follows(other, one));
      label.textContent = cost;
      assign(label, { style: position(middle), "aria-label": `Edge from ${one} to ${other}, cost ${cost}` });
      const isFaint = isDense && edgeBetween(graph, to, from) < 0 && !isSelected("node", from);
      const look = `${isOnPath ? "route" : isFaint ? "faint" : ""} ${isSelected("edge", index) ? "selected" : ""}`;
      return svg("g", { class: look }, svg("path", { d }), graph.directed && svg("polygon", { points: head }));
    });
    fill(byId("graph-lines"), ...lines);
    if (this.hasDots) this.placeNames(boxes, courses, hasUnitCosts);
    for (const kind of ["node", "edge"])
      [...byId(`graph-${kind}s`).children].forEach((it, index) => (it.ariaPressed = String(isSelected(kind, index))));
  }

  /** @param {Box[]} nodes @param {Course[]} courses @param {boolean} hidesCosts */
  placeNames(nodes, courses, hidesCosts) {
    const names = /** @type {HTMLElement[]} */ ([...this.area.querySelectorAll(".name")]);
    const centres = placeLabels(nodes, names.map(halfOf), {
      costs: hidesCosts ? [] : courses.map((it) => ({ centre: it.middle, half: [11, 7] })),
      edgePoints: courses.flatMap(({ points }) => points),
      area: this.box,
    });
    centres.forEach(([x, y], index) => {
      const { centre } = nodes[index];
      names[index].style.translate = `calc(${x - centre[0]}px - 50%) calc(${y - centre[1]}px - 50%)`;
    });
  }

  /** @param {GraphSketch} graph @param {Glance | null} glance @param {string} estimate @returns {Box[]} */
  drawNodes(graph, glance, estimate) {
    const nodes = buttons("node", graph.nodes.length);
    nodes.forEach((element, index) => this.drawNode(element, graph, index, glance, estimate));
    return nodes.map((element, index) => ({
      centre: this.pointOf(graph.nodes[index]),
      half: halfOf(element),
      isRound: this.hasDots,
    }));
  }

  /** @param {HTMLElement} element @param {GraphSketch} graph @param {number} index @param {Glance | null} glance @param {string} estimate */
  drawNode(element, graph, index, glance, estimate) {
    const node = graph.nodes[index];
    const order = (glance?.expanded.indexOf(node.name) ?? -1) + 1;
    const standing = glance?.path.includes(node.name)
      ? "path"
      : order
        ? "closed"
        : glance?.open.includes(node.name)
          ? "open"
          : "";
    const role = [index === graph.start && "start", graph.goals.includes(index) && "goal"].filter(Boolean).join(", ");
    const h = estimate in node.estimates ? `${estimate} = ${node.estimates[estimate]}` : "";
    // The parts ignore the pointer, so that a finger on one is not lost when it is replaced.
    fill(
      assign(element, { class: `node ${standing}`, style: position(this.pointOf(node)) }),
      html(
        "span",
        { class: "name" },
        html("b", {}, node.name),
        h && html("small", {}, ` ${h}`),
        role && html("span", { class: "role" }, ` ${role}`),
      ),
      order > 0 && html("span", { class: "order" }, html("span", { class: "unseen" }, " expansion "), String(order)),
    );
  }

  /** The line that follows the pointer while two nodes are being joined. @param {Point[]} ends None, to take it away. */
  showJoining(...ends) {
    byId("graph-joining").setAttribute("points", ends.join(" "));
  }
}

/** @param {"node" | "edge"} kind @param {number} count */
function buttons(kind, count) {
  const list = byId(`graph-${kind}s`);
  while (list.children.length > count) list.lastChild?.remove();
  for (let index = list.children.length; index < count; index++)
    list.append(html("button", { type: "button", class: kind, "data-kind": kind, "data-index": index }));
  return /** @type {HTMLElement[]} */ ([...list.children]);
}

/** @param {Point} point */
const position = ([x, y]) => `left: ${x}px; top: ${y}px`;

/** @param {HTMLElement} element @returns {Point} */
const halfOf = (element) => [element.offsetWidth / 2 + 2, element.offsetHeight / 2 + 2];
