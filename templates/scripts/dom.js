// Small helpers for building pages. Text is only ever added as text, never as markup.

/** @typedef {Node | string | null | false | undefined} Child */
/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialogOf = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export const html = (tag, attributes = {}, ...children) =>
  fill(assign(document.createElement(tag), attributes), ...children);

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

/** @param {string} label @param {() => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} id @param {() => unknown} action */
export const onClick = (id, action) => byId(id).addEventListener("click", action);

/** @param {number} number */
export const thousands = (number) => number.toLocaleString("en-US");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function switchTheme() {
  const root = document.documentElement;
  const isDark =
    (root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")) === "dark";
  root.dataset.theme = isDark ? "light" : "dark";
}

/** Whether a key press belongs to a field, a dialog or the browser. @param {KeyboardEvent} event */
export function isSpokenFor(event) {
  const inField =
    event.target instanceof Element &&
    event.target.matches("select, textarea, input:not([type=range], [type=checkbox])");
  return inField || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]") !== null;
}

/** Changes the address without adding to the history. @param {string} hash */
export function setAddress(hash) {
  try {
    history.replaceState(null, "", `${location.href.split("#")[0]}#${hash}`);
  } catch {
    // Some browsers refuse when it is done many times a second.
  }
}
