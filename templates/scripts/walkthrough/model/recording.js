// The recorded search. Time is counted in events: at time t, the first t events have happened.

import { Branches } from "./branches.js";

/** @import { Columns } from "./columns.js" */

export const NEVER = 0x7fffffff;
/** In the words for an event, these stand for the number of the node that it makes, and of the one that it repeats. */
const [OWN_NODE, EARLIER_NODE] = ["\u000f", "\u0010"];

/** @typedef {[corner: [number, number], size: [number, number]]} Area */
/**
 * @typedef {object} Kind What an event of one kind means.
 * @property {string} name
 * @property {number[]} lit The lines of pseudo-code that it runs.
 * @property {boolean} takes Whether it takes the first open node.
 * @property {boolean} prunes
 * @property {string} tone How it leaves its node.
 * @property {string} word What is then written beside the node.
 * @property {string} deed What it did to the node.
 */
/** @typedef {{rows: number, cols: number, start: number, goals: number[]}} Maze Its cells are numbered row by row. */
/**
 * @typedef {object} Facts
 * @property {string[]} states
 * @property {string} picture How a state is drawn.
 * @property {number[]} goal The goal's tiles, if states are boards.
 * @property {number} cols
 * @property {Kind[]} kinds
 * @property {string[]} figureTitles
 * @property {Record<"isOpen" | "openOrder" | "rule" | "tieRule" | "choiceHint" | "cut" | "reopened", string> & {counts: string[], ownCounts: (string | null)[]}} words
 * @property {{openTitle: string, closedTitle: string, root: string}[]} sides
 * @property {{depth: boolean, score: boolean}} ranksBy
 * @property {string | null} guarantee
 * @property {boolean} isGuaranteed
 * @property {boolean} isStuck Whether it is a climb that ends on a node with no better neighbour.
 * @property {[width: number, height: number, words: number]} glyph
 * @property {[number, number][] | null} places Each node's corner, if the tree is small enough to draw whole.
 * @property {{f: Area, open: Area, cells: Area[]}} plots
 * @property {{vertices: string[]} | null} map
 * @property {Maze | null} maze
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

/** The index of the last of `events` that has happened at `time`, or -1. @param {Int32Array} events @param {number} time */
export const latestIndex = (events, time) => countBelow(events, time) - 1;

export class Recording {
  /** @param {Columns} columns */
  constructor(columns) {
    this.columns = columns;
    this.facts = /** @type {Facts} */ ({ ...columns.index.facts, states: columns.names() });
    this.stepEnds = columns.numbers("stepEnd");
    this.lastStep = this.stepEnds.length - 1;
    this.kinds = columns.numbers("kind");
    /** The events that open a node, in the engine's order of rank. A node that is backed up is opened again. */
    this.openings = columns.numbers("opening");
    /** By opening: those of one tier are told apart only by the tie-break. */
    this.tiers = columns.numbers("tier");
    this.cells = columns.numbers("cell");
    let workings = 0;
    this.workingEnds = columns.numbers("workingCount").map((count) => (workings += count));
    /** The events that the reader must not miss. */
    this.news = new Set(columns.numbers("news"));
    /** The events that find a better path, and the nodes in which its two halves end; -1 if it is in one piece. */
    this.finds = columns.numbers("find");
    this.findEnds = columns.numbers("findEnd");
    /** The events that change the line of status. */
    this.statusChanges = columns.numbers("statusChange");
    this.status = columns.phrases("status");
    this.place = columns.phrases("place");
    this.title = columns.phrases("title");
    this.remark = columns.phrases("remark");
    const sentences = columns.phrases("sentence");
    this.sentence = (/** @type {number} */ event) => this.wordsFor(sentences, event);
    this.headings = columns.phrases("heading");
    this.cardLines = columns.phrases("lines");
    this.figureLines = columns.phrases("figures");
    this.backedUpLines = columns.phrases("backedUp");
    /** By step: the limit of its call. */
    this.limit = columns.phrases("limit");
    this.working = columns.phrases("working");

    /** The events that begin a pass, expand a node, make a successor, and so on. */
    this.passes = this.eventsOfKind("pass");
    this.expansions = this.eventsOfKind("expand");
    this.generations = this.eventsOfKind("opened", "improved", "reopened", "duplicate", "overBound");
    this.backUps = this.eventsOfKind("backUp", "deadEnd");
    this.closings = this.eventsOfKind("expand", "deadEnd");
    this.prunings = this.eventsOfKind(...this.facts.kinds.filter(({ prunes }) => prunes).map(({ name }) => name));
    this.takings = this.eventsOfKind(...this.facts.kinds.filter(({ takes }) => takes).map(({ name }) => name));
    /** The events that move the focus. */
    this.turns = this.eventsOfKind("start", "expand", "cutOff", "discard", "goal", "solution", "backUp", "deadEnd");
    /** The events that make a node, by node. */
    this.born = this.eventsOfKind("start", "opened", "improved", "reopened");

    const perEvent = (fill = -1) => new Int32Array(this.kinds.length).fill(fill);
    const perNode = (fill = NEVER) => new Int32Array(this.born.length).fill(fill);
    /** By event: the node that it makes or acts on, the node that it repeats, and its state. */
    this.nodeAt = perEvent();
    this.earlierAt = perEvent();
    this.stateAt = perEvent();
    /** By event: the next one that moves its node, or replaces or forgets it. */
    this.undoneAt = perEvent(NEVER);
    /** By node: its parent or -1, its side, and the events that first take it and that replace or forget it. */
    this.parents = perNode(-1);
    this.sides = perNode(0);
    this.taken = perNode();
    this.ended = perNode();
    this.sides.set(columns.numbers("side"));
    this.link();
    this.branches = new Branches(this.parents);
    /** By event: the place of its sentence, heading and lines. Successors that are alike have the same. */
    this.wordsAt = this.placesOfWords();
    /** By opening: when the node leaves the open list again. */
    this.leavings = this.openings.map((event) => (this.kindAt(event) === "deadEnd" ? event : this.undoneAt[event]));
    /** By closing: its node. */
    this.closedNodes = this.closings.map((event) => this.nodeAt[event]);
    /** The first event that takes a node off the closed list. */
    this.firstReopening = this.closings.reduce((first, event) => Math.min(first, this.undoneAt[event]), NEVER);
  }

