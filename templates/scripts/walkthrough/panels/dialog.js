// The dialog in which a node, or the quiz's result, is shown.

import { button, byId, dialogOf, fill } from "../../shared/dom.js";

/** @import { Child } from "../../shared/dom.js" */

/** @param {string} title @param {...Child} content */
export function openDialog(title, ...content) {
  byId("inspector-title").textContent = title;
  fill(byId("inspector-body"), ...content);
  if (!dialogOf("inspector").open) dialogOf("inspector").showModal();
}

/** A button that closes the dialog and then acts. @param {string} label @param {() => void} action */
export const closingButton = (label, action) =>
  button(label, () => {
    dialogOf("inspector").close();
    action();
  });
