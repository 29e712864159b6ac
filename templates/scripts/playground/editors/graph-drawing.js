// Draws a graph, with a search over it. Nodes and costs are buttons, which keep their focus as the graph changes.

import { assign, byId, fill, html, svg } from "../../shared/dom.js";

/** @import { GraphSketch } from "../model/graph.js" */
/** @import { Glance } from "../views/edit.js" */

/** @typedef {[x: number, y: number]} Point In pixels. */
/** @typedef {{kind: "node" | "edge", index: number}} Selection */

const MARGIN = /** @type {Point} */ ([52, 38]);
/** How far apart two edges between the same nodes bend. */
const BEND = 44;
const LOOP_HEIGHT = 62;
/** A graph of more nodes is not squeezed to a phone's width, but scrolls. */
const MOST_NODES_SQUEEZED = 9;

export class GraphDrawing {
  constructor() {
    this.area = byId("graph");
    /** A node at x, y is drawn at `origin + scale * (x, -y)`, axis by axis. */
    this.frame = { origin: /** @type {Point} */ ([0, 0]), scale: /** @type {Point} */ ([1, 1]), size: "" };
  }

  get size() {
    return /** @type {Point} */ ([this.area.clientWidth, this.area.clientHeight]);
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

  /** Fits the graph to the area, if that has changed size or a node is out of sight. @param {GraphSketch} graph @param {boolean} isForced */
  fit({ nodes }, isForced) {
    if (isForced) this.area.classList.toggle("wide", nodes.length > MOST_NODES_SQUEEZED);
    const { size } = this;
    const isInSight = (/** @type {Point} */ point) => point.every((value, axis) => value > 0 && value < size[axis]);
    if (!isForced && this.frame.size === String(size) && nodes.every((node) => isInSight(this.pointOf(node)))) return;
    const values = [nodes.map(({ x }) => x), nodes.map(({ y }) => -y)];
    const [low, high] = [values.map((all) => Math.min(...all)), values.map((all) => Math.max(...all))];
    // A small graph leaves room for more nodes.
    const share = Math.min(1, 0.4 + nodes.length * 0.07 + (size[0] < 500 ? 0.25 : 0));
    const most = size.map((length, axis) => (share * (length - 2 * MARGIN[axis])) / (high[axis] - low[axis]));
    const least = Math.min(...most);
    const scale = /** @type {Point} */ (most.map((own) => (Number.isFinite(least) ? Math.min(own, least * 1.6) : 1)));
    const origin = size.map((length, axis) => (length - scale[axis] * (low[axis] + high[axis])) / 2);
    this.frame = { origin: /** @type {Point} */ (origin), scale, size: String(size) };
  }

  /** The point in sight that is furthest from every node and cost. @returns {Point} */
  freePoint() {
    const taken = [...this.area.querySelectorAll("button")].map((it) => [it.offsetLeft, it.offsetTop]);
    const { scrollLeft, clientWidth } = /** @type {HTMLElement} */ (this.area.parentElement);
    const candidates = Array.from({ length: 63 }, (_, index) => {
      const x = scrollLeft + MARGIN[0] + ((clientWidth - 2 * MARGIN[0]) * ((index % 9) + 0.5)) / 9;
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
    const nodes = buttons("node", graph.nodes.length);
    nodes.forEach((element, index) => this.drawNode(element, graph, index, glance, estimate));
    const halves = nodes.map((node) => /** @type {Point} */ ([node.offsetWidth / 2 + 2, node.offsetHeight / 2 + 2]));
    const lines = buttons("edge", graph.edges.length).map((label, index) => {
      const { from, to, cost } = graph.edges[index];
      const { d, middle, head } = this.course(graph, index, halves);
      const [one, other] = [graph.nodes[from].name, graph.nodes[to].name];
      const follows = (/** @type {string} */ a, /** @type {string} */ b) =>
        glance?.path.some((name, at) => name === a && glance.path[at + 1] === b);
      const isOnPath = follows(one, other) || (!graph.directed && follows(other, one));
      label.textContent = cost;
      assign(label, { style: position(middle), "aria-label": `Edge from ${one} to ${other}, cost ${cost}` });
      const look = `${isOnPath ? "route" : ""} ${isSelected("edge", index) ? "selected" : ""}`;
      return svg("g", { class: look }, svg("path", { d }), graph.directed && svg("polygon", { points: head }));
    });
    fill(byId("graph-lines"), ...lines);
    for (const kind of ["node", "edge"])
      [...byId(`graph-${kind}s`).children].forEach((it, index) => (it.ariaPressed = String(isSelected(kind, index))));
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
      html("b", {}, node.name),
      h && html("small", {}, ` ${h}`),
      role && html("span", { class: "role" }, ` ${role}`),
      order > 0 && html("span", { class: "order" }, html("span", { class: "unseen" }, " expansion "), String(order)),
    );
  }

  /** An edge's line, the place for its cost, and its arrowhead. @param {GraphSketch} graph @param {number} index @param {Point[]} halves Half the size of each node. */
  course({ nodes, edges }, index, halves) {
    const { from, to } = edges[index];
    const [start, end] = [this.pointOf(nodes[from]), this.pointOf(nodes[to])];
    const alike = edges.filter(
      (edge) => (edge.from === from && edge.to === to) || (edge.from === to && edge.to === from),
    );
    const place = alike.indexOf(edges[index]);
    if (from === to) {
      const [[x, y], height] = [[start[0], start[1] - halves[from][1]], LOOP_HEIGHT * (1 + place * 0.5)];
      const d = `M${x - 8} ${y}C${x - 34} ${y - height} ${x + 34} ${y - height} ${x + 8} ${y}`;
      return {
        d,
        middle: /** @type {Point} */ ([x, y - height * 0.75]),
        head: arrowhead([x + 34, y - height], [x + 8, y]),
      };
    }
    const bend =
      ((place - (alike.length - 1) / 2) * BEND * (from < to ? 1 : -1)) /
      (Math.hypot(end[0] - start[0], end[1] - start[1]) || 1);
    const control = between(start, end, 0.5);
    control[0] -= (end[1] - start[1]) * bend;
    control[1] += (end[0] - start[0]) * bend;
    const [tail, tip] = [onRim(start, halves[from], control), onRim(end, halves[to], control)];
    const pull = bend ? control : between(tail, tip, 0.5);
    return {
      d: `M${tail}Q${pull} ${tip}`,
      middle: between(between(tail, tip, 0.5), pull, 0.5),
      head: arrowhead(pull, tip),
    };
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

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
const between = (from, to, share) => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

/** Where the line from a node's centre leaves it. @param {Point} centre @param {Point} half @param {Point} towards */
const onRim = (centre, half, towards) =>
  between(centre, towards, Math.min(1, ...half.map((reach, axis) => reach / Math.abs(towards[axis] - centre[axis]))));

/** @param {Point} from @param {Point} tip */
function arrowhead(from, tip) {
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  const barb = (/** @type {number} */ turn) => [
    tip[0] + 15 * Math.cos(angle + turn),
    tip[1] + 15 * Math.sin(angle + turn),
  ];
  return [tip, barb(0.4), barb(-0.4)].join(" ");
}
