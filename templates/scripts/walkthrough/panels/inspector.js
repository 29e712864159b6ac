// The dialog that looks closely at one node.

import { button, byId, dialogOf, fill, html } from "../../shared/dom.js";
import { counted, thousands } from "../../shared/wording.js";
import { NEVER } from "../model/recording.js";
import { nodeLink, prose, route } from "../prose.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Recording } from "../model/recording.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const MOST_NAMESAKES = 12;

/** @param {string} title @param {...Child} content */
function openInspector(title, ...content) {
  byId("inspector-title").textContent = title;
  fill(byId("inspector-body"), ...content);
  if (!dialogOf("inspector").open) dialogOf("inspector").showModal();
}

export class Inspector {
  /**
   * @param {Recording} recording
   * @param {Pictures} pictures
   * @param {(step: number) => void} goToStep
   * @param {() => number} horizon The time past which nothing may be given away.
   */
  constructor(recording, pictures, goToStep, horizon) {
    this.pictures = pictures;
    this.recording = recording;
    this.goToStep = goToStep;
    this.horizon = horizon;
  }

  /** @param {number} node */
  inspect(node) {
    const { recording } = this;
    const state = recording.stateOf(node);
    const path = recording.pathTo(node);
    const lines = [...recording.workingsOf(state), ...recording.cardAt(recording.born[node]).lines];
    const namesakes = this.recording.nodesOf(state, this.horizon()).filter((other) => other !== node);
    const taken = recording.taken[node];
    const taking =
      { expand: "Expanded", goal: "Found to be the goal", cutOff: "Cut off", discard: "Discarded" }[
        recording.kindAt(taken)
      ] ?? "";
    openInspector(
      `Node (${node})`,
      html(
        "div",
        { class: "about" },
        html("div", { class: "card plain" }, this.pictures.onCard(state)),
        html("ul", { tabindex: 0 }, ...lines.map((line) => html("li", {}, prose(line)))),
      ),
      html(
        "p",
        {},
        html("b", {}, `Path, ${counted(path.length - 1, "move")}: `),
        ...route(path, this.pictures.inRoute),
      ),
      namesakes.length > 0 &&
        html(
          "p",
          {},
          html("b", {}, "The same state: "),
          ...namesakes.slice(0, MOST_NAMESAKES).flatMap((other) => [nodeLink(other), " "]),
          namesakes.length > MOST_NAMESAKES && "…",
        ),
      html(
        "div",
        { class: "row" },
        this.jump("Generated", recording.born[node]),
        this.jump(taking, taken),
        this.jump("Replaced", recording.replaced[node]),
        taken === NEVER && this.horizon() === NEVER && html("span", { class: "aside" }, "Never expanded."),
      ),
    );
  }

  /** @param {string} label @param {number} event */
  jump(label, event) {
    if (event >= this.horizon()) return null;
    const step = this.recording.stepOf(event);
    return button(`${label} at step ${thousands(step)}`, () => {
      dialogOf("inspector").close();
      this.goToStep(step);
    });
  }

  /** Takes a state in any usual spelling, or a node's number. @param {string} typed */
  find(typed) {
    const state = this.pictures.findState(typed);
    const number = Number(/^\s*\(?(\d+)\)?\s*$/.exec(typed)?.[1]);
    const node =
      state >= 0
        ? this.recording.nodesOf(state, this.horizon())[0]
        : this.recording.born[number] < this.horizon()
          ? number
          : undefined;
    const dropped = state >= 0 && this.jump("Generated, and dropped,", this.recording.stateAt.indexOf(state));
    if (node !== undefined) this.inspect(node);
    else
      openInspector(
        "Not in the tree",
        html("p", {}, `“${typed}” is no node of this search${this.horizon() === NEVER ? "" : " so far"}.`),
        dropped,
      );
  }
}
