// What the walkthrough shows of the searches that prune, back up or come from both ends.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, assertAccessible, assertFitsAcross, launch, pageOf, shows, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());
const romaniaBy = (algorithm, ...words) => pageOf("explain", "romania", "--algorithm", algorithm, ...words);
const textsOf = (page, selector) => page.locator(selector).allTextContents();
const statesIn = (page, rows) => textsOf(page, `${rows} td:nth-child(2)`);
const litCode = async (page) => (await textsOf(page, "#code .lit")).join("\n");

test("the open list is headed by the search's own rule", async (t) => {
  for (const [algorithm, order] of [
    ["astar", "lowest f first"],
    ["bfs", "shallowest first"],
    ["dfs", "deepest first"],
  ])
    await shows(await visit(t, browser, `${romaniaBy(algorithm)}#step=1`), "#open-title", `3 nodes, ${order}`);
});

test("a beam's candidates have a line where the cut falls, and the quiz asks for it", async (t) => {
  const page = await visit(t, browser, `${romaniaBy("beam")}#step=1`);
  assert.deepEqual((await statesIn(page, "#open-rows tr:has(~ .cut)")).sort(), ["Sibiu", "Timisoara"]);
  assert.deepEqual(await statesIn(page, "#open-rows .cut ~ .gone"), ["Zerind"]);
  await page.keyboard.press("v");
  assert.deepEqual(await textsOf(page, "#tree .pruned:has(.strike) .name"), ["Zerind"]);
  for (const key of ["Home", "q", "Enter"]) await page.keyboard.press(key);
  await page.click("#quiz .skip");
  assert.doesNotMatch(await page.innerText("#open-list"), /pruned/);
  await page.click("[data-choice]:has-text('Sibiu')");
  await shows(page, "#quiz", /Not quite.*is kept\. Zerind/);
});

test("hill climbing has h along the path", async (t) => {
  const page = await visit(t, browser, `${romaniaBy("hill-climbing")}#step=3`);
  assert.equal(await page.textContent("#status"), "h along the path: 366 → 253 → 176");
  assert.match(await page.textContent("#plots"), /h of the node expanded/);
});

test("a climb that is stuck ends on the neighbours that prove it", async (t) => {
  const page = await visit(t, browser, `${pageOf("explain", "foothill", "--algorithm", "hill-climbing")}#step=3`);
  assert.deepEqual(await textsOf(page, "#cards .name-box"), ["A", "S", "D"]);
  await shows(page, "#cards .card:first-child", "stuck here");
  await shows(page, "#remarks", "local minimum");
});

test("the first step of a search from both ends tells of both", async (t) => {
  await shows(await visit(t, browser, romaniaBy("bidirectional")), "#why", /forward open list.*backward open list/);
});

test("after other events, a step names the node that it takes", async (t) => {
  const page = await visit(t, browser, `${romaniaBy("ids")}#step=4`);
  await shows(page, "#prelude", "cut off");
  await shows(page, "#why", /^Then \w+\s\(\d+\) is taken\. It /);
});

test("branch and bound has its bound as it falls, and each solution", async (t) => {
  const page = await visit(t, browser, romaniaBy("dfbnb"));
  assert.equal(await page.textContent("#status"), "Bound: none");
  assert.match(await page.textContent("#plots"), /bound/);
  for (const key of ["v", "End"]) await page.keyboard.press(key);
  assert.match(await page.textContent("#status"), /^Bound: none → .*450 → 418$/);
  assert.equal((await textsOf(page, "#tree .word")).filter((word) => word === "solution").length, 1);
  assert.ok((await textsOf(page, "#tree .pruned .name")).includes("Zerind"));
});

test("RBFS has the limits and the backed-up values of Russell and Norvig's figure", async (t) => {
  const page = await visit(t, browser, `${romaniaBy("rbfs")}#step=5`);
  await page.keyboard.press("v");
  assert.deepEqual(await textsOf(page, "#tree .above"), ["limit ∞", "limit 447", "limit 447"]);
  assert.deepEqual(await textsOf(page, "#tree .present"), ["f = 450", "f = 417"]);
  assert.deepEqual(await textsOf(page, "#tree .struck"), ["239 + 176 = 415", "220 + 193 = 413"]);
  assert.ok((await textsOf(page, "#tree .word")).includes("forgotten"));
  await shows(page, "#open-rows tr", /Fagaras239176450backed up/);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("q");
  await page.click("[data-choice]:has-text('Fagaras')");
  await shows(page, "#quiz", /Not quite.*f = 450, but .*f = 417/);
});

test("a search from both ends has two trees, two open lists and a meeting", async (t) => {
  const page = await visit(t, browser, romaniaBy("bidirectional"));
  assert.deepEqual(await statesIn(page, "#open-rows"), ["Arad"]);
  assert.deepEqual(await statesIn(page, "#backward-open-rows"), ["Bucharest"]);
  await page.keyboard.press("End");
  assert.match(await page.textContent("#status"), /418$/);
  assert.equal(await page.locator("#map .meeting").count(), 1);
  assert.equal(await page.locator("#map [data-edge].path").count(), 4);
  assert.match(
    await page.textContent(".route"),
    /^Arad\S?\s\(0\) → Sibiu[^→]+→ Rimnicu[^→]+→ Pitesti[^→]+→ Bucharest\s\(1\)$/,
  );
  await page.keyboard.press("v");
  assert.deepEqual(await textsOf(page, "#tree .above"), ["forward", "backward"]);
  assert.equal(await page.locator("#tree .meeting").count(), 1);
});

for (const algorithm of ["hill-climbing", "beam", "dfbnb", "rbfs", "bidirectional"]) {
  test(`${algorithm}: every event lights some code`, async (t) => {
    const page = await visit(t, browser, romaniaBy(algorithm));
    while ((await page.textContent("#place")) !== "End" || page.url().includes("part")) {
      await page.keyboard.press("Shift+ArrowRight");
      assert.notEqual(await litCode(page), "", page.url());
    }
  });

  test(`${algorithm}: there is no axe violation`, async (t) => {
    const address = `${romaniaBy(algorithm)}#step=3`;
    for (const options of [{ viewport: { width: 1024, height: 768 } }, { ...PHONE, colorScheme: "dark" }]) {
      const page = await visit(t, browser, address, options);
      await page.keyboard.press("v");
      await assertAccessible(page);
      await assertFitsAcross(page);
    }
  });
}
