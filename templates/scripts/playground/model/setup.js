// The set-up: everything that the user has chosen. It is plain data, which is never changed in place.

import { isInformed, menus, named } from "./menus.js";

/** @import { Option, Preset } from "./menus.js" */

/** @typedef {Record<string, string>} Options By the names of the command line's flags. */
/**
 * @typedef {object} Problem
 * @property {string} text
 * @property {string} [preset] Its name, while it is a preset unchanged.
 * @property {boolean} [isMadeUp] Whether it is a fresh exercise, unchanged.
 * @property {string} [file] The name of the file that it came from.
 */
/**
 * @typedef {object} Setup
 * @property {string} view
 * @property {Problem} problem
 * @property {Options} options
 * @property {Record<string, string>} files The files that an option or a lesson names.
 * @property {string} played The moves made on a board, a letter each.
 * @property {{algorithms: string[], heuristics: string[]} | null} racers The usual ones, if none are chosen.
 * @property {string} against The heuristic that an audit compares with.
 * @property {string[]} fixed What a lecturer's link has fixed: `problem`, `course` or both.
 */

export const OWN_FILE = "problem.txt";

/** @param {Preset} preset @returns {Problem} */
export const presetProblem = ({ name, text }) => ({ preset: name, text });

/** @returns {Setup} */
export const firstSetup = (preset = "example") => ({
  view: "steps",
  problem: presetProblem(named(menus.presets, preset) ?? menus.presets[0]),
  options: {},
  files: {},
  played: "",
  racers: null,
  against: "",
  fixed: [],
});

/** @param {Problem} problem */
export const isLesson = ({ file }) => /\.toml$/i.test(file ?? "");

/** Whether an option is a part of the problem, as its goal is. @param {Option} option */
export const statesProblem = (option) => option.heading === "Problem" || (option.isFile && option.name !== "course");

/** Whether an option's value means something for one kind of problem only. @param {Option} option */
export const dependsOnKind = (option) =>
  statesProblem(option) || option.kinds.length > 0 || ["heuristic", "move-order"].includes(option.name);

/** @param {Option} option */
export const isLook = (option) => option.heading === "Look";

/** @param {Options} options @param {(option: Option) => boolean} isWanted @returns {Options} */
export const only = (options, isWanted) =>
  Object.fromEntries(
    menus.options.filter((it) => options[it.name] && isWanted(it)).map(({ name }) => [name, options[name]]),
  );

/** The options that must be kept with a problem's text, to have that problem again. @param {Setup} setup */
export const ownOptions = ({ options }) => only(options, (option) => statesProblem(option) && !option.isFile);

/** An empty value takes an option away. @param {Options} options @param {Options} changes */
export const withOptions = (options, changes) => only({ ...options, ...changes }, () => true);

/**
 * The changes that put another problem in place of this one, and take away what was chosen for this one alone.
 * @param {Setup} setup
 * @param {Problem} problem
 * @param {Options} own The options that come with it.
 * @param {boolean} isAlike Whether the same heuristics and orders of moves suit it.
 * @returns {Partial<Setup>}
 */
export function otherProblem(setup, problem, own, isAlike) {
  const kept = only(setup.options, (option) => !(isAlike ? statesProblem : dependsOnKind)(option));
  return { problem, options: withOptions(kept, own), played: "", ...(!isAlike && { racers: null, against: "" }) };
}

/** The options that an edited preset needs so as to keep its goal. @param {Setup} setup @returns {Options} */
export function optionsWithGoal({ problem, options }) {
  const goal = named(menus.presets, problem.preset)?.goal;
  return goal ? { goal, ...options } : options;
}

/** The options for a search: without a heuristic, if the algorithm would only remark on it. @param {Options} options */
export const forSearch = (options) =>
  only(options, ({ name }) => name !== "heuristic" || isInformed(options.algorithm));

/** The problem as a job takes it. @param {Setup} setup @param {Options} options */
export function questionOf({ problem: { preset, file, text }, files }, options) {
  const isTyped = !file && !text.includes("\n");
  const input = preset ?? (isTyped ? text : (file ?? OWN_FILE));
  return { options: { input, ...options }, files: preset || isTyped ? files : { ...files, [input]: text } };
}
