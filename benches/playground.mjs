// How soon the one-file playground is usable, and how soon it shows the walkthrough of Worst.
// Needs `bindings/web/build`, Chromium, and `npm ci` in tests/browser.

import { statSync } from "node:fs";

import { launch } from "../tests/browser/support.mjs";

const site = new URL("../target/site/index.html", import.meta.url);
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });

async function millisecondsUntil(title, action) {
  const began = performance.now();
  await action();
  await page.waitForFunction((title) => {
    const heading = document.querySelector("#stage iframe")?.contentDocument?.querySelector("body[data-ready] h1");
    return heading?.textContent.startsWith(title);
  }, title);
  return Math.round(performance.now() - began);
}

const example = await millisecondsUntil("Example", () => page.goto(site.href));
const worst = await millisecondsUntil("Worst", () => page.selectOption("#problem", "worst"));
console.log(
  `${(statSync(site).size / 1e6).toFixed(2)} MB; the example is ready in ${example} ms, and Worst ${worst} ms later`,
);
await browser.close();
