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
 * @template {ParentNode} E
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
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  return element;
}

/**
 * A step makes a thousand elements, and appending is quicker than `fill`.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const child of children) if (child) element.append(child);
  return assign(element, attributes);
}

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} label @param {() => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/** @param {string} id @param {() => unknown} action */
export const onClick = (id, action) => byId(id).addEventListener("click", action);

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
