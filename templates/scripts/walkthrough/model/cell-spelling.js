// Cells as people type them.

/** @import { Reading } from "./find.js" */
/** @import { MazeCells } from "./maze-cells.js" */

/** Reads `3,4`, `(3, 4)`, `3 4` or `row 3, column 4`. @param {MazeCells} cells @param {string} typed @returns {Reading} */
export function readCell(cells, typed) {
  const [, row, col] = /^[^\d-]*(\d+)[^\d]+?(\d+)\D*$/.exec(typed)?.map(Number) ?? [];
  const refusal = (/** @type {string} */ fault) => ({ state: -1, fault, isNearMiss: row !== undefined });
  if (row === undefined) return refusal(`“${typed}” is not a cell. Write its row and then its column, as in 0,3.`);
  const { rows, cols } = cells;
  const name = `${row},${col}`;
  if (row >= rows || col >= cols)
    return refusal(`${name} is outside the grid, which has rows 0 to ${rows - 1} and columns 0 to ${cols - 1}.`);
  const cell = row * cols + col;
  return cells.costs[cell] ? { state: cells.ofState.indexOf(cell), name } : refusal(`${name} is a wall.`);
}
