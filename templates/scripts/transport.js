// The buttons, the scrubber and the keys that move through the steps.

import { byId, dialogOf, field, isSpokenFor, onClick, switchTheme } from "./dom.js";

/**
 * @typedef {object} Controls
 * @property {number} lastStep
 * @property {() => number} step
 * @property {() => boolean} isAtEnd
 * @property {(step: number) => void} goToStep
 * @property {(direction: number, isFine: boolean) => void} move
 * @property {() => void} nextView
 */

/** @param {Controls} controls */
export function connectTransport(controls) {
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  let timer = 0;

  function pause() {
    clearTimeout(timer);
    timer = 0;
    byId("play").textContent = "▶ Play";
  }

  function tick() {
    controls.move(1, field("fine").checked);
    if (controls.isAtEnd() || document.documentElement.matches(".quizzing, .reading")) pause();
    else timer = setTimeout(tick, Number(speed.value));
  }

  function togglePlay() {
    if (timer) return pause();
    byId("play").textContent = "❚❚ Pause";
    if (!controls.isAtEnd()) return tick();
    controls.goToStep(0);
    timer = setTimeout(tick, Number(speed.value));
  }

  /** @param {number} step */
  function jump(step) {
    pause();
    controls.goToStep(step);
  }

  /** @param {number} direction */
  function walk(direction, isFine = false) {
    pause();
    controls.move(direction, isFine || field("fine").checked);
  }

  const changeSpeed = (/** @type {number} */ by) =>
    (speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by)));
  const press = (/** @type {string} */ id) => () => byId(id).click();
  const leap = Math.ceil(controls.lastStep / 20);
  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const always = { r: press("read-mode"), t: switchTheme, "?": press("show-help") };
  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const stepping = {
    arrowright: (event) => walk(1, event.shiftKey),
    arrowleft: (event) => walk(-1, event.shiftKey),
    home: press("first"),
    end: press("last"),
    pagedown: () => jump(controls.step() + leap),
    pageup: () => jump(controls.step() - leap),
    " ": togglePlay,
    "<": () => changeSpeed(-1),
    ">": () => changeSpeed(1),
    s: press("fine"),
    g: () => field("step-number").select(),
    "/": () => field("find-text").select(),
    "+": press("zoom-in"),
    "=": press("zoom-in"),
    "-": press("zoom-out"),
    0: press("zoom-fit"),
    v: controls.nextView,
    q: press("quiz-mode"),
  };

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = always[key] ?? (document.documentElement.matches(".reading") ? undefined : stepping[key]);
    const pressesControl =
      key === " " && event.target instanceof Element && event.target.matches("button, [type=checkbox]");
    if (!action || pressesControl || isSpokenFor(event)) return;
    event.preventDefault();
    action(event);
  });
  onClick("first", () => jump(0));
  onClick("last", () => jump(controls.lastStep));
  onClick("back", () => walk(-1));
  onClick("next", () => walk(1));
  onClick("play", togglePlay);
  onClick("theme", switchTheme);
  onClick("show-help", () => dialogOf("help").showModal());
  field("scrubber").addEventListener("input", () => jump(field("scrubber").valueAsNumber));
  field("step-number").addEventListener("change", () => jump(Math.round(field("step-number").valueAsNumber) || 0));
  field("step-number").addEventListener("keydown", (event) => event.key === "Enter" && field("step-number").blur());
}
