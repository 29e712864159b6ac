// Which key presses are the page's to act on.

/** Whether a key press belongs to a field, a dialog or the browser. @param {KeyboardEvent} event */
export function isKeyForSomethingElse(event) {
  const inField =
    event.target instanceof Element &&
    event.target.matches("select, textarea, input:not([type=range], [type=checkbox])");
  return inField || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]") !== null;
}
