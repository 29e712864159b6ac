// The panel that shows one of the map, the tree and the plots.

import { byId } from "../../shared/dom.js";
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
    this.pictures = pictures;
    this.redraw = redraw;
    this.tree = new TreePanel(recording, pictures);
    this.plots = new PlotsPanel(recording, goToStep);
    this.buttons = [...byId("view-buttons").querySelectorAll("button")];
    this.buttons.forEach((button) => button.addEventListener("click", () => this.choose(button)));
  }

  /** @param {HTMLElement} chosen */
  choose(chosen = this.buttons[0]) {
    for (const button of this.buttons) {
      button.ariaPressed = String(button === chosen);
      byId(button.dataset.view ?? "").hidden = button !== chosen;
    }
    byId("legend").hidden = !byId("plots").hidden;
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
    else this.pictures.markMap?.(now);
  }
}
