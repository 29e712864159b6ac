// The set-up has a form for each kind of problem. Everything that differs between them is here.

import { byId, field } from "../shared/dom.js";

/** @import { Question } from "./server.js" */

/**
 * @typedef {object} ProblemForm
 * @property {string} name The class of the root element while this form is in use.
 * @property {string} section The selector of the parts of the page that belong to it.
 * @property {string} inputField The field that holds the problem.
 * @property {Record<string, string>} optionFields The field for each option of its own.
 * @property {string[]} switches Its options that are on or off.
 * @property {() => Question["options"]} problemOptions The options that are part of the problem.
 * @property {() => string} moveNames How moves are named, if not in the usual way.
 * @property {(preset: DOMStringMap) => boolean} holds Whether the form holds this preset unchanged.
 * @property {string} ownPreset The menu's entry for any other problem.
 * @property {boolean} isPlayable
 */

/** @type {ProblemForm} */
const GRAPH_FORM = {
  name: "graph",
  section: ".for-graphs",
  inputField: "dot",
  optionFields: { heuristic: "estimate", "move-order": "edge-order" },
  switches: [],
  problemOptions: () => ({}),
  moveNames: () => "",
  holds: ({ dot }) => dot === field("dot").value,
  ownPreset: "paste DOT",
  isPlayable: false,
};

/** @type {ProblemForm} */
export const BOARD_FORM = {
  name: "board",
  section: ".for-boards",
  inputField: "start",
  optionFields: { goal: "goal", heuristic: "heuristic", "move-order": "move-order" },
  switches: ["count-blank"],
  problemOptions: () => ({ goal: field("goal").value.trim() || "standard" }),
  moveNames: () => chosen(byId("name-moves")),
  holds: ({ start, goal }) => start === field("start").value && goal === (field("goal").value || "standard"),
  ownPreset: "",
  isPlayable: true,
};

const FORMS = [GRAPH_FORM, BOARD_FORM];
const root = document.documentElement.classList;

export const currentForm = () => FORMS.find(({ name }) => root.contains(name)) ?? BOARD_FORM;

/** Shows the first form whose problem is given. @param {(inputField: string) => boolean} isGiven */
export function chooseForm(isGiven) {
  const wanted = FORMS.find(({ inputField }) => isGiven(inputField));
  for (const form of FORMS) root.toggle(form.name, form === wanted);
}

/** Whether an element belongs to a form that is not in use. @param {Element} element */
export const isInOtherForm = (element) => FORMS.some((form) => form !== currentForm() && element.closest(form.section));

/** A field's value, or nothing if it is at its default. @param {HTMLElement} element */
export function chosen(element) {
  if (element instanceof HTMLSelectElement) return element.selectedIndex > 0 ? element.value : "";
  const { type, checked, value } = /** @type {HTMLInputElement} */ (element);
  return type === "checkbox" ? (checked ? "on" : "") : value.trim() && value;
}
