// Moving between positions, and naming them in the address.

import { wholeNumber } from "./number-spelling.js";

/** @import { Position, Recording } from "./recording.js" */
/** @import { Snapshot } from "./snapshot.js" */

/**
 * The position that an address names.
 * @param {Recording} recording
 * @param {string} hash What follows the #.
 * @returns {Position}
 */
export function positionInAddress(recording, hash) {
  const address = new URLSearchParams(hash);
  const number = (/** @type {string} */ name) =>
    wholeNumber(address.get(name) ?? "") || Math.max(0, Math.floor(Number(address.get(name))) || 0);
  const end = recording.endOf(number("step"));
  return { step: end.step, shown: Math.min(end.shown, number("part") || Infinity) };
}

/**
 * One step on or back, or one event if `bySuccessor`.
 * @param {Snapshot} now @param {number} direction 1 or -1. @param {boolean} bySuccessor @returns {Position}
 */
export function positionBeside({ recording, position, isWholeStep, isEnd }, direction, bySuccessor) {
  const { step, shown } = position;
  if (direction > 0 && isWholeStep) {
    const next = recording.endOf(step + 1);
    return bySuccessor && !isEnd ? { step: next.step, shown: Math.min(1, next.shown) } : next;
  }
  if (bySuccessor && shown + direction > 0) return { step, shown: shown + direction };
  return recording.endOf(direction > 0 ? step : step - 1);
}
