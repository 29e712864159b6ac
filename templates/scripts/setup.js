// The set-up form: what it asks of the server, and its copy in the address.

import { byId, field, setAddress } from "./dom.js";

const BOARD_OPTIONS = { goal: "goal", heuristic: "heuristic", "move-order": "move-order" };
const GRAPH_OPTIONS = { heuristic: "estimate", "move-order": "edge-order" };
const SHARED_OPTIONS = ["algorithm", "tie-break", "duplicates", "goal-test", "weight"];
const COUNT_OPTIONS = ["depth-limit", "max-expansions"];

const namedFields = () =>
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...byId("setup").querySelectorAll("[name]")]);
const presetMenu = () => /** @type {HTMLSelectElement} */ (byId("preset"));

/** A field's value, or nothing if it is at its default. @param {HTMLElement} element */
function chosen(element) {
  if (element instanceof HTMLSelectElement) return element.selectedIndex > 0 ? element.value : "";
  const { type, checked, value } = /** @type {HTMLInputElement} */ (element);
  return type === "checkbox" ? (checked ? "on" : "") : value.trim() && value;
}

export const isGraph = () => document.documentElement.classList.contains("graph");

/** The preset that the form holds unchanged, if any. */
function matchingPreset() {
  const matches = (/** @type {DOMStringMap} */ { dot, start, goal }) =>
    isGraph()
      ? dot === field("dot").value
      : start === field("start").value && goal === (field("goal").value || "standard");
  return [...presetMenu().options].find((option) => matches(option.dataset));
}

export function applyPreset() {
  const { dot, start, goal } = presetMenu().selectedOptions[0].dataset;
  document.documentElement.classList.toggle("graph", dot !== undefined);
  if (dot) field("dot").value = dot;
  if (start && goal) [field("start").value, field("goal").value] = [start, goal];
}

/** @param {string} [board] Where the player stands, if not at the start. @returns {import("./api.js").Question} */
export function question(board) {
  const sources = [
    ...Object.entries(isGraph() ? GRAPH_OPTIONS : BOARD_OPTIONS),
    ...SHARED_OPTIONS.map((name) => [name, name]),
  ];
  /** @type {import("./api.js").Question["options"]} */
  const options = Object.fromEntries(
    sources.map(([option, id]) => [option, chosen(byId(id))]).filter(([, value]) => value),
  );
  for (const name of COUNT_OPTIONS.filter((name) => chosen(byId(name)))) {
    const count = Number(field(name).value.replace(/[,_]/g, ""));
    if (!Number.isSafeInteger(count) || count < 0) throw new Error(`“${field(name).value}” is not a whole number`);
    options[name] = count;
  }
  if (!isGraph() && field("count-blank").checked) options["count-blank"] = true;
  const preset = matchingPreset()?.value;
  const own = isGraph() ? field("dot").value : (board ?? field("start").value);
  const isPreset = preset !== undefined && !preset.includes(" ") && board === undefined;
  if (isPreset) delete options.goal;
  return {
    input: isPreset ? preset : own,
    options,
    "name-moves": (!isGraph() && chosen(byId("name-moves"))) || undefined,
  };
}

/** Brings the menus' explanations and the address up to date. @param {string} played The moves made so far. */
export function publishSetup(played) {
  for (const menu of byId("setup").querySelectorAll("select"))
    byId(`${menu.id}-about`).textContent = menu.selectedOptions[0]?.dataset.about ?? "";
  presetMenu().value = matchingPreset()?.value ?? (isGraph() ? "paste DOT" : "");
  const inUse = namedFields().filter(
    (element) => chosen(element) && !element.closest(isGraph() ? ".for-boards" : ".for-graphs"),
  );
  const address = new URLSearchParams(inUse.map((element) => [element.name, chosen(element)]));
  if (played && !isGraph()) address.set("played", played);
  setAddress(address.toString());
}

/** Fills the form from the address, and returns the moves made so far. */
export function restoreSetup() {
  const address = new URLSearchParams(location.hash.slice(1));
  /** @type {HTMLFormElement} */ (byId("setup")).reset();
  presetMenu().value = "easy";
  if (!address.has("start")) applyPreset();
  for (const element of namedFields().filter(({ name }) => address.has(name))) {
    if (element instanceof HTMLInputElement && element.type === "checkbox") element.checked = true;
    else element.value = address.get(element.name) ?? "";
    element.closest("details")?.setAttribute("open", "");
  }
  document.documentElement.classList.toggle("graph", address.has("dot"));
  return address.get("played") ?? "";
}
