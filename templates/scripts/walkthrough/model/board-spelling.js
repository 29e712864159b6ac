// Boards as text.

/** @import { Facts } from "./recording.js" */

/** The tiles of a board as the recording spells it. @param {string} text */
export const tilesIn = (text) =>
  (text.includes(",") ? text.split(/[ ,]/) : [...text.replace(/\s/g, "")]).map((tile) => Number(tile) || 0);

/** The state that is this board in any usual spelling, or -1. @param {Facts} facts @param {string} typed */
export function findBoard({ states, goal }, typed) {
  const cells =
    [/-1|none|\d+|[_.*xb-]/gi, /[\da-f_.*x-]/gi]
      .map((cell) => typed.match(cell) ?? [])
      .find((found) => found.length === goal.length) ?? [];
  const base = goal.length > 10 && cells.every((cell) => cell.length === 1) ? 16 : 10;
  const wanted = cells
    .map((cell) => Math.max(0, parseInt(cell, base) || 0) % goal.length || "_")
    .join(goal.length > 10 ? "," : "");
  return states.findIndex((state) => state.replace(/\s/g, goal.length > 10 ? "," : "") === wanted);
}
