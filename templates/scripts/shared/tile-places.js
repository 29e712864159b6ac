// Where each tile of a board stands, and how it looks.

/**
 * @param {number[]} tiles By cell; 0 is the blank.
 * @param {number[]} goal
 * @param {number} cols
 * @param {number} marked A tile to draw dark.
 */
export const placeTiles = (tiles, goal, cols, marked = -1) =>
  tiles.map((tile, cell) => ({
    tile,
    row: Math.floor(cell / cols),
    col: cell % cols,
    look: tile === marked ? "moved" : tile === 0 ? "blank" : tile === goal[cell] ? "" : "out",
  }));

/** The tile that slid between two boards. @param {number[]} before @param {number[]} after */
export const movedTile = (before, after) => after[before.indexOf(0)];
