// The bar at the top: the problem, the course, the algorithm and the heuristic.

import { byId, field, html } from "../shared/dom.js";
import { entry, menu, offer, onChoice, refill, setValue } from "./controls.js";
import { changedRules } from "./dialogs/rules.js";
import { KINDS, isInformed, menus, named } from "./model/menus.js";
import { isLesson } from "./model/setup.js";

/** @import { Store } from "./model/store.js" */

const OWN = "own ";
const [OPEN_FILE, OTHER] = ["open a file", "other"];

/** @param {Store} store @param {(view: string) => void} goTo */
export function connectBar(store, goTo) {
  onChoice(menu("problem"), (value) => {
    if (value === OPEN_FILE) {
      showBar(store);
      byId("file").click();
    } else if (value.startsWith(OWN)) {
      store.chooseOwn(value.slice(OWN.length));
      goTo("edit");
    } else store.choosePreset(value);
  });
  for (const name of ["course", "algorithm", "heuristic"])
    onChoice(menu(name), (value) => store.setOptions({ [name]: value }));
}

/** @param {Store} store */
export function showBar(store) {
  const { options, lastReading, setup } = store;
  const isSettled = Boolean(lastReading.isLog) || isLesson(setup.problem);
  const algorithm = options.algorithm ?? lastReading.settled.algorithm ?? menus.algorithms[0].name;
  const hasHeuristic = !options.estimates && (isInformed(algorithm) || setup.view === "audit");
  const usual = isInformed(algorithm) ? lastReading.settled.heuristic : undefined;
  const heuristic = options.heuristic ?? usual ?? lastReading.heuristics[0]?.name ?? "";
  showProblems(store);
  offer(menu("course"), [{ name: "", title: "None" }, ...menus.courses], options.course ?? "");
  offer(menu("algorithm"), menus.algorithms, algorithm);
  if (hasHeuristic) offer(menu("heuristic"), lastReading.heuristics, heuristic);
  else offer(menu("heuristic"), [{ name: "", title: options.estimates ? "Your table" : "None is used" }], "");

  menu("problem").disabled = store.isFixed("problem");
  menu("course").disabled = isSettled || store.isFixed("course");
  menu("algorithm").disabled = isSettled;
  menu("heuristic").disabled = isSettled || !hasHeuristic;
  field("open-rules").disabled = isSettled;
  for (const part of /** @type {const} */ (["problem", "course"])) byId(`${part}-fixed`).hidden = !store.isFixed(part);
  byId("rules-count").textContent = String(changedRules(options).length || "");
}

/** @param {Store} store */
function showProblems({ setup: { problem }, kind }) {
  const other = problem.file ?? (named(KINDS, kind) ? undefined : "A log");
  refill(menu("problem"), [other], () => [
    ...KINDS.map(({ name, noun }) =>
      html(
        "optgroup",
        { label: `${noun[0].toUpperCase()}${noun.slice(1)}s` },
        ...menus.presets.filter((preset) => preset.kind === name).map(entry),
        entry({ name: OWN + name, title: `Your own ${noun}` }),
      ),
    ),
    ...(other ? [entry({ name: OTHER, title: other })] : []),
    entry({ name: OPEN_FILE, title: "Open a file…" }),
  ]);
  setValue(menu("problem"), problem.preset ?? (other ? OTHER : OWN + kind));
}
