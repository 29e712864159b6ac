// The bar at the top: the problem, the course, the algorithm and the heuristic.

import { byId, field, html } from "../shared/dom.js";
import { entry, menu, offer, onChoice, refill, setValue } from "./controls.js";
import { changedRules } from "./dialogs/rules.js";
import { KINDS, isInformed, menus, named, settingOf } from "./model/menus.js";
import { isLesson } from "./model/setup.js";

/** @import { Option } from "./model/menus.js" */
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
  for (const name of ["course", "heuristic"]) onChoice(menu(name), (value) => store.setOptions({ [name]: value }));
  onChoice(menu("algorithm"), (algorithm) => {
    const last = settingOf(algorithmOf(store));
    store.setOptions({ algorithm, ...(last && { [last.name]: "" }) });
  });
  const changeSetting = (/** @type {string} */ value, /** @type {unknown} */ group = null) =>
    store.setOptions({ [settingOf(algorithmOf(store))?.name ?? ""]: value }, group);
  onChoice(menu("setting-menu"), changeSetting);
  byId("setting-field").addEventListener("input", () => changeSetting(field("setting-field").value, "setting"));
}

/** @param {Store} store */
const algorithmOf = ({ options, lastReading }) =>
  options.algorithm ?? lastReading.settled.algorithm ?? menus.algorithms[0].name;

/** @param {Store} store */
export function showBar(store) {
  const { options, lastReading, setup } = store;
  const isSettled = Boolean(lastReading.isLog) || isLesson(setup.problem);
  const algorithm = algorithmOf(store);
  const hasHeuristic = !options.estimates && (isInformed(algorithm) || setup.view === "audit");
  const usual = isInformed(algorithm) ? lastReading.settled.heuristic : undefined;
  const heuristic = options.heuristic ?? usual ?? lastReading.heuristics[0]?.name ?? "";
  showProblems(store);
  offer(menu("course"), [{ name: "", title: "None" }, ...menus.courses], options.course ?? "");
  offer(menu("algorithm"), menus.algorithms, algorithm);
  if (hasHeuristic) offer(menu("heuristic"), lastReading.heuristics, heuristic);
  else offer(menu("heuristic"), [{ name: "", title: options.estimates ? "Your table" : "None is used" }], "");
  showSetting(store, isSettled ? undefined : settingOf(algorithm));

  menu("problem").disabled = store.isFixed("problem");
  menu("course").disabled = isSettled || store.isFixed("course");
  menu("algorithm").disabled = isSettled;
  menu("heuristic").disabled = isSettled || !hasHeuristic;
  field("open-rules").disabled = isSettled;
  for (const part of /** @type {const} */ (["problem", "course"])) byId(`${part}-fixed`).hidden = !store.isFixed(part);
  byId("rules-count").textContent = String(changedRules(options).length || "");
}

/** The algorithm's own option: a menu if its values have names, and otherwise a field. @param {Store} store @param {Option | undefined} option */
function showSetting({ options, lastReading }, option) {
  byId("setting").hidden = !option;
  if (!option) return;
  const { name, title, values } = option;
  const [given, usual = ""] = [options[name], lastReading.settled[name]];
  const shown = values.length > 0 ? "setting-menu" : "setting-field";
  for (const id of ["setting-menu", "setting-field"]) byId(id).hidden = id !== shown;
  Object.assign(byId("setting-title"), { textContent: title, htmlFor: shown });
  const choices = values.map((value) => ({ ...value, title: value.name }));
  if (values.length > 0) return offer(menu(shown), choices, given ?? (usual || values[0].name));
  setValue(field(shown), given ?? "");
  field(shown).placeholder = given ? "" : usual || "none";
}

/** @param {Store} store */
function showProblems({ setup: { problem }, kind }) {
  const other = problem.isMadeUp ? "A fresh exercise" : (problem.file ?? (named(KINDS, kind) ? undefined : "A log"));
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
