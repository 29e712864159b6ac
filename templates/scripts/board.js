// Draws a state: a board of tiles, or a name in a box.

import { html, svg } from "./dom.js";

/** @import { Recording } from "./recording.js" */

const BOARD_BORDER = 3;

/**
 * A board, `width` wide, as SVG shapes.
 * @param {Recording} recording
 * @param {number} state
 * @param {number} width
 * @param {{shares?: ArrayLike<number>, moved?: number}} marks
 */
export function boardShapes(recording, state, width, { shares = [], moved = -1 } = {}) {
  const { goal, cols } = recording.facts;
  const pitch = (width - 2 * BOARD_BORDER) / cols;
  const height = (goal.length / cols) * pitch + 2 * BOARD_BORDER;
  const digits = String(goal.length - 1).length;
  const size = Math.min(pitch * (0.76 - 0.12 * digits), 9 + pitch / 4);
  const tiles = recording.tilesOf(state).map((tile, cell) => {
    const look = tile === 0 ? "blank" : cell === moved ? "moved" : tile === goal[cell] ? "" : "out";
    const corner = [cell % cols, Math.floor(cell / cols)].map((place) => BOARD_BORDER + place * pitch);
    return svg(
      "g",
      { class: `tile ${look}`, transform: `translate(${corner})` },
      svg("rect", { x: 0.8, y: 0.8, width: pitch - 1.6, height: pitch - 1.6, rx: pitch / 8 }),
      tile > 0 &&
        svg(
          "text",
          { x: pitch / 2, y: pitch * (shares.length && digits > 1 ? 0.6 : 0.5), "font-size": size },
          String(tile),
        ),
      shares[cell] > 0 &&
        svg(
          "text",
          { class: "share", x: pitch - 3, y: pitch * 0.21, "font-size": Math.max(9, pitch * 0.3) },
          String(shares[cell]),
        ),
    );
  });
  return { height, shapes: [svg("rect", { class: "frame", width, height, rx: 6 }), ...tiles] };
}

/**
 * A state at full size. `parent` is the state before it, whose blank shows which tile slid.
 * @param {Recording} recording
 * @param {number} state
 * @param {{parent?: number, hidesShares?: boolean}} options
 */
export function statePicture(recording, state, { parent = -1, hidesShares = false } = {}) {
  const { cols, states } = recording.facts;
  if (cols === 0) return html("div", { class: "name-box" }, states[state]);
  const width = cols <= 4 ? Math.min(118, 36 * cols + 6) : 28 * cols;
  const moved = parent >= 0 ? recording.tilesOf(parent).indexOf(0) : -1;
  const { height, shapes } = boardShapes(recording, state, width, {
    shares: hidesShares ? [] : recording.sharesOf(state),
    moved,
  });
  return svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Board ${states[state]}` },
    ...shapes,
  );
}
