// Several searches on one problem, side by side.

import { byId, fill, html } from "../../shared/dom.js";
import { thousands } from "../../shared/wording.js";
import { refill, showMarkup } from "../controls.js";
import { isInformed, menus } from "../model/menus.js";
import { only, questionOf } from "../model/setup.js";
import { Task, note } from "../task.js";

/** @import { Choice } from "../model/menus.js" */
/** @import { Store } from "../model/store.js" */

/** @typedef {{title: string, expanded: number, ending: string}} Lane */

const LISTS = /** @type {const} */ (["algorithms", "heuristics"]);
const SERIES = 6;

/** Those chosen, or else the usual ones and the search that is set up. @param {Store} store */
function racersOf({ setup: { racers, options }, lastReading }) {
  const runs = [...lastReading.runs.map((run) => run.split(":")), [options.algorithm, options.heuristic]];
  const [algorithms, heuristics] = [0, 1].map((part) => [...new Set(runs.map((run) => run[part]).filter(Boolean))]);
  return racers ?? { algorithms, heuristics };
}

/** Each algorithm runs with each heuristic, under the rules that are set up. @param {Store} store */
export function raceOptions(store) {
  if (store.lastReading.isLog) return store.options;
  const { algorithms, heuristics } = racersOf(store);
  const runs = algorithms.flatMap((algorithm) =>
    isInformed(algorithm) && heuristics.length > 0 && !store.options.estimates
      ? heuristics.map((heuristic) => `${algorithm}:${heuristic}`)
      : [algorithm],
  );
  return { ...only(store.options, ({ name }) => name !== "algorithm" && name !== "heuristic"), runs: String(runs) };
}

export class RaceView {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.task = new Task("race-status");
    byId("racers").addEventListener("change", () => {
      const [algorithms, heuristics] = LISTS.map((list) =>
        boxesOf(list).flatMap((box) => (box.checked ? [box.value] : [])),
      );
      store.adjust({ racers: { algorithms, heuristics } });
    });
  }

  show() {
    const { store, task } = this;
    const { reading } = store;
    if (!reading) return;
    byId("racers").hidden = Boolean(reading.isLog);
    const racers = racersOf(store);
    showBoxes("algorithms", menus.algorithms, racers.algorithms);
    showBoxes("heuristics", reading.heuristics, racers.heuristics);
    const options = raceOptions(store);
    if (reading.error || options.runs === "") {
      clear();
      return task.reset(!reading.error && html("p", {}, "Tick the algorithms that are to race."));
    }
    const question = questionOf(store.setup, { ...options, lanes: "true" });
    task.follow(question, "Racing…", async (ask) => {
      clear();
      const reply = await ask("race", question);
      showLanes(reply.json.lanes);
      showMarkup(byId("race-result"), reply.json.html);
      task.say(html("p", { class: "unseen" }, "The race is over."), ...reply.notes.map(note));
    });
  }

  leave() {
    this.task.cancel();
  }
}

const clear = () => ["lanes", "race-result"].forEach((id) => fill(byId(id)));

/** @param {string} list */
const boxesOf = (list) => [...byId(`race-${list}`).querySelectorAll("input")];

/** @param {string} list @param {Choice[]} choices @param {string[]} ticked */
function showBoxes(list, choices, ticked) {
  const others = ticked
    .filter((name) => choices.every((it) => it.name !== name))
    .map((name) => ({ name, title: name }));
  const all = [...choices, ...others];
  refill(byId(`race-${list}`), all, () =>
    all.map(({ name, title }) => html("label", {}, html("input", { type: "checkbox", value: name }), title)),
  );
  for (const box of boxesOf(list)) box.checked = ticked.includes(box.value);
}

/** Every bar grows at one speed, so the search that does least work ends first. @param {Lane[]} lanes */
function showLanes(lanes) {
  const most = Math.max(1, ...lanes.map(({ expanded }) => expanded));
  const lane = (/** @type {Lane} */ { title, expanded, ending }, /** @type {number} */ index) =>
    html(
      "li",
      { style: `--share: ${expanded / most}; --tone: var(--series${index % SERIES})` },
      html("div", {}, html("b", {}, title), " ", html("span", { class: "aside" }, ending)),
      html("div", { class: "track" }, html("i"), html("b", {}, thousands(expanded))),
    );
  fill(byId("lanes"), ...lanes.map(lane));
}
