// The files that can be taken away, and the commands that make them.

import { button, byId, html } from "../../shared/dom.js";
import { refill } from "../controls.js";
import { copy } from "../dialogs/share.js";
import { menus } from "../model/menus.js";
import { OWN_FILE, forSearch, isLesson, questionOf } from "../model/setup.js";
import { Task, note } from "../task.js";
import { inCourseWords } from "../words.js";
import { auditOptions } from "./audit.js";
import { exerciseOptions } from "./homework.js";
import { raceOptions } from "./race.js";

/** @import { Output } from "../model/menus.js" */
/** @import { Options } from "../model/setup.js" */
/** @import { Store } from "../model/store.js" */

/** @type {Record<string, (store: Store) => Options>} */
const OPTIONS_BY_JOB = {
  compare: raceOptions,
  audit: auditOptions,
  exercise: (store) => exerciseOptions(store, store.kind),
};
/** @type {Record<string, string>} */
const FORMAT_TITLES = { md: "Markdown", txt: "Text", tex: "LaTeX", jsonl: "JSON Lines", posthoc: "Posthoc" };

export class DownloadsView {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.task = new Task("downloads-status");
    /** The addresses of the files last made. @type {string[]} */
    this.addresses = [];
    this.shown = store.setup;
  }

  show() {
    const { setup, reading } = this.store;
    if (setup !== this.shown) this.task.reset();
    this.shown = setup;
    const suitsLesson = (/** @type {Output} */ output) => output.job === "handout" && !output.switch;
    const outputs = isLesson(setup.problem) ? menus.outputs.filter(suitsLesson) : menus.outputs;
    refill(byId("outputs"), [outputs, this.store.lastReading.words], () => [
      ...outputs.map((output) => this.card(output)),
      this.problemCard(),
    ]);
    byId("outputs").toggleAttribute("disabled", reading === null);
  }

  leave() {
    this.task.cancel();
  }

  /** @param {Output} output */
  card(output) {
    const buttons = output.formats.map((format) => {
      const label = FORMAT_TITLES[format] ?? format.toUpperCase();
      return button(label, () => this.make(output, format), { "aria-label": `${output.title} as ${label}` });
    });
    return card(output.title, inCourseWords(output.about, this.store), buttons);
  }

  problemCard() {
    const save = () => {
      const { file = OWN_FILE, text } = this.store.setup.problem;
      this.task.reset(this.offer([{ name: file, bytes: new TextEncoder().encode(text) }]));
    };
    return card("Problem", "Its text, to open again later", [
      button("Text", save, { "aria-label": "Problem as Text" }),
    ]);
  }

  /** @param {Output} output @param {string} format */
  make(output, format) {
    const { store, task } = this;
    const { job, title, inputOption, takes } = output;
    const name = `${title.toLowerCase()}${inputOption ? `.${format === "posthoc" ? "trace.json" : format}` : ""}`;
    const { options, files } = questionOf(store.setup, OPTIONS_BY_JOB[job]?.(store) ?? forSearch(store.options));
    const all = {
      ...options,
      ...(inputOption ? { [inputOption]: options.input } : { format }),
      ...(output.switch && { [output.switch]: true }),
      output: name,
    };
    const question = { options: Object.fromEntries(Object.entries(all).filter(([key]) => takes.includes(key))), files };
    void task.run(`Making ${name}…`, async (ask) => {
      const reply = await ask(job, question);
      const copier = button(
        "Copy",
        async () => (copier.textContent = (await copy(reply.command)) ? "Copied" : "Select it to copy"),
      );
      const command = html(
        "p",
        { class: "row aside" },
        "On the command line:",
        html("code", {}, reply.command),
        copier,
      );
      task.say(this.offer(reply.files), ...(inputOption ? reply.notes : []).map(note), command);
    });
  }

  /** Links to the files. A single one is downloaded at once. @param {{name: string, bytes: Uint8Array<ArrayBuffer>}[]} files */
  offer(files) {
    for (const address of this.addresses) URL.revokeObjectURL(address);
    this.addresses = files.map(({ bytes }) =>
      URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" })),
    );
    const links = files.map(({ name }, index) => {
      const download = name.split("/").pop() ?? name;
      return html("a", { href: this.addresses[index], download }, download);
    });
    if (links.length === 1) links[0].click();
    return html("p", { class: "row" }, links.length === 1 ? "Downloaded" : "Ready to download:", ...links);
  }
}

/** @param {string} title @param {string} about @param {HTMLElement[]} buttons */
const card = (title, about, buttons) =>
  html(
    "div",
    { class: "panel" },
    html("h2", {}, title),
    html("p", { class: "aside" }, about),
    html("div", { class: "row" }, ...buttons),
  );
