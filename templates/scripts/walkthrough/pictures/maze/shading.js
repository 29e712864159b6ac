// The maze with a pixel for each cell: its ground, and the closed cells shaded by their order.

import { countBelow } from "../../model/recording.js";
import { SHADED_BETWEEN, groundInk, mix, pixelOf } from "./colours.js";

/** @import { MazeCells } from "../../model/maze-cells.js" */
/** @import { Snapshot } from "../../model/snapshot.js" */
/** @import { Colour, Colours } from "./colours.js" */

const SHADES = 64;
const COSTS = 10;

/** Costly ground shows through whatever covers it. @param {Colours} colours @param {Colour} colour @param {number} cost */
const onGround = (colours, colour, cost) =>
  pixelOf(cost > 1 ? mix(colour, colours.parts[groundInk(cost)], 0.6) : colour);

export class Shading {
  /** @param {MazeCells} cells @param {Colours} colours */
  constructor(cells, colours) {
    this.cells = cells;
    this.canvas = Object.assign(document.createElement("canvas"), { width: cells.cols, height: cells.rows });
    this.image = new ImageData(cells.cols, cells.rows);
    const grounds = Array.from({ length: COSTS }, (_, cost) => pixelOf(colours.parts[groundInk(cost)]));
    this.ground = Uint32Array.from(cells.costs, (cost) => grounds[cost]);
    /** What the image shows. @type {Snapshot | null} */
    this.shown = null;
    /** By side, then by shade and cost. */
    this.shades = SHADED_BETWEEN.map((inks) => {
      const [early, late] = inks.map((ink) => colours.parts[ink]);
      return Uint32Array.from({ length: SHADES * COSTS }, (_, index) =>
        onGround(colours, mix(early, late, Math.floor(index / COSTS) / (SHADES - 1)), index % COSTS),
      );
    });
  }

  /** A cell keeps its shade from step to step, since the shades are spread over the whole pass. @param {Snapshot} now */
  update(now) {
    const { closings, passes, undoneAt, nodeAt, sides, kinds } = now.recording;
    const { ofNode, costs } = this.cells;
    const pixels = new Uint32Array(this.image.data.buffer);
    const { shown } = this;
    this.shown = now;
    const onlyAdds =
      shown?.passStart === now.passStart && shown.time <= now.time && now.time <= now.recording.firstReopening;
    if (!onlyAdds) pixels.set(this.ground);
    const passEnd = passes[countBelow(passes, now.time)] ?? kinds.length;
    const total = countBelow(closings, passEnd) - countBelow(closings, now.passStart);
    const soFar = now.inPass(closings);
    for (let order = onlyAdds ? shown.inPass(closings).length : 0; order < soFar.length; order++) {
      if (undoneAt[soFar[order]] < now.time) continue;
      const node = nodeAt[soFar[order]];
      const shade = Math.floor((order * SHADES) / total);
      pixels[ofNode[node]] = this.shades[sides[node]][shade * COSTS + costs[ofNode[node]]];
    }
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
  }
}
