// The bottom bar, which moves through the steps by hand or by itself.

import { byId, field, onClick } from "../shared/dom.js";
import { isBySuccessor, isQuizzing } from "./modes.js";

/** @import { Snapshot } from "./model/snapshot.js" */

/** At the speed that is given as 0, the whole search takes this many milliseconds. */
const FLOOD_TIME = 12_000;
/** At that speed the words and lists cannot be read, and are most of a frame's work, so they change only this often. */
const FLOOD_WORDS_TIME = 400;

export class StepControls {
  /**
   * @param {() => Snapshot} now
   * @param {(step: number) => void} goToStep
   * @param {(direction: number, bySuccessor: boolean) => void} move
   * @param {(step: number) => void} skim Goes to a step in the picture alone.
   */
  constructor(now, goToStep, move, skim) {
    this.skim = skim;
    this.hasSkimmed = false;
    this.toldAt = 0;
    this.now = now;
    this.goToStep = goToStep;
    this.move = move;
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.timer = 0;
    this.tickedAt = 0;
    onClick("first", () => this.jump(0));
    onClick("last", () => this.jump(now().recording.lastStep));
    onClick("back", () => this.walk(-1));
    onClick("next", () => this.walk(1));
    onClick("play", () => this.togglePlay());
    addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches("dialog *, [type=search], [type=number]")) this.pause();
    });
    const [scrubber, number] = [field("scrubber"), field("step-number")];
    scrubber.addEventListener("input", () => this.jump(scrubber.valueAsNumber));
    number.addEventListener("change", () =>
      number.value === "" ? this.show() : this.jump(Math.round(number.valueAsNumber)),
    );
    number.addEventListener("focus", () => number.select());
    number.addEventListener("keydown", (event) => event.key === "Enter" && number.blur());
  }

  show() {
    field("scrubber").value = field("step-number").value = String(this.now().position.step);
  }

  /** @param {number} step */
  jump(step) {
    this.pause();
    this.goToStep(step);
  }

  /** Goes a twentieth of the search. @param {number} direction */
  leap(direction) {
    const { position, recording } = this.now();
    this.jump(position.step + direction * Math.ceil(recording.lastStep / 20));
  }

  /** @param {number} direction */
  walk(direction, bySuccessor = false) {
    this.pause();
    this.move(direction, bySuccessor || isBySuccessor());
  }

  /** @param {number} by */
  changeSpeed(by) {
    this.speed.selectedIndex = Math.max(0, Math.min(this.speed.length - 1, this.speed.selectedIndex + by));
  }

  togglePlay() {
    if (this.timer || isQuizzing()) return this.pause();
    byId("play").textContent = "❚❚ Pause";
    this.tickedAt = performance.now() - 1;
    if (!this.now().isEnd) return this.tick();
    this.goToStep(0);
    this.wait();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    byId("play").textContent = "▶ Play";
    if (this.hasSkimmed) this.goToStep(this.now().position.step);
    this.hasSkimmed = false;
  }

  wait() {
    this.timer = setTimeout(() => this.tick(), Number(this.speed.value) || this.tickedAt + 16 - performance.now());
  }

  tick() {
    const { position, recording } = this.now();
    const elapsed = Math.min(200, performance.now() - this.tickedAt);
    this.tickedAt = performance.now();
    const isFlooding = this.speed.value === "0";
    this.hasSkimmed = isFlooding && this.tickedAt - this.toldAt < FLOOD_WORDS_TIME;
    if (!this.hasSkimmed) this.toldAt = this.tickedAt;
    const flooded = position.step + Math.ceil((recording.lastStep * elapsed) / FLOOD_TIME);
    if (isFlooding) (this.hasSkimmed ? this.skim : this.goToStep)(flooded);
    else this.move(1, isBySuccessor());
    if (this.now().isEnd) this.pause();
    else this.wait();
  }
}
