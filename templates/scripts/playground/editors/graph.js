// Builds a graph, by pointer or by keyboard.

import { byId, field, onClick } from "../../shared/dom.js";
import { edgeBetween, joined, withNewNode, withNode, withoutEdge, withoutNode } from "../model/graph.js";
import { preventFling } from "./fling.js";
import { GraphDrawing } from "./graph-drawing.js";
import { connectForm, showForm } from "./graph-form.js";
import { Sketcher } from "./sketcher.js";

/** @import { GraphSketch } from "../model/graph.js" */
/** @import { Store } from "../model/store.js" */
/** @import { Glance } from "../views/edit.js" */
/** @import { Point, Selection } from "./graph-drawing.js" */

/** In pixels. @type {Record<string, Point>} */
const STEPS = { ArrowLeft: [-16, 0], ArrowRight: [16, 0], ArrowUp: [0, -16], ArrowDown: [0, 16] };
/** A pointer that moves fewer pixels has only pressed. A finger is less steady than a mouse. */
const LEAST_DRAG = { finger: 12, mouse: 6 };

/** @param {EventTarget | null} target @returns {Selection | null} */
function selectionAt(target) {
  const { kind, index } = (target instanceof HTMLElement && target.dataset) || {};
  return kind === "node" || kind === "edge" ? { kind, index: Number(index) } : null;
}

export class GraphEditor {
  showsSearch = true;
  hasGoalText = false;

