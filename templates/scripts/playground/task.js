// Work that takes time, and what is said about it.

import { byId, fill, html } from "../shared/dom.js";

/** @import { Child } from "../shared/dom.js" */

/** One piece of work at a time, with a place to say how it goes. Beginning another calls the last one off. */
export class Task {
  /** @param {string} statusId */
  constructor(statusId) {
    this.status = byId(statusId);
    this.controller = new AbortController();
  }

  cancel() {
    this.controller.abort();
    this.controller = new AbortController();
  }

  /** @param {...Child} content */
  say(...content) {
    fill(this.status, ...content);
  }

  /**
   * @param {string} doing Said until the work says something else.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(doing, work) {
    this.cancel();
    const { signal } = this.controller;
    if (doing) this.say(html("p", {}, doing));
    try {
      await work(signal);
    } catch (failure) {
      const message = failure instanceof Error ? failure.message : String(failure);
      if (!signal.aborted) this.say(html("p", { class: "note" }, message.charAt(0).toUpperCase() + message.slice(1)));
    }
  }
}
