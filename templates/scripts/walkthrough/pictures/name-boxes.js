// Draws a state as its name in a box.

import { html, svg } from "../../shared/dom.js";
import { facingTrees } from "../model/facing-trees.js";
import { route } from "../prose.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Pictures } from "./pictures.js" */

const LONGEST_IN_TREE = 22;

/** @param {Recording} recording @returns {Omit<Pictures, "readState">} */
export function nameBoxes(recording) {
  const { facts } = recording;
  const inRoute = (/** @type {number} */ node) => `${recording.nameOf(node)}\u00a0`;
  return {
    onCard: (state) => html("div", { class: "name-box" }, facts.states[state]),
    inTree: (state, width, height) => [
      svg("rect", { class: "frame", width, height, rx: 7 }),
      svg("text", { class: "name", x: width / 2, y: height / 2, "font-size": 12.5 }, shortened(facts.states[state])),
    ],
    facing: facingTrees(recording),
    inRoute,
    listClass: "",
    solution: (path) => html("p", { class: "route" }, ...route(path, inRoute)),
  };
}

/** @param {string} name */
function shortened(name) {
  const characters = [...name];
  return characters.length > LONGEST_IN_TREE ? `${characters.slice(0, LONGEST_IN_TREE - 1).join("")}…` : name;
}
