// A maze as it is drawn, and the changes that can be made to it. Cells are numbered row by row.

/**
 * @typedef {object} MazeSketch
 * @property {number} cols
 * @property {number[]} costs What each cell costs to enter; 0 is a wall.
 * @property {number | null} start
 * @property {number[]} goals
 * @property {Record<string, string>} options What its text would not say.
 */

export const WALL = 0;

/** @param {MazeSketch} maze */
export const rowsOf = ({ costs, cols }) => costs.length / cols;

/** @param {MazeSketch} maze @param {number} cell */
export const placeOf = ({ cols }, cell) => ({ row: Math.floor(cell / cols), col: cell % cols });

/** The nearest cell, for a place outside the maze. @param {MazeSketch} maze @param {number} row @param {number} col */
export const cellAt = (maze, row, col) =>
  Math.max(0, Math.min(rowsOf(maze) - 1, row)) * maze.cols + Math.max(0, Math.min(maze.cols - 1, col));

/** @param {MazeSketch} maze @param {number} cell */
const isEnd = ({ start, goals }, cell) => cell === start || goals.includes(cell);

/** The start and the goals are left as they are. @param {MazeSketch} maze @param {number[]} cells @param {number} cost */
export function painted(maze, cells, cost) {
  const changed = cells.filter((cell) => !isEnd(maze, cell) && maze.costs[cell] !== cost);
  if (changed.length === 0) return maze;
  const costs = [...maze.costs];
  for (const cell of changed) costs[cell] = cost;
  return { ...maze, costs };
}

/** @param {MazeSketch} maze @param {number} cell @returns {MazeSketch} */
export const withStart = (maze, cell) => (isEnd(maze, cell) ? maze : { ...painted(maze, [cell], 1), start: cell });

/** @param {MazeSketch} maze @param {number} which @param {number} cell @returns {MazeSketch} */
export const withGoal = (maze, which, cell) =>
  isEnd(maze, cell) ? maze : { ...painted(maze, [cell], 1), goals: maze.goals.toSpliced(which, 1, cell) };

/** The cells from one to another with no gap, however fast a pointer moved. @param {MazeSketch} maze @param {number} from @param {number} to */
export function cellsBetween(maze, from, to) {
  const [one, other] = [placeOf(maze, from), placeOf(maze, to)];
  const steps = Math.max(Math.abs(other.row - one.row), Math.abs(other.col - one.col), 1);
  const along = (/** @type {"row" | "col"} */ axis, /** @type {number} */ step) =>
    Math.round(one[axis] + ((other[axis] - one[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => cellAt(maze, along("row", step), along("col", step)));
}

/** An end that would fall outside moves to the edge. @param {MazeSketch} maze @param {number} rows @param {number} cols */
export function resized(maze, rows, cols) {
  const costs = Array.from({ length: rows * cols }, (_, cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    return col < maze.cols ? (maze.costs[row * maze.cols + col] ?? 1) : 1;
  });
  /** @type {MazeSketch} */
  let result = { ...maze, cols, costs, start: null, goals: [] };
  const freeCellFor = (/** @type {number} */ end) => {
    const { row, col } = placeOf(maze, end);
    let cell = cellAt(result, row, col);
    for (let tries = 0; tries < costs.length && isEnd(result, cell); tries++) cell = (cell || costs.length) - 1;
    return cell;
  };
  if (maze.start !== null) result = withStart(result, freeCellFor(maze.start));
  for (const goal of maze.goals) result = withGoal(result, result.goals.length, freeCellFor(goal));
  return result;
}
