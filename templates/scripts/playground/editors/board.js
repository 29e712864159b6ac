// The board that is played on: moves, hints, the solution, and swapping tiles to set it up.

import { button, byId, field, html, onClick, prefersReducedMotion } from "../../shared/dom.js";
import { isKeyForSomethingElse } from "../../shared/keyboard.js";
import { SlidingBoard } from "../../shared/sliding-board.js";
import { counted } from "../../shared/wording.js";
import { DIRECTIONS, Game, boardText, opposite, withSwapped } from "../model/game.js";
import { optionsWithGoal, withOptions } from "../model/setup.js";
import { Task } from "../task.js";
import { randomSeed } from "../views/homework.js";
import { onSwipe } from "./swipe.js";

/** @import { BoardFacts, Store } from "../model/store.js" */
/** @import { Work } from "../task.js" */

const COUNTERS = /** @type {const} */ (["misplaced", "manhattan"]);
/** A pattern database is slow to build, so it is used only if this many expansions without one find nothing. */
const EXPANSIONS_BEFORE_DATABASE = 30_000_000;
const [MOST_CELLS_LISTED, MOST_CELLS_WITH_DATABASE] = [10, 16];

export class BoardEditor {
  showsSearch = false;
  hasGoalText = true;

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.tasks = {
      play: new Task("play-status"),
      count: new Task("count-status"),
      shuffle: new Task("shuffle-status"),
    };
    /** What the last comment was about. */
    this.commented = "";
    this.isPlayingSolution = false;
    this.wasHelped = false;
    this.isSwapping = false;
    /** The first tile of a swap. @type {{board: string, tile: number} | null} */
    this.picked = null;
    this.boards = { start: new SlidingBoard("button"), goal: new SlidingBoard("button") };
    for (const [board, { element }] of Object.entries(this.boards)) {
      byId(`${board}-board`).append(element);
      element.addEventListener("click", ({ target }) => {
        if (target instanceof HTMLButtonElement) this.press(board, Number(target.dataset.tile));
      });
    }
    onSwipe(this.boards.start.element, (piece, direction) => {
      const slides = !this.isSwapping && this.game?.tileTowards(opposite(direction)) === Number(piece.dataset.tile);
      if (slides) this.move(opposite(direction));
      return slides;
    });
    addEventListener("keydown", (event) => this.onKey(event));
    onClick("restart", () => store.change({ played: "" }));
    onClick("hint", () => this.hint());
    onClick("solve", () => this.solve());
    onClick("shuffle", () => this.shuffle());
    onClick("start-here", () => this.game && this.setBoards(this.game.tiles));
    onClick("swap", () => {
      [this.isSwapping, this.picked] = [!this.isSwapping, null];
      store.adjust({ played: "" });
    });
  }

  /** `null` while the start is unread or mistyped. */
  get game() {
    const facts = this.store.reading?.board;
    if (!facts) return null;
    const game = new Game(facts.tiles, facts.goal, facts.cols);
    game.replay(this.store.setup.played);
    return game;
  }

  get namesTiles() {
    return this.store.setup.options["name-moves"] === "tile";
  }

  show() {
    const { game, store } = this;
    const unsolvable = store.reading?.board?.unsolvable ?? null;
    this.isSwapping &&= !store.isFixed("problem");
    this.wasHelped &&= store.setup.played !== "";
    byId("puzzle-editor").classList.toggle("swapping", this.isSwapping);
    byId("boards").classList.toggle("unread", !store.lastReading.board);
    byId("swap").ariaPressed = String(this.isSwapping);
    byId("moves").textContent = game ? String(game.moves.length) : "–";
    for (const id of ["hint", "solve"]) field(id).disabled = !game || game.isSolved || unsolvable !== null;
    field("restart").disabled = !game?.moves.length;
    byId("start-here").hidden = !game?.moves.length || game.isSolved || store.isFixed("problem");
    this.count(game);
    const subject = JSON.stringify([game, this.isSwapping, this.namesTiles]);
    if (subject === this.commented) return;
    this.commented = subject;
    if (game) this.draw(game);
    if (!this.isPlayingSolution) this.comment(game, unsolvable);
  }

  leave() {
    if (this.tasks.play.isRunning) this.commented = "";
    for (const task of Object.values(this.tasks)) task.cancel();
  }

  takeProblem() {
    if (this.game) this.setBoards(this.game.start, this.game.goal);
  }

  /** @param {Game} game */
  draw(game, marked = -1) {
    const { tiles, goal, cols } = game;
    const pickedOn = (/** @type {string} */ board) => (this.picked?.board === board ? this.picked.tile : -1);
    this.boards.start.show(tiles, goal, cols, Math.max(marked, pickedOn("start")));
    this.boards.goal.show(goal, goal, cols, pickedOn("goal"));
    for (const piece of this.boards.goal.pieces) piece.toggleAttribute("disabled", !this.isSwapping);
    const loose = this.isSwapping ? [] : DIRECTIONS.map((direction) => game.tileTowards(direction));
    this.boards.start.pieces.forEach((piece, tile) => piece.classList.toggle("loose", loose.includes(tile)));
    this.boards.start.pieces[0]?.toggleAttribute("disabled", !this.isSwapping);
  }

  /** @param {Game | null} game */
  count(game) {
    const show = (/** @type {BoardFacts | undefined} */ facts) =>
      COUNTERS.forEach((name) => (byId(name).textContent = String(facts?.[name] ?? "–")));
    if (!game?.moves.length) {
      this.tasks.count.reset();
      return show(this.store.reading?.board);
    }
    const options = { input: boardText(game.tiles, game.cols), goal: boardText(game.goal, game.cols) };
    this.tasks.count.follow(options, "Counting…", async (ask) => show((await ask("read", { options })).json.board));
  }

  /** @param {Game | null} game @param {BoardFacts["unsolvable"]} unsolvable */
  comment(game, unsolvable) {
    const task = this.tasks.play;
    const help = this.isSwapping
      ? "Press two tiles of the start, or of the goal, to swap them."
      : `Press a tile beside the blank, or ${this.namesTiles ? "slide one" : "move the blank"} with the arrow keys.`;
    task.standing = null;
    task.reset();
    if (!game) return;
    if (unsolvable) {
      task.say(
        html("p", { class: "note" }, unsolvable.why),
        this.remedies(unsolvable),
        this.isSwapping && html("p", {}, help),
      );
    } else if (game.isSolved && game.moves.length > 0) {
      const { length } = game.moves;
      const solved = html(
        "p",
        {},
        html("b", {}, `Solved in ${counted(length, "move")}${this.wasHelped ? ", with help" : ""}.`),
      );
      task.standing = solved;
      void task.run("Looking for a shorter way…", async (ask) => {
        const best = (await shortest(game.start, game, ask)).length;
        solved.append(
          best === length
            ? " No solution is shorter."
            : ` The shortest solution takes ${best}, which is ${length - best} fewer.`,
        );
      });
    } else {
      task.say(
        html("p", {}, html("b", {}, game.isSolved ? "This is the goal already. " : "This board can be solved. "), help),
      );
    }
  }

  /** @param {NonNullable<BoardFacts["unsolvable"]>} unsolvable */
  remedies({ swap, swapped, goals }) {
    const { store } = this;
    const swapper = button(`Swap ${swap.join(" and ")}`, () => this.setStart(swapped));
    const others = goals.map((goal) => button(`Use the ${goal} goal`, () => store.setOptions({ goal })));
    return !store.isFixed("problem") && html("div", { class: "row" }, swapper, ...others);
  }

  /** @param {string} text @param {Record<string, string>} changes */
  setStart(text, changes = {}) {
    const { store } = this;
    const facts = store.lastReading.board;
    const { goal = facts ? boardText(facts.goal, facts.cols) : "" } = optionsWithGoal(store.setup);
    const options = withOptions(store.setup.options, {
      goal: store.lastReading.isLog && facts ? boardText(facts.goal, facts.cols) : goal,
      ...changes,
    });
    store.change({ problem: { text }, options, played: "" });
  }

  /** @param {number[]} start @param {number[]} [goal] */
  setBoards(start, goal) {
    const cols = this.store.lastReading.board?.cols ?? 1;
    this.setStart(boardText(start, cols), goal && { goal: boardText(goal, cols) });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const direction = event.key?.replace("Arrow", "").toLowerCase();
    if (!DIRECTIONS.includes(direction) || isKeyForSomethingElse(event)) return;
    if (this.isSwapping || byId("puzzle-editor").closest("[hidden]")) return;
    event.preventDefault();
    this.move(this.namesTiles ? opposite(direction) : direction);
  }

  /** @param {string} direction @param {unknown} [group] */
  move(direction, group) {
    const { game } = this;
    if (game?.move(direction)) this.store.change({ played: game.played }, group);
  }

  /** @param {string} board @param {number} tile */
  press(board, tile) {
    const { game, picked } = this;
    if (!game) return;
    if (!this.isSwapping) {
      const direction = DIRECTIONS.find((name) => game.tileTowards(name) === tile);
      if (direction) this.move(direction);
      return;
    }
    this.picked = picked?.board === board ? null : { board, tile };
    this.draw(game);
    if (picked?.board !== board || picked.tile === tile) return;
    if (board === "start") this.setBoards(withSwapped(game.start, picked.tile, tile));
    else this.setBoards(game.start, withSwapped(game.goal, picked.tile, tile));
  }

  shuffle() {
    const { store } = this;
    const facts = store.lastReading.board;
    const goal = facts ? boardText(facts.goal, facts.cols) : optionsWithGoal(store.setup).goal;
    const options = { input: "", goal, seed: randomSeed(), "shuffle-depth": field("depth").value || undefined };
    void this.tasks.shuffle.run("Shuffling…", async (ask) => {
      const reply = await ask("shuffle", { options }).catch((failure) => {
        throw new Error(failure.message.replace("shuffle-depth:", "the depth"));
      });
      this.setStart(reply.json.board);
    });
  }

  hint() {
    const { game } = this;
    if (!game) return;
    void this.tasks.play.run("Searching…", async (ask) => {
      const moves = await shortest(game.tiles, game, ask);
      const tile = game.tileTowards(moves[0]);
      this.draw(game, tile);
      const advice = this.namesTiles
        ? `Slide tile ${tile} ${opposite(moves[0])}.`
        : `Move the blank ${moves[0]}, which slides tile ${tile}.`;
      this.tasks.play.say(html("p", {}, html("b", {}, advice), ` The goal is ${counted(moves.length, "move")} away.`));
    });
  }

  solve() {
    const { game } = this;
    if (!game) return;
    void this.tasks.play.run("Searching…", async (ask, signal) => {
      const moves = await shortest(game.tiles, game, ask);
      this.tasks.play.say(html("p", {}, `Playing a shortest solution from here: ${counted(moves.length, "move")}.`));
      for (const [index, direction] of moves.entries()) {
        await new Promise((resume) => setTimeout(resume, prefersReducedMotion() ? 500 : moves.length > 15 ? 230 : 380));
        signal.throwIfAborted();
        [this.wasHelped, this.isPlayingSolution] = [true, index < moves.length - 1];
        this.move(direction, moves);
        this.isPlayingSolution = false;
      }
    });
  }
}

/** The blank's moves on a shortest way to the game's goal. @param {number[]} tiles @param {Game} game @param {Parameters<Work>[0]} ask @returns {Promise<string[]>} */
async function shortest(tiles, { goal, cols }, ask) {
  const algorithm = tiles.length > MOST_CELLS_LISTED ? "idastar" : "astar";
  const common = { input: boardText(tiles, cols), goal: boardText(goal, cols), algorithm, format: "json" };
  const limit = tiles.length <= MOST_CELLS_WITH_DATABASE ? EXPANSIONS_BEFORE_DATABASE : undefined;
  const cheap = await ask("solve", { options: { ...common, heuristic: "linear-conflict", "max-expansions": limit } });
  return (cheap.isSuccess ? cheap : await ask("solve", { options: { ...common, heuristic: "pattern-db" } })).json
    .actions;
}
