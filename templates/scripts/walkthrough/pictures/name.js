// Draws a state as its name, and the graph if there is one.

import { readName } from "../model/name-spelling.js";
import { GraphMap } from "./graph-map.js";
import { nameBoxes } from "./name-boxes.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Pictures } from "./pictures.js" */

/** @param {Recording} recording @returns {Pictures} */
export function picturesFor(recording) {
  const { facts } = recording;
  return {
    ...nameBoxes(recording),
    map: facts.map ? (frame) => new GraphMap(frame, recording) : undefined,
    readState: (typed) => readName(facts, typed),
  };
}
