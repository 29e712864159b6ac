// What the reader means by a text in the Find box.

import { thousands } from "../../shared/wording.js";
import { wholeNumber } from "./number-spelling.js";
import { NEVER, countBelow } from "./recording.js";

/** @import { Recording } from "./recording.js" */

/**
 * @typedef {object} Reading What a text says, taken as a state.
 * @property {number} state Its number in the recording, or -1.
 * @property {string} [name] Its proper name.
 * @property {boolean} [isGuess] Whether the text is only the beginning of its name.
 * @property {string} [fault] Why the text is not a state.
 * @property {boolean} [isNearMiss] Whether it is nearly one.
 */
/** @typedef {{title: string, message: string, droppedAt?: number}} Miss Why there is no node to show. */

/**
 * The node that has this state or this number.
 * @param {Recording} recording
 * @param {string} typed
 * @param {Reading} reading
 * @param {number} horizon The time past which nothing may be given away.
 * @returns {number | Miss}
 */
export function findNode(recording, typed, reading, horizon) {
  const number = wholeNumber(typed.replace(/^\s*(node)?\s*[(#]?|\)\s*$/gi, ""));
  const count = countBelow(recording.born, horizon);
  const isState = !reading.fault && !reading.isGuess;
  if (!isState && number < count) return number;
  if (!reading.fault) return nodeOfState(recording, reading.state, reading.name ?? typed, horizon);
  if (Number.isNaN(number) || reading.isNearMiss) return { title: "Not understood", message: reading.fault };
  const highest = `The highest number${horizon === NEVER ? "" : " so far"} is ${thousands(count - 1)}.`;
  return { title: "No such node", message: `No node has the number ${thousands(number)}. ${highest}` };
}

/** @param {Recording} recording @param {number} state @param {string} name @param {number} horizon */
function nodeOfState(recording, state, name, horizon) {
  const [node] = recording.nodesOf(state, horizon);
  if (node !== undefined) return node;
  const droppedAt = state < 0 ? -1 : recording.stateAt.indexOf(state);
  if (droppedAt >= 0 && droppedAt < horizon)
    return { title: "Not in the tree", message: `The search came to “${name}”, but made no node for it.`, droppedAt };
  const message =
    horizon === NEVER ? `This search never reaches “${name}”.` : `The search has not reached “${name}” so far.`;
  return { title: "Not reached", message };
}
