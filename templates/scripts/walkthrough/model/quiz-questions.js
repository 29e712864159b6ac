// The quiz's questions and their marking. The answers are in the recording.

import { nodeMention, unmarked } from "./prose-marks.js";

/** @import { Recording } from "./recording.js" */

/** @typedef {{isRight: boolean, explanation: string, isSkipped?: boolean}} Verdict The explanation is prose. */
/** @typedef {{event: number, given: string, figures: {title: string, value: string}[]}} FiguresQuestion About one successor. */

/**
 * The event at which a step takes a node from the open list, or -1.
 * @param {Recording} recording
 * @param {number} step
 */
export function choiceEventOf(recording, step) {
  const event = recording.mainEventOf(step);
  return event >= 0 && recording.about(event).takes ? event : -1;
}

/**
 * A node that only the tie-break passed over is right too.
 * @param {Recording} recording
 * @param {number} event
 * @param {number} chosen
 * @returns {Verdict}
 */
export function markChoice(recording, event, chosen) {
  const { rule, tieRule } = recording.facts.words;
  const taken = recording.nodeAt[event];
  if (chosen === taken) return { isRight: true, explanation: "" };
  const score = (/** @type {number} */ node) => rankOf(recording, node, event);
  const [yours, ours] = [chosen, taken].map(nodeMention);
  const isRight = tierOf(recording, chosen, event) === tierOf(recording, taken, event);
  const explanation = isRight
    ? `${yours} ties at ${score(chosen)}, so it is as good a choice. In this run ${tieRule}, so we go on with ${ours}.`
    : `${yours} has ${score(chosen)}, but the search takes ${rule}: ${ours}, with ${score(taken)}.`;
  return { isRight, explanation };
}

/** @param {Recording} recording @param {number} event @returns {Verdict} */
export function skipChoice(recording, event) {
  const taken = recording.nodeAt[event];
  const explanation = `The search takes ${recording.facts.words.rule}: ${nodeMention(taken)}, with ${rankOf(recording, taken, event)}.`;
  return { isRight: false, isSkipped: true, explanation };
}

/** @param {Recording} recording @param {number} node It must be open. @param {number} time */
const tierOf = (recording, node, time) =>
  recording.tiers[recording.openings.indexOf(recording.historyOf(node, time).at(-1) ?? 0)];

/** What the search ranks a node by, such as "f = 6". @param {Recording} recording @param {number} node @param {number} time */
function rankOf(recording, node, time) {
  const { depth, score } = recording.facts.ranksBy;
  const parts = [depth && `depth ${recording.pathTo(node).length - 1}`, score && recording.figuresOf(node, time).score];
  return parts.filter(Boolean).join(" and ");
}

/** The events that prune nodes after a step's expansion. @param {Recording} recording @param {number} step */
export function pruningsOf(recording, step) {
  const expansion = recording.mainEventOf(step);
  return recording
    .eventsOf(step)
    .filter((event) => expansion >= 0 && event > expansion && recording.about(event).prunes);
}

/**
 * A node that only the tie-break saved is right too.
 * @param {Recording} recording
 * @param {number[]} prunings
 * @param {number} chosen -1 to skip the question.
 * @returns {Verdict}
 */
export function markPruning(recording, prunings, chosen) {
  const pruned = prunings.map((event) => recording.nodeAt[event]);
  if (pruned.includes(chosen)) return { isRight: true, explanation: "" };
  const explanation = recording.sentence(prunings[0]);
  if (chosen < 0) return { isRight: false, isSkipped: true, explanation };
  const { score } = recording.figuresOf(chosen);
  const isRight = pruned.some((node) => recording.figuresOf(node).score === score);
  const fate = isRight ? "is saved only by the tie-break" : "is kept";
  return { isRight, explanation: `${nodeMention(chosen)}, with ${score}, ${fate}. ${explanation}` };
}

/**
 * The question gives all that it needs: the goal if h can be worked out from that, and otherwise h itself.
 * @param {Recording} recording @param {number} step @param {string} [goal] @returns {FiguresQuestion | null}
 */
export function figuresQuestionOf(recording, step, goal) {
  const titles = recording.facts.figureTitles;
  const expansion = recording.mainEventOf(step);
  const opened = recording
    .eventsOf(step)
    .filter((event) => event > expansion && recording.born[recording.nodeAt[event]] === event);
  if (opened.length === 0) return null;
  const event = opened[step % opened.length];
  const { columns } = recording.figuresOf(recording.nodeAt[event]);
  const valueOf = (/** @type {string} */ title) => columns[titles.indexOf(title)];
  const asksH = goal && recording.workingsOf(recording.stateAt[event]).length > 0;
  const [given, wanted] = !titles.includes("h")
    ? ["", ["g"]]
    : asksH
      ? [`The goal is ${goal}. `, ["h", "f"]]
      : [`At ${recording.facts.states[recording.stateAt[event]]}, h = ${valueOf("h")}. `, ["g", "f"]];
  const figures = wanted.filter(valueOf).map((title) => ({ title, value: valueOf(title) }));
  return figures.length > 0 ? { event, given, figures } : null;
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

/**
 * A comma may be a decimal point or a thousands separator, and two decimal places are enough.
 * @param {string} typed @param {string} value
 */
function saysFigure(typed, value) {
  const text = typed.trim().replace(/^inf(inity|inite)?$/i, "∞");
  const says = (/** @type {string} */ reading) => {
    const places = reading.split(".")[1]?.length ?? 0;
    return Math.abs(Number(reading) - Number(value)) <= (places >= 2 ? 0.501 * 10 ** -places : 0);
  };
  return text === value || (text !== "" && [text.replace(",", "."), text.replace(/,(?=\d{3}\b)/g, "")].some(says));
}

/** @param {Recording} recording @param {number} event */
const workingOf = (recording, event) =>
  `${[...recording.workingsOf(recording.stateAt[event]), ...recording.cardAt(event).lines].join("; ")}.`;
