// The score of one attempt at the quiz.

/** @import { Verdict } from "./quiz-questions.js" */

/** @typedef {"choice" | "figures" | "pruning"} Topic */
/** @typedef {Verdict & {step: number, topic: Topic}} Answer */

export class QuizScore {
  /** @type {Answer[]} */
  answers = [];

  /**
   * Only the first answer to a question counts. Returns whether this is the first.
   * @param {number} step @param {Topic} topic @param {Verdict} verdict
   */
  count(step, topic, verdict) {
    const isFirst = !this.answers.some((answer) => answer.step === step && answer.topic === topic);
    if (isFirst) this.answers.push({ ...verdict, step, topic });
    return isFirst;
  }

  /** Such as "3 of 4", or nothing if nothing was asked. @param {Topic} [topic] */
  tally(topic) {
    const asked = this.answers.filter((answer) => !topic || answer.topic === topic);
    return asked.length > 0 ? `${asked.filter(({ isRight }) => isRight).length} of ${asked.length}` : "";
  }

  /** The answers that were wrong or skipped, in the order of the search. */
  get misses() {
    return this.answers.filter(({ isRight }) => !isRight).sort((one, other) => one.step - other.step);
  }
}
