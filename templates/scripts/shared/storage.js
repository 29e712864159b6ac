// What the browser keeps between visits.

/** `null` if there is no storage, as in a sandboxed frame, or if it is full. @template T @param {(storage: Storage) => T} use */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
