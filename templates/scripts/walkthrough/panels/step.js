// The panel that tells one step, and the pseudo-code and counts that go with it.

import { byId, fill, html } from "../../shared/dom.js";
import { counted, thousands } from "../../shared/wording.js";
import { prose } from "../prose.js";
import { cardFor } from "./card.js";

/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { StepStory } from "../model/step-story.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

const SMALLER_SIZES = [0.93, 0.86, 0.8];
/** In heights of the panel. */
const MOST_OVERFLOW = 1.6;

const stepScroller = () => /** @type {HTMLElement} */ (byId("cards").closest(".scroller"));

/** @param {string} text @param {string} look */
const paragraph = (text, look = "") => (text ? html("p", { class: look }, prose(text)) : null);

/** @param {StepStory} story @param {Pictures} pictures */
export function showStep(story, pictures) {
  const { now, hasBegun, litLines } = story;
  byId("place").textContent = story.place;
  fill(byId("status"), prose(story.status));
  fill(byId("title"), prose(story.title));
  fill(byId("prelude"), paragraph(story.prelude, story.isPreludeNews ? "note" : hasBegun ? "aside" : ""));
  fill(byId("why"), hasBegun && prose(story.why)).hidden = !hasBegun;
  const cards = story.drawn.map((event) => cardFor(now, pictures, event));
  if (!now.isWholeStep && cards.length > 1 && story.prunings.length === 0)
    cards[cards.length - 1].classList.add("current");
  if (story.isStuck) cards[0].querySelector(".verdict")?.replaceChildren("stuck here");
  // The first step opens the start and any goals, and none of them leads to another.
  fill(byId("cards"), ...cards).classList.toggle("roots", story.step === 0);
  byId("primer").hidden = story.step > 0 || now.isEnd;
  showRemarks(story, pictures);
  byId("code")
    .querySelectorAll("li")
    .forEach((line, number) => line.classList.toggle("lit", litLines.has(number)));
  showCounts(now);
  byId("announcer").textContent = story.announcement;
}

/**
 * Shows a step from its top, or its newest successor, and the code that ran. This lays the page out, so it comes last.
 * @param {Snapshot} now
 */
export function rewindStep(now) {
  const step = stepScroller();
  fitStep();
  step.scrollTo(0, now.isWholeStep ? 0 : step.scrollHeight);
  const code = byId("code").querySelector(".scroller");
  const lastLit = [...byId("code").querySelectorAll(".lit")].at(-1);
  if (!code || !lastLit) return;
  code.scrollTo(0, code.scrollTop + lastLit.getBoundingClientRect().bottom - code.getBoundingClientRect().bottom);
}

/** A step that is a little too long for its panel is set smaller. A much longer one scrolls. */
export function fitStep() {
  const step = stepScroller();
  const fitsAt = (/** @type {number} */ size) => {
    step.style.setProperty("--size", String(size));
    return step.scrollHeight <= step.clientHeight + 1;
  };
  if (fitsAt(1) || step.scrollHeight > MOST_OVERFLOW * step.clientHeight) return;
  SMALLER_SIZES.some(fitsAt);
}

/** @param {StepStory} story @param {Pictures} pictures */
function showRemarks(story, pictures) {
  const { now, isSolved } = story;
  const undrawn = isSolved ? 0 : story.told.length - story.prunings.length - story.drawn.length;
  const invitation = story.isQuiz
    ? "Press Next for the first question."
    : "Press Next, or the → key, to go through the search. Click any node to look at it closely.";
  fill(
    byId("remarks"),
    ...story.news.map((sentence) => paragraph(sentence, "note")),
    paragraph(story.remarks),
    paragraph(story.warning, "note"),
    isSolved && pictures.solution(now.path.filter((node) => node !== now.bestEnds[1])),
    undrawn > 0 && paragraph(`Not drawn: ${counted(undrawn, "more successor")}.`, "aside"),
    story.step === 0 && now.isWholeStep && paragraph(invitation, "aside"),
  );
}

/** @param {Snapshot} now */
function showCounts(now) {
  const { facts, prunings } = now.recording;
  const { expanded, generated, pruned, taken, nodes } = now.counts;
  const figure = (/** @type {number} */ count, /** @type {string} */ word) =>
    html("span", {}, html("b", {}, thousands(count)), ` ${word}`);
  const counts = prunings.length > 0 ? [expanded, generated, pruned] : [expanded, generated];
  fill(
    byId("counts"),
    ...counts.flatMap((count, index) => [figure(count, facts.words.counts[index]), " · "]),
    ...facts.words.ownCounts.flatMap((word, index) => (word ? [figure([taken, nodes][index], word), " · "] : [])),
    figure(now.open.length, facts.words.isOpen),
  );
}
