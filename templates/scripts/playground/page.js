// The playground page: ties the set-up, the board and the server's answers together.

import { byId, dialogOf, field, html, onClick } from "../shared/dom.js";
import { switchTheme } from "../shared/theme.js";
import { connectDownloads, showCommands } from "./downloads.js";
import { PlayPanel } from "./play-panel.js";
import { BOARD_FORM, currentForm } from "./problem-forms.js";
import { clearRace, runRace } from "./race.js";
import { askServer, describe } from "./server.js";
import { applyPreset, publishSetup, question, restoreSetup } from "./setup.js";
import { Task } from "./task.js";
import { openWalkthrough } from "./walkthrough-dialog.js";

const TYPING_PAUSE = 300;

const tasks = {
  setup: new Task("setup-status"),
  standing: new Task("watch-status"),
  watch: new Task("watch-status"),
};
const play = new PlayPanel(describeStanding, edit);
const currentQuestion = () => question(currentForm().isPlayable ? play.board : undefined);

/** @param {string} id @param {string} text */
function edit(id, text) {
  field(id).value = text;
  readSetup();
}

function readSetup(played = "") {
  clearRace();
  publishSetup(played);
  void tasks.setup.run("", async (signal) => {
    const form = currentForm();
    const options = { ...form.problemOptions(), algorithm: "bfs" };
    const { board } = await describe({ input: field(form.inputField).value, options }, signal);
    tasks.setup.say();
    if (board && currentForm().isPlayable) play.load(board, played);
    else describeStanding();
  });
}

/** Shows what depends on where the player stands, and on the options. */
function describeStanding() {
  publishSetup(play.game.played);
  void tasks.standing.run("", async (signal) => {
    const description = await describe(currentQuestion(), signal);
    const isHome = play.game.isSolved;
    byId("misplaced").textContent = String(isHome ? 0 : (description.board?.misplaced ?? ""));
    byId("manhattan").textContent = String(isHome ? 0 : (description.board?.manhattan ?? ""));
    byId("rules").textContent = description.conventions;
    tasks.standing.say(...description.notes.map((note) => html("p", { class: "note" }, note)));
    showCommands(description);
    document.body.dataset.ready = "true";
  });
}

function shuffle() {
  void tasks.setup.run("", async (signal) => {
    const depth = field("depth").value === "" ? undefined : Math.max(0, Math.round(field("depth").valueAsNumber));
    const asked = {
      input: field("start").value,
      options: BOARD_FORM.problemOptions(),
      seed: Math.floor(Math.random() * 1e9),
      depth,
    };
    edit("start", (await (await askServer("scramble", asked, signal)).json()).board);
  });
}

function watch() {
  void tasks.watch.run("Searching…", async (signal) => {
    openWalkthrough(await (await askServer("explain", currentQuestion(), signal)).blob());
    tasks.watch.say();
  });
}

export function startPlayground() {
  let typing = 0;
  byId("setup").addEventListener("input", ({ target }) => {
    clearTimeout(typing);
    if (target !== field("depth"))
      typing = setTimeout(readSetup, target instanceof HTMLSelectElement ? 0 : TYPING_PAUSE);
  });
  byId("setup").addEventListener("submit", (event) => event.preventDefault());
  byId("preset").addEventListener("change", () => {
    applyPreset();
    play.game.reset();
    readSetup();
  });
  addEventListener("hashchange", () => readSetup(restoreSetup()));
  onClick("theme", switchTheme);
  onClick("shuffle", shuffle);
  onClick("watch", watch);
  onClick("leave", () => dialogOf("theatre").close());
  onClick("race", () => runRace(currentQuestion));
  connectDownloads(currentQuestion);
  readSetup(restoreSetup());
}
