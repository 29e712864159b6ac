// Handouts and reports, on a phone, in a font that is not ours, and on paper.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { PHONE, assertFitsAcross, folder, launch, pageOf, visit } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

const runs = "bfs,astar:misplaced,astar:manhattan,greedy:misplaced,greedy:manhattan,idastar,rbfs,bidirectional,ucs";
writeFileSync(
  join(folder, "wide.toml"),
  `version = 1\ntitle = 'T'\n[[section]]\nkind = 'growth'\ndepths = '2..6'\nsamples = 2\nruns = '${runs}'
   [[section]]\nkind = 'table'\ninput = 'romania'\nentries = 'path'\nconventions.algorithm = 'bidirectional'`,
);
const documents = {
  "the lecture": pageOf("handout", fileURLToPath(new URL("../../examples/lecture.toml", import.meta.url))),
  "a worksheet": pageOf("handout", "romania", "--worksheet"),
  "a report": pageOf("compare", "easy", "medium"),
  "wide tables": pageOf("handout", "wide.toml"),
};

for (const [name, address] of Object.entries(documents)) {
  test(`on a phone every figure of ${name} fits, and what scrolls shows it`, async (t) => {
    const page = await visit(t, browser, address, PHONE);
    await assertFitsAcross(page);
    const faults = await page.$$eval(".scrolls", (boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .filter((box) => box.closest("figure") || !getComputedStyle(box).backgroundImage.includes("gradient"))
        .map((box) => box.textContent.slice(0, 80)),
    );
    assert.deepEqual(faults, []);
  });

  test(`in a wider font the text of ${name} stays inside its figures`, async (t) => {
    const page = await visit(t, browser, address);
    await page.addStyleTag({ content: 'body { font-family: "DejaVu Sans" }' });
    const outside = await page.$$eval("figure text", (texts) =>
      texts
        .filter((text) => {
          const [own, figure] = [text, text.closest("svg")].map((element) => element.getBoundingClientRect());
          return own.width > 0 && (own.left < figure.left - 2 || own.right > figure.right + 2);
        })
        .map((text) => text.textContent),
    );
    assert.deepEqual(outside, []);
  });

  test(`on paper nothing of ${name} is wider than the page`, async (t) => {
    // A4, less its margins.
    const page = await visit(t, browser, address, { viewport: { width: 672, height: 1000 } });
    await page.emulateMedia({ media: "print" });
    const tooWide = await page.$$eval("table, svg, pre", (elements) =>
      elements.filter((it) => it.getBoundingClientRect().right > 673).map((it) => it.textContent.slice(0, 80)),
    );
    assert.deepEqual(tooWide, []);
  });
}
