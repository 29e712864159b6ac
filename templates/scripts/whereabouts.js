// Marks where the search is on the figures that were drawn beforehand: the graph, and the plots.

import { assign, byId, svg } from "./dom.js";

/** @import { Recording } from "./recording.js" */
/** @import { Snapshot } from "./snapshot.js" */

const TONES_BY_IMPORTANCE = ["", "dropped", "closed", "open", "path", "expanding"];

/** @param {Snapshot} now */
export function markMap(now) {
  const { recording } = now;
  const { map, states } = recording.facts;
  if (!map) return;
  const vertices = new Map(map.vertices.map((name, vertex) => [name, vertex]));
  const vertexOf = (/** @type {number} */ node) => vertices.get(states[recording.stateOf(node)]) ?? -1;
  /** The node that speaks for each vertex, as it may have several. @type {Map<number, {node: number, tone: string}>} */
  const standings = new Map();
  for (const node of [...now.expanded.slice(-2000), ...now.open.subarray(0, 2000), ...now.onPath]) {
    const { tone } = now.standingOf(node);
    const known = standings.get(vertexOf(node))?.tone ?? "";
    if (TONES_BY_IMPORTANCE.indexOf(tone) > TONES_BY_IMPORTANCE.indexOf(known))
      standings.set(vertexOf(node), { node, tone });
  }
  const moves = new Set(
    [...now.onPath]
      .slice(1)
      .map(
        (node) =>
          `${vertexOf(recording.parents[node])} ${vertexOf(node)} ${recording.cardAt(recording.born[node]).edge}`,
      ),
  );
  byId("map")
    .querySelectorAll("[data-vertex]")
    .forEach((element, vertex) => {
      assign(element, { class: standings.get(vertex)?.tone ?? "", "data-node": standings.get(vertex)?.node ?? -1 });
    });
  byId("map")
    .querySelectorAll("[data-edge]")
    .forEach((element, edge) => {
      const [from, to, cost] = map.edges[edge];
      const isTaken = moves.has(`${from} ${to} ${cost}`) || (!map.directed && moves.has(`${to} ${from} ${cost}`));
      assign(element, { class: isTaken ? now.pathTone : "" });
    });
}

export class Plots {
  /** @param {Recording} recording @param {(step: number) => void} goToStep */
  constructor(recording, goToStep) {
    this.recording = recording;
    this.areas = [recording.facts.plots.f, recording.facts.plots.open];
    /** The curves run from expansion 1 to the last. */
    this.span = Math.max(1, recording.lastStep - 2);
    const charts = [...byId("plots").querySelectorAll("svg")];
    this.cursors = charts.map((chart, index) => chart.appendChild(svg(index < 2 ? "path" : "rect", { class: "here" })));
    this.areas.forEach(([[left], [width]], index) => {
      charts[index].addEventListener("click", (event) => {
        const { x } = new DOMPoint(event.x, event.y).matrixTransform(charts[index].getScreenCTM()?.inverse());
        goToStep(1 + Math.round(((x - left) / width) * this.span));
      });
    });
  }

  /** @param {Snapshot} now */
  show({ position: { step } }) {
    const share = Math.max(0, Math.min(1, (step - 1) / this.span));
    this.areas.forEach(([[left, top], [width, height]], index) =>
      assign(this.cursors[index], { d: `M${left + share * width} ${top}v${height}` }),
    );
    const [[x, y], [width, height]] = this.recording.facts.plots.cells[this.recording.cells[step - 1]] ?? [
      [0, 0],
      [0, 0],
    ];
    assign(this.cursors[2], { x, y, width, height });
  }
}
