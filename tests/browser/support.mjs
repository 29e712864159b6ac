// Starts Chromium and the binary for the tests and the benchmarks.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const binary = process.env.TILETRACE ?? fileURLToPath(new URL("../../target/release/tiletrace", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "tiletrace-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const tiletrace = (...words) =>
  execFileSync(binary, words, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 30 });

let made = 0;
/** Makes a page, and returns its address. */
export function pageOf(...words) {
  const name = `${made++}.html`;
  tiletrace(...words, "-o", name);
  return pathToFileURL(join(folder, name)).href;
}

export async function serve() {
  const server = spawn(binary, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const [address] = await once(server.stdout, "data");
  return { server, address: String(address).trim() };
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args });
}

/** Opens a page, which fails the test if it logs an error or asks for anything from elsewhere. */
export async function visit(test, browser, address, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    reducedMotion: "reduce",
    ...options,
  });
  const [page, complaints] = [await context.newPage(), []];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on(
    "request",
    (request) => /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || complaints.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(address);
  if (options.javaScriptEnabled !== false && (await page.locator("script").count()))
    await page.waitForSelector("body[data-ready]");
  return page;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

export const assertFitsAcross = async (page) =>
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

export const shows = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).first().waitFor({ timeout: 20_000 });

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The usual words for the two lists, wherever a page shows them or says them to a screen reader. */
export const usualWordsIn = (page) =>
  page.locator("body").evaluate((body) => {
    const copy = body.cloneNode(true);
    for (const hidden of copy.querySelectorAll("script, style, option")) hidden.remove();
    const labels = [...copy.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
    const texts = [...copy.querySelectorAll("*")].flatMap((element) => [...element.childNodes].map(({ data }) => data));
    const usual = /\b(open|closed) (list|node|cell)|\b(on|is|in) (open|closed)\b|^\s*(open|closed)\s*($|·)/i;
    return [...texts, ...labels].filter((text) => usual.test(text ?? "") && text !== "Open");
  });
