// The back end of the page that is one file: the engine in WebAssembly, with a worker for each job under way.

import { byId } from "../../shared/dom.js";
import { fromBase116 } from "../model/bytes.js";

/** @import { BackEnd } from "./engine.js" */

const MOST_IDLE = 2;
/** A worker never gives memory back, so one that has grown past this is not kept. */
const MOST_MEMORY_KEPT = 600e6;
/** A job that is called off has this long to end by itself, which saves starting another worker. */
const GRACE_MILLISECONDS = 150;
const OUT_OF_MEMORY = "this browser ran out of memory; choose a stronger heuristic, or stop after fewer expansions";

/** @param {string} packed As bindings/web/src/bin/pack writes it. @returns {BackEnd} */
export function workerBackEnd(packed) {
  const source = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));
  // A page that is opened from a disk may not hand a compiled module to a worker, so each worker compiles its own.
  const unpacked = unpack(packed, source);
  /** @type {Worker[]} */
  const idle = [];

  return async (request, signal, onProgress) => {
    const module = await unpacked;
    signal.throwIfAborted();
    let worker = idle.pop();
    if (!worker) (worker = new Worker(source)).postMessage(module);
    const { answer, memoryUsed } = await answerOf(worker, new TextEncoder().encode(request), signal, onProgress);
    if (idle.length < MOST_IDLE && memoryUsed < MOST_MEMORY_KEPT) idle.push(worker);
    else worker.terminate();
    return answer;
  };
}

/** The first module answers one request, the packed engine, with that engine. @param {string} packed @param {string} source */
async function unpack(packed, source) {
  try {
    const [unpacker, engine] = packed.split(" ").map((digits) => fromBase116(digits).slice());
    const worker = new Worker(source);
    worker.postMessage(unpacker.buffer);
    const { answer } = await answerOf(worker, engine, new AbortController().signal, () => {});
    worker.terminate();
    return answer.buffer;
  } catch (cause) {
    throw new Error("this browser cannot start the playground; try a newer one", { cause });
  }
}

/**
 * The worker is ended if this fails.
 * @param {Worker} worker
 * @param {Uint8Array} request
 * @param {AbortSignal} signal
 * @param {Parameters<BackEnd>[2]} onProgress
 * @returns {Promise<{answer: Uint8Array<ArrayBuffer>, memoryUsed: number}>}
 */
function answerOf(worker, request, signal, onProgress) {
  return new Promise((resolve, reject) => {
    let isOver = false;
    const fail = (/** @type {unknown} */ reason) => {
      if (!isOver) worker.terminate();
      reject(reason);
    };
    signal.addEventListener("abort", () => setTimeout(fail, GRACE_MILLISECONDS, signal.reason), { once: true });
    worker.onerror = () => fail(new Error("this browser could not run the search in the background"));
    worker.onmessage = ({ data }) => {
      if (data.progress) return onProgress(data.progress);
      if (data.failure)
        return fail(new Error(data.isOutOfMemory ? OUT_OF_MEMORY : `the engine failed: ${data.failure}`));
      isOver = true;
      resolve(data);
    };
    worker.postMessage(request);
  });
}
