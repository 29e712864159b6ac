// Where a graph's edges run between its nodes.

import { covers, overlap } from "./graph-labels.js";

/** @import { GraphSketch } from "../model/graph.js" */
/** @import { Point } from "./graph-drawing.js" */
/** @import { Box } from "./graph-labels.js" */

/** @typedef {{d: string, middle: Point, head: string, points: Point[]}} Course An edge's line, the place for its cost, its arrowhead, and some points along it. */

/** How far apart two edges between the same nodes bend, at most. */
const BEND = 44;
const LOOP_HEIGHT = 62;
/** The bends that are tried, in turn, for an edge that must miss the nodes in its way. */
const DETOURS = [0, 70, -70, 110, -110, 160, -160];
/** Of an edge between two boxes, less would be hidden by its cost. */
const LEAST_EDGE_IN_SIGHT = 30;
const ARROWHEAD = 12;
const PIXELS_BETWEEN_POINTS = 8;

/** @param {GraphSketch} graph @param {number} index @param {Box[]} boxes @param {Box} area @returns {Course} */
export function course({ edges }, index, boxes, area) {
  const { from, to } = edges[index];
  const alike = edges.filter(
    (edge) => (edge.from === from && edge.to === to) || (edge.from === to && edge.to === from),
  );
  const place = alike.indexOf(edges[index]);
  if (from === to) return loop(boxes[from], LOOP_HEIGHT * (1 + place * 0.5));
  const own = (place - (alike.length - 1) / 2) * Math.min(BEND, distance(boxes[from].centre, boxes[to].centre) / 2.5);
  const bent = (/** @type {number} */ detour) => curve(boxes[from], boxes[to], (own + detour) * (from < to ? 1 : -1));
  const others = boxes.filter((_, node) => node !== from && node !== to);
  const isClear = (/** @type {number} */ detour) =>
    bent(detour).points.every((point) => covers(area, point) && others.every((box) => !covers(box, point)));
  return bent(DETOURS.find(isClear) ?? 0);
}

/** Whether some boxes touch, or leave too little of an edge in sight. @param {GraphSketch} graph @param {Box[]} boxes */
export function isCrowded({ edges, directed }, boxes) {
  const inSight = (/** @type {Box} */ one, /** @type {Box} */ other) =>
    distance(onRim(one, other.centre), onRim(other, one.centre));
  const least = LEAST_EDGE_IN_SIGHT + (directed ? ARROWHEAD : 0);
  return (
    boxes.some((box, index) => boxes.slice(0, index).some((other) => overlap(box, other) > 0)) ||
    edges.some(({ from, to }) => from !== to && inSight(boxes[from], boxes[to]) < least)
  );
}

/** @param {Box} box @param {number} height @returns {Course} */
function loop({ centre, half }, height) {
  const [x, y] = [centre[0], centre[1] - half[1]];
  const d = `M${x - 8} ${y}C${x - 34} ${y - height} ${x + 34} ${y - height} ${x + 8} ${y}`;
  return { d, middle: [x, y - height * 0.75], head: arrowhead([x + 34, y - height], [x + 8, y]), points: [] };
}

/** @param {Box} from @param {Box} to @param {number} bend @returns {Course} */
function curve(from, to, bend) {
  const [start, end] = [from.centre, to.centre];
  const length = distance(start, end) || 1;
  const control = between(start, end, 0.5);
  control[0] -= ((end[1] - start[1]) * bend) / length;
  control[1] += ((end[0] - start[0]) * bend) / length;
  const [tail, tip] = [onRim(from, control), onRim(to, control)];
  const pull = bend ? control : between(tail, tip, 0.5);
  const at = (/** @type {number} */ share) => between(between(tail, pull, share), between(pull, tip, share), share);
  const count = Math.ceil(length / PIXELS_BETWEEN_POINTS);
  const points = Array.from({ length: count }, (_, index) => at((index + 0.5) / count));
  return { d: `M${tail}Q${pull} ${tip}`, middle: at(0.5), head: arrowhead(pull, tip), points };
}

/** @param {Point} from @param {Point} to */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = (from, to, share) => [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

/** Where the line from a node's centre leaves it. @param {Box} box @param {Point} towards */
function onRim({ centre, half, isRound }, towards) {
  const shares = half.map(
    (reach, axis) => reach / (isRound ? distance(centre, towards) : Math.abs(towards[axis] - centre[axis])),
  );
  return between(centre, towards, Math.min(1, ...shares));
}

/** @param {Point} from @param {Point} tip */
function arrowhead(from, tip) {
  const angle = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  const barb = (/** @type {number} */ turn) => [
    tip[0] + ARROWHEAD * Math.cos(angle + turn),
    tip[1] + ARROWHEAD * Math.sin(angle + turn),
  ];
  return [tip, barb(0.4), barb(-0.4)].join(" ");
}
