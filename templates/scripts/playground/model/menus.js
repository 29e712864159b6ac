// The choices that the page offers. They come from the engine's declarations, in src/app/playground_page.rs.

/** @typedef {{name: string, title: string, kind: string, text: string, goal: string | null}} Preset */
/** @typedef {{name: string, title: string, about?: string}} Choice */
/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} title
 * @property {string} help
 * @property {string} heading
 * @property {boolean} isSwitch
 * @property {boolean} isFile
 * @property {{name: string, about: string}[]} values
 * @property {string[]} kinds The kinds of problem that it belongs to; none if it is for all.
 */
/**
 * @typedef {object} Output
 * @property {string} job
 * @property {string} title
 * @property {string} about
 * @property {string[]} formats
 * @property {string | null} switch
 * @property {string | null} inputOption
 * @property {string[]} takes The names of its job's options.
 */
/**
 * @typedef {object} Menus
 * @property {Preset[]} presets
 * @property {(Choice & {isInformed: boolean, setting: string | null})[]} algorithms
 * @property {Choice[]} courses
 * @property {Option[]} options
 * @property {Output[]} outputs
 */

/** @type {Menus} */
export const menus = { presets: [], algorithms: [], courses: [], options: [], outputs: [] };

/** @template {{name: string}} T @param {T[]} choices @param {string | null | undefined} name */
export const named = (choices, name) => choices.find((choice) => choice.name === name);

/** @param {string | undefined} algorithm */
export const isInformed = (algorithm) => named(menus.algorithms, algorithm)?.isInformed ?? true;

/** The option that goes with an algorithm, as a width goes with a beam. @param {string | undefined} algorithm */
export const settingOf = (algorithm) => named(menus.options, named(menus.algorithms, algorithm)?.setting);

const FIRST_GRAPH = `digraph {
    start=S
    goal=G
    S [h=4, pos="0,90"]
    A [h=3, pos="160,180"]
    B [h=1, pos="160,0"]
    G [h=0, pos="320,90"]
    S -> A [cost=1]
    S -> B [cost=4]
    A -> B [cost=2]
    A -> G [cost=6]
    B -> G [cost=2]
}
`;

/**
 * @typedef {object} Kind
 * @property {string} name As a log gives it.
 * @property {string} noun
 * @property {string} verb What is done in its editor.
 * @property {() => string} first The text that its editor begins with.
 * @property {Record<string, string>} exercise The options that ask for a made-up one.
 * @property {boolean} [hasOwnHeuristics] Whether each problem brings its own, which suit no other.
 */

/** The kinds of problem that have an editor. @type {Kind[]} */
export const KINDS = [
  { name: "puzzle", noun: "board", verb: "Play", first: () => "413/726/_58", exercise: {} },
  {
    name: "grid",
    noun: "maze",
    verb: "Draw",
    first: () => named(menus.presets, "maze")?.text ?? "",
    exercise: { mazes: "plain" },
  },
  {
    name: "graph",
    noun: "graph",
    verb: "Build",
    first: () => FIRST_GRAPH,
    exercise: { graphs: "consistent" },
    hasOwnHeuristics: true,
  },
];

/** What stands on the page for a command that the engine mentions. @type {Record<string, string>} */
export const COMMANDS = { "tiletrace audit": "the Audit view" };

/**
 * The engine's words, with the page's names for the command line's commands and flags.
 * @param {string} text
 * @param {boolean} hasValues Whether the word after a flag is sure to be its value, unless it is a switch.
 */
export const withPageNames = (text, hasValues = false) =>
  text
    .replace(/`?(tiletrace [a-z]+)`?/g, (whole, command) => COMMANDS[command] ?? whole)
    .replace(/(?<![\w-])--expect\s+path/g, "choosing “the cheapest path” above")
    .replace(/(?<![\w-])--([a-z][a-z-]*)(?:(\s+)(\w(?:[\w+-]|\.\d)*))?/g, (whole, name, space = "", word = "") => {
      const option = named(menus.options, name);
      if (!option) return whole;
      const isValue = word && !option.isSwitch && (hasValues || /^\d/.test(word) || named(option.values, word));
      const title = name === "algorithm" ? named(menus.algorithms, word)?.title : word;
      return isValue ? `“${option.title}: ${title}”` : `“${option.title}”${space}${word}`;
    });

/** Says a message of the engine's as a sentence. @param {string} message */
export function asSentence(message) {
  const text = withPageNames(message.replace(/^problem\.txt: /, "")).trim();
  const isFileFirst = /^\S+\.\w+[:,] /.test(text);
  return `${isFileFirst ? text : text.charAt(0).toUpperCase() + text.slice(1)}${/[.?!]$/.test(text) ? "" : "."}`;
}
