// Runs several searches on one problem.

import { byId, fill, html } from "../shared/dom.js";
import { askServer } from "./server.js";
import { Task } from "./task.js";

/** @import { Question } from "./server.js" */

const SHARED_BY_RUNNERS = ["goal", "move-order", "tie-break", "goal-test"];

const task = new Task("race-status");

export function clearRace() {
  task.cancel();
  task.say();
  fill(byId("race-result"));
}

/** @param {() => Question} currentQuestion */
export function runRace(currentQuestion) {
  void task.run("Racing…", async (signal) => {
    const asked = currentQuestion();
    const options = Object.fromEntries(
      Object.entries(asked.options).filter(([name]) => SHARED_BY_RUNNERS.includes(name)),
    );
    const response = await askServer("compare", { ...asked, options }, signal);
    // The server's templates have escaped everything in it.
    byId("race-result").innerHTML = await response.text();
    task.say(html("p", { class: "unseen" }, "The race is over."));
  });
}
