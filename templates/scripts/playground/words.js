// Puts the course's words for the lists and the counts wherever the page names them.

/** @import { Store } from "./model/store.js" */

/** @type {Record<string, string>} */
const USUAL = { open: "open", openList: "open list", closedList: "closed list", expanded: "expanded" };

/** @param {Store} store */
const wordsOf = ({ lastReading }) => lastReading.words ?? USUAL;

/** Rewords a label that the engine wrote before any course was chosen. @param {string} text @param {Store} store */
export function inCourseWords(text, store) {
  const { open, openList, closedList } = wordsOf(store);
  /** @type {Record<string, string>} */
  const phrases = {
    "open and closed lists": `${openList} and the ${closedList}`,
    "open list": openList,
    "closed list": closedList,
    "open node": `${open} node`,
  };
  return text.replace(new RegExp(Object.keys(phrases).join("|"), "g"), (phrase) => phrases[phrase]);
}

/** @param {Store} store */
export function showWords(store) {
  const { open, expanded } = wordsOf(store);
  /** @type {Record<string, string>} */
  const labels = {
    open,
    expansions: expanded === USUAL.expanded ? "Nodes expanded" : expanded[0].toUpperCase() + expanded.slice(1),
  };
  for (const element of document.querySelectorAll("[data-word]"))
    element.textContent = labels[element.getAttribute("data-word") ?? ""];
}
