// Draws a state as a cell of a maze.

import { readCell } from "../model/cell-spelling.js";
import { MazeCells } from "../model/maze-cells.js";
import { MazeView } from "./maze/view.js";
import { nameBoxes } from "./name-boxes.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Pictures } from "./pictures.js" */

const MOST_GOALS_NAMED = 4;

/** @param {Recording} recording @returns {Pictures} */
export function picturesFor(recording) {
  const cells = new MazeCells(recording);
  const name = (/** @type {number} */ cell) => Object.values(cells.placeOf(cell)).join(",");
  return {
    ...nameBoxes(recording),
    map: (frame) => new MazeView(frame, cells),
    readState: (typed) => readCell(cells, typed),
    goal: cells.goals.length <= MOST_GOALS_NAMED ? cells.goals.map(name).join(" or ") : undefined,
  };
}
