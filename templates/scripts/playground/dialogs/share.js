// The dialog that gives a link to the set-up.

import { byId, dialogOf, field, onClick } from "../../shared/dom.js";
import { addressWith } from "../address.js";
import { linkOf } from "../model/link.js";

/** @import { Store } from "../model/store.js" */

const PARTS = /** @type {const} */ (["problem", "course"]);
const TOO_LARGE = "This problem is too large for a link. Share its file instead.";
const ON_THIS_COMPUTER =
  "This link works only on this computer. For a class, post the playground on your course site, and make the link there.";

/** Returns whether it could. @param {string} text */
export const copy = (text) =>
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => false,
    );

/** @param {Store} store */
export function connectShare(store) {
  const say = (/** @type {string} */ text) => (byId("share-status").textContent = text);
  const showLink = async () => {
    const link = await linkOf({ ...store.setup, fixed: PARTS.filter((part) => field(`fix-${part}`).checked) });
    const isLocal = location.protocol === "file:" || ["127.0.0.1", "localhost"].includes(location.hostname);
    field("link").value = link === null ? "" : addressWith(link);
    field("copy-link").disabled = link === null;
    say(link === null ? TOO_LARGE : isLocal ? ON_THIS_COMPUTER : "");
  };
  onClick("open-share", async () => {
    for (const part of PARTS) field(`fix-${part}`).checked = store.isFixed(part);
    await showLink();
    dialogOf("share").showModal();
  });
  for (const part of PARTS) onClick(`fix-${part}`, showLink);
  onClick("copy-link", async () => {
    field("link").select();
    say((await copy(field("link").value)) ? "Copied the link." : "The link is selected. Copy it with your keyboard.");
  });
}
