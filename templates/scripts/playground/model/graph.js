// A graph as it is drawn, and the changes that can be made to it. Numbers stay text, for the engine to read.

/** @typedef {{name: string, x: number, y: number, estimates: Record<string, string>}} GraphNode y grows upwards. */
/** @typedef {{from: number, to: number, cost: string, action: string | null}} GraphEdge */
/**
 * @typedef {object} GraphSketch
 * @property {boolean} directed
 * @property {GraphNode[]} nodes
 * @property {GraphEdge[]} edges
 * @property {number | null} start
 * @property {number[]} goals
 */

/** @param {GraphSketch} graph */
function freshName({ nodes }) {
  for (let number = 0; ; number++) {
    const name = `${String.fromCharCode(65 + (number % 26))}${Math.floor(number / 26) || ""}`;
    if (nodes.every((node) => node.name !== name)) return name;
  }
}

/** @param {GraphSketch} graph @param {{x: number, y: number}} place @returns {GraphSketch} */
export function withNewNode(graph, place) {
  const estimates = Object.fromEntries(Object.keys(graph.nodes[0]?.estimates ?? {}).map((name) => [name, "0"]));
  return { ...graph, nodes: [...graph.nodes, { name: freshName(graph), ...place, estimates }] };
}

/** @param {GraphSketch} graph @param {number} node @param {Partial<GraphNode>} changes @returns {GraphSketch} */
export const withNode = (graph, node, changes) => ({
  ...graph,
  nodes: graph.nodes.with(node, { ...graph.nodes[node], ...changes }),
});

/**
 * Nodes that had no such estimate get 0.
 * @param {GraphSketch} graph @param {number} node @param {string} name @param {string} value @returns {GraphSketch}
 */
export const withEstimate = (graph, node, name, value) => ({
  ...graph,
  nodes: graph.nodes.map((it, index) => ({
    ...it,
    estimates: { ...it.estimates, [name]: index === node ? value : (it.estimates[name] ?? "0") },
  })),
});

/** @param {GraphSketch} graph @param {number} node @returns {GraphSketch} */
export function withoutNode(graph, node) {
  const renumbered = (/** @type {number} */ other) => (other > node ? other - 1 : other);
  const edges = graph.edges.filter(({ from, to }) => from !== node && to !== node);
  return {
    ...graph,
    nodes: graph.nodes.toSpliced(node, 1),
    edges: edges.map((edge) => ({ ...edge, from: renumbered(edge.from), to: renumbered(edge.to) })),
    start: graph.start === null || graph.start === node ? null : renumbered(graph.start),
    goals: graph.goals.filter((goal) => goal !== node).map(renumbered),
  };
}

/** @param {GraphSketch} graph @param {number} node @returns {GraphSketch} */
export const withGoalToggled = (graph, node) => ({
  ...graph,
  goals: graph.goals.includes(node) ? graph.goals.filter((goal) => goal !== node) : [...graph.goals, node],
});

/** The number of an edge that leads from one node to the other, or -1. @param {GraphSketch} graph @param {number} from @param {number} to */
export const edgeBetween = ({ edges, directed }, from, to) =>
  edges.findIndex(
    (edge) => (edge.from === from && edge.to === to) || (!directed && edge.from === to && edge.to === from),
  );

/** @param {GraphSketch} graph @param {number} from @param {number} to @returns {GraphSketch} */
export const joined = (graph, from, to) =>
  edgeBetween(graph, from, to) >= 0
    ? graph
    : { ...graph, edges: [...graph.edges, { from, to, cost: "1", action: null }] };

/** @param {GraphSketch} graph @param {number} edge @param {Partial<GraphEdge>} changes @returns {GraphSketch} */
export const withEdge = (graph, edge, changes) => ({
  ...graph,
  edges: graph.edges.with(edge, { ...graph.edges[edge], ...changes }),
});

/** @param {GraphSketch} graph @param {number} edge @returns {GraphSketch} */
export const withoutEdge = (graph, edge) => ({ ...graph, edges: graph.edges.toSpliced(edge, 1) });