  link() {
    const [subjects, earlier, states] = ["subject", "earlier", "state"].map((name) => this.columns.numbers(name));
    const next = { subject: 0, earlier: 0, state: 0, node: 0 };
    const latest = this.born.slice();
    const end = (/** @type {number} */ node, /** @type {number} */ event) =>
      (this.ended[node] = this.undoneAt[latest[node]] = event);
    let subject = -1;
    for (let event = 0; event < this.kinds.length; event++) {
      const { name: kind, deed, takes } = this.about(event);
      if (deed) {
        subject = this.nodeAt[event] = subjects[next.subject++];
        this.stateAt[event] = this.stateOf(subject);
        this.taken[subject] = Math.min(this.taken[subject], event);
        if (kind !== "goal" || takes) this.undoneAt[latest[subject]] = event;
        latest[subject] = event;
      } else if (kind !== "pass") {
        const repeats = kind === "duplicate" || kind === "improved" || kind === "reopened";
        if (repeats) this.earlierAt[event] = earlier[next.earlier++];
        this.stateAt[event] = repeats ? this.stateOf(this.earlierAt[event]) : states[next.state++];
        if (kind === "duplicate" || kind === "overBound") continue;
        const node = (this.nodeAt[event] = next.node++);
        if (kind !== "start") this.parents[node] = subject;
        if (repeats) end(this.earlierAt[event], event);
      }
    }
    const forgettings = this.columns.numbers("forgetting");
    this.columns.numbers("forgotten").forEach((node, index) => end(node, forgettings[index]));
  }

  placesOfWords() {
    const [places, sharing] = [new Int32Array(this.kinds.length), this.columns.numbers("sharing")];
    const ofSuccessors = [];
    for (let event = 0, successor = 0, next = 0; event < places.length; event++) {
      const back = this.generations[successor] === event ? sharing[successor++] : -1;
      places[event] = back > 0 ? ofSuccessors[ofSuccessors.length - back] : next++;
      if (back === 0) ofSuccessors.push(places[event]);
    }
    return places;
  }

  /** @param {(place: number) => string} phrases @param {number} event */
  wordsFor(phrases, event) {
    return phrases(this.wordsAt[event])
      .replaceAll(OWN_NODE, String(this.nodeAt[event]))
      .replaceAll(EARLIER_NODE, String(this.earlierAt[event]));
  }

  /** @param {string[]} kinds */
  eventsOfKind(...kinds) {
    const isWanted = this.facts.kinds.map(({ name }) => kinds.includes(name));
    const events = [];
    for (let event = 0; event < this.kinds.length; event++) if (isWanted[this.kinds[event]]) events.push(event);
    return Int32Array.from(events);
  }

  /** @param {number} event */
  about(event) {
    return this.facts.kinds[this.kinds[event]];
  }

  /** @param {number} event */
  kindAt(event) {
    return this.about(event)?.name ?? "";
  }

  /** The events before `time` that made and moved a node. @param {number} node @param {number} time */
  historyOf(node, time) {
    const events = [this.born[node]];
    for (let at = this.undoneAt[events[0]]; at < time && at !== this.ended[node]; at = this.undoneAt[at])
      events.push(at);
    return events;
  }

  /** The back-ups before `time` that gave a node a new f. @param {number} node @param {number} time */
  backUpsOf(node, time) {
    return this.historyOf(node, time).filter((event) => this.backUps[countBelow(this.backUps, event)] === event);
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
    const [heading, edge, verdict] = this.wordsFor(this.headings, event).split("\n");
    return { heading, edge, verdict, lines: this.wordsFor(this.cardLines, event).split("\n") };
  }

  /** As they stand at `time`; by default, as the node was made. @param {number} node */
  figuresOf(node, time = 0) {
    const backUp = this.backUpsOf(node, time).at(-1);
    const lines = backUp ? this.backedUpLines(countBelow(this.backUps, backUp)) : this.figureLines(node);
    const [sum, score, ...columns] = lines.split("\n");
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

  /** From its root to the node. @param {number} node */
  pathTo(node) {
    const path = [];
    for (let at = node; at >= 0; at = this.parents[at]) path.push(at);
    return path.reverse();
  }
}
