// Draws a state as a board of tiles.

import { svg } from "../../shared/dom.js";
import { movedTile, placeTiles } from "../../shared/tile-places.js";
import { readBoard, tilesIn } from "../model/board-spelling.js";
import { tilePlayer } from "./tile-player.js";

/** @import { Facts, Recording } from "../model/recording.js" */
/** @import { Pictures } from "./pictures.js" */

const BOARD_BORDER = 3;

/** @param {Recording} recording @returns {Pictures} */
export function picturesFor(recording) {
  const { facts } = recording;
  const { cols, states, goal } = facts;
  /** What each part of each state adds to h. */
  const shares = recording.columns.numbers("share");
  const inRows = goal.map((tile, cell) => `${cell % cols ? "\u00a0" : cell ? " / " : ""}${tile || "_"}`).join("");
  return {
    onCard(state, { parent = -1, hidesH = false } = {}) {
      const width = cols <= 4 ? Math.min(118, 36 * cols + 6) : 28 * cols;
      const tiles = tilesIn(states[state]);
      const { height, shapes } = boardShapes(facts, tiles, width, {
        shares: hidesH ? [] : shares.subarray(state * goal.length, (state + 1) * goal.length),
        moved: parent >= 0 ? movedTile(tilesIn(states[parent]), tiles) : -1,
      });
      const label = `Board ${states[state]}`;
      return svg(
        "svg",
        { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
        ...shapes,
      );
    },
    inTree: (state, width) => boardShapes(facts, tilesIn(states[state]), width).shapes,
    inRoute: () => "",
    listClass: "mono",
    solution: (path) => tilePlayer(recording, path),
    readState: (typed) => readBoard(facts, typed),
    // An h to which no tile adds is looked up, and not worked out.
    goal: shares.some((share) => share > 0) ? inRows : undefined,
  };
}

/**
 * A board, `width` wide, as SVG shapes.
 * @param {Facts} facts
 * @param {number[]} tiles
 * @param {number} width
 * @param {{shares?: ArrayLike<number>, moved?: number}} marks What each cell adds to h, and the tile that slid.
 */
function boardShapes({ goal, cols }, tiles, width, { shares = [], moved = -1 } = {}) {
  const pitch = (width - 2 * BOARD_BORDER) / cols;
  const height = (goal.length / cols) * pitch + 2 * BOARD_BORDER;
  const digits = String(goal.length - 1).length;
  const size = Math.min(pitch * (0.76 - 0.12 * digits), 9 + pitch / 4);
  const pieces = placeTiles(tiles, goal, cols, moved).map(({ tile, row, col, look }, cell) => {
    const corner = [col, row].map((place) => BOARD_BORDER + place * pitch);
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
  return { height, shapes: [svg("rect", { class: "frame", width, height, rx: 6 }), ...pieces] };
}
