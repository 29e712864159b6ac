// The walkthrough, in a frame of its own.

import { byId, fill, html, onClick } from "../../shared/dom.js";
import { isKeyForSomethingElse } from "../../shared/keyboard.js";
import { renameCommands } from "../controls.js";
import { isLesson } from "../model/setup.js";
import { Task } from "../task.js";

/** @import { Files } from "../files.js" */
/** @import { Store } from "../model/store.js" */

const PASSED_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];
/** The page has its own button for the theme. */
const FRAME_STYLE = "#theme { display: none }";

export class StepsView {
  /** @param {Store} store @param {Files} files @param {() => void} goBack */
  constructor(store, files, goBack) {
    this.store = store;
    this.files = files;
    this.goBack = goBack;
    this.task = new Task("steps-status");
    addEventListener("keydown", (event) => {
      if (byId("steps-view").hidden || isKeyForSomethingElse(event)) return;
      if (event.key === "Escape") goBack();
      if (!PASSED_KEYS.includes(event.key)) return;
      event.preventDefault();
      this.frame?.focus();
      this.frame?.contentDocument?.body?.dispatchEvent(
        new KeyboardEvent("keydown", { key: event.key, shiftKey: event.shiftKey, bubbles: true }),
      );
    });
    new MutationObserver(() => this.passTheme()).observe(document.documentElement, { attributeFilter: ["data-theme"] });
    onClick("full-screen", async () => {
      await this.frame?.requestFullscreen();
      this.frame?.focus();
    });
  }

  get frame() {
    return byId("stage").querySelector("iframe");
  }

  show() {
    const { store, task } = this;
    const { reading } = store;
    byId("full-screen").hidden = !document.fullscreenEnabled;
    if (!reading) return;
    if (reading.error || reading.count > 1) {
      fill(byId("stage"));
      return task.reset();
    }
    const question = store.question({ format: "html" });
    task.follow(question, "Searching…", async (ask) => {
      fill(byId("stage"));
      this.open((await ask(isLesson(store.setup.problem) ? "handout" : "explain", question)).text);
    });
  }

  leave() {
    this.task.cancel();
    byId("full-screen").hidden = true;
  }

  /** @param {string} page */
  open(page) {
    const frame = /** @type {HTMLIFrameElement} */ (html("iframe", { title: "The walkthrough", allow: "fullscreen" }));
    frame.srcdoc = page;
    frame.addEventListener("load", () => frame.contentWindow && this.adopt(frame.contentWindow));
    fill(byId("stage"), frame);
  }

  /** @param {Window} inner */
  adopt(inner) {
    const { head, body, documentElement } = inner.document;
    head.append(html("style", {}, FRAME_STYLE));
    renameCommands(body);
    new MutationObserver(() => renameCommands(body)).observe(body, { childList: true, subtree: true });
    this.passTheme();
    this.files.acceptDrops(inner);
    inner.document
      .getElementById("theme")
      ?.addEventListener("click", () =>
        setTimeout(() => (document.documentElement.dataset.theme = documentElement.dataset.theme)),
      );
    const onKey = (/** @type {KeyboardEvent} */ { key }) => {
      const isTaken = inner.document.querySelector("dialog[open], input:focus, select:focus");
      if (key === "Escape" && !isTaken && !document.fullscreenElement) this.goBack();
    };
    inner.addEventListener("keydown", onKey, { capture: true });
    inner.addEventListener("paste", ({ clipboardData }) => {
      if (clipboardData && !inner.document.querySelector("input:focus")) this.files.take(clipboardData);
    });
  }

  passTheme() {
    const { theme } = document.documentElement.dataset;
    if (theme) this.frame?.contentDocument?.documentElement?.setAttribute("data-theme", theme);
  }
}
