// What there is to tell of a step, as far as it has gone.

import { counted } from "../../shared/wording.js";
import { unmarked } from "./prose-marks.js";
import { countBelow, latestIndex } from "./recording.js";

/** @import { Snapshot } from "./snapshot.js" */

const MOST_CARDS = 40;
const MOST_SENTENCES = 4;

export class StepStory {
  /** @param {Snapshot} now @param {boolean} bySuccessor @param {boolean} isQuiz */
  constructor(now, bySuccessor, isQuiz) {
    const { recording, position } = now;
    this.now = now;
    this.recording = recording;
    this.isQuiz = isQuiz;
    this.step = position.step;
    this.events = now.events;
    /** The start, the expansion or the goal that the step is about, or -1. */
    this.main = this.step === 0 ? recording.born[0] : recording.mainEventOf(this.step);
    this.hasBegun = this.events.includes(this.main);
    /** The main event and what follows from it. */
    this.told = this.hasBegun ? this.events.filter((event) => event >= this.main) : [];
    this.successors = this.told.slice(1).filter((event) => !recording.about(event).prunes);
    this.prunings = this.told.filter((event) => recording.about(event).prunes);
    this.isSolved = now.isEnd && this.main >= 0;
    this.isStuck = now.isEnd && recording.facts.isStuck;
    /** Whether only the latest event is told of. */
    this.isOneEvent = bySuccessor || !now.isWholeStep;
  }

  get place() {
    if (this.isQuiz && !this.hasBegun && !this.now.isEnd) return "Quiz";
    return this.recording.place(this.step).replace(this.isQuiz ? / of [\d,]+/ : "", "");
  }

  get title() {
    if (this.hasBegun || this.now.isEnd) return this.recording.title(this.step);
    return this.isQuiz ? "Which node is taken next?" : "On the way to the next expansion";
  }

  /** The sentence for the main event, and in the first step those for the goals that are opened too. */
  get why() {
    const events =
      this.step === 0 ? this.told.filter((event) => this.recording.kindAt(event) === "start") : [this.main];
    return events.slice(0, MOST_SENTENCES).map(this.recording.sentence).join(" ");
  }

  /** What happened before the main event. */
  get prelude() {
    const events = this.events.slice(0, this.events.length - this.told.length);
    const turningPoint = events
      .filter((event) => ["pass", "solution"].includes(this.recording.kindAt(event)))
      .slice(-1);
    const kept =
      events.length > MOST_SENTENCES
        ? events.filter((event, index) => turningPoint.includes(event) || index >= events.length - 2)
        : events;
    const leftOut = events.length - kept.length;
    const opening = leftOut > 0 ? `This leaves out ${counted(leftOut, "sentence")}, which “by successor” shows. ` : "";
    return opening + kept.map(this.recording.sentence).join(" ");
  }

  /** Whether the prelude tells of a solution or of a value that was backed up. */
  get isPreludeNews() {
    const isNews = (/** @type {number} */ event) => ["solution", "backUp"].includes(this.recording.kindAt(event));
    return this.events.some((event) => event < this.main && isNews(event));
  }

  /** The events that get a card. */
  get drawn() {
    if (this.isSolved) return [];
    if (this.isStuck) return this.lastExpansion.slice(0, 1 + MOST_CARDS);
    const successors = this.now.isWholeStep ? this.successors.slice(0, MOST_CARDS) : this.successors.slice(-MOST_CARDS);
    return [...this.told.slice(0, 1), ...successors];
  }

  /** The last expansion of the search, and the events that made its successors. */
  get lastExpansion() {
    const { expansions, generations } = this.recording;
    const expansion = expansions[expansions.length - 1];
    return [expansion, ...generations.subarray(countBelow(generations, expansion))];
  }

  /** Whether a cheaper path was found. @param {number} event */
  isNews(event) {
    return this.recording.news.has(event);
  }

  /** A sentence for each cheaper path. */
  get news() {
    const events = this.isOneEvent ? this.told.slice(1).slice(-1) : this.told.slice(1);
    return events
      .filter((event) => this.isNews(event))
      .slice(0, MOST_CARDS)
      .map(this.recording.sentence);
  }

  get closingRemark() {
    return this.now.isEnd || (this.now.isWholeStep && !this.isQuiz) ? this.recording.remark(this.step) : "";
  }

  /** The paragraph under the cards. */
  get remarks() {
    const { recording, successors } = this;
    const latest = this.told
      .slice(1)
      .slice(-1)
      .filter((event) => !this.isNews(event));
    const dropped = successors.filter((event) => recording.nodeAt[event] < 0).slice(0, MOST_SENTENCES);
    const pruned = this.prunings.filter((event) => !this.isNews(event)).slice(-MOST_SENTENCES);
    const events = this.isOneEvent ? latest : this.isQuiz ? [] : [...dropped, ...pruned];
    const guarantee = this.isSolved && recording.facts.isGuaranteed ? recording.facts.guarantee : "";
    return [...events.map(recording.sentence), this.closingRemark, guarantee].join(" ").trim();
  }

  /** Why the solution may not be the best, if it may not. */
  get warning() {
    const { guarantee, isGuaranteed } = this.recording.facts;
    return this.isSolved && !isGuaranteed ? (guarantee ?? "") : "";
  }

  /** The events that have just happened. */
  get current() {
    return this.isOneEvent ? this.events.slice(-1) : this.told;
  }

  /** The lines of pseudo-code that have just run. */
  get litLines() {
    const kinds = (this.isOneEvent ? this.current : this.events).map((event) => this.recording.about(event));
    if (this.now.isEnd && !this.isSolved)
      kinds.push(...this.recording.facts.kinds.filter(({ name }) => name === "failure"));
    return new Set(kinds.flatMap(({ lit }) => lit));
  }

  /** What the search carries from step to step, such as its bound. */
  get status() {
    const index = latestIndex(this.recording.statusChanges, this.now.time);
    return index < 0 ? "" : this.recording.status(index);
  }

  /** What a screen reader says. */
  get announcement() {
    const sentences = this.current.slice(0, 1 + MOST_SENTENCES).map(this.recording.sentence);
    return unmarked([`${this.place}.`, `${this.title}.`, ...sentences, this.closingRemark].join(" "));
  }
}
