// The size and speed of the largest walkthroughs, and the playground under 30 clients at once.
// Needs a release build, Chromium, and `npm ci` in tests/browser. Peak memory is read on Linux.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { madeUpMaze } from "../tests/browser/made-up-maze.mjs";
import { folder, launch, pageOf, serve, tiletrace } from "../tests/browser/support.mjs";

const browser = await launch();
const deep = "618402735 --goal blank-first --move-order UDLR --algorithm dfs";
writeFileSync(join(folder, "maze-512.txt"), madeUpMaze(512));

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function secondsFor(...words) {
  const began = performance.now();
  tiletrace(...words);
  return (performance.now() - began) / 1000;
}

/** Plays the whole search, and counts its frames. */
async function flood(page) {
  await page.click("#first");
  const { frames, seconds } = await page.evaluate(async () => {
    const [play, began] = [document.getElementById("play"), performance.now()];
    let frames = 0;
    new MutationObserver(() => frames++).observe(document.getElementById("place"), { childList: true });
    play.click();
    while (play.textContent.includes("Pause")) await new Promise((resume) => setTimeout(resume, 100));
    return { frames, seconds: (performance.now() - began) / 1000 };
  });
  console.log(`  played in ${seconds.toFixed(1)} s, at ${(frames / seconds).toFixed(0)} frames a second`);
}

/** Opens a walkthrough, and waits until it is ready. */
async function open(address) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(address);
  await page.waitForSelector("body[data-ready]");
  return page;
}

/** Jumps, steps on or steps back, by turns. Gives the milliseconds until the page is laid out. */
const timeMove = (page, round) =>
  page.evaluate(async (round) => {
    const scrubber = document.getElementById("scrubber");
    await new Promise((resume) => setTimeout(resume, 40));
    const start = performance.now();
    if (round % 3 === 0) {
      scrubber.value = Math.round(scrubber.max * ((round * 0.618) % 1));
      scrubber.dispatchEvent(new Event("input"));
    } else document.getElementById(round % 3 === 1 ? "next" : "back").click();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, round);

for (const run of ["example", "worst --algorithm blind", "worst --heuristic misplaced", deep, "maze-512.txt"]) {
  const address = pageOf("explain", ...run.split(" "));
  const began = performance.now();
  const page = await open(address);
  const ready = performance.now() - began;
  // The two pages take turns, so a slow spell of the machine falls on both.
  const [example, times, exampleTimes] = [await open(pageOf("explain", "example")), [], []];
  for (let round = 0; round < 60; round++) {
    times.push(await timeMove(page, round));
    exampleTimes.push(await timeMove(example, round));
  }
  await example.close();
  const size = statSync(new URL(address)).size / 1000;
  console.log(`${run}: ${size.toFixed(0)} KB, ready in ${ready.toFixed(0)} ms`);
  console.log(
    `  a step or jump: ${median(times).toFixed(0)} ms, ${(median(times) / median(exampleTimes)).toFixed(2)} times the example's; the slowest ${Math.max(...times).toFixed(0)} ms`,
  );
  if (await page.locator("canvas").count()) await flood(page);
  await page.close();
  const pairs = Array.from({ length: 7 }, () => [
    secondsFor("explain", ...run.split(" "), "-o", "x.html"),
    secondsFor("trace", ...run.split(" "), "-o", "x.jsonl"),
  ]);
  const [making, ratio] = [median(pairs.map(([making]) => making)), median(pairs.map(([one, other]) => one / other))];
  console.log(`  made in ${making.toFixed(2)} s, ${ratio.toFixed(1)} times its trace`);
}
await browser.close();

const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");
const jobs = [
  ["solve", "easy", "astar", "--json"],
  ["solve", "worst", "bfs", "--json"],
  ["explain", "worst", "astar", "--format=html"],
  ["tree", "hard", "astar", "--format=svg"],
  ["explain", "worst", "bfs", "--format=html"],
  ["trace", "worst", "bfs", "--format=jsonl"],
].map(([job, input, algorithm, format]) => ({
  job,
  input,
  algorithm,
  right: digest(tiletrace(job, input, "--algorithm", algorithm, format)),
}));

const { server, address } = await serve();
const tally = { right: 0, busy: 0 };
async function client(number) {
  for (let round = 0; round < 12; round++) {
    const { job, input, algorithm, right } = jobs[(number + round) % jobs.length];
    const body = JSON.stringify({ input, options: { algorithm } });
    const response = await fetch(`${address}/api/${job}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.status === 503) assert.match(String(bytes), /^busy/);
    else assert.equal(digest(bytes), right);
    tally[response.ok ? "right" : "busy"]++;
  }
}
try {
  await Promise.all(Array.from({ length: 30 }, (_, number) => client(number)));
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1] / 1000;
  console.log(
    `30 clients: ${tally.right} right answers, ${tally.busy} busy, nothing else; peak memory ${peak.toFixed(0)} MB`,
  );
} finally {
  server.kill();
}
