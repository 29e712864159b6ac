// The playground page: ties the set-up, the board and the server's answers together.

import { Errand, askServer } from "./api.js";
import { byId, dialogOf, field, fill, html, onClick, switchTheme } from "./dom.js";
import { Play } from "./play.js";
import { applyPreset, isGraph, publishSetup, question, restoreSetup } from "./setup.js";

/** @typedef {{arguments: string, lookArguments: string, conventions: string, notes: string[], board?: import("./play.js").BoardFacts}} Description */

const TYPING_PAUSE = 300;

const errands = {
  setup: new Errand("setup-status"),
  standing: new Errand("watch-status"),
  watch: new Errand("watch-status"),
  race: new Errand("race-status"),
  take: new Errand("take-status"),
};
const downloads = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".download"))];
const play = new Play(describeStanding, edit);
const currentQuestion = () => question(isGraph() ? undefined : play.board);

/** @param {import("./api.js").Question} asked @param {AbortSignal} signal @returns {Promise<Description>} */
const describe = async (asked, signal) => (await askServer("describe", asked, signal)).json();

/** @param {string} id @param {string} text */
function edit(id, text) {
  field(id).value = text;
  readSetup();
}

function readSetup(played = "") {
  errands.race.cancel();
  errands.race.say();
  fill(byId("race-result"));
  publishSetup(played);
  void errands.setup.run("", async (signal) => {
    const { input, options } = isGraph()
      ? { input: field("dot").value, options: {} }
      : { input: field("start").value, options: { goal: field("goal").value.trim() || "standard" } };
    const { board } = await describe({ input, options: { ...options, algorithm: "bfs" } }, signal);
    errands.setup.say();
    if (board && !isGraph()) play.load(board, played);
    else describeStanding();
  });
}

/** Shows what depends on where the player stands, and on the options. */
function describeStanding() {
  publishSetup(play.game.moves.map((direction) => direction[0]).join(""));
  void errands.standing.run("", async (signal) => {
    const description = await describe(currentQuestion(), signal);
    const isHome = play.game.isSolved;
    byId("misplaced").textContent = String(isHome ? 0 : (description.board?.misplaced ?? ""));
    byId("manhattan").textContent = String(isHome ? 0 : (description.board?.manhattan ?? ""));
    byId("rules").textContent = description.conventions;
    errands.standing.say(...description.notes.map((note) => html("p", { class: "note" }, note)));
    for (const { dataset, children } of downloads) {
      const words = [
        "tiletrace",
        dataset.job,
        description.arguments,
        dataset.job !== "trace" && description.lookArguments,
        "-o",
        dataset.file,
      ];
      children[1].textContent = words.filter(Boolean).join(" ");
    }
    document.body.dataset.ready = "true";
  });
}

function shuffle() {
  void errands.setup.run("", async (signal) => {
    const depth = field("depth").value === "" ? undefined : Math.max(0, Math.round(field("depth").valueAsNumber));
    const asked = {
      input: field("start").value,
      options: { goal: field("goal").value.trim() || "standard" },
      seed: Math.floor(Math.random() * 1e9),
      depth,
    };
    edit("start", (await (await askServer("scramble", asked, signal)).json()).board);
  });
}

function watch() {
  void errands.watch.run("Searching…", async (signal) => {
    const link = /** @type {HTMLAnchorElement} */ (byId("own-tab"));
    const page = await (await askServer("explain", currentQuestion(), signal)).blob();
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(page);
    const frame = /** @type {HTMLIFrameElement} */ (html("iframe", { src: link.href, title: "The walkthrough" }));
    frame.addEventListener("load", () => {
      const { theme } = document.documentElement.dataset;
      if (theme) frame.contentDocument?.documentElement.setAttribute("data-theme", theme);
      frame.focus();
    });
    dialogOf("theatre").append(frame);
    dialogOf("theatre").addEventListener("close", () => frame.remove(), { once: true });
    dialogOf("theatre").showModal();
    errands.watch.say();
  });
}

function race() {
  void errands.race.run("Racing…", async (signal) => {
    const asked = currentQuestion();
    const shared = Object.entries(asked.options).filter(([name]) =>
      ["goal", "move-order", "tie-break", "goal-test"].includes(name),
    );
    // The server's templates have escaped everything in it.
    byId("race-result").innerHTML = await (
      await askServer("compare", { ...asked, options: Object.fromEntries(shared) }, signal)
    ).text();
    errands.race.say(html("p", { class: "unseen" }, "The race is over."));
  });
}

/** @param {HTMLElement} row */
function connectDownload({ dataset: { job = "", file = "" }, children: [get, command, copy] }) {
  get.addEventListener("click", () =>
    errands.take.run(`Making ${file}…`, async (signal) => {
      const href = URL.createObjectURL(await (await askServer(job, currentQuestion(), signal)).blob());
      html("a", { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      errands.take.say(html("p", {}, `Downloaded ${file}.`));
    }),
  );
  copy.addEventListener("click", () =>
    errands.take.run("", async () => {
      await navigator.clipboard.writeText(command.textContent ?? "");
      errands.take.say(html("p", {}, "Copied the command."));
    }),
  );
}

let typing = 0;
byId("setup").addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  if (target !== field("depth")) typing = setTimeout(readSetup, target instanceof HTMLSelectElement ? 0 : TYPING_PAUSE);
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
onClick("race", race);
downloads.forEach(connectDownload);
readSetup(restoreSetup());
