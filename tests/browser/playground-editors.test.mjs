// The playground's editors, by mouse, by finger and by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { centreOf, dragByFinger, dragByMouse, holds, sharedLink, startPlayground } from "./playground-support.mjs";
import { touchscreenOf, walkthrough, walkthroughShows } from "./playground-support.mjs";
import { PHONE, shows } from "./support.mjs";

const open = await startPlayground();
const editing = (text) => new URLSearchParams({ text, view: "edit" }).toString();
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const POINTERS = { mouse: [dragByMouse, {}], finger: [dragByFinger, PHONE] };

test("Easy is played to the end by keyboard, and set against the optimum", async (t) => {
  const page = await open(t, "problem=easy&view=edit");
  await press(page, "ArrowLeft", "ArrowRight", "ArrowUp");
  await shows(page, "#manhattan", "4");
  await page.click("#hint");
  await shows(page, "#play-status", "Move the blank right, which slides tile 2. The goal is 4 moves away.");
  await page.click('#start-board [data-tile="2"]');
  await page.click("#undo");
  await press(page, "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown");
  await shows(page, "#play-status", "Solved in 7 moves. The shortest solution takes 5, which is 2 fewer.");
});

test("a shuffle needs no start, and is solved in as many moves as its depth", async (t) => {
  const page = await open(t, editing(""));
  await page.fill("#depth", "1,5");
  await page.click("#shuffle");
  await shows(page, "#shuffle-status", "The depth '1,5' is not a whole number.");
  await page.fill("#depth", "3");
  await page.click("#shuffle");
  await shows(page, "#manhattan", "3");
  await page.click("#solve");
  await shows(page, "#play-status", "Solved in 3 moves, with help. No solution is shorter.");
});

test("nothing is left of the last board while the start is mistyped, and an unsolvable one has a fix", async (t) => {
  const page = await open(t, "problem=easy&view=edit");
  await page.fill("#text", "134/862/7_7");
  await shows(page, "#text-status", "Tile 7 appears twice");
  assert.equal(await page.textContent("#manhattan"), "–");
  for (const id of ["#solve", "#step-through"]) assert.ok(await page.isDisabled(id));
  await page.fill("#text", "_13/425/786");
  await shows(page, "#play-status", "cannot reach this goal");
  await page.click("text=Use the standard goal");
  await shows(page, "#play-status", "This board can be solved");
  await page.click("#swap");
  for (const tile of [1, 3]) await page.click(`#start-board [data-tile="${tile}"]`);
  await holds(page, "#text", /_31\/425\/786/);
});

test("a goal keeps the gap in its corner, a typed preset keeps its goal, and a typed board is not lost", async (t) => {
  const page = await open(t, editing("1_2/345/678"));
  await page.fill("#goal", "  1 2\n3 4 5\n6 7 8");
  await shows(page, "#conventions", "_12 345 678");
  await page.fill("#text", "hard");
  await shows(page, "#conventions", "123 8_4 765");
  await page.selectOption("#problem", "romania");
  await page.selectOption("#problem", { label: "Your own board" });
  await shows(page, "#manhattan", /^1$/);
});

test("a 4x4 board fits its boxes, and two moves need no pattern database", async (t) => {
  const page = await open(t, editing("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 _ 14 15"), PHONE);
  await page.evaluate(() => {
    const { stringify } = JSON;
    JSON.stringify = (value) => {
      if (value?.options?.heuristic === "pattern-db") console.error("a pattern database was asked for");
      return stringify(value);
    };
  });
  await page.click("#hint");
  await shows(page, "#play-status", "2 moves away");
  assert.ok(await page.$eval("#text", (it) => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth));
});

const MAZE = "S....\n.....\n.....\n....G\n";

async function cell(page, row, col) {
  const { x, y, width, height } = await page.locator("#maze svg").boundingBox();
  return { x: x + (width * (col + 0.5)) / 5, y: y + (height * (row + 0.5)) / 4 };
}

