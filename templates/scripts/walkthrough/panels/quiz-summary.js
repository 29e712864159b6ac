// The end of a quiz: the score by topic, and each miss with its explanation.

import { html } from "../../shared/dom.js";
import { thousands } from "../../shared/wording.js";
import { unmarked } from "../model/prose-marks.js";
import { closingButton, openDialog } from "./dialog.js";

/** @import { QuizScore, Topic } from "../model/quiz-score.js" */

/** @type {[Topic, string][]} */
const TOPICS = [
  ["choice", "Choosing the next node"],
  ["figures", "Working out a successor's figures"],
  ["pruning", "Choosing a node to prune"],
];

/** @param {QuizScore} score @param {(step: number) => void} goToStep @param {() => void} retake */
export function showQuizSummary(score, goToStep, retake) {
  const tallies = TOPICS.filter(([topic]) => score.tally(topic)).map(([topic, title]) =>
    html("p", {}, `${title}: `, html("b", {}, score.tally(topic))),
  );
  const misses = score.misses.map(({ step, explanation, isSkipped }) =>
    html(
      "li",
      {},
      closingButton(`Step ${thousands(step)}`, () => goToStep(step)),
      html("span", {}, isSkipped && "You skipped this. ", unmarked(explanation)),
    ),
  );
  openDialog(
    `You got ${score.tally()} right`,
    ...tallies,
    misses.length > 0 ? html("h3", {}, "To look at again") : html("p", {}, "You made no mistakes."),
    misses.length > 0 && html("ol", { class: "misses" }, ...misses),
    closingButton("Take the quiz again", retake),
  );
}
