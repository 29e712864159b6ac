// The one-file playground, which SITE names, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

// Playwright drives only its own build of Firefox.
import puppeteer from "puppeteer-core";

import { fromBase116 } from "../../templates/scripts/playground/model/bytes.js";
import { site } from "./playground-support.mjs";
import { folder, tiletrace } from "./support.mjs";

const PATIENCE = 300_000;

function launch(browser, program, args = []) {
  const executablePath = spawnSync("which", [program], { encoding: "utf8" }).stdout.trim();
  const defaultViewport = { width: 1366, height: 768 };
  return puppeteer.launch({
    browser,
    executablePath,
    args,
    defaultViewport,
    timeout: PATIENCE,
    protocolTimeout: PATIENCE,
  });
}

const launchChromium = (...args) => launch("chrome", process.env.CHROMIUM ?? "chromium", ["--no-sandbox", ...args]);
const BROWSERS = { Chromium: launchChromium, Firefox: () => launch("firefox", process.env.FIREFOX ?? "firefox-esr") };

async function openSite(t, browser, link = "") {
  const [page, complaints] = [await browser.newPage(), []];
  page.on("pageerror", (error) => complaints.push(error.stack));
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  page.setDefaultTimeout(PATIENCE);
  await page.goto(`${site}#${link}`);
  await page.waitForSelector("body[data-ready]");
  return page;
}

/** Waits for an element's text or value to match, in the page or in the walkthrough once that is ready. */
const shows = (page, selector, pattern) =>
  page.waitForFunction(
    (selector, source) => {
      const inner = document.querySelector("#stage iframe")?.contentDocument?.querySelector("body[data-ready]");
      const element = inner?.querySelector(selector) ?? document.querySelector(selector);
      return element && new RegExp(source).test(element.value ?? element.textContent);
    },
    { polling: 100 },
    selector,
    pattern.source,
  );

/** Runs in the page: sends each request to a worker made as the page makes its own, and returns the answers in base 64. */
async function answersInPage(requests) {
  const text = (id) => document.getElementById(id).textContent;
  const ask = (worker, request) => {
    worker.postMessage(request);
    return new Promise((resolve) => (worker.onmessage = ({ data }) => data.progress || resolve(data.answer ?? [])));
  };
  const workerFor = (module) => {
    const worker = new Worker(URL.createObjectURL(new Blob([text("worker")], { type: "text/javascript" })));
    worker.postMessage(module.slice().buffer);
    return worker;
  };
  const [unpacker, packed] = text("engine").split(" ").map(window.fromBase116);
  const engine = workerFor(await ask(workerFor(unpacker), packed));
  const answers = [];
  for (const request of requests) {
    const answer = await ask(engine, new TextEncoder().encode(JSON.stringify({ ...request, playground: true })));
    answers.push(btoa(Array.from(answer, (byte) => String.fromCharCode(byte)).join("")));
  }
  return answers;
}

/** Every output that the page offers, in every format and for each kind of problem, and then the other jobs. */
function requestsFor({ outputs, algorithms }) {
  const offered = outputs.flatMap(({ job, formats, inputOption, switch: on }) =>
    formats.flatMap((format) =>
      (inputOption ? ["easy", "romania", "maze"] : [""]).map((input) => ({
        job,
        options: {
          ...(inputOption ? { [inputOption]: input } : { seed: 7, output: "set" }),
          ...(on && { [on]: true, "max-expansions": 9 }),
          format,
        },
      })),
    ),
  );
  const files = { "answer.txt": "Arad, Sibiu, Fagaras", "run.jsonl": tiletrace("trace", "hard") };
  return [
    ...offered,
    { job: "check", options: { input: "romania", answer: "answer.txt" }, files },
    { job: "explain", options: { input: "run.jsonl", format: "html" }, files },
    { job: "explain", options: { input: "worst", format: "html" } },
    ...algorithms.map(({ name }) => ({
      job: "explain",
      options: { input: "foothill", algorithm: name, format: "html" },
    })),
    { job: "scramble", options: { seed: 3, count: 5, depth: 12 } },
    { job: "solve", options: { input: "213456780" } },
  ];
}

const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** The answer says which command it stands for, so that command is run and must give the same. */
function assertAsCommandLine(request, answer) {
  const end = answer.indexOf("\n");
  const { status, command, files } = JSON.parse(answer.subarray(0, end));
  const cwd = mkdtempSync(join(folder, "job-"));
  for (const [name, text] of Object.entries(request.files ?? {})) writeFileSync(join(cwd, name), text);
  const run = spawnSync(process.env.TILETRACE, command.split(" ").slice(1), { cwd, maxBuffer: 1 << 30 });
  const expected = Buffer.concat([...files.map(([name]) => readFileSync(join(cwd, name))), run.stdout]);
  assert.ok(expected.length > 0, command);
  assert.deepEqual([status, digest(answer.subarray(end + 1))], [run.status, digest(expected)], command);
}

test("the file is at most 4 MB", () => assert.ok(statSync(process.env.SITE).size <= 4_000_000));

for (const [name, start] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await start()));
    after(() => browser.close());

    test("every job gives the command line's bytes", async (t) => {
      const page = await openSite(t, browser);
      const requests = requestsFor(await page.$eval("#menus", (menus) => JSON.parse(menus.textContent)));
      await page.evaluate(`void (window.fromBase116 = ${fromBase116})`);
      const answers = await page.evaluate(answersInPage, requests);
      requests.forEach((request, index) => assertAsCommandLine(request, Buffer.from(answers[index], "base64")));
    });

    test("a student steps, draws, builds and is marked", async (t) => {
      const page = await openSite(t, browser);
      await shows(page, "h1", /A\* with Manhattan distance/);
      await page.keyboard.press("ArrowRight");
      await shows(page, "#title", /Expand node \(0\)/);
      await page.click("#edit-tab");
      await page.click("#edit-grid");
      await shows(page, "#glance", /Solved/);
      const { x, y } = await (await page.$("#maze .end.S")).clickablePoint();
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x, 1);
      await page.mouse.up();
      await shows(page, "#text", /^[^\n]*S/);
      await page.click("#edit-graph");
      await shows(page, "#glance", /cost of 5/);
      await page.click("#add-node");
      await shows(page, "#text", /C \[h=0/);
      await page.click("#homework-tab");
      await page.waitForSelector("#question p");
      await page.type("#answer", "S, B");
      await page.click("#check");
      await page.waitForSelector("#marking.wrong");
    });

    test("a search shows its progress, and is stopped", async (t) => {
      const page = await openSite(t, browser, "problem=worst&duplicates=none&racers=ids;&view=race");
      await shows(page, "#race-status", /[\d,]+ nodes expanded/);
      await page.click("#race-status button");
      await page.select("#problem", "example");
      await shows(page, "#lanes", /Solved in 4 moves/);
    });
  });
}

test("the page outlives a worker that runs out of memory", async (t) => {
  const browser = await launchChromium("--js-flags=--wasm-max-mem-pages=1200");
  const page = await openSite(t, browser, "problem=worst&algorithm=bfs");
  t.after(() => browser.close());
  await shows(page, "#steps-status", /ran out of memory/);
  await page.select("#algorithm", "astar");
  await shows(page, "h1", /Worst: A\*/);
});
