// The recorded search. Time is counted in events: at time t, the first t events have happened.

/** @import { Columns } from "./columns.js" */

export const NEVER = 0x7fffffff;

/** @typedef {[corner: [number, number], size: [number, number]]} Area */
/**
 * @typedef {object} Facts
 * @property {string[]} states
 * @property {string} picture How a state is drawn.
 * @property {number[]} goal The goal's tiles, if states are boards.
 * @property {number} cols
 * @property {string[]} kinds
 * @property {Record<string, number[]>} lit The lines of pseudo-code for each kind of event.
 * @property {boolean} goalIsTaken
 * @property {string[]} figureTitles
 * @property {string} rule
 * @property {string} tieRule
 * @property {boolean} goesByDepth
 * @property {string | null} guarantee
 * @property {boolean} isGuaranteed
 * @property {[width: number, height: number, words: number]} glyph
 * @property {[number, number][] | null} places Each node's corner, if the tree is small enough to draw whole.
 * @property {{f: Area, open: Area, cells: Area[]}} plots
 * @property {{vertices: string[], edges: [number, number, string][], directed: boolean} | null} map
 */
/** @typedef {{step: number, shown: number}} Position A step, and how many of its events are shown. */

/** @param {Int32Array} ascending @param {number} limit */
export function countBelow(ascending, limit) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Recording {
  /** @param {Columns} columns */
  constructor(columns) {
    this.facts = /** @type {Facts} */ (columns.index.facts);
    this.stepEnds = columns.numbers("stepEnd");
    this.lastStep = this.stepEnds.length - 1;
    this.kinds = columns.numbers("kind");
    /** Every node, in the engine's order of rank. */
    this.order = columns.numbers("order");
    /** Nodes of one tier are told apart only by the tie-break. */
    this.tiers = columns.numbers("tier");
    this.cells = columns.numbers("cell");
    /** What each part of each state adds to h. */
    this.shares = columns.numbers("share");
    this.workingEnds = columns.numbers("workingEnd");
    this.place = columns.phrases("place");
    this.title = columns.phrases("title");
    this.remark = columns.phrases("remark");
    this.sentence = columns.phrases("sentence");
    this.headings = columns.phrases("heading");
    this.cardLines = columns.phrases("lines");
    this.figureLines = columns.phrases("figures");
    this.working = columns.phrases("working");

    const perEvent = () => new Int32Array(this.kinds.length).fill(-1);
    const perNode = () => new Int32Array(this.order.length).fill(NEVER);
    /** By event: the node that it makes or takes, the node that it repeats, and its state. */
    this.nodeAt = perEvent();
    this.earlierAt = perEvent();
    this.stateAt = perEvent();
    /** By node: its parent or -1, and the events that make it, take it and replace it. */
    this.parents = perNode();
    this.born = perNode();
    this.taken = perNode();
    this.replaced = perNode();
    /** The events that begin a pass, expand a node, make a successor, and move the focus. */
    this.passes = this.eventsOfKind("pass");
    this.expansions = this.eventsOfKind("expand");
    this.generations = this.eventsOfKind("opened", "improved", "reopened", "duplicate", "overBound");
    this.turns = this.eventsOfKind("start", "expand", "cutOff", "discard", "goal");
    this.link(columns.numbers("taken"), columns.numbers("earlier"), columns.numbers("state"));
  }

  /** @param {Int32Array} taken @param {Int32Array} earlier @param {Int32Array} states */
  link(taken, earlier, states) {
    const next = { taken: 0, earlier: 0, state: 0, node: 0 };
    let expanding = -1;
    for (let event = 0; event < this.kinds.length; event++) {
      const kind = this.kindAt(event);
      if (this.isTaking(event)) {
        expanding = this.nodeAt[event] = taken[next.taken++];
        this.taken[expanding] = event;
        this.stateAt[event] = this.stateOf(expanding);
      } else if (kind !== "pass") {
        const repeats = kind === "duplicate" || kind === "improved" || kind === "reopened";
        if (repeats) this.earlierAt[event] = earlier[next.earlier++];
        this.stateAt[event] = repeats ? this.stateOf(this.earlierAt[event]) : states[next.state++];
        if (kind === "duplicate" || kind === "overBound") continue;
        const node = (this.nodeAt[event] = next.node++);
        this.born[node] = event;
        this.parents[node] = kind === "start" ? -1 : expanding;
        if (repeats) this.replaced[this.earlierAt[event]] = event;
      }
    }
  }

  /** @param {string[]} kinds */
  eventsOfKind(...kinds) {
    const isWanted = this.facts.kinds.map((kind) => kinds.includes(kind));
    const events = [];
    for (let event = 0; event < this.kinds.length; event++) if (isWanted[this.kinds[event]]) events.push(event);
    return Int32Array.from(events);
  }

  /** @param {number} event */
  kindAt(event) {
    return this.facts.kinds[this.kinds[event]];
  }

  /** @param {number} event */
  isTaking(event) {
    const kind = this.kindAt(event);
    return kind === "expand" || kind === "cutOff" || kind === "discard" || kind === "goal";
  }

  /** The events of a step. @param {number} step */
  eventsOf(step) {
    const start = this.stepStart(step);
    return Array.from({ length: this.stepEnds[step] - start }, (_, index) => start + index);
  }

  /** The expansion or the goal that a step is about, or -1. @param {number} step */
  mainEventOf(step) {
    return this.eventsOf(step).find((event) => ["expand", "goal"].includes(this.kindAt(event))) ?? -1;
  }

  /** @param {number} step */
  stepStart(step) {
    return step > 0 ? this.stepEnds[step - 1] : 0;
  }

  /** @param {number} step @returns {Position} */
  endOf(step) {
    const within = Math.max(0, Math.min(this.lastStep, step));
    return { step: within, shown: this.stepEnds[within] - this.stepStart(within) };
  }

  /** @param {Position} position */
  timeAt({ step, shown }) {
    return this.stepStart(step) + shown;
  }

  /** @param {number} event */
  stepOf(event) {
    return countBelow(this.stepEnds, event + 1);
  }

  /** @param {number} node */
  stateOf(node) {
    return this.stateAt[this.born[node]];
  }

  /** @param {number} event */
  cardAt(event) {
    const [heading, edge, verdict] = this.headings(event).split("\n");
    return { heading, edge, verdict, lines: this.cardLines(event).split("\n") };
  }

  /** @param {number} node */
  figuresOf(node) {
    const [sum, score, ...columns] = this.figureLines(node).split("\n");
    return { sum, score, columns };
  }

  /** The name of a node's state. @param {number} node */
  nameOf(node) {
    return this.facts.states[this.stateOf(node)];
  }

  /** The nodes of a state that were made before `time`. @param {number} state @param {number} time */
  nodesOf(state, time) {
    const nodes = [];
    for (let node = 0; node < this.born.length && this.born[node] < time; node++)
      if (this.stateOf(node) === state) nodes.push(node);
    return nodes;
  }

  /** @param {number} state */
  workingsOf(state) {
    const start = state > 0 ? this.workingEnds[state - 1] : 0;
    return Array.from({ length: this.workingEnds[state] - start }, (_, index) => this.working(start + index));
  }

  /** From the start to the node. @param {number} node */
  pathTo(node) {
    const path = [];
    for (let at = node; at >= 0; at = this.parents[at]) path.push(at);
    return path.reverse();
  }
}
