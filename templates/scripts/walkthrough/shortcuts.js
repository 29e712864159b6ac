// The walkthrough's keys.

import { byId, field } from "../shared/dom.js";
import { isKeyForSomethingElse } from "../shared/keyboard.js";
import { isReading } from "./modes.js";

/** @import { Quiz } from "./panels/quiz.js" */
/** @import { ViewsPanel } from "./panels/views.js" */
/** @import { StepControls } from "./step-controls.js" */

/** @param {StepControls} controls @param {ViewsPanel} views @param {Quiz} quiz */
export function connectShortcuts(controls, views, quiz) {
  const arrow = (/** @type {number} */ direction) => (/** @type {KeyboardEvent} */ event) =>
    quiz.isAsking ? quiz.moveFocus(direction) : controls.walk(direction, event.shiftKey);
  const press = (/** @type {string} */ id) => () => byId(id).click();
  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const always = { r: press("read-mode"), t: press("theme"), "?": press("show-help") };
  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const stepping = {
    arrowright: arrow(1),
    arrowleft: arrow(-1),
    home: press("first"),
    end: press("last"),
    pagedown: () => controls.leap(1),
    pageup: () => controls.leap(-1),
    " ": () => controls.togglePlay(),
    "<": () => controls.changeSpeed(-1),
    ">": () => controls.changeSpeed(1),
    s: press("fine"),
    g: () => field("step-number").select(),
    "/": () => field("find-text").select(),
    "+": press("zoom-in"),
    "=": press("zoom-in"),
    "-": press("zoom-out"),
    0: press("zoom-fit"),
    c: () => document.querySelector("canvas")?.focus(),
    v: () => views.chooseNext(),
    q: press("quiz-mode"),
  };

  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && event.target instanceof HTMLElement && event.target.matches("input, select")) {
      // A step number that was half typed is dropped.
      controls.show();
      return event.target.blur();
    }
    const key = event.key.toLowerCase();
    const action = always[key] ?? (isReading() ? undefined : stepping[key]);
    const pressesControl =
      key === " " && event.target instanceof Element && event.target.matches("button, [type=checkbox]");
    if (!action || pressesControl || isKeyForSomethingElse(event)) return;
    event.preventDefault();
    action(event);
  });
}
