// The panel that shows one of the map, the tree and the plots.

import { byId, onClick } from "../../shared/dom.js";
import { PlotsPanel } from "./plots.js";
import { TreePanel } from "./tree.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

export class ViewsPanel {
  /**
   * @param {Recording} recording
   * @param {Pictures} pictures
   * @param {(step: number) => void} goToStep
   * @param {() => void} redraw
   */
  constructor(recording, pictures, goToStep, redraw) {
    this.redraw = redraw;
    this.tree = new TreePanel(recording, pictures);
    this.plots = new PlotsPanel(recording, goToStep);
    this.map = pictures.map?.(byId("map"));
    onClick("zoom-in", () => this.panZoom.zoom(1.3));
    onClick("zoom-out", () => this.panZoom.zoom(1 / 1.3));
    onClick("zoom-fit", () => this.panZoom.fit());
    this.buttons = [...byId("view-buttons").querySelectorAll("button")];
    this.buttons.forEach((button) => button.addEventListener("click", () => this.choose(button)));
  }

  /** That of the view in which the zoom buttons are. */
  get panZoom() {
    return (this.map && !byId("map").hidden ? this.map : this.tree).panZoom;
  }

  /** @param {HTMLElement} chosen */
  choose(chosen = this.buttons[0]) {
    for (const button of this.buttons) {
      button.ariaPressed = String(button === chosen);
      byId(button.dataset.view ?? "").hidden = button !== chosen;
    }
    byId("legend").hidden = !byId("plots").hidden;
    this.panZoom.frame.after(byId("zoom-in").parentElement ?? "");
    this.redraw();
  }

  chooseNext() {
    const offered = this.buttons.filter((button) => button.offsetParent);
    this.choose(offered[(offered.findIndex((button) => button.ariaPressed === "true") + 1) % offered.length]);
  }

  /** The plots give away how the search ends. */
  leavePlots() {
    if (!byId("plots").hidden) this.choose();
  }

  /** @param {Snapshot} now @param {boolean} isQuiz */
  show(now, isQuiz) {
    if (!byId("tree-view").hidden) this.tree.show(now, isQuiz);
    else if (!byId("plots").hidden) this.plots.show(now);
    else this.map?.show(now);
  }
}
