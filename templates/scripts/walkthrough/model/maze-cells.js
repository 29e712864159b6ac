// A maze's cells, and the nodes that stand on them.

/** @import { Maze, Recording } from "./recording.js" */
/** @import { Snapshot } from "./snapshot.js" */

export class MazeCells {
  /** @param {Recording} recording */
  constructor(recording) {
    const { rows, cols, start, goals } = /** @type {Maze} */ (recording.facts.maze);
    this.rows = rows;
    this.cols = cols;
    this.start = start;
    this.goals = goals;
    /** What each cell costs to enter; a wall has 0. */
    this.costs = recording.columns.numbers("ground");
    /** The cell of each state, and of each node. */
    this.ofState = recording.columns.numbers("vertex");
    this.ofNode = recording.born.map((event) => this.ofState[recording.stateAt[event]]);
  }

  /** @param {number} cell */
  placeOf(cell) {
    return { row: Math.floor(cell / this.cols), col: cell % this.cols };
  }

  /** The nodes that are pruned, closed or open. Of two on one cell, the later speaks for it. @param {Snapshot} now */
  nodesAt(now) {
    const { nodeAt, prunings } = now.recording;
    const pruned = now.inPass(prunings).map((event) => nodeAt[event]);
    return [pruned, now.closed, now.open.toReversed(), now.pathTone ? [now.focus] : []];
  }

  /** The nodes on a cell, the one that speaks for it first. @param {Snapshot} now @param {number} cell */
  nodesOn(now, cell) {
    const found = [];
    for (const nodes of this.nodesAt(now)) for (const node of nodes) if (this.ofNode[node] === cell) found.push(node);
    return [...new Set(found.reverse())];
  }
}
