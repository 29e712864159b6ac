// What the playground's tests share. With SITE set to the one-file page they test that, and otherwise the server's.

import { pathToFileURL } from "node:url";
import { after } from "node:test";

import { launch, serve, shows, visit } from "./support.mjs";

export const site = process.env.SITE && pathToFileURL(process.env.SITE).href;

/** Starts Chromium and the back end, and returns a function that opens the page at a link. */
export async function startPlayground() {
  const [browser, { server, address }] = await Promise.all([launch(), site ? { address: site } : serve()]);
  after(() => Promise.all([browser.close(), server?.kill()]));
  return async (test, link = "", options = {}) => {
    const page = await visit(test, browser, `${address}#${link}`, options);
    page.setDefaultTimeout(60_000);
    return page;
  };
}

export const walkthrough = (page) => page.frameLocator("#stage iframe");

export const walkthroughShows = (page, text) => shows(walkthrough(page), "body[data-ready] h1", text);

/** Waits until a field's text matches, or no longer does. */
export const holds = (page, selector, pattern, isWanted = true) =>
  page.waitForFunction(
    ([selector, source, isWanted]) => new RegExp(source).test(document.querySelector(selector).value) === isWanted,
    [selector, pattern.source, isWanted],
  );

export const openFile = (page, name, content) =>
  page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** The part after the # of the link that Share gives. */
export async function sharedLink(page, ...ticked) {
  await page.click("#open-share");
  for (const part of ticked) await page.check(`#fix-${part}`);
  await holds(page, "#link", new RegExp(ticked.length > 0 ? `fixed=${ticked.join("%2C")}$` : "#"));
  const link = await page.inputValue("#link");
  await page.keyboard.press("Escape");
  return link.split("#")[1];
}

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** A function that sends one real touch event. */
export async function touchscreenOf(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point) => ({ id: 0, ...point })) });
}

export async function dragByFinger(page, from, to) {
  const touch = await touchscreenOf(page);
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await touch("touchEnd");
}
