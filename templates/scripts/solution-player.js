// The end of a walkthrough: the solution, played with sliding tiles or written as a route.

import { button, fill, html, prefersStillness, thousands } from "./dom.js";
import { nodeLink } from "./prose.js";
import { Slider } from "./slider.js";

/** @import { Recording } from "./recording.js" */

const ROUTE_ENDS = 20;

/** A path as links, with its middle left out if it is long. @param {Recording} recording @param {number[]} path */
export function route(recording, path) {
  const skipped = Math.max(0, path.length - 2 * ROUTE_ENDS);
  const shown = skipped ? [...path.slice(0, ROUTE_ENDS), -1, ...path.slice(-ROUTE_ENDS)] : path;
  const name = (/** @type {number} */ node) =>
    recording.facts.cols ? "" : `${recording.facts.states[recording.stateOf(node)]}\u00a0`;
  return shown.flatMap((node, index) => [
    index > 0 && " → ",
    ...(node < 0 ? [`${thousands(skipped)} more`] : [name(node), nodeLink(node)]),
  ]);
}

/** It stops by itself once it is off the page. @param {Recording} recording @param {number[]} path */
export function solutionPlayer(recording, path) {
  const { goal, cols } = recording.facts;
  if (cols === 0) return html("p", { class: "route" }, ...route(recording, path));
  const slider = new Slider("span");
  const caption = html("p");
  const tilesAt = (/** @type {number} */ move) => recording.tilesOf(recording.stateOf(path[move]));
  let timer = 0;

  /** @param {number} move @param {boolean} goesOn */
  function show(move, goesOn) {
    const tiles = tilesAt(move);
    slider.show(tiles, goal, cols, move > 0 ? tiles[tilesAt(move - 1).indexOf(0)] : -1);
    const name = recording.cardAt(recording.born[path[move]]).edge;
    fill(
      caption,
      move > 0 ? `Move ${thousands(move)} of ${thousands(path.length - 1)}: ` : "The start",
      html("b", {}, name),
    );
    clearTimeout(timer);
    if (goesOn && move + 1 < path.length)
      timer = setTimeout(() => caption.isConnected && show(move + 1, true), path.length > 60 ? 200 : 650);
  }

  show(prefersStillness() ? path.length - 1 : 0, true);
  const controls = html(
    "div",
    { class: "row" },
    button("↻ Play the solution", () => show(0, true)),
    button("Stop", () => clearTimeout(timer)),
  );
  return html(
    "div",
    { id: "player" },
    html("div", { role: "img", "aria-label": "The solution, being played" }, slider.element),
    html("div", {}, caption, controls),
  );
}
