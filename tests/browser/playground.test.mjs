import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { assertAccessible, assertFitsAcross, folder, launch, serve, shows, tiletrace, visit } from "./support.mjs";

const [browser, { server, address }] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), server.kill()]));

test("Easy is played to the end by keyboard, and set against the optimum", async (t) => {
  const page = await visit(t, browser, address);
  await assertAccessible(page);
  for (const way of ["Left", "Right", "Up"]) await page.keyboard.press(`Arrow${way}`);
  await shows(page, "#manhattan", "4");
  await page.click("#hint");
  await shows(page, "#play-status", "Move the blank right, which slides tile 2. The goal is 4 moves away.");
  await page.click('#board [data-tile="2"]');
  await page.click("#undo");
  for (const way of ["Right", "Up", "Left", "Down"]) await page.keyboard.press(`Arrow${way}`);
  await shows(page, "#play-status", "Solved in 7 moves. The shortest solution takes 5, which is 2 fewer.");
});

test("a shuffle to a depth is solved in that many moves", async (t) => {
  const page = await visit(t, browser, address);
  await page.fill("#depth", "3");
  await page.click("#shuffle");
  await shows(page, "#manhattan", "3");
  await page.click("#solve");
  await shows(page, "#play-status", "Solved in 3 moves, with help. No solution is shorter.");
});

test("a bad board is explained, and an unsolvable one comes with a fix", async (t) => {
  const page = await visit(t, browser, address, { viewport: { width: 390, height: 800 }, colorScheme: "dark" });
  await page.fill("#start", "134/862/7_7");
  await shows(page, "#setup-status", "Tile 7 appears twice");
  await page.fill("#start", "_13/425/786");
  await shows(page, "#play-status", "cannot reach this goal");
  await assertAccessible(page);
  await assertFitsAcross(page);
  await page.click("text=Use the standard goal");
  await shows(page, "#play-status", "This board can be solved");
  await page.click("#swap");
  for (const tile of [1, 3]) await page.click(`#board [data-tile="${tile}"]`);
  await shows(page, "#play-status", "cannot reach this goal");
  assert.equal(await page.inputValue("#start"), "_31/425/786");
});

test("a walkthrough opens for a board and for a graph, and the race is run", async (t) => {
  const page = await visit(t, browser, address);
  await page.click("#race");
  await shows(page, "#race-result", "blind search expands 11 times as many");
  await assertAccessible(page);
  for (const [preset, title] of [
    ["example", "Expand node (0)"],
    ["romania", "Expand Arad"],
  ]) {
    await page.selectOption("#preset", preset);
    await shows(page, ".download code", `explain ${preset}`);
    await page.click("#watch");
    const frame = page.frameLocator("#theatre iframe");
    await frame.locator("body[data-ready] #next").click();
    await shows(frame, "#title", title);
    await assertAccessible(page);
    await page.click("#leave");
  }
});

test("a link restores the set-up, and the PDF is the one that the command makes", async (t) => {
  const first = await visit(t, browser, address);
  await first.click("summary");
  await first.selectOption("#tie-break", "fifo");
  await first.click('#board [data-tile="7"]');
  await shows(first, ".download code", "134/862/_75 --goal spiral --tie-break fifo");

  const page = await visit(t, browser, first.url());
  assert.equal(await page.textContent("#moves"), "1");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("[data-job=handout] .get")]);
  tiletrace(...(await page.textContent("[data-job=handout] code")).split(" ").slice(1));
  assert.ok(readFileSync(await download.path()).equals(readFileSync(join(folder, "handout.pdf"))));
});
