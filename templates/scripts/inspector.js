// A close look at one node, and finding a node by its state.

import { statePicture } from "./board.js";
import { button, byId, counted, dialogOf, fill, html, thousands } from "./dom.js";
import { nodeLink, prose } from "./prose.js";
import { NEVER } from "./recording.js";
import { route } from "./solution-player.js";

/** @import { Recording } from "./recording.js" */

const MOST_NAMESAKES = 12;

/** @param {string} title @param {...import("./dom.js").Child} content */
function openInspector(title, ...content) {
  byId("inspector-title").textContent = title;
  fill(byId("inspector-body"), ...content);
  if (!dialogOf("inspector").open) dialogOf("inspector").showModal();
}

export class Inspector {
  /**
   * @param {Recording} recording
   * @param {(step: number) => void} goToStep
   * @param {() => number} horizon The time past which nothing may be given away.
   */
  constructor(recording, goToStep, horizon) {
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
    const namesakes = this.nodesOf(state).filter((other) => other !== node);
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
        html("div", { class: "card plain" }, statePicture(recording, state)),
        html("ul", { tabindex: 0 }, ...lines.map((line) => html("li", {}, prose(line)))),
      ),
      html("p", {}, html("b", {}, `Path, ${counted(path.length - 1, "move")}: `), ...route(recording, path)),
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

  /** @param {number} state */
  nodesOf(state) {
    const { born, stateAt } = this.recording;
    const horizon = this.horizon();
    const nodes = [];
    for (let node = 0; node < born.length && born[node] < horizon; node++)
      if (stateAt[born[node]] === state) nodes.push(node);
    return nodes;
  }

  /** Takes a state in any usual spelling, or a node's number. @param {string} typed */
  find(typed) {
    const state = this.stateSpelled(typed);
    const number = Number(/^\s*\(?(\d+)\)?\s*$/.exec(typed)?.[1]);
    const node =
      state >= 0 ? this.nodesOf(state)[0] : this.recording.born[number] < this.horizon() ? number : undefined;
    const dropped = state >= 0 && this.jump("Generated, and dropped,", this.recording.stateAt.indexOf(state));
    if (node !== undefined) this.inspect(node);
    else
      openInspector(
        "Not in the tree",
        html("p", {}, `“${typed}” is no node of this search${this.horizon() === NEVER ? "" : " so far"}.`),
        dropped,
      );
  }

  /** @param {string} typed */
  stateSpelled(typed) {
    const { states, goal } = this.recording.facts;
    if (goal.length === 0) {
      const wanted = typed.trim().toLowerCase();
      const tests = [
        (/** @type {string} */ name) => name === typed,
        (/** @type {string} */ name) => name.toLowerCase() === wanted,
        (/** @type {string} */ name) => name.toLowerCase().startsWith(wanted),
      ];
      return tests.map((test) => states.findIndex(test)).find((state) => state >= 0) ?? -1;
    }
    const cells =
      [/-1|none|\d+|[_.*xb-]/gi, /[\da-f_.*x-]/gi]
        .map((cell) => typed.match(cell) ?? [])
        .find((found) => found.length === goal.length) ?? [];
    const base = goal.length > 10 && cells.every((cell) => cell.length === 1) ? 16 : 10;
    const wanted = cells
      .map((cell) => Math.max(0, parseInt(cell, base) || 0) % goal.length || "_")
      .join(goal.length > 10 ? "," : "");
    return states.findIndex((state) => state.replace(/\s/g, goal.length > 10 ? "," : "") === wanted);
  }
}
