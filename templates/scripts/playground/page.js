// The playground page: ties the model to the bar, the dialogs and the views.

import { button, byId, field, html } from "../shared/dom.js";
import { connectTheme } from "../shared/theme.js";
import { Address } from "./address.js";
import { connectBar, showBar } from "./bar.js";
import { refill } from "./controls.js";
import { RulesDialog, changedRules } from "./dialogs/rules.js";
import { connectShare } from "./dialogs/share.js";
import { ask } from "./engine/engine.js";
import { Files } from "./files.js";
import { KINDS, menus, named } from "./model/menus.js";
import { firstSetup, isLesson } from "./model/setup.js";
import { Store } from "./model/store.js";
import { note } from "./task.js";
import { AuditView } from "./views/audit.js";
import { DownloadsView } from "./views/downloads.js";
import { EditView } from "./views/edit.js";
import { HomeworkView } from "./views/homework.js";
import { RaceView } from "./views/race.js";
import { StepsView } from "./views/steps.js";
import { showWords } from "./words.js";

/** @typedef {{show: () => void, leave: () => void}} View `show` is called on every change while it is in sight. */

const VIEWS_OF_A_LESSON = ["steps", "downloads"];

export async function startPlayground() {
  Object.assign(menus, JSON.parse(byId("menus").textContent ?? ""));
  const store = new Store(firstSetup(), ask);
  const homework = new HomeworkView(store);
  const files = new Files(store, (text) => homework.takeAnswer(text));
  const address = new Address(store, (failure) => files.task.say(note(failure.message)));
  const rules = new RulesDialog(store, files);
  /** @type {Record<string, View>} */
  const views = {
    steps: new StepsView(store, files, () => address.goBack()),
    edit: new EditView(store),
    race: new RaceView(store),
    audit: new AuditView(store),
    homework,
    downloads: new DownloadsView(store),
  };
  connectTheme(byId("theme"));
  connectBar(store, (view) => address.goTo(view));
  connectShare(store);
  document.addEventListener("click", ({ target }) => {
    const view = target instanceof Element && target.closest("[data-goes-to]")?.getAttribute("data-goes-to");
    if (view) address.goTo(view);
  });
  await address.read();

  let shown = store.setup;
  const show = () => {
    if (store.setup !== shown && !files.task.isRunning) files.task.say();
    shown = store.setup;
    showBar(store);
    showWords(store);
    rules.show();
    showViews(store, views);
    if (store.reading) document.body.dataset.ready = "true";
  };
  store.listeners.push(show);
  show();
}

/** @param {Store} store @param {Record<string, View>} views */
function showViews(store, views) {
  const offered = isLesson(store.setup.problem) ? VIEWS_OF_A_LESSON : Object.keys(views);
  const current = offered.includes(store.setup.view) ? store.setup.view : offered[0];
  const { verb, noun } = named(KINDS, store.kind) ?? { verb: "Edit", noun: "text" };
  byId("edit-verb").textContent = verb;
  byId("edit-noun").textContent = ` the ${noun}`;
  if (byId(`${current}-view`).hidden) document.querySelector("main")?.scrollTo(0, 0);
  for (const [name, view] of Object.entries(views)) {
    byId(`${name}-view`).hidden = name !== current;
    byId(`${name}-tab`).ariaCurrent = name === current ? "page" : null;
    field(`${name}-tab`).disabled = !offered.includes(name);
    if (name !== current) view.leave();
  }
  showTrouble(store, current);
  views[current].show();
}

/** Says why there is no search, with ways to mend that. The editor says it beside the text. @param {Store} store @param {string} view */
function showTrouble(store, view) {
  const { error, count } = store.lastReading;
  const changed = store.isFixed("course") ? [] : changedRules(store.options);
  const isSet = count > 1 && !["race", "downloads"].includes(view);
  refill(byId("trouble"), [error, isSet, changed, view], () => {
    const goTo = (/** @type {string} */ to, /** @type {string} */ label) =>
      html("button", { "data-goes-to": to }, label);
    if (isSet)
      return [html("p", { class: "note" }, `This is a set of ${count} problems.`), goTo("race", "Race on them all")];
    if (!error || view === "edit") return [];
    const resets = changed.map(({ name, title }) => button(`Reset “${title}”`, () => store.setOptions({ [name]: "" })));
    return [note(error), goTo("edit", "Edit the problem"), ...resets];
  });
}
