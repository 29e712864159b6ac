// A game in progress: a start, and the moves of the blank since.

/** @type {Record<string, [rows: number, cols: number]>} */
const BLANK_STEPS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
export const DIRECTIONS = Object.keys(BLANK_STEPS);

/** @param {string} direction */
export const opposite = (direction) => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1];

/** A board as the server reads it. @param {number[]} tiles @param {number} cols */
export const boardText = (tiles, cols) =>
  tiles
    .map((tile, cell) => `${cell === 0 ? "" : cell % cols === 0 ? "/" : tiles.length > 10 ? "," : ""}${tile || "_"}`)
    .join("");

/** @param {number[]} tiles @param {number} one @param {number} other Two tiles. */
export const withSwapped = (tiles, one, other) =>
  tiles.map((tile) => (tile === one ? other : tile === other ? one : tile));

export class Game {
  /** @param {number[]} start @param {number[]} goal @param {number} cols */
  constructor(start, goal, cols) {
    this.start = start;
    this.goal = goal;
    this.cols = cols;
    this.tiles = start;
    /** @type {string[]} */
    this.moves = [];
  }

  /** The tile that would slide if the blank went this way. @param {string} direction */
  tileTowards(direction) {
    const blank = this.tiles.indexOf(0);
    const [down, right] = BLANK_STEPS[direction];
    const col = (blank % this.cols) + right;
    return col >= 0 && col < this.cols ? this.tiles[blank + down * this.cols + right] : undefined;
  }

  /** Returns whether the move was possible. @param {string} direction */
  move(direction) {
    const tile = this.tileTowards(direction);
    if (tile === undefined) return false;
    this.tiles = withSwapped(this.tiles, 0, tile);
    this.moves.push(direction);
    return true;
  }

  /** The moves so far, a letter each. */
  get played() {
    return this.moves.map((direction) => direction[0]).join("");
  }

  /** @param {string} played Moves, a letter each. */
  replay(played) {
    for (const letter of played) this.move(DIRECTIONS.find((name) => name[0] === letter) ?? "left");
  }

  undo() {
    const last = this.moves.pop();
    if (last) this.tiles = withSwapped(this.tiles, 0, this.tileTowards(opposite(last)) ?? 0);
  }

  reset() {
    [this.tiles, this.moves] = [this.start, []];
  }

  get isSolved() {
    return this.tiles.every((tile, cell) => tile === this.goal[cell]);
  }
}
