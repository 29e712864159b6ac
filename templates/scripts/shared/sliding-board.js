// A board whose tiles slide from one arrangement to the next.

import { html } from "./dom.js";
import { placeTiles } from "./tile-places.js";

export class SlidingBoard {
  /** @param {string} tileTag `button` if the tiles are to be pressed. */
  constructor(tileTag) {
    this.tileTag = tileTag;
    this.element = html("div", { class: "slider" });
    /** By tile. @type {HTMLElement[]} */
    this.pieces = [];
  }

  /** @param {number[]} tiles @param {number[]} goal @param {number} cols @param {number} marked A tile to draw dark. */
  show(tiles, goal, cols, marked = -1) {
    if (this.pieces.length !== tiles.length) {
      this.pieces = tiles.map((_, tile) =>
        html(
          this.tileTag,
          { "data-tile": tile, ...(this.tileTag === "button" && { type: "button" }) },
          tile > 0 && String(tile),
        ),
      );
      this.element.replaceChildren(...this.pieces);
    }
    this.element.style.cssText = `--cols: ${cols}; --rows: ${tiles.length / cols}`;
    for (const { tile, row, col, look } of placeTiles(tiles, goal, cols, marked)) {
      const piece = this.pieces[tile];
      piece.style.cssText = `--row: ${row}; --col: ${col}`;
      piece.className = look;
      if (this.tileTag === "button")
        piece.ariaLabel = `${tile > 0 ? `Tile ${tile}` : "Blank"}, row ${row + 1}, column ${col + 1}`;
    }
  }
}
