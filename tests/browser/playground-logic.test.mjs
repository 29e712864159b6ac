// The playground's logic, and what it shares with the walkthrough, without a browser.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { DIRECTIONS, Game, boardText, opposite, withSwapped } from "../../templates/scripts/playground/model/game.js";
import { withoutNode } from "../../templates/scripts/playground/model/graph.js";
import { cellsBetween, painted, resized } from "../../templates/scripts/playground/model/maze.js";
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

const MAZE = { cols: 3, costs: [1, 0, 1, 5, 1, 1, 1, 1, 1], start: 0, goals: [8] };

test("a quick stroke leaves no gap, and spares the ends", () => {
  assert.deepEqual(cellsBetween(MAZE, 0, 8), [0, 4, 8]);
  assert.deepEqual(painted(MAZE, [0, 4, 8], 0).costs, [1, 0, 1, 5, 0, 1, 1, 1, 1]);
});

test("a maze that is resized keeps its ground, and its ends stay apart and inside", () => {
  assert.deepEqual(resized(MAZE, 2, 4), { cols: 4, costs: [1, 0, 1, 1, 5, 1, 1, 1], start: 0, goals: [6] });
  assert.deepEqual(resized({ ...MAZE, start: 7 }, 2, 2), { cols: 2, costs: [1, 0, 1, 1], start: 3, goals: [2] });
});

test("a deleted node takes its edges and its role with it", () => {
  const edges = [
    { from: 0, to: 1 },
    { from: 2, to: 1 },
  ];
  assert.deepEqual(withoutNode({ nodes: ["S", "A", "G"], edges, start: 0, goals: [2] }, 0), {
    nodes: ["A", "G"],
    edges: [{ from: 1, to: 0 }],
    start: null,
    goals: [1],
  });
});

test("no script or style tests which kind of problem it has", () => {
  const templates = new URL("../../templates/", import.meta.url);
  const kind = '"(puzzle|grid|graph|tiles|maze)"';
  const comparison = new RegExp(`([=!]==? |case |data-kind=)${kind}|${kind} [=!]=`);
  for (const file of readdirSync(templates, { recursive: true }).filter((name) => /\.(js|css)$/.test(name)))
    assert.doesNotMatch(readFileSync(new URL(file, templates), "utf8"), comparison, file);
});
