// The search as it stood at one time, read off the recording.

import { countBelow, latestIndex } from "./recording.js";

/** @import { Position, Recording } from "./recording.js" */

export class Snapshot {
  /** @param {Recording} recording @param {Position} position */
  constructor(recording, position) {
    this.recording = recording;
    this.position = position;
    this.time = recording.timeAt(position);
    this.stepStart = recording.stepStart(position.step);
    this.isWholeStep = this.time === recording.stepEnds[position.step];
    this.isEnd = this.isWholeStep && position.step === recording.lastStep;
    const count = (/** @type {Int32Array} */ events) => countBelow(events, this.time);
    this.passStart = recording.passes[count(recording.passes) - 1] ?? 0;
    this.counts = {
      expanded: count(recording.expansions),
      generated: count(recording.generations),
      pruned: count(recording.prunings),
      taken: count(recording.takings),
      nodes: count(recording.born),
    };
    /** The first in rank first. */
    this.open = openNodes(recording, this.time);
    /** The oldest first. */
    this.closed =
      this.time > recording.firstReopening
        ? closedNodes(recording, this.inPass(recording.closings), this.time)
        : recording.closedNodes.subarray(countBelow(recording.closings, this.passStart), count(recording.closings));
    const turn = this.inPass(recording.turns).at(-1) ?? -1;
    /** The node last taken or backed up in this pass, or its start; -1 before that. */
    this.focus = recording.nodeAt[turn] ?? -1;
    const tone = recording.about(turn)?.tone;
    /** How the path to the focus is marked. */
    this.pathTone = tone === "path" || (tone === "expanding" && turn >= this.stepStart) ? tone : "";
    const find = latestIndex(recording.finds, this.time);
    /** Where the best path so far ends, or where its two halves meet. */
    this.bestEnds = find < 0 ? [] : [...recording.findEnds.subarray(2 * find, 2 * find + 2)].filter((end) => end >= 0);
    this.bestPath = this.bestEnds.flatMap((end, half) => recording.pathTo(end)[half ? "reverse" : "slice"]());
    this.path = this.pathTone === "path" && find >= 0 ? this.bestPath : recording.pathTo(this.focus);
    this.onPath = new Set(this.pathTone ? this.path : []);
    this.onBestPath = new Set(this.bestPath);
  }

  /** Those that have happened in this pass. @param {Int32Array} events */
  inPass(events) {
    return events.subarray(countBelow(events, this.passStart), countBelow(events, this.time));
  }

  /** The events of this step so far. */
  get events() {
    return this.recording.eventsOf(this.position.step).slice(0, this.position.shown);
  }

  /** The node that the very next event takes, or -1. */
  get next() {
    return this.recording.about(this.time)?.takes ? this.recording.nodeAt[this.time] : -1;
  }

  /** How the move to a node is marked. @param {number} node */
  moveTone(node) {
    return this.onPath.has(node) ? this.pathTone : this.onBestPath.has(node) ? "best" : "";
  }

  /**
   * A node's tone, and a word for anything unusual about it.
   * @param {number} node
   * @returns {{tone: string, word: string, isPruned?: boolean, limit?: string}}
   */
  standingOf(node) {
    const { recording, time } = this;
    const ended = recording.ended[node];
    if (ended < time) return { tone: "dropped", word: recording.earlierAt[ended] < 0 ? "forgotten" : "replaced" };
    const isSolution = this.pathTone === "path" && this.onPath.has(node);
    const event =
      node === this.focus && isSolution && this.isEnd ? time - 1 : (recording.historyOf(node, time).at(-1) ?? 0);
    const { tone, word, prunes } = recording.about(event);
    if (tone !== "expanding") return { tone: isSolution ? "path" : tone, word, isPruned: prunes };
    const step = recording.stepOf(event);
    const isMarked = isSolution || (this.pathTone && node === this.focus);
    return { tone: isMarked ? this.pathTone : "closed", word: `#${step}`, limit: recording.limit(step) };
  }
}

// These two run over every node at every step, so they are plain loops.

/** @param {Recording} recording @param {number} time */
function openNodes({ openings, leavings, nodeAt }, time) {
  const nodes = new Int32Array(openings.length);
  let count = 0;
  for (let place = 0; place < openings.length; place++)
    if (openings[place] < time && leavings[place] >= time) nodes[count++] = nodeAt[openings[place]];
  return nodes.subarray(0, count);
}

/** @param {Recording} recording @param {Int32Array} closings @param {number} time */
function closedNodes({ undoneAt, nodeAt }, closings, time) {
  const nodes = new Int32Array(closings.length);
  let count = 0;
  for (let index = 0; index < closings.length; index++)
    if (undoneAt[closings[index]] >= time) nodes[count++] = nodeAt[closings[index]];
  return nodes.subarray(0, count);
}
