// The playground's views, links and files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { holds, openFile, sharedLink, site, startPlayground } from "./playground-support.mjs";
import { walkthrough, walkthroughShows } from "./playground-support.mjs";
import { PHONE, assertAccessible, assertFitsAcross, folder, shows, tiletrace, usualWordsIn } from "./support.mjs";

const open = await startPlayground();
const link = (fields) => new URLSearchParams(fields).toString();

test("the first screen is the worked example, and the arrow keys step through it even after a menu", async (t) => {
  const page = await open(t);
  await walkthroughShows(page, "A* with Manhattan distance");
  await page.keyboard.press("ArrowRight");
  await shows(walkthrough(page), "#title", "Expand node (0)");
  await page.focus("#problem");
  await page.selectOption("#problem", { label: "Romania" });
  await page.selectOption("#algorithm", { label: "Greedy search" });
  await walkthroughShows(page, "Romania: Greedy search");
  await page.keyboard.press("ArrowRight");
  await shows(walkthrough(page), "#title", "Expand Arad");
});

test("Back and Escape leave the walkthrough, and lose no choice", async (t) => {
  const page = await open(t, "problem=easy&view=edit");
  for (const leave of [() => page.keyboard.press("Escape"), () => page.evaluate(() => history.back())]) {
    await page.click("#step-through");
    await page.selectOption("#heuristic", "misplaced");
    await walkthroughShows(page, "misplaced");
    await leave();
    await page.waitForSelector("#edit-view");
    assert.equal(await page.inputValue("#heuristic"), "misplaced");
  }
});

test("the race follows the problem, the racers and the rules", async (t) => {
  const page = await open(t, "problem=easy&view=race");
  await shows(page, "#race-result", "11 times as many");
  await page.selectOption("#problem", "medium");
  await page.check("#race-algorithms [value=ucs]");
  await page.click("#open-rules");
  await page.check("#rule-count-blank");
  await page.selectOption("#rule-duplicates", "parent");
  const runs = "bfs,astar:misplaced,astar:manhattan,ucs";
  const flags = ["--runs", runs, "--count-blank", "--duplicates", "parent", "--format", "json"];
  const counts = JSON.parse(tiletrace("compare", "medium", ...flags)).map(({ expanded }) => expanded);
  await page.waitForFunction((wanted) => {
    const shown = [...document.querySelectorAll(".track b")].map((it) => Number(it.textContent.replaceAll(",", "")));
    return String(shown.sort()) === String(wanted.sort());
  }, counts);
});

test("an algorithm's own setting is beside it, and goes when it goes", async (t) => {
  const page = await open(t, "problem=foothill&algorithm=beam");
  await page.fill("#setting-field", "3");
  await walkthroughShows(page, "Beam search (width 3)");
  await page.selectOption("#algorithm", "hill-climbing");
  await page.selectOption("#setting-menu", "backtrack");
  await walkthroughShows(page, "Hill climbing (backtracking)");
  await assertAccessible(page);
  await page.selectOption("#algorithm", "astar");
  await walkthroughShows(page, "Foothill: A* with");
  assert.ok(await page.isHidden("#setting"));
  assert.doesNotMatch(await sharedLink(page), /width|climb/);
});

test("the cost of a move is chosen among the rules", async (t) => {
  const page = await open(t);
  await page.click("#open-rules");
  await page.selectOption("#rule-move-cost", "tile");
  await page.keyboard.press("Escape");
  await shows(walkthrough(page), "body[data-ready] .bar p", /costs/);
});

test("marking names the page's choices, and no flag", async (t) => {
  const page = await open(t, "problem=romania&view=homework");
  await page.fill("#answer", "Arad, Sibiu, Fagaras, Bucharest");
  await page.click("#check");
  await shows(page, "#marking", "“Algorithm: Greedy search”");
  assert.doesNotMatch(await page.innerText("#marking"), /--/);
});

test("a doubt about h points to the Audit view, and to no command", async (t) => {
  const page = await open(t, "problem=reopening&view=edit");
  await shows(page, "#glance", "(the Audit view checks every node)");
  await page.click("#steps-tab");
  await walkthroughShows(page, "Reopening");
  await page.keyboard.press("End");
  await shows(walkthrough(page), "#remarks", "(the Audit view checks every node)");
});

test("every view follows the course's words and its name for a count", async (t) => {
  const page = await open(t, "problem=romania&course=mit&view=homework");
  await page.fill("#answer", "Arad, Zerind");
  await page.click("#check");
  await shows(page, "#marking", "agenda");
  await page.click("#race-tab");
  await shows(page, "#race-result", "winner");
  await shows(page, "#race-view h2", /^Extensions$/);
  await page.click("#downloads-tab");
  await shows(page, "#outputs", "The agenda and the extended set");
  await page.click("#edit-tab");
  await shows(page, "#graph-editor .key", "agenda");
  await page.click("#open-rules");
  assert.deepEqual(await usualWordsIn(page), []);
});

