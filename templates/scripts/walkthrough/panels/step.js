// The panel that tells one step, and the pseudo-code and counts that go with it.

import { byId, fill, html } from "../../shared/dom.js";
import { counted, thousands } from "../../shared/wording.js";
import { prose } from "../prose.js";
import { cardFor } from "./card.js";

/** @import { Snapshot } from "../model/snapshot.js" */
/** @import { StepStory } from "../model/step-story.js" */
/** @import { Pictures } from "../pictures/pictures.js" */

/** @param {string} text @param {string} look */
const paragraph = (text, look = "") => (text ? html("p", { class: look }, prose(text)) : null);

/** @param {StepStory} story @param {Pictures} pictures */
export function showStep(story, pictures) {
  const { now, hasBegun, litLines } = story;
  byId("place").textContent = story.place;
  fill(byId("status"), prose(story.status));
  fill(byId("title"), prose(story.title));
  fill(byId("prelude"), paragraph(story.prelude, hasBegun ? "aside" : ""));
  fill(byId("why"), hasBegun && prose(now.recording.sentence(story.main))).hidden = !hasBegun;
  const cards = story.drawn.map((event) => cardFor(now, pictures, event));
  if (!now.isWholeStep && cards.length > 1 && story.prunings.length === 0)
    cards[cards.length - 1].classList.add("current");
  fill(byId("cards"), ...cards);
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
  const step = byId("cards").closest(".scroller");
  step?.scrollTo(0, now.isWholeStep ? 0 : step.scrollHeight);
  const code = byId("code").querySelector(".scroller");
  const lastLit = [...byId("code").querySelectorAll(".lit")].at(-1);
  if (!code || !lastLit) return;
  code.scrollTo(0, code.scrollTop + lastLit.getBoundingClientRect().bottom - code.getBoundingClientRect().bottom);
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
  const { expanded, generated, pruned } = now.counts;
  const figure = (/** @type {number} */ count) => html("b", {}, thousands(count));
  const counts = prunings.length > 0 ? [expanded, generated, pruned] : [expanded, generated];
  fill(
    byId("counts"),
    ...counts.flatMap((count, index) => [figure(count), ` ${facts.words.counts[index]} · `]),
    figure(now.open.length),
    ` ${facts.words.open}`,
  );
}
