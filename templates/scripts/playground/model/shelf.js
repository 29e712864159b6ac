// A list that outlives the page, where the browser allows that.

import { withStorage } from "../../shared/storage.js";

const MOST_ITEMS = 30;
/** In characters. A browser stores about five million for a whole site. */
const LARGEST_STORED = 50_000;

/** @template {{key: string}} Item */
export class Shelf {
  /** @param {string} name */
  constructor(name) {
    this.name = `tiletrace-${name}`;
    /** The newest first. @type {Item[]} */
    this.items = this.stored();
  }

  /** @returns {Item[]} */
  stored() {
    return withStorage((storage) => [...JSON.parse(storage.getItem(this.name) ?? "[]")].filter(({ key }) => key)) ?? [];
  }

  /** @param {string} key */
  get(key) {
    return this.items.find((item) => item.key === key);
  }

  /** Takes the place of any item with its key. @param {Item} item */
  put(item) {
    const before = (/** @type {Item[]} */ items) =>
      [item, ...items.filter(({ key }) => key !== item.key)].slice(0, MOST_ITEMS);
    this.items = before(this.items);
    if (JSON.stringify(item).length > LARGEST_STORED) return;
    // Another tab may have added to it.
    withStorage((storage) => storage.setItem(this.name, JSON.stringify(before(this.stored()))));
  }
}
