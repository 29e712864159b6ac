// The page's one model: the set-up, its history, and what the engine has read in it.

import { KINDS, menus, named } from "./menus.js";
import { forSearch, isLesson, isLook, only, otherProblem, presetProblem } from "./setup.js";
import { ownOptions, questionOf, withOptions } from "./setup.js";
import { Shelf } from "./shelf.js";

/** @import { ask } from "../engine/engine.js" */
/** @import { GraphSketch } from "./graph.js" */
/** @import { MazeSketch } from "./maze.js" */
/** @import { Choice } from "./menus.js" */
/** @import { Options, Problem, Setup } from "./setup.js" */

/**
 * @typedef {object} BoardFacts
 * @property {number} cols
 * @property {number[]} tiles
 * @property {number[]} goal
 * @property {number} misplaced
 * @property {number} manhattan
 * @property {{why: string, swap: number[], swapped: string, goals: string[]} | null} unsolvable
 */
/**
 * What the job `read` says; see src/app/jobs/playground/read.rs.
 * @typedef {object} Reading
 * @property {string} [kind] Absent if the text could not be read.
 * @property {string} [error] Why there can be no search.
 * @property {string[]} notes
 * @property {number} count How many problems the text holds.
 * @property {boolean} [isLog]
 * @property {string} [conventions]
 * @property {Record<string, string>} [words] The course's own for `open`, `openList`, `closedList` and the count `expanded`.
 * @property {Options} settled The options, with the defaults filled in.
 * @property {Choice[]} heuristics
 * @property {string[]} runs The searches that are usually compared.
 * @property {string[]} [missing] Which of `start` and `goal` the problem lacks.
 * @property {BoardFacts} [board]
 * @property {MazeSketch} [grid]
 * @property {GraphSketch} [graph]
 */

const MOST_UNDONE = 500;
/** @type {Reading} */
const NOTHING_READ = { notes: [], count: 1, settled: {}, heuristics: [], runs: [] };

export class Store {
  /** @param {Setup} setup @param {typeof ask} askEngine */
  constructor(setup, askEngine) {
    this.setup = setup;
    this.askEngine = askEngine;
    /** `null` while the present set-up is being read. @type {Reading | null} */
    this.reading = null;
    /** The last reading, for what should not flicker meanwhile. */
    this.lastReading = NOTHING_READ;
    /** The last kind of problem that was recognised. */
    this.kind = KINDS[0].name;
    /** The user's own problem of each kind, by the kind's name. @type {Shelf<{key: string, problem: Problem, own: Options}>} */
    this.drafts = new Shelf("drafts");
    /** @type {{past: Setup[], future: Setup[], group: unknown}} */
    this.history = { past: [], future: [], group: null };
    /** @type {(() => void)[]} */
    this.listeners = [];
    this.reader = { asked: "", controller: new AbortController() };
  }

  /**
   * @param {Partial<Setup>} changes
   * @param {unknown} [group] Changes in a row with the same group are undone together.
   */
  change(changes, group) {
    const { history } = this;
    if (!group || group !== history.group) history.past = [...history.past.slice(-MOST_UNDONE), this.setup];
    Object.assign(history, { future: [], group });
    this.adjust(changes);
  }

  /** As `change`, but not to be undone. @param {Partial<Setup>} changes */
  adjust(changes) {
    this.setup = { ...this.setup, ...changes };
    void this.read();
    this.tell();
  }

  /** @param {"past" | "future"} from @param {"past" | "future"} to */
  travel(from, to) {
    const setup = this.history[from].pop();
    if (!setup) return;
    this.history[to].push(this.setup);
    this.history.group = null;
    this.adjust({ ...setup, view: this.setup.view });
  }

  get canUndo() {
    return this.history.past.length > 0 || this.setup.played !== "";
  }

  undo() {
    // The moves in a link were made before the history began.
    if (this.history.past.length === 0 && this.canUndo)
      this.history.past.push({ ...this.setup, played: this.setup.played.slice(0, -1) });
    this.travel("past", "future");
  }

  redo() {
    this.travel("future", "past");
  }

  /** @param {"problem" | "course"} part */
  isFixed(part) {
    return this.setup.fixed.includes(part);
  }

  /** @param {Options} changes @param {unknown} [group] */
  setOptions(changes, group) {
    this.change({ options: withOptions(this.setup.options, changes), ...("goal" in changes && { played: "" }) }, group);
  }

  /** Whether this problem's heuristics and orders of moves suit another of that kind. @param {string} [kind] */
  isAlike(kind) {
    return kind === this.kind && !named(KINDS, kind)?.hasOwnHeuristics;
  }

  /** @param {Problem} problem @param {string} [kind] If it is known. @param {Options} own */
  setProblem(problem, kind, own = {}) {
    const isAlike = this.isAlike(kind);
    this.kind = kind ?? this.kind;
    this.change(otherProblem(this.setup, problem, own, isAlike));
  }

  /** @param {string} name */
  choosePreset(name) {
    const preset = named(menus.presets, name);
    if (preset) this.setProblem(presetProblem(preset), preset.kind);
  }

  /** @param {string} kind */
  chooseOwn(kind) {
    const draft = this.drafts.get(kind);
    this.setProblem(draft?.problem ?? { text: named(KINDS, kind)?.first() ?? "" }, kind, draft?.own);
  }

  /** The options as they apply: a log has made its search already, and a lesson says what its searches are. */
  get options() {
    const { options, problem } = this.setup;
    return this.lastReading.isLog || isLesson(problem) ? only(options, isLook) : options;
  }

  /** What to ask about the search that is set up. @param {Options} more */
  question(more = {}) {
    return questionOf(this.setup, { ...forSearch(this.options), ...more });
  }

  async read() {
    const { setup, reader } = this;
    const question = questionOf(setup, forSearch(setup.options));
    const asked = JSON.stringify(question);
    if (asked === reader.asked) return;
    reader.controller.abort();
    this.reader = { asked, controller: new AbortController() };
    const { signal } = this.reader.controller;
    this.reading = null;
    const found = isLesson(setup.problem)
      ? await Promise.resolve({})
      : await this.askEngine("read", question, signal).then(
          (reply) => ({ ...reply.json, notes: reply.notes }),
          (failure) => ({ error: failure.message }),
        );
    if (signal.aborted) return;
    this.reading = this.lastReading = { ...NOTHING_READ, ...found };
    this.kind = found.kind ?? this.kind;
    if (!setup.problem.preset && !setup.problem.isMadeUp && !isLesson(setup.problem))
      this.drafts.put({ key: this.kind, problem: setup.problem, own: ownOptions(setup) });
    this.tell();
  }

  tell() {
    for (const listener of this.listeners) listener();
  }
}
