// The walkthrough page: holds the position, and has each panel show it.

import { setAddress } from "../shared/address.js";
import { byId, dialogOf, field, onClick } from "../shared/dom.js";
import { positionBeside, positionInAddress } from "./model/navigation.js";
import { NEVER } from "./model/recording.js";
import { Snapshot } from "./model/snapshot.js";
import { StepStory } from "./model/step-story.js";
import { isBySuccessor, isQuizzing, toggleMode } from "./modes.js";
import { Inspector } from "./panels/inspector.js";
import { rewindLists, showLists } from "./panels/lists.js";
import { Quiz } from "./panels/quiz.js";
import { showQuizSummary } from "./panels/quiz-summary.js";
import { fitStep, rewindStep, showStep } from "./panels/step.js";
import { ViewsPanel } from "./panels/views.js";
import { picturesFor } from "./pictures/pictures.js";
import { connectShortcuts } from "./shortcuts.js";
import { StepControls } from "./step-controls.js";

/** @import { Position, Recording } from "./model/recording.js" */

export class WalkthroughPage {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.now = new Snapshot(recording, this.addressed());
    this.pictures = picturesFor(recording);
    const goToStep = this.goToStep.bind(this);
    this.views = new ViewsPanel(recording, this.pictures, goToStep, () => this.drawView());
    this.quiz = new Quiz(recording, this.pictures, this.go.bind(this), () => this.toggleQuiz());
    this.inspector = new Inspector(recording, this.pictures, goToStep, () => (isQuizzing() ? this.now.time : NEVER));
    this.controls = new StepControls(() => this.now, goToStep, this.move.bind(this), this.skim.bind(this));
    connectShortcuts(this.controls, this.views, this.quiz);
    this.listen();
    this.views.choose();
    this.draw();
  }

  listen() {
    addEventListener("hashchange", () => {
      const position = this.addressed();
      this.controls.pause();
      this.go(position);
    });
    addEventListener("resize", () => {
      this.drawView();
      fitStep();
    });
    document.addEventListener("click", ({ target }) => {
      const node = Number(
        target instanceof Element ? (target.closest("[data-node]")?.getAttribute("data-node") ?? -1) : -1,
      );
      if (node < 0) return;
      if (this.quiz.choose && this.now.open.includes(node)) this.quiz.choose(node);
      else this.inspector.inspect(node);
    });
    byId("find").addEventListener("submit", (event) => {
      event.preventDefault();
      // Otherwise the field would take the arrow keys once the inspector closes.
      field("find-text").blur();
      if (!field("find-text").value.trim()) return;
      const state = this.inspector.find(field("find-text").value);
      this.views.map?.pointAt?.(state);
    });
    onClick("fine", () => this.draw());
    onClick("show-help", () => dialogOf("help").showModal());
    onClick("quiz-mode", () => this.toggleQuiz());
    onClick("read-mode", () => {
      this.controls.pause();
      toggleMode("reading", "read-mode");
      this.drawView();
    });
  }

  toggleQuiz() {
    const {
      position: { step },
      isWholeStep,
    } = this.now;
    this.controls.pause();
    toggleMode("quizzing", "quiz-mode");
    field("play").disabled = isQuizzing();
    this.views.leavePlots();
    if (isQuizzing()) return this.quiz.begin(step === this.recording.lastStep ? 1 : step + Number(isWholeStep));
    this.goToStep(step);
    const retake = () => {
      this.goToStep(0);
      this.toggleQuiz();
    };
    if (this.quiz.score.tally()) showQuizSummary(this.quiz.score, this.goToStep.bind(this), retake);
  }

  addressed() {
    return positionInAddress(this.recording, location.hash.slice(1));
  }

  /** @param {number} direction @param {boolean} bySuccessor */
  move(direction, bySuccessor) {
    const { now } = this;
    if (!isQuizzing()) {
      if (direction < 0 || !now.isEnd) this.go(positionBeside(now, direction, bySuccessor));
    } else if (direction < 0) this.goToStep(now.position.step - 1);
    else if (now.isEnd) this.toggleQuiz();
    else this.quiz.ask(now.position.step + Number(now.isWholeStep));
  }

  /** @param {number} step */
  goToStep(step) {
    this.go(this.recording.endOf(step));
  }

  /** Goes to a step in the picture alone. @param {number} step */
  skim(step) {
    this.now = new Snapshot(this.recording, this.recording.endOf(step));
    this.drawView();
    byId("place").textContent = this.recording.place(this.now.position.step);
  }

  /** @param {Position} position */
  go(position) {
    this.now = new Snapshot(this.recording, position);
    this.quiz.clear();
    setAddress(`step=${position.step}${this.now.isWholeStep || isQuizzing() ? "" : `&part=${position.shown}`}`);
    this.draw();
    return this.now;
  }

  draw() {
    const { now, pictures } = this;
    showStep(new StepStory(now, isBySuccessor(), isQuizzing()), pictures);
    showLists(now, pictures, isQuizzing());
    this.drawView();
    rewindLists();
    rewindStep(now);
    this.controls.show();
  }

  drawView() {
    this.views.show(this.now, isQuizzing());
  }
}
