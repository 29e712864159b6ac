// The quiz's questions and their marking. The answers are in the recording.

import { nodeMention, unmarked } from "./prose-marks.js";

/** @import { Recording } from "./recording.js" */

/** @typedef {{isRight: boolean, explanation: string, isSkipped?: boolean}} Verdict The explanation is prose. */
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
  const { rule, tieRule } = recording.facts;
  const taken = recording.nodeAt[event];
  if (chosen === taken) return { isRight: true, explanation: "" };
  const score = (/** @type {number} */ node) => rankOf(recording, node);
  const [yours, ours] = [chosen, taken].map(nodeMention);
  const isRight = recording.tiers[chosen] === recording.tiers[taken];
  const explanation = isRight
    ? `${yours} ties at ${score(chosen)}, so it is as good a choice. In this run ${tieRule}, so we go on with ${ours}.`
    : `${yours} has ${score(chosen)}, but the search takes ${rule}: ${ours}, with ${score(taken)}.`;
  return { isRight, explanation };
}

/** @param {Recording} recording @param {number} event @returns {Verdict} */
export function skipChoice(recording, event) {
  const taken = recording.nodeAt[event];
  const explanation = `The search takes ${recording.facts.rule}: ${nodeMention(taken)}, with ${rankOf(recording, taken)}.`;
  return { isRight: false, isSkipped: true, explanation };
}

/** What the search ranks a node by, such as "f = 6". @param {Recording} recording @param {number} node */
const rankOf = (recording, node) =>
  recording.facts.goesByDepth ? `depth ${recording.pathTo(node).length - 1}` : recording.figuresOf(node).score;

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
    saysFigure(answers[index], value) ? [] : [`${title} is ${value}, not ${unmarked(answers[index])}. `],
  );
  if (slips.length === 0) return { isRight: true, explanation: "" };
  return { isRight: false, explanation: slips.join("") + workingOf(recording, event) };
}

/** @param {Recording} recording @param {FiguresQuestion} question @returns {Verdict} */
export const skipFigures = (recording, { event }) => ({
  isRight: false,
  isSkipped: true,
  explanation: workingOf(recording, event),
});

/** A comma may be a decimal point or a thousands separator. @param {string} typed @param {string} value */
function saysFigure(typed, value) {
  const readings = [Number(typed.replace(",", ".")), Number(typed.replace(/,(?=\d{3}\b)/g, ""))];
  return typed.trim() === value || (typed.trim() !== "" && readings.some((reading) => reading === Number(value)));
}

/** @param {Recording} recording @param {number} event */
const workingOf = (recording, event) =>
  `${[...recording.workingsOf(recording.stateAt[event]), ...recording.cardAt(event).lines].join("; ")}.`;
