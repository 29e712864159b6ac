// The walkthrough on small screens, and under a finger.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, assertAccessible, launch, pageOf, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());
const example = pageOf("explain", "example");
const romania = pageOf("explain", "romania");
const worst = pageOf("explain", "worst");
const SMALL_SCREENS = [
  { width: 1024, height: 768 },
  { width: 1366, height: 625 },
];

const boxOf = (page, selector) => page.locator(selector).boundingBox();
const isWithin = (inner, outer) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

for (const viewport of SMALL_SCREENS) {
  test(`a whole step is in sight at ${viewport.width}x${viewport.height}`, async (t) => {
    const others = [
      "medium --algorithm idastar",
      "romania --algorithm bidirectional",
      "romania --algorithm rbfs",
      "maze",
    ];
    for (const address of [example, romania, worst, ...others.map((run) => pageOf("explain", ...run.split(" ")))]) {
      const page = await visit(t, browser, address, { viewport });
      for (const key of [...Array(8).fill("ArrowRight"), "End", "Home"]) {
        await page.keyboard.press(key);
        const hidden = await page
          .locator("#step .scroller")
          .evaluate((panel) => panel.scrollHeight - panel.clientHeight);
        assert.ok(hidden <= 1, `${await page.title()}, ${page.url()}`);
      }
      await assertAccessible(page);
    }
  });
}

test("each step is shown from its top", async (t) => {
  const page = await visit(t, browser, `${example}#step=2`);
  await page.addStyleTag({ content: "#step { max-height: 200px }" });
  const panel = page.locator("#step .scroller");
  assert.equal(await panel.evaluate((panel) => (panel.scrollBy(0, 60), panel.scrollTop)), 60);
  await page.keyboard.press("ArrowRight");
  assert.equal(await panel.evaluate((panel) => panel.scrollTop), 0);
});

test("the whole map is in sight, large where there is room, and it zooms", async (t) => {
  for (const options of [...SMALL_SCREENS.map((viewport) => ({ viewport })), PHONE]) {
    const page = await visit(t, browser, `${romania}#step=2`, options);
    const map = await boxOf(page, "#map > svg > g");
    assert.ok(isWithin(map, await boxOf(page, "#map")));
    assert.ok(map.width > (options === PHONE ? 310 : 450), String(map.width));
    await page.click("#zoom-in");
    assert.ok((await boxOf(page, "#map > svg > g")).width > 1.25 * map.width);
  }
});

test("a swipe over the tree scrolls the page, and two fingers move the tree", async (t) => {
  const page = await visit(t, browser, `${example}#step=3`, PHONE);
  await page.locator("#tree").evaluate((tree) => tree.scrollIntoView({ block: "center" }));
  const session = await page.context().newCDPSession(page);
  async function swipeUp(...fingers) {
    const { y, height } = await boxOf(page, "#tree");
    for (let moved = 0; moved <= 100; moved += 10) {
      const touchPoints = fingers.map((x, id) => ({ id, x, y: y + height - 30 - moved }));
      await session.send("Input.dispatchTouchEvent", { type: moved ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const view = () => page.locator("#tree > g").evaluate((layer) => layer.style.transform);
  const [first, scrolled] = [await view(), await page.evaluate(() => scrollY)];
  await swipeUp(120, 240);
  const moved = await view();
  assert.notEqual(moved, first);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await swipeUp(180);
  await page.waitForFunction((scrolled) => scrollY > scrolled + 50, scrolled);
  assert.equal(await view(), moved);
});

test("a drag selects no text, in Safari either, and leaves some of the tree in sight", async (t) => {
  const page = await visit(t, browser, `${example}#step=5`);
  const frame = await boxOf(page, "#tree");
  await page.mouse.move(frame.x + frame.width - 80, frame.y + 200);
  await page.mouse.down();
  await page.mouse.move(0, frame.y + 200);
  const tree = await boxOf(page, "#tree > g");
  assert.ok(tree.x < frame.x && tree.x + tree.width > frame.x + 40);
  assert.match(await page.locator("style").textContent(), /#tree,[^}]*-webkit-user-select:none/);
});

test("both trees of a search from both ends are in sight at every step, and can be read", async (t) => {
  const address = pageOf("explain", "romania", "--algorithm", "bidirectional");
  for (const options of [...SMALL_SCREENS.map((viewport) => ({ viewport })), PHONE]) {
    const page = await visit(t, browser, address, options);
    for (const key of ["v", "ArrowRight", "ArrowRight", "PageDown", "End"]) {
      await page.keyboard.press(key);
      assert.ok(isWithin(await boxOf(page, "#tree > g"), await boxOf(page, "#tree")));
      assert.ok((await page.$eval("#tree > g", (layer) => layer.getScreenCTM().a)) > 0.7);
    }
  }
});

test("the line that joins the two trees crosses no node's words", async (t) => {
  const page = await visit(t, browser, pageOf("explain", "romania", "--algorithm", "bidirectional"));
  for (const key of ["v", "End"]) await page.keyboard.press(key);
  const line = await boxOf(page, "#tree .meeting text");
  const middle = line.x + line.width / 2;
  for (const words of await page.locator("#tree .words").all()) {
    const { x, width } = await words.boundingBox();
    assert.ok(x > middle + 2 || x + width < middle - 2, await words.textContent());
  }
});

test("the step box shows every digit of the last step, and stays beside the slider", async (t) => {
  for (const address of [example, pageOf("explain", "worst", "--heuristic", "misplaced")]) {
    for (const options of [{}, PHONE, { viewport: PHONE.viewport }]) {
      const page = await visit(t, browser, address, options);
      await page.keyboard.press("End");
      assert.equal(await page.$eval("#step-number", (box) => box.scrollWidth - box.clientWidth), 0);
      const [box, slider] = [await boxOf(page, "#step-number"), await boxOf(page, "#scrubber")];
      assert.ok(box.y < slider.y + slider.height);
    }
  }
});

test("on a narrow phone, no control is cut off or left on a row of its own", async (t) => {
  for (const width of [320, 360, 375]) {
    const page = await visit(t, browser, example, { ...PHONE, viewport: { width, height: 640 } });
    await page.keyboard.press("End");
    assert.ok(isWithin(await boxOf(page, "#player"), await boxOf(page, "#step")));
    assert.equal(await page.$eval("#player", (player) => player.scrollWidth - player.clientWidth), 0);
    const pairs = [["#scrubber", "#step-number"]];
    // On the narrowest phone the header needs two rows.
    if (width >= 360) pairs.push(["#find-text", "#show-help"]);
    for (const pair of pairs) {
      const [first, last] = await Promise.all(pair.map((selector) => boxOf(page, selector)));
      assert.ok(last.y < first.y + first.height, `${pair} at ${width}`);
    }
  }
});

test("a number typed after a click on the step box replaces the old one", async (t) => {
  const page = await visit(t, browser, `${example}#step=3`);
  await page.click("#step-number", { position: { x: 24, y: 14 } });
  await page.keyboard.type("2\n");
  assert.equal(await page.inputValue("#scrubber"), "2");
});

test("on a phone, the zoom buttons cover none of the map", async (t) => {
  const page = await visit(t, browser, pageOf("explain", "missionaries"), PHONE);
  const map = await boxOf(page, "#map > svg > g");
  assert.ok(map.y + map.height <= (await boxOf(page, "#map .zoom")).y);
});
