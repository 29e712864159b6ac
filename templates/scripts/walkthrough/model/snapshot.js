// The search as it stood at one time, read off the recording.

import { countBelow } from "./recording.js";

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
    const soFar = (/** @type {Int32Array} */ events) => events.subarray(0, countBelow(events, this.time));
    const expansions = soFar(recording.expansions);
    const passStart = soFar(recording.passes).at(-1) ?? 0;
    /** The nodes expanded in this pass, oldest first, reopened ones included. */
    this.expanded = expansions.subarray(countBelow(expansions, passStart)).map((event) => recording.nodeAt[event]);
    this.counts = {
      expanded: expansions.length,
      generated: soFar(recording.generations).length,
      nodes: soFar(recording.born).length,
    };
    /** The node last taken in this pass, or its start; -1 before that. */
    this.focus = recording.nodeAt[soFar(recording.turns).at(-1) ?? -1] ?? -1;
    this.open = recording.order.filter((node) => this.isOpen(node));
    const kind =
      this.focus >= 0 && recording.taken[this.focus] < this.time ? recording.kindAt(recording.taken[this.focus]) : "";
    const isCurrent = kind === "expand" && recording.taken[this.focus] >= this.stepStart;
    /** How the path to the focus is marked. */
    this.pathTone = kind === "goal" ? "path" : isCurrent ? "expanding" : "";
    this.path = this.focus >= 0 ? recording.pathTo(this.focus) : [];
    this.onPath = new Set(this.pathTone ? this.path : []);
  }

  /** @param {number} node */
  isOpen(node) {
    const { born, taken, replaced, facts } = this.recording;
    const staysOpen = !facts.goalIsTaken && taken[node] < this.time && this.recording.kindAt(taken[node]) === "goal";
    return born[node] < this.time && replaced[node] >= this.time && (taken[node] >= this.time || staysOpen);
  }

  /** The node that the very next event takes, or -1. */
  get next() {
    const isDue = this.time < this.recording.kinds.length && this.recording.isTaking(this.time);
    return isDue ? this.recording.nodeAt[this.time] : -1;
  }

  /** A node's tone, and a word for anything unusual about it. @param {number} node */
  standingOf(node) {
    const { recording, time } = this;
    if (recording.replaced[node] < time)
      return { tone: "dropped", word: `replaced by (${recording.nodeAt[recording.replaced[node]]})` };
    if (recording.taken[node] >= time) return { tone: "open", word: "" };
    const kind = recording.kindAt(recording.taken[node]);
    if (kind === "goal") return { tone: "path", word: "goal" };
    if (kind !== "expand") return { tone: "dropped", word: kind === "cutOff" ? "cut off" : "discarded" };
    const isMarked = this.pathTone === "path" ? this.onPath.has(node) : this.pathTone && node === this.focus;
    return { tone: isMarked ? this.pathTone : "closed", word: `expanded #${recording.stepOf(recording.taken[node])}` };
  }
}