  /** @param {Store} store */
  constructor(store) {
    /** @type {Sketcher<GraphSketch>} */
    this.sketcher = new Sketcher(store, "graph", () => this.draw());
    this.drawing = new GraphDrawing();
    /** @type {Glance | null} */
    this.glance = null;
    /** @type {Selection | null} */
    this.selection = null;
    this.isJoining = false;
    /** @type {{node: number, from: Point, hasMoved: boolean} | null} */
    this.drag = null;
    /** The reading that the drawing was last fitted to. @type {unknown} */
    this.fitted = null;
    const { area } = this.drawing;
    area.addEventListener("pointerdown", (event) => this.beginDrag(event));
    area.addEventListener("pointermove", (event) => this.continueDrag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      area.addEventListener(type, (event) => this.endDrag(event));
    preventFling(area, () => Boolean(this.drag?.hasMoved));
    area.addEventListener("click", (event) => this.press(selectionAt(event.target), event.detail === 0));
    area.addEventListener("dblclick", (event) => selectionAt(event.target) || this.addNode(this.pointOf(event)));
    area.addEventListener("keydown", (event) => this.onKey(event));
    new ResizeObserver(() => area.clientWidth > 0 && this.draw()).observe(area);
    onClick("add-node", () => this.addNode(this.drawing.freePoint()));
    onClick("join", () => this.setJoining(!this.isJoining));
    onClick("directed", () => this.edit((graph) => ({ ...graph, directed: field("directed").checked })));
    connectForm(this);
  }

  /** The name of the estimate that is shown. */
  get estimate() {
    const { heuristic = "h" } = this.sketcher.store.lastReading.settled;
    return heuristic in (this.sketcher.sketch?.nodes[0]?.estimates ?? {}) ? heuristic : "h";
  }

  /** @param {Glance | null} glance */
  show(glance) {
    this.glance = glance;
    this.sketcher.follow();
    this.draw();
  }

  leave() {
    [this.selection, this.isJoining] = [null, false];
  }

  takeProblem() {
    this.sketcher.takeProblem();
  }

  draw() {
    const { sketch: graph, store, isOwnText } = this.sketcher;
    const { reading, lastReading } = store;
    const { drawing, selection } = this;
    drawing.area.hidden = !graph;
    byId("graph-too-large").hidden = graph !== null || lastReading.error !== undefined || !reading;
    if (!graph || drawing.area.clientWidth === 0) return;
    const isFromElsewhere = !isOwnText && this.fitted !== lastReading.graph;
    if (selection && (isFromElsewhere || !graph[`${selection.kind}s`][selection.index])) this.selection = null;
    drawing.area.classList.toggle("unread", !lastReading.graph);
    drawing.fit(graph, isFromElsewhere, this.estimate);
    this.fitted = lastReading.graph;
    drawing.draw(graph, this.glance, this.selection, this.estimate);
    field("directed").checked = graph.directed;
    byId("join").ariaPressed = String(this.isJoining);
    showForm(this, graph);
  }

  /** @param {(graph: GraphSketch) => GraphSketch} change @param {unknown} [group] */
  edit(change, group) {
    const { sketcher } = this;
    if (sketcher.sketch && sketcher.canEdit) sketcher.change(change(sketcher.sketch), group);
  }

  /** @param {Selection | null} selection */
  select(selection) {
    // A half-typed field belongs to what was selected before.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    this.selection = this.sketcher.canEdit ? selection : null;
    this.draw();
  }

  focusSelection() {
    if (this.selection) this.drawing.buttonOf(this.selection)?.focus();
  }

  /** @param {boolean} isJoining */
  setJoining(isJoining) {
    this.isJoining = isJoining;
    this.select(null);
  }

  /** @param {Point} point */
  addNode(point) {
    this.isJoining = false;
    this.edit((graph) => withNewNode(graph, this.drawing.placeAt(point)));
    this.select({ kind: "node", index: (this.sketcher.sketch?.nodes.length ?? 1) - 1 });
    this.focusSelection();
  }

  deleteSelection() {
    const { selection } = this;
    if (!selection) return;
    this.selection = null;
    const isLastNode = selection.kind === "node" && this.sketcher.sketch?.nodes.length === 1;
    if (!isLastNode)
      this.edit((graph) => (selection.kind === "node" ? withoutNode : withoutEdge)(graph, selection.index));
    byId("add-node").focus();
  }

  /** @param {number} from @param {number} to @param {boolean} goesToCost Whether the cost is to be typed next. */
  join(from, to, goesToCost) {
    this.edit((graph) => joined(graph, from, to));
    const { sketch } = this.sketcher;
    this.select(sketch && { kind: "edge", index: edgeBetween(sketch, from, to) });
    if (goesToCost) field("edge-cost").select();
  }

  /** @param {Selection | null} pressed @param {boolean} isByKeyboard */
  press(pressed, isByKeyboard) {
    const { selection, drag } = this;
    this.drag = null;
    if (drag?.hasMoved && !isByKeyboard) return;
    const joins = this.isJoining && selection?.kind === "node" && pressed?.kind === "node";
    if (joins && selection.index !== pressed.index) return this.join(selection.index, pressed.index, !isTouch());
    this.select(joins ? null : pressed);
    if (isByKeyboard && this.selection && !(this.isJoining && pressed?.kind === "node"))
      field(pressed?.kind === "node" ? "node-name" : "edge-cost").select();
  }

  /** @param {MouseEvent} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.drawing.area.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {PointerEvent} event */
  beginDrag(event) {
    if (!event.isPrimary) return;
    const pressed = selectionAt(event.target);
    this.drag = null;
    if (pressed?.kind !== "node" || event.button > 0 || !this.sketcher.canEdit) return;
    this.drawing.buttonOf(pressed)?.setPointerCapture(event.pointerId);
    this.drag = { node: pressed.index, from: this.pointOf(event), hasMoved: false };
  }

  /** @param {PointerEvent} event */
  continueDrag(event) {
    const { drag, drawing, sketcher } = this;
    const point = this.pointOf(event);
    if (!drag || !event.isPrimary || !event.buttons || !sketcher.sketch) return;
    const least = event.pointerType === "touch" ? LEAST_DRAG.finger : LEAST_DRAG.mouse;
    drag.hasMoved ||= Math.hypot(point[0] - drag.from[0], point[1] - drag.from[1]) >= least;
    if (!drag.hasMoved) return;
    if (this.isJoining) drawing.showJoining(drawing.pointOf(sketcher.sketch.nodes[drag.node]), point);
    else sketcher.hold(withNode(sketcher.sketch, drag.node, drawing.placeAt(point)));
  }

  /** @param {PointerEvent} event */
  endDrag(event) {
    const { drag, sketcher } = this;
    if (!event.isPrimary) return;
    this.drawing.showJoining();
    if (!drag?.hasMoved || !sketcher.sketch) return;
    if (!this.isJoining) return sketcher.change(sketcher.sketch);
    const target = selectionAt(document.elementFromPoint(event.clientX, event.clientY));
    if (target?.kind === "node" && target.index !== drag.node) this.join(drag.node, target.index, !isTouch());
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const focused = selectionAt(event.target);
    const step = STEPS[event.key];
    if (event.key === "Escape") return this.setJoining(false);
    if (!focused || !this.sketcher.canEdit) return;
    if (event.key === "Delete" || event.key === "Backspace") {
      this.selection = focused;
      this.deleteSelection();
    } else if (step && focused.kind === "node") {
      event.preventDefault();
      this.edit((graph) => {
        const [x, y] = this.drawing.pointOf(graph.nodes[focused.index]);
        return withNode(graph, focused.index, this.drawing.placeAt([x + step[0], y + step[1]]));
      }, event.target);
    }
  }
}

/** On such a screen, a field with the focus would bring up a keyboard over the graph. */
const isTouch = () => matchMedia("(pointer: coarse)").matches;
