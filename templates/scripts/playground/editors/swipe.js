// A finger that pushes something one way.

import { preventFling } from "./fling.js";

/** In pixels. A browser takes a shorter movement for a tap. */
const LEAST_SWIPE = 20;

/**
 * @param {HTMLElement} element
 * @param {(pushed: HTMLElement, direction: string) => boolean} act Called once for each swipe. It tells whether it acted.
 */
export function onSwipe(element, act) {
  /** @type {PointerEvent | null} */
  let first = null;
  let hasActed = false;
  element.addEventListener("pointerdown", (event) => {
    first = event.pointerType === "touch" ? event : null;
    hasActed = false;
  });
  preventFling(element, () => hasActed);
  element.addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (first?.pointerId !== pointerId || !(first.target instanceof HTMLElement)) return;
    const [right, down] = [x - first.x, y - first.y];
    if (Math.hypot(right, down) < LEAST_SWIPE) return;
    const isAcross = Math.abs(right) > Math.abs(down);
    hasActed = act(first.target, isAcross ? (right > 0 ? "right" : "left") : down > 0 ? "down" : "up");
    first = null;
  });
}
