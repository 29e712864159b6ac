import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { assertAccessible, assertFitsAcross, folder, launch, pageOf, shows, tiletrace, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());
const example = pageOf("explain", "example");
const bare = (text) => text.replace(/\s/g, "");

/** What each step must show, worked out from the log alone. `rank` orders the open list. */
function stepsOfLog(words, rank) {
  const [, ...events] = tiletrace("trace", ...words)
    .trim()
    .split("\n")
    .map(JSON.parse);
  const [nodes, open, closed, steps] = [[], new Set(), new Set(), []];
  const rowsShown = ({ size }) => (size > 25 ? 12 : size);
  let cards = [];
  events.forEach((event, index) => {
    if (event.event === "iteration") closed.clear();
    if (event.event === "expand") [cards] = [[event.state], closed.add(event.node)];
    if (event.event === "generate") cards.push(event.state);
    if (event.event !== "generate") open.delete(event.node);
    else if (event.node !== undefined) {
      nodes[event.node] = { ...event, depth: (nodes[event.parent]?.depth ?? -1) + 1 };
      for (const list of [open, closed]) list.delete(event.earlier);
      open.add(event.node);
    }
    const endsStep =
      event.event === "expand" || (event.event === "generate" && (event.parent !== undefined || steps.length === 0));
    if (!endsStep || events[index + 1].event === "generate") return;
    const row = (node) => bare(`(${node})|${["state", "g", "h", "f"].map((key) => nodes[node][key]).join("|")}`);
    const ranked = [...open].sort((one, other) => rank(nodes[one], nodes[other]) || one - other);
    steps.push({
      open: ranked.slice(0, rowsShown(open)).map(row),
      closed: [...closed].slice(-rowsShown(closed)).map(row),
      cards: cards.map(bare),
      size: open.size,
    });
  });
  return steps;
}

const shown = (page) =>
  page.evaluate(() => {
    const bare = (text) => text.replace(/\s/g, "");
    const all = (selector) => [...document.querySelectorAll(selector)];
    const rows = (id) =>
      all(`#${id}-rows tr[data-node]:not(.gone)`).map((row) =>
        bare(
          [...row.cells]
            .slice(0, 5)
            .map((cell) => cell.textContent)
            .join("|"),
        ),
      );
    const cards = all("#cards :is(svg, .name-box)").map((picture) =>
      bare(picture.ariaLabel?.replace("Board", "") ?? picture.textContent),
    );
    return {
      open: rows("open"),
      closed: rows("closed"),
      cards,
      size: Number(/([\d,]+) open/.exec(all("#counts")[0].textContent)[1].replace(",", "")),
    };
  });

const byFThenH = (one, other) => one.f - other.f || one.h - other.h;
for (const [words, rank] of [
  [["hard", "--heuristic", "misplaced"], byFThenH],
  [["worst"], byFThenH],
  [["reopening"], byFThenH],
  [["romania"], byFThenH],
  [["hard", "--algorithm", "idastar"], (one, other) => other.depth - one.depth],
]) {
  test(`${words.join(" ")}: the page agrees with the log, forward, backward and by jumping`, async (t) => {
    const steps = stepsOfLog(words, rank);
    const page = await visit(t, browser, pageOf("explain", ...words));
    let [step, seed] = [0, 8];
    const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
    for (let round = 0; round < 30; round++) {
      assert.deepEqual(await shown(page), steps[step], `step ${step}`);
      const way = random(6);
      const target =
        way < 2 ? Math.min(step + 1, steps.length - 1) : way < 4 ? Math.max(step - 1, 0) : random(steps.length);
      if (target === step) continue;
      if (way === 5) await page.evaluate((hash) => (location.hash = hash), `step=${target}`);
      else if (way === 4) await page.locator("#scrubber").fill(String(target));
      else if (way % 2) await page.click(way < 2 ? "#next" : "#back");
      else await page.keyboard.press(way < 2 ? "ArrowRight" : "ArrowLeft");
      step = target;
      await page.waitForFunction(
        (step) => location.hash === `#step=${step}` && document.getElementById("step-number").value === String(step),
        step,
      );
    }
  });
}

