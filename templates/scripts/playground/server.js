// Asks the server, which does all the searching.

/** @typedef {{input: string, options: Record<string, string | number | boolean>, "name-moves"?: string, seed?: number, depth?: number}} Question */

/**
 * Fails with the server's own explanation.
 * @param {string} job
 * @param {Question} question
 * @param {AbortSignal} [signal]
 */
export async function askServer(job, question, signal) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal,
  };
  const response = await fetch(`/api/${job}`, request).catch(() => {
    throw new Error("the server does not answer; is tiletrace serve still running?");
  });
  if (!response.ok || response.headers.has("Refused")) throw new Error(await response.text());
  return response;
}

/**
 * @typedef {object} Description
 * @property {string} arguments
 * @property {string} lookArguments
 * @property {string} conventions
 * @property {string[]} notes
 * @property {BoardFacts} [board]
 */

/** @typedef {{why: string, swap: number[], swapped: string, goals: string[]}} Unsolvable */
/**
 * @typedef {object} BoardFacts
 * @property {number} cols
 * @property {number[]} tiles
 * @property {number[]} goal
 * @property {number} misplaced
 * @property {number} manhattan
 * @property {Unsolvable | null} unsolvable
 */

/** @param {Question} asked @param {AbortSignal} signal @returns {Promise<Description>} */
export const describe = async (asked, signal) => (await askServer("describe", asked, signal)).json();
