// The fields for the node or the edge that is selected.

import { byId, field, onClick } from "../../shared/dom.js";
import { setValue } from "../controls.js";
import { withEdge, withEstimate, withGoalToggled, withNode } from "../model/graph.js";

/** @import { GraphSketch } from "../model/graph.js" */
/** @import { GraphEditor } from "./graph.js" */

/** @param {GraphEditor} editor */
export function connectForm(editor) {
  /** @param {(graph: GraphSketch, index: number) => GraphSketch} change */
  const changeSelected = (change) =>
    editor.edit((graph) => (editor.selection ? change(graph, editor.selection.index) : graph));
  /** @param {string} id @param {(graph: GraphSketch, index: number, value: string) => GraphSketch} change */
  const onEntry = (id, change) => {
    byId(id).addEventListener("change", () =>
      changeSelected((graph, index) => change(graph, index, field(id).value.trim())),
    );
    byId(id).addEventListener("keydown", ({ key }) => key === "Enter" && setTimeout(() => editor.focusSelection()));
  };
  onEntry("node-name", (graph, node, name) => withNode(graph, node, { name }));
  onEntry("node-h", (graph, node, value) => withEstimate(graph, node, editor.estimate, value || "0"));
  onEntry("edge-cost", (graph, edge, cost) => withEdge(graph, edge, { cost }));
  onClick("node-start", () => changeSelected((graph, start) => ({ ...graph, start })));
  onClick("node-goal", () => changeSelected(withGoalToggled));
  onClick("edge-reverse", () =>
    changeSelected((graph, edge) => withEdge(graph, edge, { from: graph.edges[edge].to, to: graph.edges[edge].from })),
  );
  for (const id of ["node-delete", "edge-delete"]) onClick(id, () => editor.deleteSelection());
}

/** @param {GraphEditor} editor @param {GraphSketch} graph */
export function showForm({ selection, estimate, isJoining }, graph) {
  const show = (/** @type {string} */ id, /** @type {string} */ value) =>
    document.activeElement === byId(id) || setValue(field(id), value);
  const kind = selection?.kind === "node" && isJoining ? undefined : selection?.kind;
  byId("node-form").hidden = kind !== "node";
  byId("edge-form").hidden = kind !== "edge";
  byId("graph-help").hidden = kind !== undefined;
  const lacking = graph.start === null ? "Start" : graph.goals.length === 0 && "Goal";
  byId("graph-help").textContent = !isJoining
    ? lacking
      ? `The search needs a ${lacking.toLowerCase()}. Press a node, and then ${lacking}.`
      : "Press a node or a cost to change it. Drag a node, or use the arrow keys, to move it."
    : selection
      ? `Now press the node that ${graph.nodes[selection.index]?.name} leads to.`
      : "Drag from one node to another, or press one and then the other.";
  if (selection?.kind === "node") {
    const { name, estimates } = graph.nodes[selection.index];
    show("node-name", name);
    show("node-h", estimates[estimate] ?? "");
    byId("node-h-name").textContent = estimate;
    byId("node-start").ariaPressed = String(graph.start === selection.index);
    byId("node-goal").ariaPressed = String(graph.goals.includes(selection.index));
  } else if (selection) {
    const { from, to, cost } = graph.edges[selection.index];
    show("edge-cost", cost);
    byId("edge-name").textContent = `${graph.nodes[from].name} ${graph.directed ? "→" : "–"} ${graph.nodes[to].name}`;
    byId("edge-reverse").hidden = !graph.directed;
  }
}
