// Draws a state as a cell of a maze.

import { readCell } from "../model/cell-spelling.js";
import { MazeCells } from "../model/maze-cells.js";
import { MazeView } from "./maze/view.js";
import { nameBoxes } from "./name-boxes.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Pictures } from "./pictures.js" */

/** @param {Recording} recording @returns {Pictures} */
export function picturesFor(recording) {
  const cells = new MazeCells(recording);
  return {
    ...nameBoxes(recording),
    map: (frame) => new MazeView(frame, cells),
    readState: (typed) => readCell(cells, typed),
    showsH: true,
  };
}
