// The maze's colours. A canvas cannot follow the styles, so they are read from them.

/** @typedef {number[]} Colour Its red, green and blue. */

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
  const names = "paper ink muted grid open path expanding share wall costly early late backward back-early back-late";
  const styles = Object.fromEntries(names.split(" ").map((name) => [name, css(name)]));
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
