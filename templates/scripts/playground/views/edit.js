// The editors, with the problem's text beside them and the search at a glance.

import { byId, field, fill, html, onClick } from "../../shared/dom.js";
import { isKeyForSomethingElse } from "../../shared/keyboard.js";
import { refill, setValue } from "../controls.js";
import { BoardEditor } from "../editors/board.js";
import { GraphEditor } from "../editors/graph.js";
import { MazeEditor } from "../editors/maze.js";
import { boardText } from "../model/game.js";
import { KINDS, menus, named, withPageNames } from "../model/menus.js";
import { isLook, only, optionsWithGoal } from "../model/setup.js";
import { Task, note } from "../task.js";

/** @import { Store } from "../model/store.js" */

/**
 * What the job `glance` says. States are spelled as in a log.
 * @typedef {{expanded: string[], open: string[], path: string[], ending: string, work: string, guarantee: string | null}} Glance
 */
/**
 * @typedef {object} Editor
 * @property {boolean} showsSearch Whether it draws the search, which is then redone at every change.
 * @property {boolean} hasGoalText Whether the goal is typed apart from the problem's text.
 * @property {(glance: Glance | null) => void} show
 * @property {() => void} leave
 * @property {() => void} takeProblem Makes what it shows the user's own text.
 */

const LONGEST_TEXT_SHOWN = 100_000;

export class EditView {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.task = new Task("glance-status");
    /** The last search, which stays on show until the next is ready. @type {Glance | null} */
    this.glance = null;
    /** @type {Record<string, Editor>} */
    this.editors = { puzzle: new BoardEditor(store), grid: new MazeEditor(store), graph: new GraphEditor(store) };
    for (const { name } of KINDS) onClick(`edit-${name}`, () => name === store.kind || store.chooseOwn(name));
    onClick("open-file", () => byId("file").click());
    onClick("undo", () => store.undo());
    onClick("redo", () => store.redo());
    onClick("take-problem", () => this.editor?.takeProblem());
    byId("text").addEventListener("input", () => this.readText());
    byId("goal").addEventListener("input", () => store.setOptions({ goal: field("goal").value }, "goal"));
    for (const id of ["text", "goal"]) byId(id).addEventListener("blur", () => (store.history.group = null));
    addEventListener("keydown", (event) => this.onKey(event));
  }

  /** A log may be of a kind that has none. @returns {Editor | undefined} */
  get editor() {
    return this.editors[this.store.kind];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const key = event.key?.toLowerCase();
    if (byId("edit-view").hidden || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (isKeyForSomethingElse(/** @type {KeyboardEvent} */ ({ target: event.target }))) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.store.redo();
    else this.store.undo();
  }

  readText() {
    const { store } = this;
    const text = field("text").value;
    if (named(menus.presets, text.trim().toLowerCase())) return store.choosePreset(text.trim().toLowerCase());
    store.change({ problem: { text }, options: optionsWithGoal(store.setup), played: "" }, "text");
  }

  show() {
    const { store } = this;
    const { kind, lastReading, setup } = store;
    const isLog = Boolean(lastReading.isLog);
    byId("edit-view").classList.toggle("with-goal", Boolean(this.editor?.hasGoalText));
    for (const { name } of KINDS) {
      byId(`edit-${name}`).ariaPressed = String(name === kind);
      byId(`${name}-editor`).hidden = name !== kind;
      if (name !== kind) this.editors[name].leave();
    }
    for (const part of document.querySelectorAll(".unless-fixed"))
      part.toggleAttribute("hidden", store.isFixed("problem"));
    field("undo").disabled = !store.canUndo;
    field("redo").disabled = store.history.future.length === 0;
    byId("log-note").hidden = !isLog;
    byId("take-problem").hidden = !this.editor || store.isFixed("problem");
    this.showText();
    const goal = optionsWithGoal(setup).goal ?? "";
    if (document.activeElement !== byId("goal") || !setup.problem.preset) setValue(field("goal"), goal);
    field("goal").readOnly = isLog || store.isFixed("problem");
    const remarks = lastReading.error ? [lastReading.error] : lastReading.notes;
    refill(byId("text-status"), remarks, () => remarks.map(note));
    this.showGlance();
  }

  showText() {
    const { setup, lastReading, reading } = this.store;
    const { text, preset } = setup.problem;
    const board = preset && reading?.board;
    const isCut = text.length > LONGEST_TEXT_SHOWN;
    const shown = board ? boardText(board.tiles, board.cols) : text.slice(0, LONGEST_TEXT_SHOWN);
    // A board's preset is shown once it has been read, with its rows apart.
    if (reading || !preset) setValue(field("text"), `${shown.replace(/\r\n?/g, "\n")}${isCut ? "\n…" : ""}`);
    field("text").readOnly = isCut || Boolean(lastReading.isLog && setup.problem.file) || this.store.isFixed("problem");
  }

  showGlance() {
    const { store, task } = this;
    const { reading } = store;
    const draw = () => this.editor?.show(this.glance);
    const canSearch = !reading?.error && store.lastReading.count === 1;
    field("step-through").disabled = !canSearch;
    if (reading) byId("conventions").textContent = reading.conventions ?? "";
    if (!canSearch || this.editor?.showsSearch === false) {
      this.glance = null;
      fill(byId("glance"));
      task.reset();
    } else if (reading) {
      const question = store.question();
      question.options = { input: question.options.input, ...only(question.options, (option) => !isLook(option)) };
      task.follow(question, "Searching…", async (ask, signal) => {
        /** @type {Glance | null} */
        let glance = null;
        try {
          glance = (await ask("glance", question)).json;
        } finally {
          if (!signal.aborted) this.keep(glance, draw);
        }
      });
    }
    draw();
  }

  /** @param {Glance | null} glance @param {() => void} draw */
  keep(glance, draw) {
    this.glance = glance;
    fill(
      byId("glance"),
      glance && html("p", {}, html("b", {}, glance.ending), ` ${glance.work}`),
      glance?.guarantee && html("p", { class: "aside" }, withPageNames(glance.guarantee)),
    );
    draw();
  }

  leave() {
    this.task.cancel();
    this.glance = this.task.subject ? this.glance : null;
    for (const editor of Object.values(this.editors)) editor.leave();
  }
}
