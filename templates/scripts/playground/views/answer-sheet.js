// The homework's answer, which is kept with its problem, and the way back to earlier ones.

import { button, byId, field, html } from "../../shared/dom.js";
import { menu, refill } from "../controls.js";
import { KINDS, menus, named } from "../model/menus.js";
import { ownOptions } from "../model/setup.js";
import { Shelf } from "../model/shelf.js";

/** @import { Options, Problem } from "../model/setup.js" */
/** @import { Store } from "../model/store.js" */

/** @typedef {{key: string, kind: string, problem: Problem, own: Options, answer: string, expect: string}} Attempt */

const LONGEST_EXCERPT = 120;

/** @param {Store} store */
const keyOf = ({ setup }) => JSON.stringify([setup.problem.preset ?? setup.problem.text, ownOptions(setup)]);

/** @param {Attempt} attempt */
function titleOf({ kind, problem: { preset, file, isMadeUp } }) {
  const noun = named(KINDS, kind)?.noun ?? "problem";
  return named(menus.presets, preset)?.title ?? file ?? `${isMadeUp ? "A fresh" : "Your own"} ${noun}`;
}

export class AnswerSheet {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    /** @type {Shelf<Attempt>} */
    this.attempts = new Shelf("answers");
    /** The problem that the field answers. */
    this.answered = { key: "", kind: "" };
    this.isInSight = false;
    for (const id of ["answer", "expect"]) byId(id).addEventListener("input", () => this.keep());
  }

  keep() {
    const { setup, kind } = this.store;
    const [answer, expect] = [field("answer").value, menu("expect").value];
    this.attempts.put({ key: keyOf(this.store), kind, problem: setup.problem, own: ownOptions(setup), answer, expect });
  }

  show() {
    const { store, answered } = this;
    const [key, { kind }] = [keyOf(store), store];
    if (key !== answered.key) {
      const earlier = this.attempts.get(key);
      // Someone who has been away to mend a slip in the problem still wants their answer.
      const wasEdited = !this.isInSight && kind === answered.kind && !store.setup.problem.preset;
      if (earlier) [field("answer").value, menu("expect").value] = [earlier.answer, earlier.expect];
      else if (wasEdited && field("answer").value) this.keep();
      else field("answer").value = "";
    }
    [this.answered, this.isInSight] = [{ key, kind }, true];
    const others = this.attempts.items.filter((attempt) => attempt.key !== key && attempt.answer.trim());
    byId("earlier").hidden = others.length === 0 || store.isFixed("problem");
    refill(byId("earlier-answers"), others, () => others.map((attempt) => this.entry(attempt)));
  }

  leave() {
    this.isInSight = false;
  }

  /** @param {Attempt} attempt */
  entry(attempt) {
    const goBack = () => {
      this.store.setProblem(attempt.problem, attempt.kind, attempt.own);
      byId("answer").focus();
    };
    const excerpt = html("span", { class: "aside mono" }, attempt.answer.slice(0, LONGEST_EXCERPT));
    return html("li", {}, button(titleOf(attempt), goBack), excerpt);
  }
}
