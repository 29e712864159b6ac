// The maze's colours, which are the inks of every other figure. A canvas cannot follow the styles, so they are read.

/** @typedef {number[]} Colour Its red, green and blue. */

/** By side, the shades of the first cell and the last to be closed. */
export const SHADED_BETWEEN = [
  ["visited0", "visited7"],
  ["backward0", "backward7"],
];
const GROUNDS = ["ground0", "ground1", "ground2"];
const INKS = [
  ..."paper ink muted grid open path expanding share wall hatch backward".split(" "),
  ...SHADED_BETWEEN.flat(),
  ...GROUNDS,
];

/** The ink of a cell that no search has reached. @param {number} cost 0 for a wall. */
export const groundInk = (cost) => ["wall", "paper"][cost] ?? GROUNDS[Math.floor((cost - 1) / 3)];

/** @param {Colour} from @param {Colour} to @param {number} share */
export const mix = (from, to, share) => from.map((part, index) => Math.round(part + (to[index] - part) * share));

/** @param {Colour} colour */
export const pixelOf = (colour) => new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0];

/** @param {HTMLElement} element */
export function readColours(element) {
  const css = (/** @type {string} */ name) => {
    element.style.color = `var(--${name})`;
    return getComputedStyle(element).color;
  };
  const styles = Object.fromEntries(INKS.map((name) => [name, css(name)]));
  const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  const of = (/** @type {string} */ name) => {
    Object.assign(pen, { fillStyle: styles[name] }).fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  };
  return { styles, parts: Object.fromEntries(Object.keys(styles).map((name) => [name, of(name)])) };
}

/** @typedef {ReturnType<typeof readColours>} Colours */
