// Files and text that are dropped, pasted or opened.

import { byId, field } from "../shared/dom.js";
import { toBase64 } from "./model/bytes.js";
import { withOptions } from "./model/setup.js";
import { Task } from "./task.js";

/** @import { Store } from "./model/store.js" */

/** @typedef {{name: string, text: string, role: "problem" | "lesson" | "course"}} Opened */

const LARGEST_MEGABYTES = 45;
const FIXED = "this link has fixed the problem or the course, so another cannot be opened here";

export class Files {
  /** @param {Store} store @param {(text: string) => void} takeAnswer */
  constructor(store, takeAnswer) {
    this.store = store;
    this.task = new Task("page-status");
    const onPicked = (/** @type {string} */ id, /** @type {(files: Opened[]) => void} */ use) =>
      byId(id).addEventListener("change", () => {
        this.open([...(field(id).files ?? [])], use);
        field(id).value = "";
      });
    const useAsAnswer = (/** @type {Opened[]} */ [{ text }]) => takeAnswer(text);
    onPicked("file", (opened) => this.use(opened));
    onPicked("answer-file", useAsAnswer);

    addEventListener("paste", (event) => {
      const { target, clipboardData: data } = event;
      const isForField = target instanceof Element && target.closest("input, textarea, dialog");
      if (data && !isForField) this.take(data, store.setup.view === "homework" ? useAsAnswer : undefined);
    });
    this.acceptDrops(window, (target) => (target.closest("#answer-panel") ? useAsAnswer : undefined));
  }

  /** @param {Window} view @param {(target: Element) => ((files: Opened[]) => void) | undefined} useAt */
  acceptDrops(view, useAt = () => undefined) {
    const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
    const mark = (/** @type {boolean} */ isOver) => document.body.classList.toggle("dropping", isOver);
    view.addEventListener("dragover", (event) => hasFiles(event) && mark(true) && event.preventDefault());
    view.addEventListener("dragleave", () => mark(false));
    view.addEventListener("drop", (event) => {
      mark(false);
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      this.take(event.dataTransfer, useAt(/** @type {Element} */ (event.target)));
    });
  }

  /** @param {DataTransfer} data @param {(files: Opened[]) => void} use */
  take(data, use = (opened) => this.use(opened)) {
    const text = data.getData("text/plain");
    if (text.trim() && !data.types.includes("text/uri-list"))
      void this.task.run("", async () => use([{ name: "", text, role: "problem" }]));
    else this.open([...data.files], use);
  }

  /** @param {File[]} files @param {(files: Opened[]) => void} use */
  open(files, use) {
    if (files.length === 0) return;
    void this.task.run("Reading…", async (ask) => {
      const opened = [];
      for (const file of files) {
        const { name, size } = file;
        if (size > LARGEST_MEGABYTES * 1e6)
          throw new Error(`${name}: it is over ${LARGEST_MEGABYTES} MB; use the command line for a file so large`);
        const content = { base64: toBase64(new Uint8Array(await file.arrayBuffer())) };
        opened.push({ name, ...(await ask("open", { options: { file: name }, files: { [name]: content } })).json });
      }
      use(opened);
    });
  }

  /** A lesson takes the other files as those that it names. @param {Opened[]} opened */
  use(opened) {
    const { store } = this;
    const [lesson, problem, course] = ["lesson", "problem", "course"].map((role) =>
      opened.find((it) => it.role === role),
    );
    const main = lesson ?? problem;
    if ((main && store.isFixed("problem")) || (course && store.isFixed("course"))) throw new Error(FIXED);
    const others = opened.filter((it) => (lesson ? it !== lesson : it === course));
    const files = { ...store.setup.files, ...Object.fromEntries(others.map(({ name, text }) => [name, text])) };
    if (main) store.setProblem({ text: main.text, ...(main.name && { file: main.name }) });
    const changes = { files, options: withOptions(store.setup.options, course ? { course: course.name } : {}) };
    if (main) store.adjust(changes);
    else store.change(changes);
  }
}
