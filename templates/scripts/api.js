// Asks the server, which does all the searching.

import { byId, fill, html } from "./dom.js";

/** @typedef {{input: string, options: Record<string, string | number | boolean>, "name-moves"?: string, seed?: number, depth?: number}} Question */

/** Fails with the server's own explanation. @param {string} job @param {Question} question @param {AbortSignal} [signal] */
export async function askServer(job, question, signal) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal,
  };
  const response = await fetch(`/api/${job}`, request).catch(() => {
    throw new Error("the server does not answer; is tiletrace serve still running?");
  });
  if (!response.ok || response.headers.has("Refused")) throw new Error(await response.text());
  return response;
}

/** One piece of work at a time, with a place to say how it goes. Beginning another calls the last one off. */
export class Errand {
  /** @param {string} statusId */
  constructor(statusId) {
    this.status = byId(statusId);
    this.controller = new AbortController();
  }

  cancel() {
    this.controller.abort();
    this.controller = new AbortController();
  }

  /** @param {...import("./dom.js").Child} content */
  say(...content) {
    fill(this.status, ...content);
  }

  /** @param {string} doing Said until the work says something else. @param {(signal: AbortSignal) => Promise<void>} work */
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