for (const [pointer, [drag, options]] of Object.entries(POINTERS)) {
  test(`a maze is drawn by ${pointer}, searched again, undone and shared`, async (t) => {
    const page = await open(t, editing(MAZE), options);
    await shows(page, "#glance", "7 moves");
    await drag(page, await cell(page, 0, 2), await cell(page, 3, 2));
    await shows(page, "#glance", "no goal can be reached");
    await page.click("#tool-costly");
    await drag(page, await cell(page, 0, 2), await cell(page, 1, 2));
    await shows(page, "#glance", "cost of 11");
    await drag(page, await cell(page, 3, 4), await cell(page, 0, 4));
    await holds(page, "#text", /^S\.5\.G\n\.\.5\.\.\n\.\.#\.\.\n\.\.#\.\.\n$/);
    await shows(await open(t, await sharedLink(page)), "#glance", "cost of 8");
    for (let stroke = 0; stroke < 3; stroke++) await page.click("#undo");
    await holds(page, "#text", new RegExp(`^${MAZE.replaceAll(".", "\\.")}$`));
  });

  test(`a graph is built by ${pointer}, in step with its text`, async (t) => {
    const page = await open(t, "problem=easy&view=edit", options);
    const node = (name) => centreOf(page, `#graph .node:has(b:text-is("${name}"))`);
    await page.click("#edit-graph");
    await shows(page, "#glance", "cost of 5");
    await page.click("#add-node");
    await holds(page, "#text", /C \[h=0/);
    await page.click("#join");
    await drag(page, await node("S"), await node("C"));
    await holds(page, "#text", /S -> C/);
    await drag(page, await node("C"), await node("G"));
    await shows(page, "#glance", "cost of 2");
    await page.fill("#edge-cost", "2.5");
    await press(page, "Enter");
    await shows(page, "#glance", "cost of 3.5");
    await page.click("#join");
    const from = await node("A");
    await drag(page, from, { x: from.x + 40, y: from.y + 30 });
    await holds(page, "#text", /A \[h=3, pos="160,180"/, false);
    await page.fill("#text", (await page.inputValue("#text")).replace("}", "G -> Z\nZ [h=9]\n}"));
    await shows(page, "#graph .node", "h = 9");
  });
}

test("a maze is drawn by keyboard, and one with no ends can be given them", async (t) => {
  const page = await open(t, editing("0 0 0\n0 1 0\n0 0 0"));
  await shows(page, "#text-status", "no start");
  for (const [tool, ...keys] of [
    ["start", "Space"],
    ["goal", "ArrowRight", "ArrowRight", "Space"],
    ["wall", "ArrowLeft", "Space"],
  ]) {
    await page.press(`#tool-${tool}`, "Enter");
    await page.focus("#maze");
    await press(page, ...keys);
  }
  await shows(page, "#glance", "6 moves");
  await press(page, "Control+z");
  await shows(page, "#glance", "2 moves");
});

test("a graph is built by keyboard, and a bad name or cost is refused", async (t) => {
  const page = await open(t, editing("graph { start=S; goal=G; S -- G [cost=9] }"));
  await page.press("#add-node", "Enter");
  await press(page, "ArrowUp", "Enter");
  await page.keyboard.type("G\n");
  await shows(page, "#sketch-status", "already a node called 'G'");
  await page.press("#graph .node >> nth=2", "Enter");
  await page.keyboard.type('New "town"\n');
  await holds(page, "#text", /"New \\"town\\"" \[/);
  await page.press("#join", "Enter");
  for (const end of [0, 1]) {
    for (const node of [2, end]) await page.press(`#graph .node >> nth=${node}`, "Enter");
    await page.keyboard.type("3\n");
    await shows(page, `#graph .edge >> nth=${end + 1}`, "3");
  }
  await shows(page, "#glance", "cost of 6");
  await page.fill("#edge-cost", "-1");
  await press(page, "Enter");
  await shows(page, "#sketch-status", "'-1'");
  await page.press("#graph .node >> nth=2", "Delete");
  await shows(page, "#glance", "cost of 9");
});

test("Romania fits a phone, and no name covers another, a node or a cost", async (t) => {
  const page = await open(t, "problem=romania&view=edit", PHONE);
  await page.waitForSelector("#graph.dots .path");
  const faults = await page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((it) => [it, it.getBoundingClientRect()]);
    const area = document.getElementById("graph").getBoundingClientRect();
    const meet = (one, other, slack) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > slack &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;
    return boxes("#graph .name").flatMap(([name, box]) => {
      const covered = boxes("#graph :is(.name, button)").filter(([it, other]) => it !== name && meet(box, other, 9));
      const isCut = box.left < area.left || box.right > Math.min(area.right, innerWidth);
      return isCut || covered.length > 0 ? [name.textContent] : [];
    });
  });
  assert.deepEqual(faults, []);
  await page.tap('#graph .node:has(b:text-is("Eforie"))');
  await holds(page, "#node-h", /^161$/);
});

test("in a dense graph, an edge with no way back is faint until its node is pressed", async (t) => {
  const page = await open(t, "problem=jugs&view=edit");
  await page.waitForSelector("#graph .route");
  const before = await page.locator("#graph .faint").count();
  await page.click('#graph .node:has(b:text-is("1L|3L"))');
  // Of its four moves, only "empty small" and "pour into big" can be undone.
  assert.equal(before - (await page.locator("#graph .faint").count()), 2);
});

test("an edge goes round a node that is in its way", async (t) => {
  const places = 'S [pos="0,0"] A [pos="100,0"] G [pos="200,0"]';
  const page = await open(t, editing(`graph { start=S goal=G ${places}\nS -- A -- G -- S }`));
  const [node, cost] = [await centreOf(page, "#graph .node >> nth=1"), await centreOf(page, "#graph .edge >> nth=2")];
  assert.ok(Math.abs(node.y - cost.y) > 30);
});

test("a graph that gives no places stands as it does in the walkthrough", async (t) => {
  const page = await open(t, "problem=foothill");
  const order = (nodes) =>
    nodes.evaluateAll((all) => {
      const boxes = all.map((node) => node.getBoundingClientRect());
      const centres = boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
      return centres.map((one) => centres.map((other) => [0, 1].map((axis) => one[axis] > other[axis] + 6)));
    });
  await walkthroughShows(page, "Foothill");
  const drawn = await order(walkthrough(page).locator("#map [data-vertex]"));
  await page.click("#edit-tab");
  await page.waitForSelector("#graph .path");
  assert.deepEqual(await order(page.locator("#graph .node")), drawn);
});

const nodeCalled = (name) => `#graph .node:has(b:text-is("${name}"))`;

test("by finger, a tile is tapped or swiped, tiles are swapped, and each is undone", async (t) => {
  const page = await open(t, editing("123/456/_78"), PHONE);
  const tile = (number) => `#start-board [data-tile="${number}"]`;
  await page.tap(tile(7));
  await shows(page, "#moves", "1");
  const [from, blank] = [await centreOf(page, tile(5)), await centreOf(page, tile(0))];
  await dragByFinger(page, from, blank);
  await shows(page, "#moves", "2");
  await page.tap("#undo");
  await shows(page, "#moves", "1");
  await page.tap("#swap");
  for (const number of [1, 2]) await page.tap(tile(number));
  await holds(page, "#text", /^213/);
  await page.tap("#undo");
  await holds(page, "#text", /^123/);
});

test("by finger, a drag cannot become a fling, which would swallow the next tap", async (t) => {
  const isKept = async (page, from, right, down) => {
    await page.evaluate(() => addEventListener("touchmove", (event) => (window.isKept = event.defaultPrevented)));
    await dragByFinger(page, from, { x: from.x + right, y: from.y + down });
    return page.evaluate(() => window.isKept);
  };
  const board = await open(t, editing("123/456/_78"), PHONE);
  await shows(board, "#moves", "0");
  assert.equal(await isKept(board, await centreOf(board, '#start-board [data-tile="4"]'), 0, 60), true);
  assert.equal(await isKept(board, await centreOf(board, '#start-board [data-tile="3"]'), 0, 60), false);
  const maze = await open(t, editing(MAZE), PHONE);
  await shows(maze, "#glance", "7 moves");
  assert.equal(await isKept(maze, await cell(maze, 1, 0), 80, 0), true);
  const graph = await open(t, "view=edit", PHONE);
  await graph.tap("#edit-graph");
  await shows(graph, "#glance", "cost of 5");
  assert.equal(await isKept(graph, await centreOf(graph, nodeCalled("A")), 60, 0), true);
});

test("by finger, a maze takes a tap, and a second finger does not end a stroke", async (t) => {
  const page = await open(t, editing(MAZE), PHONE);
  await shows(page, "#glance", "7 moves");
  const touch = await touchscreenOf(page);
  const [first, last, other] = [await cell(page, 1, 0), await cell(page, 1, 3), { ...(await cell(page, 3, 0)), id: 1 }];
  await touch("touchStart", first);
  await touch("touchStart", first, other);
  await touch("touchEnd", other);
  await touch("touchMove", last);
  await touch("touchEnd");
  await holds(page, "#text", /^S\.{4}\n####\.\n\.{5}\n\.{4}G/);
  await page.touchscreen.tap(last.x, last.y);
  await holds(page, "#text", /\n###\.\.\n/);
  await page.tap("#undo");
  await holds(page, "#text", /\n####\.\n/);
});

test("by finger, an unsteady tap selects a node, and a second finger does not spoil a drag", async (t) => {
  const page = await open(t, "view=edit", PHONE);
  await page.tap("#edit-graph");
  await shows(page, "#glance", "cost of 5");
  const [from, touch] = [await centreOf(page, nodeCalled("A")), await touchscreenOf(page)];
  await dragByFinger(page, from, { x: from.x + 7, y: from.y + 5 });
  await holds(page, "#node-name", /^A$/);
  const [to, other] = [
    { x: from.x + 60, y: from.y },
    { x: 40, y: from.y, id: 1 },
  ];
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchStart", to, other);
  await touch("touchEnd");
  await holds(page, "#text", /A \[h=3, pos="160,180"/, false);
  await page.tap("#undo");
  await holds(page, "#text", /A \[h=3, pos="160,180"/);
});

test("by finger, nodes are added, joined and deleted with taps, and Undo and any refusal stay in sight", async (t) => {
  const page = await open(t, "problem=romania&view=edit", { ...PHONE, viewport: { width: 390, height: 660 } });
  await page.tap(nodeCalled("Giurgiu"));
  const isInSight = (selector) =>
    page.waitForFunction(
      (selector) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(selector);
      },
      selector,
      { timeout: 5000 },
    );
  await isInSight("#node-delete");
  await page.fill("#node-name", "Arad");
  await page.locator("#node-name").blur();
  await shows(page, "#sketch-status", "already a node");
  await isInSight("#sketch-status");
  await page.tap("#node-delete");
  await holds(page, "#text", /Giurgiu/, false);
  await page.tap(nodeCalled("Craiova"));
  await isInSight("#undo");
  await page.tap("#undo");
  await holds(page, "#text", /Giurgiu/);
  await page.tap("#add-node");
  await holds(page, "#text", /\n +A \[/);
  await page.tap("#join");
  for (const name of ["A", "Arad"]) await page.tap(nodeCalled(name));
  await holds(page, "#text", /A -- Arad/);
});

test("by keyboard, tiles are swapped, and a change to a board or a graph is undone and redone", async (t) => {
  const page = await open(t, editing("123/456/_78"));
  await page.press("#swap", "Enter");
  for (const tile of [1, 2]) await page.press(`#start-board [data-tile="${tile}"]`, "Enter");
  await holds(page, "#text", /^213/);
  await press(page, "Control+z");
  await holds(page, "#text", /^123/);
  await page.press("#edit-graph", "Enter");
  await page.press(nodeCalled("A"), "Delete");
  await holds(page, "#text", /A \[/, false);
  await press(page, "Control+z");
  await holds(page, "#text", /A \[/);
  await press(page, "Control+Shift+z");
  await holds(page, "#text", /A \[/, false);
});

test("a pasted graph with no ends says how to give them", async (t) => {
  const page = await open(t, editing("from,to,cost\nHome,Shop,2\nShop,Uni,3"));
  await shows(page, "#graph-help", "needs a start. Press a node, and then Start.");
  await page.click(nodeCalled("Home"));
  await page.click("#node-start");
  await page.press(nodeCalled("Home"), "Escape");
  await shows(page, "#graph-help", "needs a goal");
});
