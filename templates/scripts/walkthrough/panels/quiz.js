// Asks which node is taken next, then for a successor's figures.

import { button, byId, fill, html } from "../../shared/dom.js";
import { choiceEventOf, figuresQuestionOf, markChoice, markFigures } from "../model/quiz-questions.js";
import { QuizScore } from "../model/quiz-score.js";
import { prose } from "../prose.js";
import { cardFor } from "./card.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { FiguresQuestion, Verdict } from "../model/quiz-questions.js" */
/** @import { Position, Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const MOST_CHOICES = 8;

/** @param {Verdict} verdict */
const feedback = ({ isRight, explanation }) =>
  html(
    "p",
    {},
    html("b", { class: isRight ? "right" : "wrong" }, isRight ? "✓ Right. " : "✗ Not quite. "),
    prose(explanation),
  );

export class Quiz {
  /** @param {Recording} recording @param {Pictures} pictures @param {(position: Position) => Snapshot} show */
  constructor(recording, pictures, show) {
    this.recording = recording;
    this.pictures = pictures;
    this.show = show;
    this.score = new QuizScore();
    /** While a node is asked for, this takes the reader's choice. @type {((node: number) => void) | null} */
    this.choose = null;
  }

  /** Forgets an unanswered question. */
  clear() {
    this.choose = null;
    fill(byId("quiz")).hidden = true;
  }

  /** @param {...Child} content */
  say(...content) {
    fill(byId("quiz"), ...content).hidden = false;
    byId("quiz").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  ask(step) {
    const { recording } = this;
    const event = choiceEventOf(recording, step);
    if (event < 0) return void this.show(recording.endOf(step));
    const now = this.show({ step, shown: event - recording.stepStart(step) });
    const choices = Array.from(now.open.subarray(0, MOST_CHOICES).slice().sort());
    const choose = (/** @type {number} */ node) => this.answerChoice(step, event, node);
    const label = (/** @type {number} */ node) => `(${node}) ${recording.nameOf(node)}`;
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

  /** @param {number} step @param {number} event @param {number} chosen */
  answerChoice(step, event, chosen) {
    const { recording } = this;
    const verdict = markChoice(recording, event, chosen);
    this.score.count(verdict.isRight);
    const question = figuresQuestionOf(recording, step);
    if (!question) return this.reveal(step, verdict);
    const now = this.show({ step, shown: event + 1 - recording.stepStart(step) });
    byId("cards").append(cardFor(now, this.pictures, question.event, true));
    this.say(feedback(verdict), this.figuresForm(step, question));
    byId("quiz").querySelector("input")?.focus();
  }

  /** @param {number} step @param {FiguresQuestion} question */
  figuresForm(step, question) {
    const h = question.figures.find(({ title }) => title === "h");
    const inputs = question.figures.map(
      ({ title }) =>
        /** @type {HTMLInputElement} */ (
          html("input", { name: title, inputmode: "decimal", autocomplete: "off", required: "" })
        ),
    );
    const form = html(
      "form",
      { class: "row" },
      `For this successor:${h && !this.pictures.showsH ? ` Its h is ${h.value}.` : ""}`,
      ...inputs.map((input) => html("label", {}, `${input.name} = `, input)),
      html("button", { class: "primary" }, "Check"),
    );
    form.addEventListener("submit", (submission) => {
      submission.preventDefault();
      const answers = inputs.map((input) => input.value);
      const verdict = markFigures(this.recording, question, answers);
      this.score.count(verdict.isRight);
      this.reveal(step, verdict);
    });
    return form;
  }

  /** @param {number} step @param {Verdict} verdict */
  reveal(step, verdict) {
    this.show(this.recording.endOf(step));
    const said = feedback(verdict);
    said.append(html("span", { class: "aside" }, ` Score: ${this.score.right} of ${this.score.asked}.`));
    this.say(said);
    byId("next").focus();
  }
}
