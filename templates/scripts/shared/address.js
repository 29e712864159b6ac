// The part of the page's address after the #.

/** Changes the address without adding to the history. @param {string} hash */
export function setAddress(hash) {
  try {
    history.replaceState(null, "", `${location.href.split("#")[0]}#${hash}`);
  } catch {
    // Some browsers refuse when it is done many times a second.
  }
}
