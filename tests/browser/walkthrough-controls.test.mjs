// The quiz, Play, Find and the keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launch, pageOf, shows, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());
const example = pageOf("explain", "example");

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("a repeated question counts once, and a retake starts from nothing", async (t) => {
  const page = await visit(t, browser, `${example}#step=1`);
  const answer = async (node) => {
    await page.click(`[data-choice="${node}"]`);
    await press(page, "4", "Tab", "6", "Enter");
  };
  await press(page, "q");
  await answer(2);
  await shows(page, "#quiz", "Score: 1 of 2.");
  await press(page, "ArrowLeft", "ArrowRight");
  await answer(1);
  await shows(page, "#quiz", "Only your first answer counts. Score: 1 of 2.");
  await press(page, "q");
  await shows(page, "#inspector-title", "You got 1 of 2 right");
  await press(page, "Escape", "ArrowLeft", "q");
  await answer(1);
  await shows(page, "#quiz", "Score: 2 of 2.");
});

test("the quiz ends with a summary that leads to each miss, and to a retake", async (t) => {
  const page = await visit(t, browser, `${example}#step=3`);
  await press(page, "q");
  await page.click('[data-choice="5"]');
  await page.click("#quiz .skip");
  await page.click("#next");
  await page.click('[data-choice="9"]');
  await page.click("text=See your results");
  await shows(
    page,
    "#inspector",
    /You got 1 of 3 right.*next node: 1 of 2.*figures: 0 of 1.*Step 4\(5\) has f = 6.*You skipped this/s,
  );
  await assertAccessible(page);
  await page.click("text=Take the quiz again");
  await page.click('[data-choice="0"]');
  await page.click("#quiz .skip");
  await shows(page, "#quiz", "Score: 1 of 2.");
  await page.click("#quiz-mode");
  await page.click(".misses button");
  await shows(page, "#title", "Expand node (0)");
});

test("arrow keys move among the choices, and skip no question", async (t) => {
  const page = await visit(t, browser, `${example}#step=1`);
  await press(page, "q", "ArrowRight", "Shift+ArrowRight", "ArrowRight", "ArrowLeft");
  assert.equal(await page.textContent("#title"), "Which node is taken next?");
  await press(page, "Enter");
  await shows(page, "#quiz", "Not quite. (2)");
  await press(page, "Tab", "Tab", "ArrowRight", "ArrowRight");
  assert.ok((await page.isVisible("#quiz form")) && (await page.isDisabled("#next")));
});

test("Play stops for the quiz, a dialog and typing", async (t) => {
  const page = await visit(t, browser, example);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const key of ["?", "/", "g", "q"]) {
    await press(page, "Home");
    await page.click("#play");
    await press(page, key);
    await page.clock.runFor(10_000);
    assert.equal(await page.textContent("#title"), key === "q" ? "Which node is taken next?" : "Expand node (0)", key);
    await press(page, "Escape");
  }
});

test("on a phone, the quiz's question and verdict are clear of the bottom bar", async (t) => {
  const page = await visit(t, browser, `${example}#step=2`, PHONE);
  for (const control of ["#quiz-mode", '[data-choice="2"]', "#quiz .skip"]) {
    await page.tap(control);
    const [quiz, bar] = [await page.locator("#quiz").boundingBox(), await page.locator(".transport").boundingBox()];
    assert.ok(quiz.y >= 0 && quiz.y + quiz.height <= bar.y, control);
  }
});

test("on a phone, each question of the quiz gives all that it needs", async (t) => {
  for (const [run, choice, given, asked] of [
    ["romania", "g = 140, h = 253, f = 393", "At Rimnicu Vilcea, h = 193.", "g,f"],
    ["example", "g = 1, h = 3, f = 4", /The goal is 1\s2\s3 \/ 4\s5\s6 \/ 7\s8\s_\./, "h,f"],
    ["example --heuristic perfect", "h = 3", /At [\d_\s]+, h = \d\./, "g,f"],
    ["maze", "g = 1", /The goal is \d+,\d+\./, "h,f"],
  ]) {
    const page = await visit(t, browser, `${pageOf("explain", ...run.split(" "))}#step=1`, PHONE);
    await page.tap("#quiz-mode");
    await shows(page, "#quiz small", choice);
    await page.tap('[data-choice="1"]');
    await shows(page, "#quiz form", given);
    assert.equal(await page.$$eval("#quiz input", (inputs) => String(inputs.map(({ name }) => name))), asked);
  }
});

test("Find tells what it cannot read from what was not reached", async (t) => {
  const worst = await visit(t, browser, pageOf("explain", "worst"));
  const romania = await visit(t, browser, pageOf("explain", "romania"));
  for (const [page, typed, answer] of [
    [worst, "5-6-7-4-0-8-3-2-1", "Node (0)"],
    [worst, "1,200", "Node (1200)"],
    [worst, "170,000", "No node has the number 170,000"],
    [worst, "567408322", "Tile 2 appears more than once"],
    [worst, "657408321", "never reaches"],
    [romania, "neamt", "never reaches “Neamt”"],
    [romania, "Sibu", "no state called “Sibu”"],
  ]) {
    await page.fill("#find-text", typed);
    await press(page, "Enter");
    await shows(page, "#inspector", answer);
    await press(page, "Escape");
  }
});

test("a step in the address may have separators", async (t) => {
  const page = await visit(t, browser, `${pageOf("explain", "worst")}#step=1,500`);
  await shows(page, "#place", "Expansion 1,500 of");
});

test("Escape leaves a field, and drops a half-typed step", async (t) => {
  const page = await visit(t, browser, example);
  await press(page, "/", "1", "Escape", "ArrowRight", "g", "4", "Escape", "ArrowRight");
  await page.focus("#speed");
  await press(page, "Escape", "ArrowRight");
  assert.match(page.url(), /#step=3$/);
});

test("the theme outlasts a reload", async (t) => {
  const page = await visit(t, browser, example);
  await press(page, "t");
  await page.reload();
  await page.waitForSelector("html[data-theme=dark] body[data-ready]");
});
