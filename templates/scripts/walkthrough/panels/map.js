// The figure of the whole problem, which was drawn beforehand, with the search marked on it.

import { PanZoom } from "./pan-zoom.js";

/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

/** How much is kept in sight around the current state. */
const SURROUNDINGS = 90;

export class MapPanel {
  /** @param {SVGSVGElement} figure @param {Pictures} pictures */
  constructor(figure, pictures) {
    const { x, y, width, height } = figure.viewBox.baseVal;
    this.whole = { x, y, width, height };
    this.pictures = pictures;
    figure.removeAttribute("viewBox");
    this.panZoom = new PanZoom(figure, 0.4, 1.8);
  }

  /** @param {Snapshot} now */
  show(now) {
    this.pictures.markMap?.(now);
    this.panZoom.follow(this.whole, this.boxAround(now.focus), false);
  }

  /** @param {number} node */
  boxAround(node) {
    const layer = /** @type {SVGGElement} */ (this.panZoom.layer);
    const onScreen = layer.querySelector(`[data-node="${node}"]`)?.getBoundingClientRect();
    if (!onScreen) return this.whole;
    const middle = new DOMPoint(onScreen.x + onScreen.width / 2, onScreen.y + onScreen.height / 2);
    const { x, y } = middle.matrixTransform(layer.getScreenCTM()?.inverse());
    return { x: x - SURROUNDINGS, y: y - SURROUNDINGS, width: 2 * SURROUNDINGS, height: 2 * SURROUNDINGS };
  }
}
