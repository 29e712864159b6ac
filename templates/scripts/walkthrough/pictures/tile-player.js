// The solution of a board, played with sliding tiles.

import { button, fill, html, prefersReducedMotion } from "../../shared/dom.js";
import { SlidingBoard } from "../../shared/sliding-board.js";
import { movedTile } from "../../shared/tile-places.js";
import { thousands } from "../../shared/wording.js";
import { tilesIn } from "../model/board-spelling.js";

/** @import { Recording } from "../model/recording.js" */

/** It stops by itself once it is off the page. @param {Recording} recording @param {number[]} path */
export function tilePlayer(recording, path) {
  const { goal, cols } = recording.facts;
  const board = new SlidingBoard("span");
  const caption = html("p");
  const tilesAt = (/** @type {number} */ move) => tilesIn(recording.nameOf(path[move]));
  const moveName = recording.columns.phrases("move");
  let timer = 0;

  /** @param {number} move @param {boolean} goesOn */
  function show(move, goesOn) {
    const tiles = tilesAt(move);
    board.show(tiles, goal, cols, move > 0 ? movedTile(tilesAt(move - 1), tiles) : -1);
    const name = move > 0 && moveName(move - 1);
    fill(
      caption,
      move > 0 ? `Move ${thousands(move)} of ${thousands(path.length - 1)}: ` : "The start",
      html("b", {}, name),
    );
    clearTimeout(timer);
    if (goesOn && move + 1 < path.length)
      timer = setTimeout(() => caption.isConnected && show(move + 1, true), path.length > 60 ? 200 : 650);
  }

  show(prefersReducedMotion() ? path.length - 1 : 0, true);
  const controls = html(
    "div",
    { class: "row" },
    button("↻ Play the solution", () => show(0, true)),
    button("Stop", () => clearTimeout(timer)),
  );
  return html(
    "div",
    { id: "player" },
    html("div", { role: "img", "aria-label": "The solution, being played" }, board.element),
    html("div", {}, caption, controls),
  );
}
