// The quiz's questions and their marking. The answers are in the recording.

import { nodeMention, unmarked } from "./prose-marks.js";

/** @import { Recording } from "./recording.js" */

/** @typedef {{isRight: boolean, explanation: string}} Verdict The explanation is prose. */
/** @typedef {{event: number, figures: {title: string, value: string}[]}} FiguresQuestion About one successor. */

/**
 * The event at which a step takes a node from the open list, or -1.
 * @param {Recording} recording
 * @param {number} step
 */
export function choiceEventOf(recording, step) {
  const event = recording.mainEventOf(step);
  return event >= 0 && (recording.kindAt(event) === "expand" || recording.facts.goalIsTaken) ? event : -1;
}

/**
 * A node that only the tie-break passed over is right too.
 * @param {Recording} recording
 * @param {number} event
 * @param {number} chosen
 * @returns {Verdict}
 */
export function markChoice(recording, event, chosen) {
  const { rule, tieRule, goesByDepth } = recording.facts;
  const taken = recording.nodeAt[event];
  if (chosen === taken) return { isRight: true, explanation: "" };
  const score = (/** @type {number} */ node) =>
    goesByDepth ? `depth ${recording.pathTo(node).length - 1}` : recording.figuresOf(node).score;
  const [yours, ours] = [chosen, taken].map(nodeMention);
  const isRight = recording.tiers[chosen] === recording.tiers[taken];
  const explanation = isRight
    ? `${yours} ties at ${score(chosen)}, so it is as good a choice. In this run ${tieRule}, so we go on with ${ours}.`
    : `${yours} has ${score(chosen)}, but the search takes ${rule}: ${ours}, with ${score(taken)}.`;
  return { isRight, explanation };
}

/** @param {Recording} recording @param {number} step @returns {FiguresQuestion | null} */
export function figuresQuestionOf(recording, step) {
  const titles = recording.facts.figureTitles;
  const asked = titles.includes("h") ? ["h", "f"] : titles.filter((title) => title === "g");
  const expansion = recording.mainEventOf(step);
  const opened = recording.eventsOf(step).filter((event) => event > expansion && recording.nodeAt[event] >= 0);
  if (opened.length === 0 || asked.length === 0) return null;
  const event = opened[step % opened.length];
  const { columns } = recording.figuresOf(recording.nodeAt[event]);
  return { event, figures: asked.map((title) => ({ title, value: columns[titles.indexOf(title)] })) };
}

/** @param {Recording} recording @param {FiguresQuestion} question @param {string[]} answers @returns {Verdict} */
export function markFigures(recording, { event, figures }, answers) {
  const slips = figures.flatMap(({ title, value }, index) =>
    Number(answers[index].replace(",", ".")) === Number(value)
      ? []
      : [`${title} is ${value}, not ${unmarked(answers[index])}. `],
  );
  if (slips.length === 0) return { isRight: true, explanation: "" };
  const working = [...recording.workingsOf(recording.stateAt[event]), ...recording.cardAt(event).lines].join("; ");
  return { isRight: false, explanation: `${slips.join("")}${working}.` };
}