test("keys: ends, single successors, play", async (t) => {
  const page = await visit(t, browser, `${example}#step=2`);
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight"]) await page.keyboard.press(key);
  assert.match(page.url(), /#step=3&part=2$/);
  assert.deepEqual((await shown(page)).cards, ["1234_5786", "123_45786"]);
  assert.match(await page.textContent("#announcer"), /Moving the blank left .* gives \(5\), with f = 3 \+ 3 = 6/);
  assert.match((await page.locator("#code .lit").allTextContents()).join(), /put it on open with f = g \+ h$/);
  await page.keyboard.press("End");
  await shows(page, "#player", "Move 4 of 4: down");
  await page.keyboard.press("Home");
  assert.match(page.url(), /#step=0$/);
  for (const key of [">", ">", "Space"]) await page.keyboard.press(key);
  await shows(page, "#title", "Node (9) is the goal");
});

test("a node can be clicked or found, and leads to its steps", async (t) => {
  const page = await visit(t, browser, `${example}#step=4`);
  await page.click('#tree [data-node="4"] .frame', { force: true });
  await shows(page, "#inspector", "Tile 5, at (2, 3), home (2, 2): |2 − 2| + |3 − 2| = 1");
  await shows(page, "#inspector", "(0) → (1) → (4)");
  await assertAccessible(page);
  await page.click("text=Generated at step 2");
  assert.match(page.url(), /#step=2$/);
  await page.keyboard.press("/");
  await page.keyboard.type("1,2,3,4,5,0,7,8,6\n");
  await shows(page, "#inspector-title", "Node (6)");
});

test("the tree pans and zooms, and its nodes keep their places", async (t) => {
  const page = await visit(t, browser, `${example}#step=1`);
  const place = () => page.locator('#tree [data-node="1"] .frame').boundingBox();
  const before = await place();
  await page.keyboard.press("ArrowRight");
  assert.ok(Math.abs((await place()).x - before.x) < 2);
  await page.keyboard.press("+");
  const zoomed = await place();
  assert.ok(zoomed.width > before.width * 1.2);
  await page.mouse.move(850, 400);
  await page.mouse.down();
  await page.mouse.move(900, 400);
  await page.mouse.up();
  assert.equal(Math.round((await place()).x - zoomed.x), 50);
});

test("the quiz hides the answer, explains a wrong one and is fair to a tie", async (t) => {
  const page = await visit(t, browser, `${example}#step=1`);
  await page.keyboard.press("q");
  assert.doesNotMatch(await page.innerText(".stage"), /next(?!\?)|Expand node/);
  await page.click('#open-rows [data-node="2"] button');
  await shows(
    page,
    "#quiz",
    "Not quite. (2) has f = 6, but the search takes the node with the lowest f: (1), with f = 4",
  );
  await assertAccessible(page);
  for (const key of ["4", "Tab", "7", "Enter"]) await page.keyboard.press(key);
  await shows(page, "#quiz", /f is 6, not 7\..*f = 2 \+ 4 = 6.*Score: 0 of 2/);

  const tied = await visit(t, browser, `${pageOf("explain", "example", "--algorithm", "bfs")}#step=1`);
  await tied.keyboard.press("q");
  await tied.click('[data-choice="2"]');
  await shows(tied, "#quiz", "Right. (2) ties at depth 1");
});

test("the example fits a laptop at every step", async (t) => {
  const page = await visit(t, browser, example);
  for (let step = 0; step <= 5; step++) {
    const scrolls = (element) =>
      element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
    for (const panel of await page.locator("html, .scroller").all())
      assert.ok(!(await panel.evaluate(scrolls)), `step ${step}`);
    await page.keyboard.press("ArrowRight");
  }
});

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 390],
]) {
  test(`no axe violation: ${colorScheme}, ${width} wide`, async (t) => {
    const options = { colorScheme, viewport: { width, height: 768 } };
    for (const [address, keys] of [
      [`${example}#step=3`, ["v", "End", "r"]],
      [`${pageOf("explain", "romania")}#step=5`, ["r"]],
      [pageOf("compare", "easy"), []],
    ]) {
      const page = await visit(t, browser, address, options);
      for (const key of ["Shift", ...keys]) {
        await page.keyboard.press(key);
        await assertAccessible(page);
        await assertFitsAcross(page);
      }
    }
  });
}

test("the document is what shows without a script, and what prints", async (t) => {
  const still = await visit(t, browser, example, { javaScriptEnabled: false });
  const printed = await visit(t, browser, example);
  await printed.emulateMedia({ media: "print" });
  for (const page of [still, printed]) {
    assert.ok(await page.isVisible("text=4. Expand node (6)"));
    assert.ok(!(await page.isVisible("#next")));
  }
});

test("a hostile name stays text", async (t) => {
  const name = '</script><b>"\\';
  writeFileSync(join(folder, "hostile.dot"), `digraph { start=S goal=G S -> ${JSON.stringify(name)} -> G }`);
  const page = await visit(t, browser, `${pageOf("explain", "hostile.dot")}#step=2`);
  assert.equal(await page.textContent("#title"), `Expand ${name}\u00a0(1)`);
  await shows(page, "#map .expanding[data-vertex]", name);
});

test("a path 46,142 long can be followed to its end", async (t) => {
  const page = await visit(
    t,
    browser,
    pageOf("explain", "618402735", "--goal", "blank-first", "--move-order", "UDLR", "--algorithm", "dfs"),
  );
  await page.keyboard.press("End");
  await shows(page, "#remarks", "Solved in 46,142 moves");
  await page.keyboard.press("ArrowLeft");
  await shows(page, "#place", "Expansion 51,015 of 51,015");
});
