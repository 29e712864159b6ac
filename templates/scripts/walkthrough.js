// The walkthrough page: holds the position, and has each panel show it.

import { Columns } from "./columns.js";
import { byId, field, onClick, setAddress } from "./dom.js";
import { Inspector } from "./inspector.js";
import { rewindLists, showClosed, showOpen } from "./list-view.js";
import { Quiz } from "./quiz.js";
import { NEVER, Recording } from "./recording.js";
import { Snapshot } from "./snapshot.js";
import { showStep } from "./step-view.js";
import { connectTransport } from "./transport.js";
import { TreeView } from "./tree-view.js";
import { Plots, markMap } from "./whereabouts.js";

/** @typedef {import("./recording.js").Position} Position */

const modes = document.documentElement.classList;

class Walkthrough {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.now = new Snapshot(recording, this.addressed());
    const goToStep = (/** @type {number} */ step) => void this.go(recording.endOf(step));
    this.tree = new TreeView(recording);
    this.plots = new Plots(recording, goToStep);
    this.quiz = new Quiz(recording, (position) => this.go(position));
    this.inspector = new Inspector(recording, goToStep, () => (modes.contains("quizzing") ? this.now.time : NEVER));
    this.viewButtons = [...byId("view-buttons").querySelectorAll("button")];
    connectTransport({
      lastStep: recording.lastStep,
      step: () => this.now.position.step,
      isAtEnd: () => this.now.position.step === recording.lastStep && this.now.isWholeStep,
      goToStep,
      move: (direction, isFine) => this.move(direction, isFine),
      nextView: () => {
        const offered = this.viewButtons.filter((button) => button.offsetParent);
        this.chooseView(offered[(offered.findIndex((button) => button.ariaPressed === "true") + 1) % offered.length]);
      },
    });
    this.listen();
    this.chooseView(this.viewButtons[0]);
    this.draw();
  }

  listen() {
    addEventListener("hashchange", () => this.go(this.addressed()));
    addEventListener("resize", () => this.drawView());
    document.addEventListener("click", ({ target }) => {
      const node = Number(
        target instanceof Element ? (target.closest("[data-node]")?.getAttribute("data-node") ?? -1) : -1,
      );
      if (node < 0) return;
      if (this.quiz.choose && this.now.isOpen(node)) this.quiz.choose(node);
      else this.inspector.inspect(node);
    });
    byId("find").addEventListener("submit", (event) => {
      event.preventDefault();
      // Otherwise the field would take the arrow keys once the inspector closes.
      field("find-text").blur();
      if (field("find-text").value.trim()) this.inspector.find(field("find-text").value);
    });
    this.viewButtons.forEach((button) => button.addEventListener("click", () => this.chooseView(button)));
    onClick("fine", () => this.draw());
    onClick("zoom-in", () => this.tree.panZoom.zoom(1.3));
    onClick("zoom-out", () => this.tree.panZoom.zoom(1 / 1.3));
    onClick("zoom-fit", () => this.tree.panZoom.fit());
    onClick("read-mode", () => {
      byId("read-mode").ariaPressed = String(modes.toggle("reading"));
      this.drawView();
    });
    onClick("quiz-mode", () => {
      const isQuiz = modes.toggle("quizzing");
      byId("quiz-mode").ariaPressed = String(isQuiz);
      if (!byId("plots").hidden) this.chooseView(this.viewButtons[0]);
      const { step } = this.now.position;
      if (isQuiz) this.quiz.ask(step === this.recording.lastStep ? 1 : step + Number(this.now.isWholeStep));
      else this.go(this.recording.endOf(step));
    });
  }

  /** The position that the address names. @returns {Position} */
  addressed() {
    const address = new URLSearchParams(location.hash.slice(1));
    const number = (/** @type {string} */ name) => Math.max(0, Math.floor(Number(address.get(name))) || 0);
    const end = this.recording.endOf(number("step"));
    return { step: end.step, shown: Math.min(end.shown, number("part") || Infinity) };
  }

  /** @param {number} direction @param {boolean} isFine */
  move(direction, isFine) {
    const { recording, now } = this;
    const { step, shown } = now.position;
    const isLast = step === recording.lastStep;
    if (direction > 0 && now.isWholeStep) {
      if (isLast) return;
      const next = recording.endOf(step + 1);
      if (modes.contains("quizzing")) this.quiz.ask(next.step);
      else this.go(isFine ? { step: next.step, shown: Math.min(1, next.shown) } : next);
    } else if (isFine && shown + direction > 0) {
      this.go({ step, shown: shown + direction });
    } else {
      this.go(recording.endOf(direction > 0 ? step : step - 1));
    }
  }

  /** @param {Position} position */
  go(position) {
    this.now = new Snapshot(this.recording, position);
    this.quiz.clear();
    setAddress(
      `step=${position.step}${this.now.isWholeStep || modes.contains("quizzing") ? "" : `&part=${position.shown}`}`,
    );
    this.draw();
    return this.now;
  }

  draw() {
    const { now } = this;
    const isQuiz = modes.contains("quizzing");
    showStep(now, field("fine").checked, isQuiz);
    showOpen(now, isQuiz);
    showClosed(now);
    this.drawView();
    rewindLists();
    field("scrubber").value = field("step-number").value = String(now.position.step);
  }

  /** @param {HTMLElement} chosen */
  chooseView(chosen) {
    for (const button of this.viewButtons) {
      button.ariaPressed = String(button === chosen);
      byId(button.dataset.view ?? "").hidden = button !== chosen;
    }
    byId("legend").hidden = !byId("plots").hidden;
    this.drawView();
  }

  drawView() {
    if (!byId("tree-view").hidden) this.tree.show(this.now, modes.contains("quizzing"));
    else if (!byId("plots").hidden) this.plots.show(this.now);
    else markMap(this.now);
  }
}

try {
  const columns = Columns.load(byId("recording"));
  new Walkthrough(new Recording(columns instanceof Promise ? await columns : columns));
  document.body.dataset.ready = "true";
} catch (failure) {
  // The document underneath needs no script.
  modes.remove("scripted");
  throw failure;
}
