// The files that can be taken away, and the commands that make them.

import { html } from "../shared/dom.js";
import { askServer } from "./server.js";
import { Task } from "./task.js";

/** @import { Description, Question } from "./server.js" */

const task = new Task("take-status");
const rows = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".download"))];

/** @param {Description} description */
export function showCommands(description) {
  for (const { dataset, children } of rows) {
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
}

/** @param {() => Question} currentQuestion */
export function connectDownloads(currentQuestion) {
  for (const row of rows) connectRow(row, currentQuestion);
}

/** @param {HTMLElement} row @param {() => Question} currentQuestion */
function connectRow({ dataset: { job = "", file = "" }, children: [get, command, copy] }, currentQuestion) {
  get.addEventListener("click", () =>
    task.run(`Making ${file}…`, async (signal) => {
      const href = URL.createObjectURL(await (await askServer(job, currentQuestion(), signal)).blob());
      html("a", { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      task.say(html("p", {}, `Downloaded ${file}.`));
    }),
  );
  copy.addEventListener("click", () =>
    task.run("", async () => {
      await navigator.clipboard.writeText(command.textContent ?? "");
      task.say(html("p", {}, "Copied the command."));
    }),
  );
}
