// Marks the current step on the plots of the whole search.

import { assign, byId, svg } from "../../shared/dom.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */

export class PlotsPanel {
  /** @param {Recording} recording @param {(step: number) => void} goToStep */
  constructor(recording, goToStep) {
    this.recording = recording;
    this.areas = [recording.facts.plots.f, recording.facts.plots.open];
    /** The curves run from expansion 1 to the last. */
    this.span = Math.max(1, recording.lastStep - 2);
    const charts = [...byId("plots").querySelectorAll("svg")];
    this.cursors = charts.map((chart, index) => chart.appendChild(svg(index < 2 ? "path" : "rect", { class: "here" })));
    this.areas.forEach(([[left], [width]], index) => {
      charts[index].addEventListener("click", (event) => {
        const { x } = new DOMPoint(event.x, event.y).matrixTransform(charts[index].getScreenCTM()?.inverse());
        goToStep(1 + Math.round(((x - left) / width) * this.span));
      });
    });
  }

  /** @param {Snapshot} now */
  show({ position: { step } }) {
    const share = Math.max(0, Math.min(1, (step - 1) / this.span));
    this.areas.forEach(([[left, top], [width, height]], index) =>
      assign(this.cursors[index], { d: `M${left + share * width} ${top}v${height}` }),
    );
    const [[x, y], [width, height]] = this.recording.facts.plots.cells[this.recording.cells[step - 1]] ?? [
      [0, 0],
      [0, 0],
    ];
    assign(this.cursors[2], { x, y, width, height });
  }
}