test("a bad rule is named, and can be taken back", async (t) => {
  const page = await open(t);
  await page.click("#open-rules");
  await page.fill("#rule-depth-limit", "1,5");
  await shows(page, "#rules-status", "'1,5' is not a whole number");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#stage iframe").count(), 0);
  await page.click("text=Reset “Depth limit”");
  await walkthroughShows(page, "A* with Manhattan distance");
});

test("homework is marked, and a fresh exercise of each kind can be worked", async (t) => {
  const page = await open(t, "problem=romania&view=homework");
  await page.fill("#answer", "Arad, Sibiu, Fagaras, Bucharest");
  await page.click("#check");
  await shows(page, "#marking.wrong", "Rimnicu Vilcea");
  await page.fill("#answer", "Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest");
  await page.selectOption("#expect", "path");
  await page.click("#check");
  await page.waitForSelector("#marking.right");
  for (const [kind, noun] of Object.entries({ puzzle: "board", grid: "maze", graph: "graph" })) {
    await page.click(`#fresh-${kind}`);
    await shows(page, "#edit-tab", noun);
    await page.waitForSelector("#check:enabled");
    assert.equal(await page.locator("#marking").count(), 0);
  }
});

const reload = async (page, address) => {
  await page.waitForURL(address);
  await page.reload();
  await page.waitForSelector("body[data-ready]");
};

test("an answer outlives a fresh exercise, a reload and an edit of its problem", async (t) => {
  const page = await open(t, "problem=romania&view=homework");
  await page.fill("#answer", "Arad, Sibiu");
  await page.selectOption("#expect", "path");
  await page.click("#fresh-puzzle");
  await holds(page, "#answer", /^$/);
  await page.fill("#answer", "<b>my first board");
  await reload(page, /fresh=true/);
  await holds(page, "#answer", /^<b>my first board$/);
  await assertAccessible(page);
  await page.click("#earlier >> text=Romania");
  await holds(page, "#answer", /^Arad, Sibiu$/);
  assert.deepEqual([await page.inputValue("#problem"), await page.inputValue("#expect")], ["romania", "path"]);
  await shows(page, "#earlier li", "A fresh board<b>my first board");
  await page.click("#edit-tab");
  await page.fill("#text", "graph { start=Arad; goal=Sibiu\nArad -- Sibiu }");
  await page.click("#homework-tab");
  await holds(page, "#answer", /^Arad, Sibiu$/);
});

test("on a phone, a marking's table fits, and a fresh question is brought into sight", async (t) => {
  const page = await open(t, "problem=romania&view=homework", PHONE);
  await page.fill("#answer", "arad sibiu fagaras");
  await page.tap("#check");
  await page.waitForSelector("#marking pre");
  assert.ok(await page.$eval("#marking pre", (table) => table.scrollWidth <= table.clientWidth));
  await page.tap("#fresh-grid");
  await shows(page, "#question", "cell");
  assert.ok((await page.locator("#question").boundingBox()).y > (await page.locator("main").boundingBox()).y);
});

test("a typed problem outlives a fresh exercise and a reload", async (t) => {
  const page = await open(t, link({ text: "123/456/7_8", view: "homework" }));
  await page.click("#fresh-puzzle");
  await reload(page, /fresh=true/);
  await page.selectOption("#problem", { label: "Your own board" });
  await holds(page, "#text", /^123\/456\/7_8$/);
});

test("the audit tests the heuristic that is chosen", async (t) => {
  const page = await open(t, "problem=overestimate&view=audit");
  await shows(page, "#audit-result", /not admissible/i);
  await page.selectOption("#heuristic", "zero");
  await page
    .locator("#audit-result")
    .filter({ hasText: /Consistent\./, hasNotText: /not admissible/i })
    .waitFor();
});

test("a link restores the set-up, and the PDF is the one that the command makes", async (t) => {
  const first = await open(t, "problem=easy&view=edit");
  await first.click("#open-rules");
  await first.selectOption("#rule-tie-break", "fifo");
  await first.keyboard.press("Escape");
  await first.waitForSelector("#hint:enabled");
  await first.click('#start-board [data-tile="7"]');

  const page = await open(t, await sharedLink(first));
  await shows(page, "#moves", "1");
  await page.click("#start-here");
  await page.click("#downloads-tab");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click('[aria-label="Handout as PDF"]')]);
  const command = await page.textContent("#downloads-status code");
  assert.equal(command, "tiletrace handout 134/862/_75 --goal spiral --tie-break fifo --output handout.pdf");
  tiletrace(...command.split(" ").slice(1));
  assert.ok(readFileSync(await download.path()).equals(readFileSync(join(folder, "handout.pdf"))));
});

test("links made by version 0.1 open", async (t) => {
  const board = await open(t, "start=281_43765&goal=spiral&heuristic=misplaced&count-blank=on&played=ur");
  await shows(board, "#moves", "2");
  await shows(board, "#rules-count", "1");
  assert.deepEqual([await board.inputValue("#problem"), await board.inputValue("#heuristic")], ["medium", "misplaced"]);
  const dot = "digraph {\nstart=S goal=G\nS [k=1] G [k=0]\nS -> G [cost=3]\n}";
  const graph = await open(t, link({ dot, estimate: "k", "edge-order": "alphabetical" }));
  await shows(graph, "#glance", "cost of 3");
  await shows(graph, "#conventions", "alphabetical");
  assert.equal(await graph.inputValue("#heuristic"), "k");
});

