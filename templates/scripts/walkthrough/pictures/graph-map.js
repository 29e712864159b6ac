// Marks where the search is on the drawing of a graph.

import { assign, byId } from "../../shared/dom.js";

/** @import { Snapshot } from "../model/snapshot.js" */

const TONES_BY_IMPORTANCE = ["", "dropped", "closed", "open", "path", "expanding"];

/** @param {Snapshot} now */
export function markGraph(now) {
  const { recording } = now;
  const { map } = recording.facts;
  if (!map) return;
  const vertices = new Map(map.vertices.map((name, vertex) => [name, vertex]));
  const vertexOf = (/** @type {number} */ node) => vertices.get(recording.nameOf(node)) ?? -1;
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
