// Where the tree's nodes go. A small tree has every node in a fixed place; of a large one, the path to the
// current node is placed and the rest is counted.

import { counted, thousands } from "../../shared/wording.js";

/** @import { Snapshot } from "./snapshot.js" */

const LEVEL_GAP = 34;
const WORDS_HEIGHT = 46;
const MOST_ANCESTORS = 7;
const MOST_BRANCHES = 8;
/** In widths of a node. */
const SIDE_GAP = 5;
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
export function layOutTree(now, places = now.recording.facts.places) {
  return places ? fixedLayout(now, places) : foldedLayout(now);
}

/** @param {Snapshot} now @param {Corner[]} corners */
function boxAround({ recording }, corners) {
  const [width, height, wordsWidth] = recording.facts.glyph;
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  // A limit or a side's name stands above a node, and the sides are joined below.
  const hasSides = recording.facts.sides.length > 1;
  const [above, below] = [hasSides || recording.limit(1) ? 24 : 0, hasSides ? 34 : 6];
  return {
    x,
    y: y - above,
    width: Math.max(...xs) - x + width + wordsWidth,
    height: Math.max(...ys) - y + height + above + below,
  };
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
  if (now.isEnd && now.bestEnds.length > 1) near.splice(0, Infinity, ...now.bestEnds.map((node) => places[node]));
  return { corners, stubs: [], whole: boxAround(now, places), focus: boxAround(now, near.length ? near : [[0, 0]]) };
}

/** Those forgotten come last. @param {Snapshot} now @param {number} node */
function childrenOf({ recording: { branches, ended }, counts, time }, node) {
  const isGone = (/** @type {number} */ child) => Number(ended[child] < time);
  return branches.childrenOf(node, counts.nodes).sort((one, other) => isGone(one) - isGone(other));
}

/** The node of each side to which a path is drawn. @param {Snapshot} now */
function tipsOf(now) {
  const { turns, nodeAt, sides, facts } = now.recording;
  if (now.pathTone === "path" && now.bestEnds.length > 0) return now.bestEnds;
  const soFar = now.inPass(turns);
  return facts.sides.map((_, side) => nodeAt[soFar.findLast((event) => sides[nodeAt[event]] === side) ?? -1] ?? -1);
}

/** The current node is always at the origin, or beside it on the backward side. @param {Snapshot} now */
function foldedLayout(now) {
  const [width, height, wordsWidth] = now.recording.facts.glyph;
  const [across, down] = [width + wordsWidth, Math.max(height, WORDS_HEIGHT) + LEVEL_GAP];
  const tips = tipsOf(now);
  const branches = tips.map((tip, side) => foldedBranch(now, tip, side * SIDE_GAP * across, [across, down]));
  const corners = new Map(branches.flatMap((branch) => [...branch.corners]));
  const [x] = corners.get(now.focus) ?? [0];
  const [left, right] = now.pathTone === "path" ? [0, (tips.length - 1) * SIDE_GAP * across] : [x, x];
  /** @type {Corner[]} */
  const around = [
    [left - across, -2 * down],
    [right + across, down],
  ];
  const stubs = branches.flatMap((branch) => branch.stubs);
  return { corners, stubs, whole: boxAround(now, [...corners.values(), ...around]), focus: boxAround(now, around) };
}

/** @param {Snapshot} now @param {number} tip @param {number} x @param {Corner} pitch */
function foldedBranch(now, tip, x, [across, down]) {
  const wholePath = now.recording.pathTo(tip);
  const path = wholePath.slice(-MOST_ANCESTORS);
  const sizeOf = (/** @type {number} */ node) => now.recording.branches.sizeOf(node, now.counts.nodes);
  /** @type {Map<number, Corner>} */
  const corners = new Map();
  /** @type {Stub[]} */
  const stubs = [];
  path.forEach((node, index) => {
    const y = (index + 1 - path.length) * down;
    corners.set(node, [x, y]);
    const next = path[index + 1];
    const others = childrenOf(now, node).filter((child) => child !== next);
    const drawn = others.slice(0, MOST_BRANCHES).sort((one, other) => one - other);
    const before = next === undefined ? (drawn.length - 1) / 2 : drawn.filter((child) => child < next).length;
    /** @param {number} place @returns {Corner} */
    const cornerAt = (place) => [
      x + (place - before + (next !== undefined && place >= before ? 1 : 0)) * (across + 20),
      y + down,
    ];
    drawn.forEach((child, place) => {
      if (next === undefined) corners.set(child, cornerAt(place));
      else
        stubs.push({ text: `+${counted(sizeOf(child), "node")}`, node: child, corner: cornerAt(place), from: [x, y] });
    });
    const rest = others.slice(MOST_BRANCHES).reduce((sum, child) => sum + sizeOf(child), 0);
    if (rest > 0)
      stubs.push({ text: `+${thousands(rest)} more`, node: others[MOST_BRANCHES], corner: cornerAt(MOST_BRANCHES) });
  });
  const above = wholePath.length - path.length;
  if (above > 0)
    stubs.push({
      text: `${thousands(above)} above`,
      node: wholePath[above - 1],
      corner: [x, (1 - path.length) * down - STUB.height - 8],
    });
  return { corners, stubs };
}
