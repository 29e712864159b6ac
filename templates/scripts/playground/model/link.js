// The set-up as the part of an address after the #.

import { deflate, fromBase64, inflate, toBase64 } from "./bytes.js";
import { menus, named } from "./menus.js";
import { firstSetup, presetProblem, withOptions } from "./setup.js";

/** @import { Setup } from "./setup.js" */

const LONGEST_PLAIN_TEXT = 80;
/** Characters of a problem and its files; and of the link that is made from them. */
const [MOST_PACKED, LONGEST_LINK] = [1e6, 30_000];

/** `null` if the problem is too large for a link. @param {Setup} setup */
export async function linkOf(setup) {
  const { view, played, racers, against, fixed } = setup;
  const problem = await problemFields(setup);
  if (!problem) return null;
  const fields = {
    ...problem,
    fresh: setup.problem.isMadeUp ? "true" : "",
    ...setup.options,
    played,
    racers: racers ? `${racers.algorithms};${racers.heuristics}` : "",
    against,
    view: view === firstSetup().view ? "" : view,
    fixed: String(fixed),
  };
  const given = Object.entries(fields).filter(([name, value]) => value || name in problem);
  return new URLSearchParams(given).toString();
}

/** @param {Setup} setup @returns {Promise<Record<string, string> | null>} */
async function problemFields({ problem: { preset, text, file }, files }) {
  const hasFiles = Object.keys(files).length > 0;
  if (preset && !hasFiles) return { problem: preset };
  if (!file && !hasFiles && text.length <= LONGEST_PLAIN_TEXT) return { text };
  const json = JSON.stringify(preset ? { files } : { text, file, files });
  if (json.length > MOST_PACKED) return null;
  const base64 = toBase64(await deflate(new TextEncoder().encode(json)));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return packed.length > LONGEST_LINK ? null : { ...(preset && { problem: preset }), packed };
}

/** Fails if the link was cut short. @param {string} hash @returns {Promise<Setup>} */
export async function setupIn(hash) {
  const fields = Object.fromEntries(new URLSearchParams(hash));
  if (!["problem", "text", "packed"].some((name) => name in fields)) return setupInFirstForm(fields);
  const { text = fields.text, file, files } = fields.packed ? await unpack(fields.packed) : { files: {} };
  const preset = named(menus.presets, fields.problem);
  const list = (names = "") => names.split(",").filter(Boolean);
  const [algorithms, heuristics] = (fields.racers ?? "").split(";").map(list);
  return {
    view: fields.view ?? firstSetup().view,
    problem: preset
      ? presetProblem(preset)
      : { text: text ?? fields.problem ?? "", ...(file && { file }), ...(fields.fresh && { isMadeUp: true }) },
    options: withOptions({}, fields),
    files,
    played: playedIn(fields),
    racers: heuristics ? { algorithms, heuristics } : null,
    against: fields.against ?? "",
    fixed: list(fields.fixed),
  };
}

/** @param {Record<string, string>} fields */
const playedIn = ({ played = "" }) => played.replace(/[^lrud]/g, "");

/** @param {string} packed @returns {Promise<{text?: string, file?: string, files: Record<string, string>}>} */
async function unpack(packed) {
  try {
    const { text, file, files } = JSON.parse(new TextDecoder().decode(await inflate(fromBase64(packed))));
    const texts = Object.entries(files).map(([name, content]) => [name, String(content)]);
    return { text: String(text ?? ""), file: file && String(file), files: Object.fromEntries(texts) };
  } catch (cause) {
    throw new Error("this link is damaged or was cut short, so the worked example is shown instead", { cause });
  }
}

/**
 * Version 0.1 wrote a board as `start` and `goal`, and a graph as `dot`, `estimate` and `edge-order`.
 * @param {Record<string, string>} fields
 * @returns {Setup}
 */
function setupInFirstForm(fields) {
  const { start, dot, estimate = "", "edge-order": order = "", "count-blank": countsBlank } = fields;
  /** @type {Setup["options"]} */
  const own = dot
    ? { heuristic: estimate, "move-order": order, goal: "", "count-blank": "", "name-moves": "" }
    : { "count-blank": countsBlank ? "true" : "" };
  const options = withOptions({}, { ...fields, ...own, start: "" });
  const text = dot ?? start;
  if (text === undefined) return { ...firstSetup(), options, ...(fields.view && { view: fields.view }) };
  const goal = options.goal ?? (dot ? null : "standard");
  const preset = menus.presets.find((it) => it.text === text && it.goal === goal);
  return {
    ...firstSetup(),
    view: "edit",
    problem: preset ? presetProblem(preset) : { text },
    options: preset ? withOptions(options, { goal: "" }) : options,
    played: playedIn(fields),
  };
}
