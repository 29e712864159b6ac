// Keeps a drawing and the problem's text in step. The engine turns each into the other.

import { byId, fill } from "../../shared/dom.js";
import { ask } from "../engine/engine.js";
import { withOptions } from "../model/setup.js";
import { note } from "../task.js";

/** @import { Store } from "../model/store.js" */

/** The options that only say how to read a text, or that the new text says itself. */
const WRITTEN_IN = { start: "", goal: "", kind: "", directed: "", undirected: "" };

/** @template {{start: number | null, goals: number[], options?: Record<string, string>}} Sketch */
export class Sketcher {
  /** @param {Store} store @param {"grid" | "graph"} kind @param {() => void} draw */
  constructor(store, kind, draw) {
    this.store = store;
    this.kind = kind;
    this.draw = draw;
    /** What is on show. It runs ahead of the text while the user draws. @type {Sketch | null} */
    this.sketch = null;
    /** The change that waits for the one being written. @type {{sketch: Sketch, group: unknown} | null} */
    this.waiting = null;
    this.isWriting = false;
    /** Whether a change is on show that has not been handed in. */
    this.isHeld = false;
    /** The text that the last change gave. */
    this.written = "";
  }

  /** Whether the text is what was last drawn here, and did not come from elsewhere. */
  get isOwnText() {
    return this.store.setup.problem.text === this.written;
  }

  /** Whether the drawing shows the present text, so that changing it loses nothing. */
  get canEdit() {
    const { store } = this;
    const isCurrent = store.reading ? Boolean(store.reading[this.kind]) : this.isOwnText;
    return this.sketch !== null && isCurrent && !store.isFixed("problem");
  }

  /** Takes the drawing that the engine has read in the text. */
  follow() {
    const { reading } = this.store;
    const read = /** @type {Sketch | undefined} */ (/** @type {unknown} */ (reading?.[this.kind]));
    if (!reading || this.isWriting || this.isHeld) return;
    const lacks = (/** @type {string} */ end) => reading.missing?.includes(end);
    if (read)
      this.sketch = { ...read, start: lacks("start") ? null : read.start, goals: lacks("goal") ? [] : read.goals };
    else if (!reading.error) this.sketch = null;
  }

  /** Shows a change without handing it in yet. @param {Sketch} sketch */
  hold(sketch) {
    [this.sketch, this.isHeld] = [sketch, true];
    this.draw();
  }

  /** @param {Sketch} sketch @param {unknown} [group] Changes with the same group are undone together. */
  change(sketch, group) {
    if (sketch === this.sketch && !this.isHeld) return;
    [this.sketch, this.isHeld, this.waiting] = [sketch, false, { sketch, group }];
    if (!this.isWriting) void this.write();
    this.draw();
  }

  /** Makes the drawing the user's own text, as it stands. */
  takeProblem() {
    if (this.sketch) this.change({ ...this.sketch });
  }

  async write() {
    const { store, kind } = this;
    this.isWriting = true;
    fill(byId("sketch-status"));
    while (this.waiting) {
      const [{ sketch, group }, { problem }] = [this.waiting, store.setup];
      this.waiting = null;
      const reply = await ask("sketch", { options: { kind, sketch: JSON.stringify(sketch) } }).catch(
        (failure) => void fill(byId("sketch-status"), note(failure.message)),
      );
      // An undo, or another problem, may have come meanwhile.
      if (!reply || problem !== store.setup.problem) {
        this.waiting = null;
        break;
      }
      this.written = reply.text;
      const options = withOptions({ ...sketch.options, ...store.setup.options }, WRITTEN_IN);
      store.change({ problem: { text: reply.text }, options }, group);
    }
    this.isWriting = false;
    store.tell();
  }
}
