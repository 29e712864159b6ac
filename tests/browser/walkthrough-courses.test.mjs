// A course's words and counts, on the walkthrough.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, pageOf, shows, tiletrace, usualWordsIn, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

for (const run of ["example", "romania --algorithm beam", "maze --algorithm bidirectional"]) {
  test(`${run}: nothing is called open or closed under a course that has its own words`, async (t) => {
    const page = await visit(t, browser, pageOf("explain", ...run.split(" "), "--course", "cs50"));
    const keys = ["Home", "ArrowRight", "c", "ArrowUp", "Escape", "/", "1", "Enter", "Escape", "q", "Enter", "q"];
    for (const key of [...keys, "Escape", "v", "End"]) {
      await page.keyboard.press(key);
      assert.deepEqual(await usualWordsIn(page), [], key);
    }
    await shows(page, "#counts", /\d on the frontier$/);
  });
}

test("the counts that a course names are on the bottom bar, and end as the search's own", async (t) => {
  for (const algorithm of ["astar", "bfs", "ids", "idastar", "beam", "dfbnb", "rbfs", "bidirectional"]) {
    const run = ["romania", "--course", "arlington", "--algorithm", algorithm];
    const { taken, opened, generated } = JSON.parse(tiletrace("solve", ...run, "--json"));
    const page = await visit(t, browser, `${pageOf("explain", ...run)}#step=999`);
    const counts = await page.textContent("#counts");
    for (const count of [`${taken} popped`, `${opened} generated`, `${generated} successors made`])
      assert.ok(counts.includes(` ${count}`), `${algorithm}: ${count} in ${counts}`);
  }
});
