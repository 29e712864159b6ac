// The maze as a panel: it is panned and zoomed, and tells of the cell that is pointed at.

import { byId, fill, html } from "../../../shared/dom.js";
import { PanZoom } from "../../panels/pan-zoom.js";
import { nodeLink } from "../../prose.js";
import { isQuizzing } from "../../modes.js";
import { readColours } from "./colours.js";
import { MazePainter } from "./painter.js";
import { Shading } from "./shading.js";

/** @import { MazeCells } from "../../model/maze-cells.js" */
/** @import { Snapshot } from "../../model/snapshot.js" */

/** The width of a cell at a scale of 1. */
const CELL = 40;
/** Room around the maze for what is drawn on its outer cells. */
const MARGIN = 0.012;
/** @type {Record<string, [rows: number, cols: number]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class MazeView {
  /** @param {HTMLElement} frame @param {MazeCells} cells */
  constructor(frame, cells) {
    this.cells = cells;
    this.canvas = /** @type {HTMLCanvasElement} */ (frame.querySelector("canvas"));
    this.colours = readColours(this.canvas);
    this.shading = new Shading(cells, this.colours);
    /** @type {Snapshot | null} */
    this.now = null;
    /** The cell that is pointed at, or -1. */
    this.pointed = -1;
    this.hint = [...byId("readout").childNodes];
    this.panZoom = new PanZoom(this.canvas, 0, 2.2, () => this.paint());
    this.listen();
  }

  listen() {
    const { canvas } = this;
    canvas.addEventListener(
      "pointermove",
      (event) => event.pointerType !== "touch" && this.point(this.cellUnder(event)),
    );
    canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.point(-1));
    // A click must not take the arrow keys from the steps.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("click", (event) => {
      // A finger's first tap only points.
      const cell = this.cellUnder(event);
      if (cell !== this.pointed && !isQuizzing()) event.stopPropagation();
      this.point(cell);
    });
    canvas.addEventListener("focus", () => this.moveTo(this.cells.ofNode[Math.max(0, this.now?.focus ?? 0)]));
    canvas.addEventListener("blur", () => this.point(-1));
    canvas.addEventListener("keydown", (event) => this.press(event));
    const recolour = () => {
      this.colours = readColours(canvas);
      this.shading = new Shading(this.cells, this.colours);
      if (this.now) this.show(this.now);
    };
    new MutationObserver(recolour).observe(document.documentElement, { attributeFilter: ["data-theme"] });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { rows, cols } = this.cells;
    const { row, col } = this.cells.placeOf(Math.max(0, this.pointed));
    if (event.key in ARROWS) {
      const [down, right] = ARROWS[event.key].map((move) => move * (event.shiftKey ? 10 : 1));
      this.moveTo(Math.max(0, Math.min(rows - 1, row + down)) * cols + Math.max(0, Math.min(cols - 1, col + right)));
    } else if (event.key === "Enter") this.canvas.parentElement?.click();
    else if (event.key === "Escape") this.canvas.blur();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  cellUnder(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, scale } = this.panZoom.view;
    const [col, row] = [event.x - left - x, event.y - top - y].map((length) => Math.floor(length / scale / CELL));
    return row >= 0 && col >= 0 && row < this.cells.rows && col < this.cells.cols ? row * this.cells.cols + col : -1;
  }

  /** @param {Snapshot} now */
  show(now) {
    this.now = now;
    this.shading.update(now);
    this.tell();
    this.follow(this.cells.ofNode[Math.max(0, now.focus)]);
  }

  /** Keeps a cell in sight when the maze is enlarged. @param {number} cell */
  follow(cell) {
    const { rows, cols } = this.cells;
    const { row, col } = this.cells.placeOf(cell);
    const margin = MARGIN * CELL * Math.max(rows, cols);
    const whole = { x: -margin, y: -margin, width: cols * CELL + 2 * margin, height: rows * CELL + 2 * margin };
    const view = this.panZoom.view;
    this.panZoom.follow(whole, { x: col * CELL, y: row * CELL, width: CELL, height: CELL }, true);
    if (view === this.panZoom.view) this.paint();
  }

  paint() {
    const { x, y, scale } = this.panZoom.view;
    const painter = new MazePainter(this.canvas, this.cells, this.colours, { x, y, pitch: scale * CELL });
    if (this.now) painter.paint(this.now, this.shading.canvas, this.pointed);
  }

  /** @param {number} state */
  pointAt(state) {
    if (state >= 0) this.moveTo(this.cells.ofState[state]);
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.point(cell);
    this.follow(cell);
  }

  /** @param {number} cell */
  point(cell) {
    if (cell === this.pointed) return;
    this.pointed = cell;
    this.tell();
    this.paint();
  }

  /** Tells of the cell that is pointed at, and makes a click on the maze a click on its node. */
  tell() {
    const { now, cells, pointed } = this;
    const nodes = now && pointed >= 0 ? cells.nodesOn(now, pointed) : [];
    this.canvas.parentElement?.setAttribute("data-node", String(nodes[0] ?? -1));
    if (!now || pointed < 0) return void fill(byId("readout"), ...this.hint);
    const { row, col } = cells.placeOf(pointed);
    const cost = cells.costs[pointed];
    const told = nodes.slice(0, 2).flatMap((node) => describe(now, node));
    fill(
      byId("readout"),
      html("b", {}, `${row},${col}`),
      cost > 1 ? ` costs ${cost} to enter. ` : cost ? " " : " is a wall.",
      ...(told.length > 0 || !cost ? told : [`${cost > 1 ? "It " : ""}has no node now.`]),
    );
  }
}

/** @param {Snapshot} now @param {number} node */
function describe(now, node) {
  const { recording } = now;
  const { facts, parents } = recording;
  const { tone, word } = now.standingOf(node);
  const figures = recording
    .figuresOf(node, now.time)
    .columns.map((figure, index) => `${facts.figureTitles[index]}\u00a0=\u00a0${figure}`);
  const standing = (tone !== "open" && word.replace("#", "expansion ")) || facts.words.isOpen;
  const parent =
    parents[node] < 0 ? ["no parent"] : [`parent ${recording.nameOf(parents[node])}\u00a0`, nodeLink(parents[node])];
  return [nodeLink(node), `, ${standing}: ${figures.join(", ")}, `, ...parent, ". "];
}
