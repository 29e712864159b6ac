// Asks which node is taken next, then for a successor's figures. The answers are in the recording.

import { button, byId, fill, html } from "./dom.js";
import { nodeLink, prose } from "./prose.js";
import { cardFor } from "./step-view.js";

/** @import { Recording } from "./recording.js" */
/** @import { Snapshot } from "./snapshot.js" */

const MOST_CHOICES = 8;

/** @param {boolean} isRight @param {...import("./dom.js").Child} explanation */
const feedback = (isRight, ...explanation) =>
  html(
    "p",
    {},
    html("b", { class: isRight ? "right" : "wrong" }, isRight ? "✓ Right. " : "✗ Not quite. "),
    ...explanation,
  );

export class Quiz {
  /** @param {Recording} recording @param {(position: import("./recording.js").Position) => Snapshot} show */
  constructor(recording, show) {
    this.recording = recording;
    this.show = show;
    this.score = { right: 0, asked: 0 };
    /** While a node is asked for, this takes the reader's choice. @type {((node: number) => void) | null} */
    this.choose = null;
  }

  /** Forgets an unanswered question. */
  clear() {
    this.choose = null;
    fill(byId("quiz")).hidden = true;
  }

  /** @param {...import("./dom.js").Child} content */
  say(...content) {
    fill(byId("quiz"), ...content).hidden = false;
    byId("quiz").scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isRight */
  count(isRight) {
    this.score.asked++;
    this.score.right += Number(isRight);
  }

  /** @param {number} step */
  ask(step) {
    const { recording } = this;
    const event = recording.mainEventOf(step);
    const isChoice = event >= 0 && (recording.kindAt(event) === "expand" || recording.facts.goalIsTaken);
    if (!isChoice) return void this.show(recording.endOf(step));
    const now = this.show({ step, shown: event - recording.stepStart(step) });
    const choices = Array.from(now.open.subarray(0, MOST_CHOICES).slice().sort());
    const choose = (/** @type {number} */ node) => now.isOpen(node) && this.judge(now, event, node);
    const label = (/** @type {number} */ node) => `(${node}) ${recording.facts.states[recording.stateOf(node)]}`;
    this.choose = choose;
    this.say(
      html("p", {}, "Choose here, or click a node in the open list or the tree."),
      html(
        "div",
        { class: "row" },
        ...choices.map((node) => button(label(node), () => choose(node), { "data-choice": node })),
      ),
    );
    byId("quiz").querySelector("button")?.focus();
  }

  /** @param {Snapshot} now @param {number} event @param {number} chosen */
  judge(now, event, chosen) {
    const { recording } = this;
    const { rule, tieRule, goesByDepth } = recording.facts;
    const taken = recording.nodeAt[event];
    const isRight = recording.tiers[chosen] === recording.tiers[taken];
    const score = (/** @type {number} */ node) =>
      goesByDepth ? `depth ${recording.pathTo(node).length - 1}` : recording.figuresOf(node).score;
    const explanation = !isRight
      ? [
          nodeLink(chosen),
          ` has ${score(chosen)}, but the search takes ${rule}: `,
          nodeLink(taken),
          `, with ${score(taken)}.`,
        ]
      : chosen === taken
        ? []
        : [
            nodeLink(chosen),
            ` ties at ${score(chosen)}, so it is as good a choice. In this run ${tieRule}, so we go on with `,
            nodeLink(taken),
            ".",
          ];
    this.count(isRight);
    this.askFigures(now.position.step, event, feedback(isRight, ...explanation));
  }

  /** @param {number} step @param {number} expansion @param {HTMLElement} verdict On the first question. */
  askFigures(step, expansion, verdict) {
    const { recording } = this;
    const titles = recording.facts.figureTitles;
    const asked = titles.includes("h") ? ["h", "f"] : titles.filter((title) => title === "g");
    const opened = recording.eventsOf(step).filter((event) => event > expansion && recording.nodeAt[event] >= 0);
    const event = opened[step % opened.length];
    if (event === undefined || asked.length === 0) return this.reveal(step, verdict);

    const now = this.show({ step, shown: expansion + 1 - recording.stepStart(step) });
    byId("cards").append(cardFor(now, event, true));
    const { columns } = recording.figuresOf(recording.nodeAt[event]);
    const right = asked.map((title) => columns[titles.indexOf(title)]);
    // Only a board's h can be worked out; any other is given.
    const given =
      recording.facts.cols === 0 && !recording.facts.map && asked.includes("h") ? ` Its h is ${right[0]}.` : "";
    const inputs = asked.map(
      (name) =>
        /** @type {HTMLInputElement} */ (
          html("input", { name, inputmode: "decimal", autocomplete: "off", required: "" })
        ),
    );
    const labels = inputs.map((input) => html("label", {}, `${input.name} = `, input));
    const form = html(
      "form",
      { class: "row" },
      `For this successor:${given}`,
      ...labels,
      html("button", { class: "primary" }, "Check"),
    );
    form.addEventListener("submit", (submission) => {
      submission.preventDefault();
      const slips = inputs.flatMap((input, index) =>
        Number(input.value.replace(",", ".")) === Number(right[index])
          ? []
          : [`${input.name} is ${right[index]}, not ${input.value}. `],
      );
      const working = [...recording.workingsOf(recording.stateAt[event]), ...recording.cardAt(event).lines].join("; ");
      this.count(slips.length === 0);
      this.reveal(step, feedback(slips.length === 0, ...slips, slips.length > 0 && prose(`${working}.`)));
    });
    this.say(verdict, form);
    inputs[0].focus();
  }

  /** @param {number} step @param {HTMLElement} verdict */
  reveal(step, verdict) {
    this.show(this.recording.endOf(step));
    verdict.append(html("span", { class: "aside" }, ` Score: ${this.score.right} of ${this.score.asked}.`));
    this.say(verdict);
    byId("next").focus();
  }
}
