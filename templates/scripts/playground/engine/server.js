// The back end of the page that `tiletrace serve` sends.

/** @import { BackEnd } from "./engine.js" */

const BUSY = 503;
const MILLISECONDS_BEFORE_RETRY = 500;

/** @type {BackEnd} */
export async function serverBackEnd(request, signal, onProgress) {
  for (;;) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/job", { method: "POST", headers, body: request, signal }).catch(() => {
      throw new Error("the server does not answer; is tiletrace serve still running?");
    });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    if (response.status !== BUSY) throw new Error(await response.text());
    onProgress({ label: "waiting for other searches to end", done: 0, total: 0 });
    await new Promise((resume) => setTimeout(resume, MILLISECONDS_BEFORE_RETRY));
  }
}
