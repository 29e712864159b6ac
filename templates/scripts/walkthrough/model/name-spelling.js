// Names as people type them.

/** @import { Facts } from "./recording.js" */

/** The state with this name, or else one whose name begins so, or -1. @param {Facts} facts @param {string} typed */
export function findName({ states }, typed) {
  const wanted = typed.trim().toLowerCase();
  const tests = [
    (/** @type {string} */ name) => name === typed,
    (/** @type {string} */ name) => name.toLowerCase() === wanted,
    (/** @type {string} */ name) => name.toLowerCase().startsWith(wanted),
  ];
  return tests.map((test) => states.findIndex(test)).find((state) => state >= 0) ?? -1;
}
