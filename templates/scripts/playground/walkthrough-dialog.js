// Shows a walkthrough over the playground.

import { byId, dialogOf, html } from "../shared/dom.js";

/** @param {Blob} page */
export function openWalkthrough(page) {
  const link = /** @type {HTMLAnchorElement} */ (byId("own-tab"));
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(page);
  const frame = /** @type {HTMLIFrameElement} */ (html("iframe", { src: link.href, title: "The walkthrough" }));
  frame.addEventListener("load", () => {
    const { theme } = document.documentElement.dataset;
    if (theme) frame.contentDocument?.documentElement.setAttribute("data-theme", theme);
    frame.focus();
  });
  dialogOf("theatre").append(frame);
  dialogOf("theatre").addEventListener("close", () => frame.remove(), { once: true });
  dialogOf("theatre").showModal();
}
