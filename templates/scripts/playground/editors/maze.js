// Draws on a maze, by pointer or by keyboard.

import { byId, field, onClick } from "../../shared/dom.js";
import { menu, setValue } from "../controls.js";
import { WALL, cellAt, cellsBetween, painted, placeOf, resized, rowsOf, withGoal, withStart } from "../model/maze.js";
import { preventFling } from "./fling.js";
import { drawMaze } from "./maze-drawing.js";
import { Sketcher } from "./sketcher.js";

/** @import { MazeSketch } from "../model/maze.js" */
/** @import { Store } from "../model/store.js" */
/** @import { Glance } from "../views/edit.js" */

/** @typedef {(maze: MazeSketch, cells: number[]) => MazeSketch} Stroke What one drag does to the cells that it crosses. */

const TOOLS = ["wall", "costly", "erase", "start", "goal"];
/** @type {Record<string, [rows: number, cols: number]>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const [FEWEST, MOST] = [2, 80];

export class MazeEditor {
  showsSearch = true;
  hasGoalText = false;

  /** @param {Store} store */
  constructor(store) {
    /** @type {Sketcher<MazeSketch>} */
    this.sketcher = new Sketcher(store, "grid", () => this.draw());
    /** @type {Glance | null} */
    this.glance = null;
    this.tool = TOOLS[0];
    this.cursor = 0;
    /** @type {Stroke | null} */
    this.stroke = null;
    this.area = byId("maze");
    for (const tool of TOOLS) onClick(`tool-${tool}`, () => this.choose(tool));
    byId("ground-cost").addEventListener("change", () => this.choose("costly"));
    for (const id of ["rows", "cols"]) byId(id).addEventListener("change", () => this.resize());
    onClick("clear-maze", () => this.edit((maze) => painted(maze, [...maze.costs.keys()], 1)));
    this.area.addEventListener("pointerdown", (event) => this.onPointer(event, true));
    this.area.addEventListener("pointermove", (event) => this.stroke && event.buttons && this.onPointer(event, false));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      this.area.addEventListener(type, ({ isPrimary }) => isPrimary && this.leave());
    preventFling(this.area, () => this.stroke !== null && this.sketcher.canEdit);
    this.area.addEventListener("blur", () => this.leave());
    this.area.addEventListener("keydown", (event) => this.onKey(event));
    this.choose(this.tool);
  }

  /** @param {Glance | null} glance */
  show(glance) {
    this.glance = glance;
    this.sketcher.follow();
    this.draw();
  }

  leave() {
    this.stroke = null;
  }

  takeProblem() {
    this.sketcher.takeProblem();
  }

  draw() {
    const { sketch: maze, store } = this.sketcher;
    this.area.hidden = !maze;
    byId("maze-too-large").hidden = maze !== null || store.lastReading.error !== undefined || !store.reading;
    if (!maze) return;
    this.cursor = Math.min(this.cursor, maze.costs.length - 1);
    this.area.classList.toggle("unread", !store.lastReading.grid);
    this.area.classList.toggle("fixed", store.isFixed("problem"));
    this.area.style.setProperty("--shape", String(maze.cols / rowsOf(maze)));
    drawMaze(this.area.children[0], maze, this.glance, this.cursor);
    for (const [id, count] of Object.entries({ rows: rowsOf(maze), cols: maze.cols }))
      if (document.activeElement !== byId(id)) setValue(field(id), String(count));
  }

  /** @param {string} chosen */
  choose(chosen) {
    this.tool = chosen;
    for (const tool of TOOLS) byId(`tool-${tool}`).ariaPressed = String(tool === chosen);
  }

  /** @param {(maze: MazeSketch) => MazeSketch} change @param {unknown} [group] */
  edit(change, group) {
    const { sketcher } = this;
    if (sketcher.sketch && sketcher.canEdit) sketcher.change(change(sketcher.sketch), group);
  }

  resize() {
    this.edit((maze) => {
      const [rows, cols] = Object.entries({ rows: rowsOf(maze), cols: maze.cols }).map(([id, now]) => {
        const count = Math.max(FEWEST, Math.min(Math.max(MOST, now), Math.round(field(id).valueAsNumber || now)));
        field(id).value = String(count);
        return count;
      });
      return resized(maze, rows, cols);
    });
  }

  /**
   * An end is dragged whatever the tool, and a drag that begins on what the tool would draw rubs out instead.
   * @param {MazeSketch} maze
   * @param {number} cell
   * @returns {Stroke}
   */
  strokeFrom({ start, goals, costs }, cell) {
    const tool = cell === start ? "start" : goals.includes(cell) ? "goal" : this.tool;
    // An end that is dragged over a wall waits beside it.
    const place = (/** @type {MazeSketch} */ maze, /** @type {number[]} */ cells) =>
      cells.findLast((it) => it === cell || maze.costs[it] !== WALL) ?? maze.start ?? cell;
    if (tool === "start") return (maze, cells) => withStart(maze, place(maze, cells));
    if (tool === "goal") return (maze, cells) => withGoal(maze, Math.max(0, goals.indexOf(cell)), place(maze, cells));
    const cost = tool === "wall" ? WALL : tool === "costly" ? Number(menu("ground-cost").value) : 1;
    return (maze, cells) => painted(maze, cells, costs[cell] === cost ? 1 : cost);
  }

  /** Moves the cursor, and carries on any stroke. @param {MazeSketch} maze @param {number} cell */
  moveTo(maze, cell) {
    const { stroke } = this;
    const cells = cellsBetween(maze, this.cursor, cell);
    this.cursor = cell;
    if (stroke) this.edit((now) => stroke(now, cells), stroke);
  }

  /** @param {PointerEvent} event @param {boolean} isFirst */
  onPointer(event, isFirst) {
    const maze = this.sketcher.sketch;
    if (!maze || !event.isPrimary || event.button > 0) return;
    const { left, top, width, height } = this.area.children[0].getBoundingClientRect();
    const row = Math.floor(((event.clientY - top) / height) * rowsOf(maze));
    const cell = cellAt(maze, row, Math.floor(((event.clientX - left) / width) * maze.cols));
    if (isFirst) {
      this.area.setPointerCapture(event.pointerId);
      [this.cursor, this.stroke] = [cell, this.strokeFrom(maze, cell)];
    }
    if (isFirst || cell !== this.cursor) this.moveTo(maze, cell);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const maze = this.sketcher.sketch;
    const [step, isPress] = [STEPS[event.key], event.key === " " || event.key === "Enter"];
    if (!maze || !(step || isPress)) return;
    event.preventDefault();
    if (isPress) this.stroke = this.strokeFrom(maze, this.cursor);
    else this.stroke = event.shiftKey ? (this.stroke ?? this.strokeFrom(maze, this.cursor)) : null;
    const { row, col } = placeOf(maze, this.cursor);
    this.moveTo(maze, step ? cellAt(maze, row + step[0], col + step[1]) : this.cursor);
    this.draw();
    this.announce();
  }

  announce() {
    const { cursor } = this;
    const maze = this.sketcher.sketch;
    if (!maze) return;
    const [{ row, col }, cost] = [placeOf(maze, cursor), maze.costs[cursor]];
    const ground = cost === WALL ? "wall" : cost === 1 ? "free" : `costs ${cost}`;
    const what = cursor === maze.start ? "start" : maze.goals.includes(cursor) ? "goal" : ground;
    byId("maze-cell").textContent = `Row ${row}, column ${col}: ${what}`;
  }
}
