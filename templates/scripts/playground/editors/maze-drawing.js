// Draws a maze, with a search over it. One unit is one cell.

import { fill, svg } from "../../shared/dom.js";
import { WALL, placeOf, rowsOf } from "../model/maze.js";

/** @import { MazeSketch } from "../model/maze.js" */
/** @import { Glance } from "../views/edit.js" */

const SHADES = 8;
/** In a larger maze, figures and the lines between cells would be too small to see. */
const MOST_CELLS_LETTERED = 2500;

/** @param {Element} element @param {MazeSketch} maze @param {Glance | null} glance @param {number} cursor */
export function drawMaze(element, maze, glance, cursor) {
  const { cols, costs, start, goals } = maze;
  const [rows, isLettered] = [rowsOf(maze), costs.length <= MOST_CELLS_LETTERED];
  const where = (/** @type {(cost: number) => boolean} */ test) =>
    costs.flatMap((cost, cell) => (test(cost) ? [cell] : []));
  const costly = where((cost) => cost > 1);
  element.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
  fill(
    element,
    ...(glance ? shading(maze, glance) : []),
    squares(maze, costly, { class: "costly" }),
    glance && squares(maze, cellsOf(maze, glance.open), { class: "waiting" }, 0.12),
    isLettered && svg("path", { class: "lines", d: lines(rows, cols) }),
    squares(
      maze,
      where((cost) => cost === WALL),
      { class: "wall" },
    ),
    glance && path(maze, glance.path),
    ...(isLettered ? costly.map((cell) => letter(maze, cell, String(costs[cell]), "cost")) : []),
    ...(start === null ? [] : end(maze, start, "S")),
    ...goals.flatMap((goal) => end(maze, goal, "G")),
    squares(maze, [cursor], { class: "cursor" }, 0.05),
  );
}

/** The cells that a log spells so. @param {MazeSketch} maze @param {string[]} states */
const cellsOf = ({ cols }, states) =>
  states.map((state) => state.split(",").map(Number)).flatMap(([row, col]) => (col < cols ? [row * cols + col] : []));

/** @param {MazeSketch} maze @param {Glance} glance */
function shading(maze, glance) {
  const expanded = cellsOf(maze, glance.expanded);
  return Array.from({ length: SHADES }, (_, shade) => {
    const [from, to] = [shade, shade + 1].map((share) => Math.round((expanded.length * share) / SHADES));
    return squares(maze, expanded.slice(from, to), { class: "expanded", style: `fill: var(--visited${shade})` });
  });
}

/** @param {MazeSketch} maze @param {number[]} cells @param {Record<string, string | number>} attributes */
function squares(maze, cells, attributes, inset = 0) {
  const side = 1 - 2 * inset;
  const square = (/** @type {number} */ cell) => {
    const { row, col } = placeOf(maze, cell);
    return `M${col + inset} ${row + inset}h${side}v${side}h${-side}z`;
  };
  return svg("path", { ...attributes, d: cells.map(square).join("") });
}

/** @param {number} rows @param {number} cols */
const lines = (rows, cols) =>
  [
    ...Array.from({ length: rows - 1 }, (_, row) => `M0 ${row + 1}H${cols}`),
    ...Array.from({ length: cols - 1 }, (_, col) => `M${col + 1} 0V${rows}`),
  ].join("");

/** @param {MazeSketch} maze @param {number} cell */
function centre(maze, cell) {
  const { row, col } = placeOf(maze, cell);
  return [col + 0.5, row + 0.5];
}

/** @param {MazeSketch} maze @param {string[]} states */
const path = (maze, states) =>
  svg("polyline", {
    class: "route",
    points: cellsOf(maze, states)
      .map((cell) => centre(maze, cell))
      .join(" "),
  });

/** Browsers will not set type below a least size, so it is scaled instead. @param {MazeSketch} maze @param {number} cell @param {string} text @param {string} look */
const letter = (maze, cell, text, look) =>
  svg("text", { class: look, transform: `translate(${centre(maze, cell)}) scale(0.03)` }, text);

/** @param {MazeSketch} maze @param {number} cell @param {string} mark */
function end(maze, cell, mark) {
  const [cx, cy] = centre(maze, cell);
  return [
    svg("circle", { class: `end ${mark}`, cx, cy, r: Math.max(0.44, maze.cols / 120) }),
    letter(maze, cell, mark, "mark"),
  ];
}
