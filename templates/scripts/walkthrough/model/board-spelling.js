// Boards as text.

import { counted } from "../../shared/wording.js";

/** @import { Reading } from "./find.js" */
/** @import { Facts } from "./recording.js" */

const SEPARATORS = /[\s,;|/[\](){}"']+/;
const BLANK = /^(-1|none|null|nil|blank|_+|[.*?xb□-])$/;

/** The tiles of a board as the recording spells it. @param {string} text */
export const tilesIn = (text) =>
  (text.includes(",") ? text.split(/[ ,]/) : [...text.replace(/\s/g, "")]).map((tile) => Number(tile) || 0);

/** Reads a board in any usual spelling. @param {Facts} facts @param {string} typed @returns {Reading} */
export function readBoard({ states, goal }, typed) {
  const size = goal.length;
  const splits = waysToSplit(typed.toLowerCase());
  const board = splits.find((cells) => !faultIn(cells, size));
  if (board) {
    const tiles = board.map((cell) => tileOf(cell, size) || "[_0]");
    const spelling = new RegExp(`^${tiles.join(size > 10 ? "[\\s,]" : "\\s?")}$`);
    return { state: states.findIndex((state) => spelling.test(state)) };
  }
  const miss = (/** @type {string[]} */ cells) => Math.abs(cells.length - size);
  const [nearest] = splits.sort((one, other) => miss(one) - miss(other));
  return { state: -1, fault: `“${typed}” is not a board. ${faultIn(nearest, size)}`, isNearMiss: miss(nearest) <= 1 };
}

/** A cell is a word or one character, and a dash or a dot is either the blank or a separator. @param {string} text */
function waysToSplit(text) {
  return [text.replace(/[-–.]/g, " "), text, text.replace(/[-–]/g, " ")].flatMap((variant) => {
    const words = variant.split(SEPARATORS).filter(Boolean);
    return [words, [...words.join("")]];
  });
}

/** The blank is 0, and what is no tile is NaN. @param {string} cell @param {number} size */
function tileOf(cell, size) {
  if (size > 10 && /^[a-f]$/.test(cell)) return parseInt(cell, 16);
  if (BLANK.test(cell) || cell === String(size)) return 0;
  return /^\d+$/.test(cell) ? Number(cell) : NaN;
}

/** Why these cells are not a board, if they are not. @param {string[]} cells @param {number} size */
function faultIn(cells, size) {
  const tiles = cells.map((cell) => tileOf(cell, size));
  const stranger = cells.find((_, index) => !(tiles[index] < size));
  if (stranger) return `It holds “${stranger}”, but the tiles run from 1 to ${size - 1}, with _ for the blank.`;
  if (cells.length !== size) return `It has ${counted(cells.length, "cell")}, but this puzzle has ${size}.`;
  const repeated = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  return repeated === undefined ? "" : `${repeated ? `Tile ${repeated}` : "The blank"} appears more than once.`;
}
