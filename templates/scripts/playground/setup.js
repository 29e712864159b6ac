// The set-up: what it asks of the server, and its copy in the address.

import { setAddress } from "../shared/address.js";
import { byId, field } from "../shared/dom.js";
import { chooseForm, chosen, currentForm, isInOtherForm } from "./problem-forms.js";

/** @import { Question } from "./server.js" */

const SHARED_OPTIONS = ["algorithm", "tie-break", "duplicates", "goal-test", "weight"];
const COUNT_OPTIONS = ["depth-limit", "max-expansions"];

const namedFields = () =>
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...byId("setup").querySelectorAll("[name]")]);
const presetMenu = () => /** @type {HTMLSelectElement} */ (byId("preset"));

/** The preset that the form holds unchanged, if any. */
const matchingPreset = () => [...presetMenu().options].find((option) => currentForm().holds(option.dataset));

export function applyPreset() {
  const preset = presetMenu().selectedOptions[0].dataset;
  chooseForm((inputField) => inputField in preset);
  for (const [id, text] of Object.entries(preset)) if (text) field(id).value = text;
}

/** @param {string} [board] Where the player stands, if not at the start. @returns {Question} */
export function question(board) {
  const form = currentForm();
  const sources = [...Object.entries(form.optionFields), ...SHARED_OPTIONS.map((name) => [name, name])];
  /** @type {Question["options"]} */
  const options = Object.fromEntries(
    sources.map(([option, id]) => [option, chosen(byId(id))]).filter(([, value]) => value),
  );
  for (const name of COUNT_OPTIONS.filter((name) => chosen(byId(name)))) {
    const count = Number(field(name).value.replace(/[,_]/g, ""));
    if (!Number.isSafeInteger(count) || count < 0) throw new Error(`“${field(name).value}” is not a whole number`);
    options[name] = count;
  }
  for (const name of form.switches) if (field(name).checked) options[name] = true;
  const preset = matchingPreset()?.value;
  const own = board ?? field(form.inputField).value;
  const isPreset = preset !== undefined && !preset.includes(" ") && board === undefined;
  if (isPreset) delete options.goal;
  return {
    input: isPreset ? preset : own,
    options,
    "name-moves": form.moveNames() || undefined,
  };
}

/** Brings the menus' explanations and the address up to date. @param {string} played The moves made so far. */
export function publishSetup(played) {
  for (const menu of byId("setup").querySelectorAll("select"))
    byId(`${menu.id}-about`).textContent = menu.selectedOptions[0]?.dataset.about ?? "";
  presetMenu().value = matchingPreset()?.value ?? currentForm().ownPreset;
  const inUse = namedFields().filter((element) => chosen(element) && !isInOtherForm(element));
  const address = new URLSearchParams(inUse.map((element) => [element.name, chosen(element)]));
  if (played && currentForm().isPlayable) address.set("played", played);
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
  chooseForm((inputField) => address.has(inputField));
  return address.get("played") ?? "";
}
