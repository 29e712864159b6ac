// Pans and zooms a drawing by mouse, touch or buttons.

import { svg } from "../../shared/dom.js";

/** @import { Box } from "../model/tree-layout.js" */

const DRAG_THRESHOLD = 4;
/** A drag leaves at least this much of the drawing in the frame. */
const LEAST_IN_SIGHT = 90;

export class PanZoom {
  /**
   * @param {GlobalEventHandlers & Element} frame
   * @param {number} leastScale Below this the drawing cannot be read, so the view follows the search instead.
   * @param {number} mostScale A small drawing is enlarged no further.
   * @param {() => void} [redraw] For a canvas, which must draw itself again when the view moves.
   */
  constructor(frame, leastScale, mostScale, redraw) {
    this.redraw = redraw;
    this.frame = frame;
    this.leastScale = leastScale;
    this.mostScale = mostScale;
    this.layer = frame.appendChild(svg("g", {}, ...frame.children));
    this.view = { x: 0, y: 0, scale: 1 };
    /** Whether the reader has chosen a zoom, which is then kept. */
    this.isChosen = false;
    /** @type {Box} */
    this.whole = { x: 0, y: 0, width: 1, height: 1 };
    /** @type {Map<number, PointerEvent>} */
    this.pointers = new Map();
    this.travelled = 0;

    frame.addEventListener("wheel", (event) => {
      if (this.pageScrolls && !event.ctrlKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 30 : 1))) / 400), event);
    });
    // Two fingers move the drawing, even where one scrolls the page.
    frame.addEventListener(
      "touchmove",
      (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(),
    );
    frame.addEventListener("pointerdown", (event) => {
      this.pointers.set(event.pointerId, event);
      this.travelled = 0;
    });
    addEventListener("pointermove", (event) => this.drag(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
    frame.addEventListener("click", (event) => this.travelled > DRAG_THRESHOLD && event.stopPropagation());
  }

  /** Whether a swipe up or down is the page's. The styles decide, since they lay the page out. */
  get pageScrolls() {
    return getComputedStyle(this.frame).touchAction === "pan-y";
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    this.pointers.set(event.pointerId, event);
    const apart = (/** @type {PointerEvent} */ one, /** @type {PointerEvent} */ other) =>
      Math.hypot(one.x - other.x, one.y - other.y);
    this.travelled += apart(event, last);
    const other = [...this.pointers.values()].find((pointer) => pointer !== event);
    if (other) this.zoom(apart(event, other) / Math.max(1, apart(last, other)), other);
    else this.pan(event.x - last.x, event.pointerType === "touch" && this.pageScrolls ? 0 : event.y - last.y);
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    const {
      whole,
      view: { x, y, scale },
    } = this;
    const { width, height } = this.frame.getBoundingClientRect();
    /** @param {number} offset @param {number} start @param {number} length @param {number} room */
    const inSight = (offset, start, length, room) =>
      Math.max(LEAST_IN_SIGHT - (start + length) * scale, Math.min(room - LEAST_IN_SIGHT - start * scale, offset));
    this.moveTo(
      inSight(x + right, whole.x, whole.width, width),
      inSight(y + down, whole.y, whole.height, height),
      scale,
      false,
    );
  }

  /** @param {number} factor @param {{x: number, y: number}} [pointer] What stays in place; by default the middle. */
  zoom(factor, pointer) {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    const [x, y] = pointer ? [pointer.x - left, pointer.y - top] : [width / 2, height / 2];
    const scale = Math.max(Math.min(0.02, this.scaleFor(this.whole)), Math.min(4, this.view.scale * factor));
    const ratio = scale / this.view.scale;
    this.isChosen = true;
    this.moveTo(x - (x - this.view.x) * ratio, y - (y - this.view.y) * ratio, scale, !pointer);
  }

  /** @param {Box} box */
  scaleFor(box) {
    const { width, height } = this.frame.getBoundingClientRect();
    return Math.min(this.mostScale, (width - 12) / box.width, (height - 10) / box.height);
  }

  fit() {
    this.isChosen = false;
    this.centre(this.whole, this.scaleFor(this.whole), true);
  }

  /**
   * Shows all of the drawing if that is readable, and otherwise moves only as far as brings `focus` in sight.
   * @param {Box} whole @param {Box} focus @param {boolean} glides
   */
  follow(whole, focus, glides) {
    this.whole = whole;
    const { width, height } = this.frame.getBoundingClientRect();
    if (width === 0) return;
    if (!this.isChosen && this.scaleFor(whole) >= this.leastScale)
      return this.centre(whole, this.scaleFor(whole), false);
    const scale = this.isChosen ? this.view.scale : Math.max(0.5, Math.min(0.9, this.scaleFor(focus)));
    const [left, top] = [this.view.x + focus.x * scale, this.view.y + focus.y * scale];
    const isInSight =
      left >= 0 && top >= 0 && left + focus.width * scale <= width && top + focus.height * scale <= height;
    if (!isInSight || scale !== this.view.scale || !glides) this.centre(focus, scale, glides);
  }

  /** @param {Box} box @param {number} scale @param {boolean} glides */
  centre(box, scale, glides) {
    const { width, height } = this.frame.getBoundingClientRect();
    this.moveTo(
      width / 2 - (box.x + box.width / 2) * scale,
      height / 2 - (box.y + box.height / 2) * scale,
      scale,
      glides,
    );
  }

  /** @param {number} x @param {number} y @param {number} scale @param {boolean} glides */
  moveTo(x, y, scale, glides) {
    this.view = { x, y, scale };
    this.frame.classList.toggle("following", glides);
    this.layer.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.redraw?.();
  }
}
