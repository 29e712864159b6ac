// Names as people type them.

/** @import { Reading } from "./find.js" */
/** @import { Facts } from "./recording.js" */

/** Takes no notice of case, accents or spacing. @param {string} name */
const loosely = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").trim().toLowerCase();

/** Reads a state's name, or the beginning of one. @param {Facts} facts @param {string} typed @returns {Reading} */
export function readName({ states, map }, typed) {
  const names = [...states, ...(map?.vertices ?? [])];
  const wanted = loosely(typed);
  const whole = names.find((name) => name === typed) ?? names.find((name) => loosely(name) === wanted);
  const name = whole ?? names.find((name) => loosely(name).startsWith(wanted));
  if (name !== undefined) return { state: states.indexOf(name), name, isGuess: whole === undefined };
  const fault = map
    ? `The graph has no state called “${typed}”.`
    : `This page knows no state called “${typed}”. Either the name is mistyped, or the search does not reach it.`;
  return { state: -1, fault };
}
