// Sets the names of a crowded graph beside their nodes, each where it covers least.

/** @import { Point } from "./graph-drawing.js" */

/** @typedef {{centre: Point, half: Point, isRound?: boolean}} Box */

/** In order of preference. @type {Point[]} */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];
/** The square pixels of text that are as bad to cover as one point of an edge. */
const EDGE_POINT = 14;
const ROUNDS = 3;

/** The area that two boxes share. @param {Box} one @param {Box} other */
export function overlap(one, other) {
  const shared = (/** @type {number} */ axis) => {
    const [a, b] = [one.half[axis], other.half[axis]];
    return Math.max(0, Math.min(2 * a, 2 * b, a + b - Math.abs(one.centre[axis] - other.centre[axis])));
  };
  return shared(0) * shared(1);
}

/** @param {Box} box @param {Point} point */
export const covers = ({ centre, half }, [x, y]) =>
  Math.abs(x - centre[0]) < half[0] && Math.abs(y - centre[1]) < half[1];

/**
 * The centre of each node's label.
 * @param {Box[]} nodes
 * @param {Point[]} halves Half the size of each label.
 * @param {{costs: Box[], edgePoints: Point[], area: Box}} around
 */
export function placeLabels(nodes, halves, { costs, edgePoints, area }) {
  const choices = nodes.map((node, index) =>
    SIDES.map((side, rank) => {
      const half = halves[index];
      const reach = side.includes(0) ? 1 : 0.6;
      const centre = /** @type {Point} */ (
        side.map((way, axis) => node.centre[axis] + way * (reach * node.half[axis] + half[axis]))
      );
      const box = { centre, half };
      const others = [...nodes.filter((other) => other !== node), ...costs];
      const outside = 4 * half[0] * half[1] - overlap(box, area);
      const onEdges = edgePoints.filter((point) => covers(box, point)).length;
      return { ...box, harm: rank + 4 * outside + 2 * sumOfOverlaps(box, others) + EDGE_POINT * onEdges };
    }),
  );
  /** @type {Box[]} */
  const labels = [];
  for (let round = 0; round < ROUNDS; round++)
    choices.forEach((own, index) => {
      const others = labels.filter((_, other) => other !== index);
      const harms = own.map((choice) => choice.harm + 2 * sumOfOverlaps(choice, others));
      labels[index] = own[harms.indexOf(Math.min(...harms))];
    });
  return labels.map(({ centre }) => centre);
}

/** @param {Box} box @param {Box[]} others */
const sumOfOverlaps = (box, others) => others.reduce((sum, other) => sum + overlap(box, other), 0);
