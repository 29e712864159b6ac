// The walkthrough of a maze.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { madeUpMaze } from "./made-up-maze.mjs";
import { PHONE, assertAccessible, assertFitsAcross, folder, launch, pageOf, shows, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());
writeFileSync(join(folder, "small.txt"), "S..#.\n.5.#.\n....G\n");
const small = pageOf("explain", "small.txt");

/** Where on the screen a point of a cell of the small maze is. The maze is centred, and its ground is opaque. */
const placeOf = (page, row, col) =>
  page.locator("canvas").evaluate(
    (canvas, [row, col]) => {
      const { width, height } = canvas;
      const line = canvas.getContext("2d").getImageData(0, Math.round(height / 2), width, 1).data;
      const pitch = (width - 2 * Math.floor(line.findIndex((part, at) => at % 4 === 3 && part === 255) / 4)) / 5;
      const [x, y] = [width / 2 + (col - 2.5) * pitch, height / 2 + (row - 1.5) * pitch];
      const colour = [...canvas.getContext("2d").getImageData(x, y, 1, 1).data.subarray(0, 3)];
      const box = canvas.getBoundingClientRect();
      return { x: box.x + x / devicePixelRatio, y: box.y + y / devicePixelRatio, colour };
    },
    [row, col],
  );
const colourOf = async (page, row, col) => (await placeOf(page, row + 0.82, col + 0.82)).colour;
const brightnessOf = async (page, row, col) => (await colourOf(page, row, col)).reduce((sum, part) => sum + part);

test("closed cells are shaded by their order, walls are dark and costly ground is tinted", async (t) => {
  const page = await visit(t, browser, `${small}#step=5`);
  const [unreached, early, late, wall] = await Promise.all(
    [
      [0, 4],
      [0, 0],
      [1, 2],
      [0, 3],
    ].map(([row, col]) => brightnessOf(page, row, col)),
  );
  assert.ok(unreached > early && early > late && late > wall, String([unreached, early, late, wall]));
  await page.keyboard.press("Home");
  assert.equal(await brightnessOf(page, 1, 2), unreached);
  const [red, , blue] = await colourOf(page, 1, 1);
  assert.ok(red > blue + 40);
  await page.keyboard.press("t");
  assert.ok((await brightnessOf(page, 0, 4)) < 150);
});

test("a cell tells its figures and its parent to a mouse, a finger and the keyboard", async (t) => {
  const told = /^1,1 costs 5 to enter\. \(4\), open: g\s=\s6, h\s=\s4, f\s=\s10, parent 0,1\s\(1\)/;
  const [page, phone] = await Promise.all([{}, PHONE].map((options) => visit(t, browser, `${small}#step=2`, options)));
  const [mouse, finger] = await Promise.all([page, phone].map((one) => placeOf(one, 1.5, 1.5)));
  await page.mouse.move(mouse.x, mouse.y);
  await shows(page, "#readout", told);
  await page.mouse.move(0, 0);
  for (const key of ["c", "ArrowDown"]) await page.keyboard.press(key);
  await shows(page, "#readout", told);
  assert.match(page.url(), /#step=2$/);
  await page.keyboard.press("Enter");
  await shows(page, "#inspector-title", "Node (4)");
  await phone.touchscreen.tap(finger.x, finger.y);
  await shows(phone, "#readout", told);
  assert.ok(!(await phone.isVisible("#inspector")));
});

test("the quiz takes a click on a cell as the answer", async (t) => {
  const page = await visit(t, browser, `${small}#step=2`);
  await page.keyboard.press("q");
  const { x, y } = await placeOf(page, 1.5, 1.5);
  await page.mouse.click(x, y);
  await shows(page, "#quiz", "Not quite. (4) has f = 10, but the search takes the node with the lowest f: (3)");
});

test("Find takes a cell", async (t) => {
  const page = await visit(t, browser, small);
  for (const [typed, answer] of [
    ["1,1", "Node (4)"],
    ["(1, 1)", "Node (4)"],
    ["row 1 column 1", "Node (4)"],
    ["2", "Node (2)"],
    ["0 3", "0,3 is a wall"],
    ["3,0", "outside the grid"],
    ["0,4", "never reaches “0,4”"],
    ["there", "is not a cell"],
  ]) {
    await page.fill("#find-text", typed);
    await page.keyboard.press("Enter");
    await shows(page, "#inspector", answer);
    await page.keyboard.press("Escape");
  }
});

test("a maze has no axe violation, and fits", async (t) => {
  const maze = pageOf("explain", "maze", "--algorithm", "bidirectional");
  for (const options of [{}, { viewport: { width: 1024, height: 768 } }, { ...PHONE, colorScheme: "dark" }]) {
    const page = await visit(t, browser, `${maze}#step=40`, options);
    await assertAccessible(page);
    await assertFitsAcross(page);
  }
});

test("the legend names costly ground only if there is some", async (t) => {
  writeFileSync(join(folder, "level.txt"), "S..G\n");
  const pages = [await visit(t, browser, small), await visit(t, browser, pageOf("explain", "level.txt"))];
  const legends = await Promise.all(pages.map((page) => page.innerText("#legend")));
  assert.deepEqual(
    legends.map((legend) => legend.includes("costly ground")),
    [true, false],
  );
});

test("with diagonal moves, the lists show every decimal place of f", async (t) => {
  const page = await visit(t, browser, `${pageOf("explain", "maze", "--neighbours", "8")}#step=30`);
  for (const width of [390, 1024, 1280, 1366, 1920]) {
    await page.setViewportSize({ width, height: 768 });
    const cut = await page.locator(".list td.figure").evaluateAll((cells) => {
      const right = (element) => element.getBoundingClientRect().right;
      return cells.filter((cell) => right(cell) > right(cell.closest(".scroller")) + 1).length;
    });
    assert.equal(cut, 0, `at ${width}`);
  }
});

test("a maze of 512 by 512 is under 5 MB, and Play floods it in a quarter of a minute", async (t) => {
  writeFileSync(join(folder, "large.txt"), madeUpMaze(512));
  const address = pageOf("explain", "large.txt");
  assert.ok(statSync(new URL(address)).size < 5_000_000);
  const page = await visit(t, browser, address);
  await page.clock.install();
  await page.click("#play");
  for (let jump = 0; jump < 75; jump++) await page.clock.fastForward(200);
  assert.equal(await page.textContent("#place"), "End");
});

test("a flood that is paused shows just what a jump to that step shows", async (t) => {
  writeFileSync(join(folder, "middling.txt"), madeUpMaze(96));
  const page = await visit(t, browser, pageOf("explain", "middling.txt"));
  const shown = () =>
    page.$eval("canvas", (canvas) => [canvas.toDataURL(), document.querySelector(".stage").innerText]);
  await page.clock.install();
  await page.click("#play");
  await page.clock.runFor(1000);
  await page.click("#play");
  const paused = await shown();
  await page.reload();
  await page.waitForSelector("body[data-ready]");
  assert.deepEqual(await shown(), paused);
});
