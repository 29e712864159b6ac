// Asks which node is taken next, then for a successor's figures, and then for a node that is pruned.

import { button, byId, field, fill, html } from "../../shared/dom.js";
import {
  choiceEventOf,
  figuresQuestionOf,
  markChoice,
  markFigures,
  markPruning,
  pruningsOf,
  skipChoice,
  skipFigures,
} from "../model/quiz-questions.js";
import { QuizScore } from "../model/quiz-score.js";
import { prose } from "../prose.js";
import { cardFor } from "./card.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { FiguresQuestion, Verdict } from "../model/quiz-questions.js" */
/** @import { Topic } from "../model/quiz-score.js" */
/** @import { Position, Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const MOST_CHOICES = 8;

/** @param {Verdict} verdict */
function feedback({ isRight, isSkipped, explanation }) {
  const word = isSkipped ? "Skipped. " : isRight ? "✓ Right. " : "✗ Not quite. ";
  return html("p", {}, html("b", { class: isRight ? "right" : "wrong" }, word), prose(explanation));
}

export class Quiz {
  /**
   * @param {Recording} recording
   * @param {Pictures} pictures
   * @param {(position: Position) => Snapshot} show
   * @param {() => void} finish Leaves the quiz.
   */
  constructor(recording, pictures, show, finish) {
    this.finish = finish;
    this.recording = recording;
    this.pictures = pictures;
    this.show = show;
    this.score = new QuizScore();
    /** Whether a question waits for its answer. */
    this.isAsking = false;
    /** While a node is asked for, this takes the reader's choice. @type {((node: number) => void) | null} */
    this.choose = null;
  }

  /** Starts an attempt, with a new score. @param {number} step */
  begin(step) {
    this.score = new QuizScore();
    this.ask(step);
  }

  /** Forgets an unanswered question. */
  clear() {
    this.choose = null;
    this.isAsking = field("next").disabled = false;
    fill(byId("quiz")).hidden = true;
  }

  /** @param {...Child} content */
  say(...content) {
    fill(byId("quiz"), ...content).hidden = false;
    byId("quiz").scrollIntoView({ block: "nearest" });
  }

  /** Says a question, which must be answered or skipped before the search goes on. @param {...Child} content */
  pose(...content) {
    this.say(...content);
    this.moveFocus(1);
    this.isAsking = field("next").disabled = true;
  }

  /** Goes to the question's next or previous control. @param {number} direction */
  moveFocus(direction) {
    const controls = [
      .../** @type {NodeListOf<HTMLElement>} */ (byId("quiz").querySelectorAll(".row :is(button, input)")),
    ];
    const current = controls.findIndex((control) => control === document.activeElement);
    controls[Math.max(0, Math.min(controls.length - 1, current + direction))].focus();
  }

  /** @param {number} step */
  ask(step) {
    const { recording } = this;
    const event = choiceEventOf(recording, step);
    if (event < 0) return this.reveal(step);
    const now = this.show({ step, shown: event - recording.stepStart(step) });
    const mark = (/** @type {number} */ node) =>
      node < 0 ? skipChoice(recording, event) : markChoice(recording, event, node);
    this.poseChoice(
      now.open.subarray(0, MOST_CHOICES),
      now.time,
      (node) => this.answerChoice(step, event, mark(node)),
      html("p", {}, recording.facts.words.choiceHint),
    );
  }

  /** @param {Iterable<number>} nodes @param {number} time @param {(node: number) => void} choose It gets -1 for a skip. @param {...Child} words */
  poseChoice(nodes, time, choose, ...words) {
    const { recording } = this;
    const choice = (/** @type {number} */ node) => {
      const { columns } = recording.figuresOf(node, time);
      const figures = columns.map((figure, index) => `${recording.facts.figureTitles[index]} = ${figure}`);
      const made = button(`(${node}) ${recording.nameOf(node)} `, () => choose(node), { "data-choice": node });
      made.append(html("small", {}, figures.join(", ")));
      return made;
    };
    const choices = Array.from(Int32Array.from(new Set(nodes)).sort(), choice);
    this.choose = choose;
    this.pose(
      ...words,
      html(
        "div",
        { class: "row" },
        ...choices,
        button("Skip", () => choose(-1), { class: "skip" }),
      ),
    );
  }

  /** @param {number} step @param {HTMLElement} verdict On the question before. */
  askPruning(step, verdict) {
    const { recording } = this;
    const prunings = pruningsOf(recording, step);
    if (prunings.length === 0) return this.reveal(step, verdict);
    const now = this.show({ step, shown: prunings[0] - recording.stepStart(step) });
    this.poseChoice(
      [...now.open.subarray(0, MOST_CHOICES - 1), recording.nodeAt[prunings[0]]],
      now.time,
      (node) => this.reveal(step, this.scored(step, "pruning", markPruning(recording, prunings, node))),
      verdict,
      html("p", {}, html("b", {}, "Choose a node that is pruned now.")),
    );
  }

  /** @param {number} step @param {number} event @param {Verdict} verdict */
  answerChoice(step, event, verdict) {
    const { recording } = this;
    const question = figuresQuestionOf(recording, step, this.pictures.goal);
    if (!question) return this.askPruning(step, this.scored(step, "choice", verdict));
    this.score.count(step, "choice", verdict);
    const now = this.show({ step, shown: event + 1 - recording.stepStart(step) });
    byId("cards").append(cardFor(now, this.pictures, question.event, true));
    this.pose(feedback(verdict), this.figuresForm(step, question));
  }

  /** @param {number} step @param {FiguresQuestion} question */
  figuresForm(step, question) {
    const inputs = question.figures.map(
      ({ title }) =>
        /** @type {HTMLInputElement} */ (
          html("input", { name: title, inputmode: "decimal", autocomplete: "off", required: "" })
        ),
    );
    const answer = (/** @type {Verdict} */ verdict) => this.askPruning(step, this.scored(step, "figures", verdict));
    const form = html(
      "form",
      { class: "row" },
      html("span", {}, `${question.given}For the successor:`),
      ...inputs.map((input) => html("label", {}, `${input.name} = `, input)),
      html("button", { class: "primary" }, "Check"),
      button("Skip", () => answer(skipFigures(this.recording, question)), { class: "skip" }),
    );
    form.addEventListener("submit", (submission) => {
      submission.preventDefault();
      const answers = inputs.map((input) => input.value);
      answer(markFigures(this.recording, question, answers));
    });
    return form;
  }

  /** Counts an answer, and words its verdict. @param {number} step @param {Topic} topic @param {Verdict} verdict */
  scored(step, topic, verdict) {
    const repeat = this.score.count(step, topic, verdict) ? "" : " Only your first answer counts.";
    const said = feedback(verdict);
    said.append(html("span", { class: "aside" }, `${repeat} Score: ${this.score.tally()}.`));
    return said;
  }

  /** Shows the whole step. @param {number} step @param {HTMLElement} [verdict] */
  reveal(step, verdict) {
    const { isEnd } = this.show(this.recording.endOf(step));
    const results = isEnd && this.score.tally() ? button("See your results", this.finish, { class: "primary" }) : null;
    if (verdict || results) this.say(verdict, results);
    (results ?? byId("next")).focus();
  }
}
