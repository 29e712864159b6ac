// Whether the heuristic is admissible and consistent.

import { byId, fill } from "../../shared/dom.js";
import { menu, offer, onChoice, showMarkup } from "../controls.js";
import { dependsOnKind, isLook, only, questionOf } from "../model/setup.js";
import { Task } from "../task.js";

/** @import { Store } from "../model/store.js" */

/** An audit tests h alone, so the rules of the search are left out. @param {Store} store */
export function auditOptions({ options, setup: { against } }) {
  const own = only(
    options,
    (it) => (dependsOnKind(it) && it.name !== "move-order") || isLook(it) || it.name === "course",
  );
  return { ...own, ...(against && { against }) };
}

export class AuditView {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.task = new Task("audit-status");
    onChoice(menu("against"), (against) => store.adjust({ against }));
  }

  show() {
    const { store, task } = this;
    const { reading } = store;
    if (!reading) return;
    offer(menu("against"), [{ name: "", title: "Nothing" }, ...reading.heuristics], store.setup.against);
    if (reading.error || reading.count > 1) {
      fill(byId("audit-result"));
      return task.reset();
    }
    const question = questionOf(store.setup, { ...auditOptions(store), format: "html" });
    task.follow(question, "Testing h on every state…", async (ask) => {
      fill(byId("audit-result"));
      showMarkup(byId("audit-result"), (await ask("audit", question)).text);
    });
  }

  leave() {
    this.task.cancel();
  }
}
