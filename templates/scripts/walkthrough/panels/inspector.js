// The dialog that looks closely at one node.

import { html } from "../../shared/dom.js";
import { counted, thousands } from "../../shared/wording.js";
import { findNode } from "../model/find.js";
import { NEVER } from "../model/recording.js";
import { nodeLink, prose, route } from "../prose.js";
import { closingButton, openDialog } from "./dialog.js";

/** @import { Recording } from "../model/recording.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const MOST_NAMESAKES = 12;
const MOST_DEEDS = 8;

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
    const history = recording.historyOf(node, NEVER).slice(1, 1 + MOST_DEEDS);
    const ended = recording.ended[node];
    openDialog(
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
        ...history.map((event) => this.jump(recording.about(event).deed, event)),
        this.jump(recording.earlierAt[ended] < 0 ? "Forgotten" : "Replaced", ended),
        history.length === 0 && this.horizon() === NEVER && html("span", { class: "aside" }, "Never expanded."),
      ),
    );
  }

  /** @param {string} label @param {number} event */
  jump(label, event) {
    if (event >= this.horizon()) return null;
    const step = this.recording.stepOf(event);
    return closingButton(`${label} at step ${thousands(step)}`, () => this.goToStep(step));
  }

  /** Takes a state in any usual spelling, or a node's number. Returns the state, or -1. @param {string} typed */
  find(typed) {
    const found = findNode(this.recording, typed, this.pictures.readState(typed), this.horizon());
    if (typeof found === "number") {
      this.inspect(found);
      return this.recording.stateOf(found);
    }
    openDialog(found.title, html("p", {}, found.message), this.jump("Dropped", found.droppedAt ?? NEVER));
    return -1;
  }
}
