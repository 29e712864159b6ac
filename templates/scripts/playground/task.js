// Work that takes time, and what is said about it.

import { button, byId, fill, html } from "../shared/dom.js";
import { thousands } from "../shared/wording.js";
import { ask } from "./engine/engine.js";
import { asSentence } from "./model/menus.js";

/** @import { Child } from "../shared/dom.js" */
/** @import { Progress, Question, Reply } from "./engine/engine.js" */

/** @typedef {(ask: (job: string, question: Question) => Promise<Reply>, signal: AbortSignal) => Promise<void>} Work */

/** Quicker work is not announced, so that nothing flickers. */
const MILLISECONDS_UNANNOUNCED = 300;

/** A message of the engine's. @param {string} message */
export const note = (message) => html("p", { class: "note" }, asSentence(message));

/** One piece of work at a time, with a place to say how it goes. Beginning another calls the last one off. */
export class Task {
  /** @param {string} statusId */
  constructor(statusId) {
    this.status = byId(statusId);
    this.controller = new AbortController();
    this.isRunning = false;
    /** What the present or finished work is about. */
    this.subject = "";
    /** What stays said beside the work's progress or failure. @type {Child} */
    this.standing = null;
  }

  /** Calls off any work under way, so that `follow` would begin it again. */
  cancel() {
    if (this.isRunning) {
      this.subject = "";
      this.say();
    }
    this.controller.abort();
    this.controller = new AbortController();
    this.isRunning = false;
  }

  /** Calls off any work, forgets the last, and says this instead. @param {...Child} content */
  reset(...content) {
    this.cancel();
    this.subject = "";
    this.say(...content);
  }

  /** @param {...Child} content */
  say(...content) {
    fill(this.status, this.standing, ...content);
  }

  /** Runs the work, unless it has been run on this very subject. @param {unknown} subject @param {string} doing @param {Work} work */
  follow(subject, doing, work) {
    const key = JSON.stringify(subject);
    if (key === this.subject) return;
    void this.run(doing, work);
    this.subject = key;
  }

  /** @param {string} doing Said, with a Stop button, while the engine is slow to answer. @param {Work} work */
  async run(doing, work) {
    this.cancel();
    this.say();
    this.isRunning = true;
    const { signal } = this.controller;
    const again = button("Try again", () => this.run(doing, work));
    const stop = () => {
      this.isRunning = false;
      this.cancel();
      this.say(html("p", { class: "row" }, "Stopped.", again));
      again.focus();
    };
    try {
      await work((job, question) => this.askShowingProgress(job, question, signal, doing, stop), signal);
    } catch (failure) {
      if (!signal.aborted) this.say(note(failure instanceof Error ? failure.message : String(failure)));
    }
    if (!signal.aborted) this.isRunning = false;
  }

  /** @param {string} job @param {Question} question @param {AbortSignal} signal @param {string} doing @param {() => void} stop */
  async askShowingProgress(job, question, signal, doing, stop) {
    const bar = /** @type {HTMLProgressElement} */ (html("progress", { "aria-label": doing }));
    // A screen reader would otherwise read out every count.
    const count = html("span", { class: "aside", "aria-hidden": "true" });
    const line = html("p", { class: "row working" }, bar, doing, count, button("Stop", stop));
    const show = (/** @type {Progress} */ { label, done, total }) => {
      count.textContent = total || !done ? label : `${thousands(done)} ${label}`;
      if (total) bar.value = done / total;
      else bar.removeAttribute("value");
    };
    const timer = setTimeout(() => signal.aborted || this.say(line), MILLISECONDS_UNANNOUNCED);
    try {
      return await ask(job, question, signal, show);
    } finally {
      clearTimeout(timer);
      line.remove();
    }
  }
}
