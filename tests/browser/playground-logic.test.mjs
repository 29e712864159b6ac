// The playground's logic, and what it shares with the walkthrough, without a browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DIRECTIONS, Game, boardText, opposite, withSwapped } from "../../templates/scripts/playground/game.js";
import { movedTile, placeTiles } from "../../templates/scripts/shared/tile-places.js";
import { counted } from "../../templates/scripts/shared/wording.js";

const GOAL = [1, 2, 3, 4, 5, 0];
const START = [1, 2, 0, 4, 5, 3];

test("the blank neither leaves the board nor wraps round it", () => {
  const game = new Game(START, GOAL, 3);
  assert.deepEqual(
    DIRECTIONS.map((direction) => game.tileTowards(direction)),
    [2, undefined, undefined, 3],
  );
  assert.equal(game.move("right"), false);
  assert.deepEqual([game.tiles, game.moves], [START, []]);
});

test("moves solve a game, and undo and reset take them back", () => {
  const game = new Game(START, GOAL, 3);
  game.replay("lrrd");
  assert.deepEqual([game.isSolved, game.played], [true, "lrd"]);
  game.undo();
  game.undo();
  assert.deepEqual([game.isSolved, game.tiles], [false, [1, 0, 2, 4, 5, 3]]);
  game.reset();
  game.undo();
  assert.deepEqual([game.tiles, game.played], [START, ""]);
});

test("each direction has its opposite", () => {
  assert.deepEqual(["left", "right", "up", "down"].map(opposite), ["right", "left", "down", "up"]);
});

test("a board is written with commas once a tile has two digits", () => {
  assert.equal(boardText(withSwapped(START, 1, 5), 3), "52_/413");
  assert.equal(boardText([...Array(12).keys()], 4), "_,1,2,3/4,5,6,7/8,9,10,11");
});

test("tiles are placed by row and column, and marked if moved or out of place", () => {
  const places = placeTiles(START, GOAL, 3, 2);
  assert.deepEqual(
    places.map(({ look }) => look),
    ["", "moved", "blank", "", "", "out"],
  );
  assert.deepEqual(places[5], { tile: 3, row: 1, col: 2, look: "out" });
  assert.equal(movedTile(START, GOAL), 3);
});

test("a count has its separators and its plural", () => {
  assert.deepEqual(
    [0, 1, 1204].map((count) => counted(count, "node")),
    ["0 nodes", "1 node", "1,204 nodes"],
  );
});
