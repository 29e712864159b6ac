// Keeps the page's address and the set-up in step, and lets Back return to the last view.

import { linkOf, setupIn } from "./model/link.js";

/** @import { Store } from "./model/store.js" */

/** Browsers refuse to change the address many times a second. */
const MILLISECONDS_BEFORE_WRITING = 250;

/** @param {string | null} link */
export const addressWith = (link) => `${location.href.split("#")[0]}${link === null ? "" : `#${link}`}`;

export class Address {
  /** @param {Store} store @param {(failure: Error) => void} onDamagedLink */
  constructor(store, onDamagedLink) {
    this.store = store;
    this.onDamagedLink = onDamagedLink;
    this.timer = 0;
    store.listeners.push(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.write(), MILLISECONDS_BEFORE_WRITING);
    });
    // An entry of our own making changes only the view, so that going back loses no work.
    addEventListener("popstate", ({ state }) => (state?.view ? store.adjust({ view: state.view }) : this.read()));
  }

  async read() {
    clearTimeout(this.timer);
    const setup = await setupIn(location.hash.slice(1)).catch((failure) => {
      this.onDamagedLink(failure);
      return setupIn("");
    });
    Object.assign(this.store.history, { past: [], future: [] });
    this.store.adjust(setup);
    record("replaceState", { view: setup.view }, location.href);
  }

  async write() {
    const { setup } = this.store;
    const link = await linkOf(setup);
    if (setup === this.store.setup) record("replaceState", { ...history.state, view: setup.view }, addressWith(link));
  }

  /** @param {string} view */
  goTo(view) {
    if (view === this.store.setup.view) return;
    record("pushState", { view, isLater: true }, location.href);
    this.store.adjust({ view });
  }

  /** Returns to the last view, if there was one. */
  goBack() {
    if (history.state?.isLater) history.back();
  }
}

/** @param {"pushState" | "replaceState"} how @param {object} state @param {string} address */
function record(how, state, address) {
  try {
    history[how](state, "", address);
  } catch {
    // A sandboxed frame on a course site has no history of its own.
  }
}
