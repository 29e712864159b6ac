// Where the tree's nodes go. A small tree has every node in a fixed place; of a large one, the path to the
// current node is placed and the rest is counted.

import { counted, thousands } from "../../shared/wording.js";

/** @import { Snapshot } from "./snapshot.js" */

const LEVEL_GAP = 30;
const WORDS_HEIGHT = 46;
const MOST_ANCESTORS = 16;
const MOST_BRANCHES = 8;
export const STUB = { width: 96, height: 26 };

/** @typedef {[x: number, y: number]} Corner */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * @typedef {object} Stub It stands for nodes that are not drawn.
 * @property {string} text
 * @property {number} node
 * @property {Corner} corner
 * @property {Corner} [from]
 */
/** @typedef {{corners: Map<number, Corner>, stubs: Stub[], whole: Box, focus: Box}} Layout */

/** @param {Snapshot} now @returns {Layout} */
export function layOutTree(now) {
  const { places } = now.recording.facts;
  return places ? fixedLayout(now, places) : foldedLayout(now);
}

/** @param {Snapshot} now @param {Corner[]} corners */
function boxAround({ recording }, corners) {
  const [width, height, wordsWidth] = recording.facts.glyph;
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + width + wordsWidth, height: Math.max(...ys) - y + height + 6 };
}

/** @param {Snapshot} now @param {Corner[]} places */
function fixedLayout(now, places) {
  const { parents, facts } = now.recording;
  const [width, , wordsWidth] = facts.glyph;
  const corners = new Map(places.slice(0, now.counts.nodes).entries());
  const [focusX] = corners.get(now.focus) ?? [0, 0];
  const near = [...corners]
    .filter(([node]) => [now.focus, parents[now.focus]].includes(node) || parents[node] === now.focus)
    .map(([, corner]) => corner)
    .filter(([x]) => Math.abs(x - focusX) <= 2.2 * (width + wordsWidth));
  return { corners, stubs: [], whole: boxAround(now, places), focus: boxAround(now, near.length ? near : [[0, 0]]) };
}

/**
 * The size of every node's subtree, and the children of the nodes of `path`.
 * @param {Snapshot} now
 * @param {number[]} path
 */
function subtrees({ recording: { parents }, counts }, path) {
  /** @type {Map<number, number[]>} */
  const children = new Map(path.map((node) => [node, []]));
  const sizes = new Int32Array(counts.nodes).fill(1);
  for (let node = sizes.length - 1; node > 0; node--) {
    if (parents[node] < 0) continue;
    sizes[parents[node]] += sizes[node];
    children.get(parents[node])?.push(node);
  }
  children.forEach((nodes) => nodes.reverse());
  return { sizes, children };
}

/** The current node is always at the origin. @param {Snapshot} now */
function foldedLayout(now) {
  const [width, height, wordsWidth] = now.recording.facts.glyph;
  const [across, down] = [width + wordsWidth, Math.max(height, WORDS_HEIGHT) + LEVEL_GAP];
  const path = now.path.slice(-MOST_ANCESTORS);
  const { sizes, children } = subtrees(now, path);
  /** @type {Map<number, Corner>} */
  const corners = new Map();
  /** @type {Stub[]} */
  const stubs = [];
  path.forEach((node, index) => {
    const y = (index + 1 - path.length) * down;
    corners.set(node, [0, y]);
    const next = path[index + 1];
    const others = (children.get(node) ?? []).filter((child) => child !== next);
    const drawn = others.slice(0, MOST_BRANCHES);
    const before = next === undefined ? (drawn.length - 1) / 2 : drawn.filter((child) => child < next).length;
    /** @param {number} place @returns {Corner} */
    const cornerAt = (place) => [
      (place - before + (next !== undefined && place >= before ? 1 : 0)) * (across + 20),
      y + down,
    ];
    drawn.forEach((child, place) => {
      if (next === undefined) corners.set(child, cornerAt(place));
      else
        stubs.push({ text: `+${counted(sizes[child], "node")}`, node: child, corner: cornerAt(place), from: [0, y] });
    });
    const rest = others.slice(MOST_BRANCHES).reduce((sum, child) => sum + sizes[child], 0);
    if (rest > 0)
      stubs.push({ text: `+${thousands(rest)} more`, node: others[MOST_BRANCHES], corner: cornerAt(MOST_BRANCHES) });
  });
  const above = now.path.length - path.length;
  if (above > 0)
    stubs.push({
      text: `${thousands(above)} above`,
      node: now.path[above - 1],
      corner: [0, (1 - path.length) * down - STUB.height - 8],
    });
  /** @type {Corner[]} */
  const around = [
    [-across, -2 * down],
    [across, down],
  ];
  return { corners, stubs, whole: boxAround(now, [...corners.values(), ...around]), focus: boxAround(now, around) };
}
