// The problem as a question, a place for the answer, and its marking.

import { byId, field, fill, html, onClick } from "../../shared/dom.js";
import { menu, showMarkup } from "../controls.js";
import { KINDS, named, withPageNames } from "../model/menus.js";
import { dependsOnKind, forSearch, isLook, only, statesProblem } from "../model/setup.js";
import { Task, note } from "../task.js";
import { AnswerSheet } from "./answer-sheet.js";

/** @import { Store } from "../model/store.js" */

const ANSWER_FILE = "answer.txt";

export const randomSeed = () => Math.floor(Math.random() * 1e9);

/** What asks for a made-up problem of a kind, under the rules that are set up. @param {Store} store @param {string} kind */
export function exerciseOptions(store, kind) {
  const isAlike = store.isAlike(kind);
  const kept = only(forSearch(store.options), (it) => !(isAlike ? statesProblem : dependsOnKind)(it));
  const rules = only(kept, (option) => !isLook(option) && option.name !== "max-expansions");
  return { ...rules, ...named(KINDS, kind)?.exercise, seed: String(randomSeed()) };
}

/**
 * Sets plain text for the page. Its first block is the title and the conventions, which the question shows already.
 * @param {string} text
 */
function blocksOf(text) {
  const isAligned = (/** @type {string} */ block) => /\S {2,}\S|─/.test(block);
  const paragraphs = (/** @type {string} */ block) =>
    block.split(/\n(?=•)/).map((words) => html("p", {}, withPageNames(words, true)));
  const blocks = text.trimEnd().split("\n\n").slice(1);
  return blocks.flatMap((block) => (isAligned(block) ? html("pre", { tabindex: 0 }, block) : paragraphs(block)));
}

export class HomeworkView {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.sheet = new AnswerSheet(store);
    this.tasks = {
      question: new Task("question-status"),
      check: new Task("check-status"),
      fresh: new Task("fresh-status"),
    };
    /** The question that the marking on show is about. */
    this.marked = "";
    onClick("check", () => this.check());
    onClick("open-answer", () => byId("answer-file").click());
    for (const id of ["answer", "expect"]) byId(id).addEventListener("input", () => this.clearMarking());
    byId("answer").addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.check();
    });
    for (const { name } of KINDS) onClick(`fresh-${name}`, () => this.fresh(name));
  }

  show() {
    const { store, tasks } = this;
    const { reading } = store;
    const question = store.question();
    const canSearch = reading !== null && !reading.error && reading.count === 1;
    this.sheet.show();
    byId("fresh").hidden = store.isFixed("problem");
    field("check").disabled = !canSearch;
    if (JSON.stringify(question) !== this.marked) this.clearMarking();
    if (!reading) return;
    if (!canSearch) {
      fill(byId("question"));
      return tasks.question.reset();
    }
    tasks.question.follow(question, "Setting the question…", async (ask) =>
      showMarkup(byId("question"), (await ask("statement", question)).text),
    );
  }

  leave() {
    this.sheet.leave();
    for (const task of Object.values(this.tasks)) task.cancel();
  }

  clearMarking() {
    this.tasks.check.reset();
  }

  /** @param {string} text */
  takeAnswer(text) {
    field("answer").value = text;
    this.sheet.keep();
    this.check();
  }

  check() {
    const { store } = this;
    const task = this.tasks.check;
    const answer = field("answer").value;
    if (!answer.trim()) return task.reset(note("type or paste your answer first"));
    const expect = menu("expect").value;
    this.marked = JSON.stringify(store.question());
    const { options, files } = store.question({ answer: ANSWER_FILE, ...(expect && { expect }) });
    void task.run("Marking…", async (ask) => {
      const reply = await ask("check", { options, files: { ...files, [ANSWER_FILE]: answer } }).catch((failure) => {
        throw new Error(failure.message.replace(`${ANSWER_FILE}: `, ""));
      });
      const marking = html("div", { id: "marking", class: `document ${reply.isSuccess ? "right" : "wrong"}` });
      marking.append(...blocksOf(reply.text));
      task.say(marking);
      marking.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {string} kind */
  fresh(kind) {
    const { store } = this;
    void this.tasks.fresh.run("Making one up…", async (ask) => {
      const { text, goal } = (await ask("fresh", { options: exerciseOptions(store, kind), files: store.setup.files }))
        .json;
      store.setProblem({ text, isMadeUp: true }, kind, { goal });
      byId("homework-view").scrollIntoView();
    });
  }
}
