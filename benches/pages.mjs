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

/** The least of three timings, in seconds. */
function secondsFor(...words) {
  const time = () => {
    const began = performance.now();
    tiletrace(...words);
    return (performance.now() - began) / 1000;
  };
  return Math.min(time(), time(), time());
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

for (const run of ["example", "worst --algorithm blind", "worst --heuristic misplaced", deep, "maze-512.txt"]) {
  const address = pageOf("explain", ...run.split(" "));
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const began = performance.now();
  await page.goto(address);
  await page.waitForSelector("body[data-ready]");
  const ready = performance.now() - began;
  const times = await page.evaluate(async () => {
    const [scrubber, times] = [document.getElementById("scrubber"), []];
    const jump = (round) => {
      scrubber.value = Math.round(scrubber.max * ((round * 0.618) % 1));
      scrubber.dispatchEvent(new Event("input"));
    };
    for (let round = 0; round < 60; round++) {
      await new Promise((resume) => setTimeout(resume, 40));
      const start = performance.now();
      if (round % 3 === 0) jump(round);
      else document.getElementById(round % 3 === 1 ? "next" : "back").click();
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times.sort((one, other) => one - other);
  });
  const size = statSync(new URL(address)).size / 1000;
  console.log(
    `${run}: ${size.toFixed(0)} KB, ready in ${ready.toFixed(0)} ms, a step or jump ${times[30].toFixed(0)} ms (median), ${times[59].toFixed(0)} ms (worst)`,
  );
  if (await page.locator("canvas").count()) await flood(page);
  await page.close();
  const [making, tracing] = [
    ["explain", "x.html"],
    ["trace", "x.jsonl"],
  ].map(([job, file]) => secondsFor(job, ...run.split(" "), "-o", file));
  console.log(`  made in ${making.toFixed(2)} s, ${(making / tracing).toFixed(1)} times its trace`);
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
