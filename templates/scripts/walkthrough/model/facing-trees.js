// The two trees of a search from both ends, facing each other, with a row for each node. Names are wide, so trees
// of them that grow downwards would not fit side by side.

/** @import { Recording } from "./recording.js" */
/** @import { Corner } from "./tree-layout.js" */

/** @typedef {{d: string, label: Corner}} Line Its path, and where its words go. */

const ROW = 49;
const GAP = 62;
/** From the top of a node to the middle of its box. */
const MIDDLE = 13.5;
/** From the outer edge of a node to the line that its children hang from. */
const STEM = 7;
const CHARACTER = 7.5;
/** A taller pair would not fit either. */
const MOST_ROWS = 14;
/** In characters. A move's name would need a wider indent than the usual tree. */
const LONGEST_LABEL = 6;

/** `null` if the search has one tree, or its trees are too large. @param {Recording} recording */
export function facingTrees(recording) {
  const { facts, parents, branches, sides, born } = recording;
  if (facts.sides.length < 2 || !facts.places) return null;
  const nodes = [...born.keys()];
  /** @param {number} top @returns {number[]} */
  const branchFrom = (top) => [top, ...branches.childrenOf(top, nodes.length).flatMap(branchFrom)];
  const inOrder = nodes.filter((node) => parents[node] < 0).flatMap(branchFrom);
  const rows = [0, 1].map((side) => inOrder.filter((node) => sides[node] === side));
  const longest = Math.max(1, ...nodes.map((node) => recording.cardAt(born[node]).edge.length));
  if (longest > LONGEST_LABEL || rows.some(({ length }) => length > MOST_ROWS)) return null;

  const [width] = facts.glyph;
  const indent = 2 * STEM + CHARACTER * longest;
  /** 1 if the node's tree grows to the right, and -1 if to the left. @param {number} node */
  const way = (node) => 1 - 2 * sides[node];
  const reach = (/** @type {number} */ node) => (recording.pathTo(node).length - 1) * indent;
  const [left, right] = rows.map((row) => Math.max(0, ...row.map(reach)));
  const across = left + width + GAP + right;
  return {
    places: nodes.map(
      (node) =>
        /** @type {Corner} */ ([sides[node] * across + way(node) * reach(node), rows[sides[node]].indexOf(node) * ROW]),
    ),
    /** Where a node's words begin or end, clear of its stem. @param {number} node */
    words: (node) => ({ x: sides[node] ? width - 2 * STEM : 2 * STEM, "text-anchor": sides[node] ? "end" : "start" }),
    /** @param {number} node @param {Corner} from @param {Corner} to @returns {Line} */
    link(node, from, to) {
      const [stem, end] = [from[0] + sides[node] * width + way(node) * STEM, to[0] + sides[node] * width];
      const y = to[1] + MIDDLE;
      return { d: `M${stem} ${from[1] + 2 * MIDDLE}V${y}H${end}`, label: [(stem + end) / 2, y - 5] };
    },
    /** @param {Corner} one @param {Corner} other @returns {Line} */
    meeting(one, other) {
      const [from, to] = one[0] < other[0] ? [one, other] : [other, one];
      const x = left + width + GAP / 2;
      return {
        d: `M${from[0] + width} ${from[1] + MIDDLE}H${x}V${to[1] + MIDDLE}H${to[0]}`,
        label: [x, Math.min(from[1], to[1]) + MIDDLE - 6],
      };
    },
  };
}

/** @typedef {ReturnType<typeof facingTrees>} FacingTrees */
