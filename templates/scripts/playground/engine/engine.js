// Asks the engine, which does all the reading, searching and wording. See src/app/request.rs for the messages.

import { serverBackEnd } from "./server.js";
import { workerBackEnd } from "./workers.js";

/** @typedef {{label: string, done: number, total: number}} Progress `total` is 0 if it is not known. */
/**
 * @callback BackEnd
 * @param {string} request
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
/**
 * @typedef {object} Question
 * @property {Record<string, string | number | boolean | undefined>} options
 * @property {Record<string, string | {base64: string}>} [files]
 */

const packed = document.getElementById("engine")?.textContent?.trim();
const backEnd = packed ? workerBackEnd(packed) : serverBackEnd;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What a job made. */
export class Reply {
  /** @param {Uint8Array<ArrayBuffer>} answer */
  constructor(answer) {
    let end = answer.indexOf("\n".charCodeAt(0)) + 1;
    /** @type {{status: number, error: string | null, notes: string[], command: string, files: [string, number][]}} */
    const heading = JSON.parse(decoder.decode(answer.subarray(0, end)));
    if (heading.error !== null) throw new Error(heading.error);
    this.isSuccess = heading.status === 0;
    this.notes = heading.notes;
    this.command = heading.command;
    this.files = heading.files.map(([name, length]) => ({ name, bytes: answer.subarray(end, (end += length)) }));
    this.bytes = answer.subarray(end);
  }

  get text() {
    return decoder.decode(this.bytes);
  }

  get json() {
    return JSON.parse(this.text);
  }
}

/**
 * Fails with the engine's own explanation.
 * @param {string} job
 * @param {Question} question
 * @param {(progress: Progress) => void} onProgress
 */
export async function ask(job, question, signal = new AbortController().signal, onProgress = () => {}) {
  const answer = await backEnd(JSON.stringify({ job, ...question, playground: true }), signal, onProgress);
  signal.throwIfAborted();
  return new Reply(answer);
}
