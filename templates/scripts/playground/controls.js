// Keeps the page's controls in step with the model, without disturbing the one in use.

import { byId, fill, html } from "../shared/dom.js";
import { COMMANDS } from "./model/menus.js";

/** @import { Choice } from "./model/menus.js" */

/** @param {string} id */
export const menu = (id) => /** @type {HTMLSelectElement} */ (byId(id));

/** @param {Choice} choice */
export const entry = ({ name, title, about }) => html("option", { value: name, ...(about && { title: about }) }, title);

/** @param {HTMLInputElement | HTMLSelectElement} control @param {string} value */
export function setValue(control, value) {
  if (control.value !== value) control.value = value;
}

/** @type {WeakMap<Element, string>} */
const subjects = new WeakMap();

/** Fills an element anew only if what it shows has changed. @param {Element} element @param {unknown} subject @param {() => Node[]} make */
export function refill(element, subject, make) {
  const key = JSON.stringify(subject);
  if (subjects.get(element) === key) return;
  subjects.set(element, key);
  fill(element, ...make());
}

/** A chosen value that is not among the choices is added to them. @param {HTMLSelectElement} select @param {Choice[]} choices @param {string} chosen */
export function offer(select, choices, chosen) {
  const all = choices.some(({ name }) => name === chosen) ? choices : [...choices, { name: chosen, title: chosen }];
  refill(select, all, () => all.map(entry));
  setValue(select, chosen);
}

/**
 * After a choice the menu lets go of the arrow keys, unless they made that choice.
 * @param {HTMLSelectElement} select
 * @param {(value: string) => void} choose
 */
export function onChoice(select, choose) {
  let isKeyDown = false;
  select.addEventListener("keydown", ({ key, altKey }) => (isKeyDown = !altKey && !["Enter", " "].includes(key)));
  for (const type of ["keyup", "pointerdown"]) select.addEventListener(type, () => (isKeyDown = false));
  select.addEventListener("change", () => {
    if (!isKeyDown) select.blur();
    choose(select.value);
  });
}

/** Puts the page's names in the place of commands, since a student here has no command line. @param {Element} element */
export function renameCommands(element) {
  for (const code of element.querySelectorAll("code"))
    if (Object.hasOwn(COMMANDS, code.textContent)) code.replaceWith(COMMANDS[code.textContent]);
}

/** Shows a part of a page, or the body of a document, that the engine made. Its templates have escaped users' text. @param {HTMLElement} element @param {string} markup */
export function showMarkup(element, markup) {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  renameCommands(body);
  const title = body.querySelector("h1");
  title?.replaceWith(html("h2", {}, ...title.childNodes));
  fill(element, ...(body.querySelector("main") ?? body).childNodes);
}