test("a lecturer's link fixes the course and the problem, and a damaged link says so", async (t) => {
  const lecturer = await open(t, "problem=maze&view=edit");
  await lecturer.selectOption("#course", "cs50");
  const page = await open(t, await sharedLink(lecturer, "problem", "course"));
  assert.equal(await page.inputValue("#course"), "cs50");
  for (const id of ["#problem", "#course"]) assert.ok(await page.isDisabled(id));
  assert.equal(await page.isEditable("#text"), false);
  await openFile(page, "board.txt", "123/456/7_8");
  await shows(page, "#page-status", "has fixed the problem");
  await page.selectOption("#algorithm", "bfs");
  await shows(page, "#glance", "Breadth-first");
  await shows(await open(t, "packed=AAAA"), "#page-status", "damaged");
});

test("a log, a set, a lesson and a file in UTF-16 are opened", async (t) => {
  const page = await open(t);
  await openFile(page, "run.jsonl", tiletrace("trace", "romania", "--algorithm", "greedy"));
  await walkthroughShows(page, "Greedy search");
  assert.ok(await page.isDisabled("#algorithm"));
  await page.click("#edit-tab");
  await page.click("#take-problem");
  await shows(page, "#glance", "cost of 418");
  await page.click("#steps-tab");
  await openFile(page, "mine.txt", Buffer.from("\ufeff1 2 3\r\n4 5 6\r\n7 0 8\r\n", "utf16le"));
  await walkthroughShows(page, "Mine: A*");
  await openFile(page, "lesson.toml", readFileSync(new URL("../../examples/romania.toml", import.meta.url)));
  await shows(walkthrough(page), "main", "Bucharest");
  await openFile(page, "set.txt", "123456_78\n1234567_8\n_13425786\n");
  await page.click("text=Race on them all");
  await shows(page, "#race-result", "Set 3");
});

test("users' text stays text, in a link and in a dropped file", async (t) => {
  const name = "<img src=x onerror=alert(1)></script>";
  const text = `digraph { start="${name}"; goal=G; "${name}" -> G }\n`;
  const page = await open(t, link({ text, view: "edit", heuristic: "zero", templates: "." }));
  await shows(page, "#graph", name);
  await page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], `${name.split("/")[0]}.dot`));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, text],
  );
  await holds(page, "#problem", /^other$/);
  for (const [view, part] of Object.entries({ race: "#race-result", audit: "#audit-result", homework: "#question" })) {
    await page.click(`#${view}-tab`);
    await page.waitForSelector(`${part} p`);
  }
  await page.click("#steps-tab");
  await walkthroughShows(page, "<img");
  assert.equal((await page.locator("img").count()) + (await walkthrough(page).locator("img").count()), 0);
});

test("a search that would never end can be stopped, and the page goes on", async (t) => {
  const page = await open(t, "problem=worst&duplicates=none&racers=ids;&view=race");
  if (site) await shows(page, "#race-status", /[\d,]+ nodes expanded/);
  await page.click("#race-status >> text=Stop");
  await shows(page, "#race-status", "Stopped.");
  await page.selectOption("#problem", "example");
  await shows(page, "#lanes", "Solved in 4 moves");
});

test("a busy server is asked again", { skip: site }, async (t) => {
  const page = await open(t, "view=edit&problem=easy");
  await page.evaluate(() => {
    const { fetch } = window;
    let refusals = 2;
    window.fetch = async (...asked) => (refusals-- > 0 ? new Response("busy", { status: 503 }) : fetch(...asked));
  });
  await page.fill("#text", "hard");
  await holds(page, "#text", /281\/463/);
});

const SCREENS = {
  phone: { ...PHONE, colorScheme: "dark" },
  projector: { viewport: { width: 1024, height: 768 } },
};
for (const [screen, options] of Object.entries(SCREENS)) {
  test(`every view fits a ${screen}, and is accessible there`, async (t) => {
    const page = await open(t, "", options);
    const check = async (action, ready) => {
      await action;
      await page.waitForSelector(ready);
      await assertAccessible(page);
      await assertFitsAcross(page);
      assert.ok(await page.$eval("main", (main) => main.scrollWidth <= main.clientWidth));
    };
    await check(null, "#stage iframe");
    await check(page.click("#race-tab"), "#lanes li");
    await check(page.click("#audit-tab"), "#audit-result p");
    await check(page.click("#homework-tab"), "#question p");
    await check(page.click("#downloads-tab"), "#outputs button");
    await check(page.click("#edit-tab"), "#hint:enabled");
    await check(page.click("#edit-grid"), "#maze .waiting");
    await check(page.click("#edit-graph"), "#graph .path");
    await check(page.click("#graph .node >> nth=1"), "#node-form");
    await check(page.click("#open-rules"), "#rule-weight");
    await page.keyboard.press("Escape");
    await check(page.click("#open-share"), "#link");
  });
}
