// The dialog of rules: a control for each option that the engine declares.

import { button, byId, dialogOf, field, fill, html, onClick } from "../../shared/dom.js";
import { entry, refill, setValue } from "../controls.js";
import { menus, named, settingOf } from "../model/menus.js";
import { only, statesProblem, withOptions } from "../model/setup.js";
import { note } from "../task.js";
import { inCourseWords } from "../words.js";

/** @import { Files } from "../files.js" */
/** @import { Option } from "../model/menus.js" */
/** @import { Options } from "../model/setup.js" */
/** @import { Store } from "../model/store.js" */

const IN_THE_BAR = ["course", "algorithm"];
const SHOWN_ELSEWHERE = [...IN_THE_BAR, "heuristic", "goal", "start"];
const HEADINGS = ["Search", "Limits", "Problem", "Look"];

/** The options that are set, and that only this dialog shows. @param {Options} options */
export const changedRules = (options) =>
  menus.options.filter(
    ({ name }) => options[name] && !SHOWN_ELSEWHERE.includes(name) && name !== settingOf(options.algorithm)?.name,
  );

export class RulesDialog {
  /** @param {Store} store @param {Files} files */
  constructor(store, files) {
    this.store = store;
    this.files = files;
    onClick("open-rules", () => {
      dialogOf("rules").showModal();
      this.show();
    });
    onClick("reset-rules", () => {
      const { options } = store.setup;
      const changed = changedRules(options).filter((option) => !this.isFixed(option));
      store.change({ options: only(options, (option) => !changed.includes(option)) });
    });
  }

  /** @param {Option} option */
  isFixed(option) {
    return option.heading !== "Look" && this.store.isFixed(statesProblem(option) ? "problem" : "course");
  }

  show() {
    if (!dialogOf("rules").open) return;
    const { setup, kind, lastReading } = this.store;
    const applies = (/** @type {Option} */ { name, kinds }) =>
      !IN_THE_BAR.includes(name) && (kinds.length === 0 || kinds.includes(kind) || name in setup.options);
    const options = menus.options.filter(applies);
    refill(byId("rules-fields"), options, () => this.groups(options));
    for (const option of options) this.showValue(option);
    const { error, notes, conventions } = lastReading;
    fill(byId("rules-status"), ...(error ? [error] : notes).map(note), conventions && html("p", {}, conventions));
  }

  /** @param {Option[]} options */
  groups(options) {
    const headings = new Set([...HEADINGS, ...options.map(({ heading }) => heading)]);
    return [...headings].map((heading) => {
      const rows = options.filter((option) => option.heading === heading).map((option) => this.row(option));
      return html("fieldset", {}, html("legend", {}, heading), ...rows);
    });
  }

  /** @param {Option} option */
  row(option) {
    const id = `rule-${option.name}`;
    const control = this.control(option);
    control.id = id;
    control.setAttribute("aria-describedby", `${id}-about`);
    const about = html("span", { id: `${id}-about`, class: "aside" });
    return html("div", { class: "option" }, html("label", { for: id }, option.title), control, about);
  }

  /** @param {Option} option */
  control({ name, isSwitch, isFile, values }) {
    const { store } = this;
    if (isFile) return button("", () => (store.setup.options[name] ? this.removeFile(name) : this.pickFile(name)));
    const choices = [{ name: "" }, ...values].map((value) => entry({ name: value.name, title: value.name }));
    const control = /** @type {HTMLInputElement} */ (
      values.length > 0
        ? html("select", {}, ...choices)
        : html("input", isSwitch ? { type: "checkbox" } : { autocomplete: "off" })
    );
    control.addEventListener("input", () =>
      store.setOptions({ [name]: isSwitch ? (control.checked ? "true" : "") : control.value }, control),
    );
    return control;
  }

  /** @param {string} option */
  pickFile(option) {
    const picker = /** @type {HTMLInputElement} */ (html("input", { type: "file" }));
    picker.addEventListener("change", () =>
      this.files.open([...(picker.files ?? [])], ([{ name, text }]) => {
        const { files, options } = this.store.setup;
        const changes = { [option]: name, ...(option === "estimates" && { heuristic: "" }) };
        this.store.change({ files: { ...files, [name]: text }, options: withOptions(options, changes) });
      }),
    );
    picker.click();
  }

  /** @param {string} option */
  removeFile(option) {
    const { files, options } = this.store.setup;
    const others = Object.entries(files).filter(([name]) => name !== options[option]);
    this.store.change({ files: Object.fromEntries(others), options: withOptions(options, { [option]: "" }) });
  }

  /** @param {Option} option */
  showValue(option) {
    const { name, isSwitch, isFile, values, help } = option;
    const [value = "", usual] = [this.store.setup.options[name], this.store.lastReading.settled[name]];
    const control = field(`rule-${name}`);
    control.disabled = this.isFixed(option);
    if (isFile) control.textContent = value ? `Remove ${value}` : "Open a file…";
    else if (isSwitch) control.checked = value === "true";
    else setValue(control, value);
    if (values.length > 0) control.children[0].textContent = !value && usual ? `usual (${usual})` : "usual";
    else if (!isFile && !isSwitch) control.placeholder = usual ?? "";
    const meaning = named(values, value || usual)?.about;
    const about = `${help.replace(/ ?\[default[^\]]*]/, "")}${meaning ? `. ${meaning}.` : ""}`;
    byId(`rule-${name}-about`).textContent = inCourseWords(about, this.store);
  }
}
