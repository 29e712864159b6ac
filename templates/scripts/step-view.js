// The panel that tells one step, and the pseudo-code and counts that go with it.

import { statePicture } from "./board.js";
import { byId, counted, fill, html, thousands } from "./dom.js";
import { prose, unmarked } from "./prose.js";
import { solutionPlayer } from "./solution-player.js";

/** @import { Snapshot } from "./snapshot.js" */

const MOST_CARDS = 40;
const MOST_PRELUDE = 4;

/** @param {string} text @param {string} look */
const paragraph = (text, look = "") => (text ? html("p", { class: look }, prose(text)) : null);

/** @param {Snapshot} now @param {number} event @param {boolean} isAsked Its figures are the quiz's question. */
export function cardFor(now, event, isAsked = false) {
  const { recording } = now;
  const { heading, lines, verdict } = recording.cardAt(event);
  const kind = recording.kindAt(event);
  const node = recording.nodeAt[event];
  const tone = kind === "expand" ? "expanding" : kind === "goal" ? "path" : node < 0 ? "dropped" : "open";
  const parent = recording.isTaking(event) || kind === "start" ? -1 : recording.stateOf(now.focus);
  const picture = statePicture(recording, recording.stateAt[event], { parent, hidesShares: isAsked });
  const opens = node < 0 ? recording.earlierAt[event] : node;
  if (opens >= 0 && !isAsked) picture.dataset.node = String(opens);
  return html(
    "div",
    { class: `card ${tone}` },
    html("b", {}, prose(heading)),
    picture,
    html("div", {}, ...(isAsked ? ["?"] : lines).map((line) => html("div", {}, prose(line)))),
    !isAsked && html("b", { class: "verdict" }, prose(verdict)),
  );
}

/** @param {Snapshot} now @param {number[]} events */
function preludeFor({ recording }, events) {
  const passes = events.filter((event) => recording.kindAt(event) === "pass");
  const told = events.length > MOST_PRELUDE ? [...new Set([...passes.slice(-1), ...events.slice(-2)])] : events;
  const untold =
    events.length > told.length
      ? `After ${counted(events.length - told.length, "more event")}, which “by successor” shows: `
      : "";
  return untold + told.map(recording.sentence).join(" ");
}

/** @param {Snapshot} now @param {boolean} isFine @param {boolean} isQuiz */
export function showStep(now, isFine, isQuiz) {
  const { recording, position, isWholeStep } = now;
  const { step } = position;
  const events = recording.eventsOf(step).slice(0, position.shown);
  const main = step === 0 ? recording.born[0] : recording.mainEventOf(step);
  const hasBegun = events.includes(main);
  const told = hasBegun ? events.filter((event) => event >= main) : [];
  const latest = events[events.length - 1] ?? -1;
  const isEnd = step === recording.lastStep && isWholeStep;
  const isSolved = isEnd && main >= 0;
  const title =
    hasBegun || isEnd
      ? recording.title(step)
      : isQuiz
        ? "Which node is taken next?"
        : "On the way to the next expansion";

  byId("place").textContent =
    isQuiz && !hasBegun && !isEnd ? "Quiz" : recording.place(step).replace(isQuiz ? / of [\d,]+/ : "", "");
  fill(byId("title"), prose(title));
  fill(
    byId("prelude"),
    paragraph(preludeFor(now, events.slice(0, events.length - told.length)), hasBegun ? "aside" : ""),
  );
  fill(byId("why"), hasBegun && prose(recording.sentence(main))).hidden = !hasBegun;
  const cards = isSolved
    ? []
    : [
        ...told.slice(0, 1),
        ...told
          .slice(1)
          .slice(isWholeStep ? 0 : -MOST_CARDS)
          .slice(0, MOST_CARDS),
      ].map((event) => cardFor(now, event));
  if (!isWholeStep && cards.length > 1) cards[cards.length - 1].classList.add("current");
  fill(byId("cards"), ...cards);
  byId("primer").hidden = step > 0 || isEnd;

  const successors = told.slice(1);
  const isNews = (/** @type {number} */ event) => ["improved", "reopened"].includes(recording.kindAt(event));
  const isSingledOut = (isFine || !isWholeStep) && successors.length > 0;
  const dropped = successors.filter((event) => recording.nodeAt[event] < 0).slice(0, MOST_PRELUDE);
  const sentences = isSingledOut ? [latest].filter((event) => !isNews(event)) : isQuiz ? [] : dropped;
  const remark = isEnd || (isWholeStep && !isQuiz) ? recording.remark(step) : "";
  const { guarantee, isGuaranteed } = recording.facts;
  fill(
    byId("remarks"),
    ...(isSingledOut ? [latest] : successors)
      .filter(isNews)
      .slice(0, MOST_CARDS)
      .map((event) => paragraph(recording.sentence(event), "note")),
    paragraph(
      [...sentences.map(recording.sentence), remark, isSolved && isGuaranteed ? guarantee : ""].join(" ").trim(),
    ),
    isSolved && !isGuaranteed && paragraph(guarantee ?? "", "note"),
    isSolved && solutionPlayer(recording, now.path),
    !isSolved &&
      told.length > cards.length &&
      paragraph(`Not drawn: ${counted(told.length - cards.length, "more successor")}.`, "aside"),
    step === 0 &&
      isWholeStep &&
      paragraph(
        isQuiz
          ? "Press Next for the first question."
          : "Press Next, or the → key, to go through the search. Click any node to look at it closely.",
        "aside",
      ),
  );

  const active = isFine || !isWholeStep ? events.slice(-1) : hasBegun ? told : [];
  showCode(now, [...active.map((event) => recording.kindAt(event)), isEnd && !isSolved ? "failure" : ""]);
  const figure = (/** @type {number} */ count) => html("b", {}, thousands(count));
  fill(
    byId("counts"),
    figure(now.counts.expanded),
    " expanded · ",
    figure(now.counts.generated),
    " generated · ",
    figure(now.open.length),
    " open",
  );
  const spoken = isFine || !isWholeStep ? active : told.slice(0, 1 + MOST_PRELUDE);
  byId("announcer").textContent = unmarked(
    [`${byId("place").textContent}.`, `${title}.`, ...spoken.map(recording.sentence), remark].join(" "),
  );
}

/** @param {Snapshot} now @param {string[]} kinds */
function showCode({ recording }, kinds) {
  const lit = new Set(kinds.flatMap((kind) => recording.facts.lit[kind] ?? []));
  byId("code")
    .querySelectorAll("li")
    .forEach((line, number) => line.classList.toggle("lit", lit.has(number)));
}
