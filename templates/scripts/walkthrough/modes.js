// The page's modes. Each is a class of the root element, so that the styles can follow it.

import { byId, field } from "../shared/dom.js";

const modes = document.documentElement.classList;

export const isQuizzing = () => modes.contains("quizzing");
export const isReading = () => modes.contains("reading");
export const isBySuccessor = () => field("fine").checked;

/** Turns a mode on or off, and its button with it. @param {string} mode @param {string} buttonId */
export function toggleMode(mode, buttonId) {
  byId(buttonId).ariaPressed = String(modes.toggle(mode));
}
