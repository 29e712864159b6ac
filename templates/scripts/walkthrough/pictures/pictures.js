// The ways of drawing a state. Everything that differs between kinds of problem is behind this interface.
// A page has the one module that it needs in the place of this one.

import { picturesFor as mazePictures } from "./maze.js";
import { picturesFor as namePictures } from "./name.js";
import { picturesFor as tilePictures } from "./tiles.js";

/** @import { FacingTrees } from "../model/facing-trees.js" */
/** @import { Reading } from "../model/find.js" */
/** @import { Recording } from "../model/recording.js" */
/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { PanZoom } from "../panels/pan-zoom.js" */

/**
 * @typedef {object} MapView Shows the search on a figure of the whole problem.
 * @property {(now: Snapshot) => void} show
 * @property {(state: number) => void} [pointAt]
 * @property {PanZoom} panZoom
 */
/**
 * @typedef {object} Pictures
 * @property {(state: number, marks?: {parent?: number, hidesH?: boolean}) => HTMLElement | SVGElement} onCard
 *   A state at full size. `parent` is the state before it.
 * @property {(state: number, width: number, height: number) => SVGElement[]} inTree
 * @property {FacingTrees} [facing] Places for the two trees of a search from both ends, if the usual ones do not suit.
 * @property {(node: number) => string} inRoute What stands before a node's number in a path.
 * @property {string} listClass The class of a state's cell in the open and closed lists.
 * @property {(path: number[]) => HTMLElement} solution
 * @property {(frame: HTMLElement) => MapView} [map]
 * @property {(typed: string) => Reading} readState
 * @property {string} [goal] The goal in words, if the reader can work out h from it.
 */

/** @type {Record<string, (recording: Recording) => Pictures>} */
const BY_NAME = {
  tiles: tilePictures,
  name: namePictures,
  maze: mazePictures,
};

/** @param {Recording} recording */
export const picturesFor = (recording) => BY_NAME[recording.facts.picture](recording);
