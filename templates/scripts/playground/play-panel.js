// The board that is played on: moves, hints, the solution, and swapping tiles to set it up.

import { button, byId, field, html, onClick, prefersReducedMotion } from "../shared/dom.js";
import { isKeyForSomethingElse } from "../shared/keyboard.js";
import { SlidingBoard } from "../shared/sliding-board.js";
import { counted } from "../shared/wording.js";
import { DIRECTIONS, Game, boardText, opposite, withSwapped } from "./game.js";
import { currentForm } from "./problem-forms.js";
import { askServer } from "./server.js";
import { Task } from "./task.js";

/** @import { BoardFacts, Unsolvable } from "./server.js" */

const namesTiles = () => field("name-moves").value === "tile";

export class PlayPanel {
  /** @param {() => void} onMove @param {(id: string, text: string) => void} onEdit Sets a field of the set-up. */
  constructor(onMove, onEdit) {
    this.onMove = onMove;
    this.onEdit = onEdit;
    this.game = new Game([], [], 1);
    this.task = new Task("play-status");
    /** @type {Unsolvable | null} */
    this.unsolvable = null;
    this.wasHelped = false;
    /** The first tile of a swap. @type {{board: string, tile: number} | null} */
    this.picked = null;
    this.boards = { start: new SlidingBoard("button"), goal: new SlidingBoard("button") };
    byId("board").append(this.boards.start.element);
    byId("goal-board").append(this.boards.goal.element);
    for (const [board, { element }] of Object.entries(this.boards)) {
      element.addEventListener(
        "click",
        ({ target }) => target instanceof HTMLButtonElement && this.press(board, Number(target.dataset.tile)),
      );
    }
    addEventListener("keydown", (event) => {
      const direction = event.key.replace("Arrow", "").toLowerCase();
      if (
        !DIRECTIONS.includes(direction) ||
        isKeyForSomethingElse(event) ||
        !currentForm().isPlayable ||
        this.isSwapping
      )
        return;
      event.preventDefault();
      this.act(() => this.game.move(namesTiles() ? opposite(direction) : direction));
    });
    onClick("undo", () => this.act(() => this.game.undo()));
    onClick("restart", () => this.act(() => this.game.reset()));
    onClick("hint", () => this.hint());
    onClick("solve", () => this.solve());
    onClick("swap", () => {
      byId("swap").ariaPressed = String(document.documentElement.classList.toggle("swapping"));
      this.picked = null;
      this.act(() => this.isSwapping && this.game.reset());
    });
  }

  get isSwapping() {
    return document.documentElement.classList.contains("swapping");
  }

  /** Where the player stands, unless that is the start or the goal. */
  get board() {
    const { moves, isSolved, tiles, cols } = this.game;
    return moves.length > 0 && !isSolved ? boardText(tiles, cols) : undefined;
  }

  /** Begins a new game, unless it is the one being played. @param {BoardFacts} facts @param {string} played */
  load({ tiles, goal, cols, unsolvable }, played) {
    if (String([cols, tiles, goal]) !== String([this.game.cols, this.game.start, this.game.goal]) || played)
      this.game = new Game(tiles, goal, cols);
    this.unsolvable = unsolvable;
    this.act(() => this.game.replay(played));
  }

  /** Does something for the player, which ends any hint or playing of the solution. @param {() => unknown} change */
  act(change) {
    this.task.cancel();
    change();
    this.wasHelped &&= this.game.moves.length > 0;
    this.draw();
    this.comment();
  }

  draw(marked = -1) {
    const { tiles, goal, cols, moves, isSolved } = this.game;
    const pickedOn = (/** @type {string} */ board) => (this.picked?.board === board ? this.picked.tile : -1);
    this.boards.start.show(tiles, goal, cols, Math.max(marked, pickedOn("start")));
    this.boards.goal.show(goal, goal, cols, pickedOn("goal"));
    for (const piece of this.boards.goal.pieces) piece.toggleAttribute("disabled", !this.isSwapping);
    this.boards.start.pieces[0]?.toggleAttribute("disabled", !this.isSwapping);
    byId("moves").textContent = String(moves.length);
    for (const id of ["hint", "solve"]) field(id).disabled = isSolved || this.unsolvable !== null;
    this.onMove();
  }

  comment() {
    const { game, task, unsolvable } = this;
    const help = this.isSwapping
      ? "Press two tiles of the start, or of the goal, to swap them."
      : `Press a tile beside the blank, or ${namesTiles() ? "slide one" : "move the blank"} with the arrow keys.`;
    if (unsolvable) {
      const swap = button(`Swap ${unsolvable.swap.join(" and ")}`, () => this.onEdit("start", unsolvable.swapped));
      const goals = unsolvable.goals.map((goal) => button(`Use the ${goal} goal`, () => this.onEdit("goal", goal)));
      task.say(
        html("p", { class: "note" }, unsolvable.why),
        html("div", { class: "row" }, swap, ...goals),
        this.isSwapping && html("p", {}, help),
      );
    } else if (game.isSolved && game.moves.length > 0) {
      const solved = `Solved in ${counted(game.moves.length, "move")}${this.wasHelped ? ", with help" : ""}.`;
      void task.run(solved, async (signal) => {
        const best = (await this.shortestFrom(game.start, signal)).length;
        const verdict =
          best === game.moves.length
            ? " No solution is shorter."
            : ` The shortest solution takes ${best}, which is ${game.moves.length - best} fewer.`;
        task.say(html("p", {}, html("b", {}, solved), verdict));
      });
    } else {
      task.say(
        html("p", {}, html("b", {}, game.isSolved ? "This is the goal already. " : "This board can be solved. "), help),
      );
    }
  }

  /** @param {string} board @param {number} tile */
  press(board, tile) {
    const { game, picked } = this;
    if (!this.isSwapping) {
      const direction = DIRECTIONS.find((name) => game.tileTowards(name) === tile);
      if (direction) this.act(() => game.move(direction));
    } else if (picked?.board === board) {
      this.picked = null;
      this.onEdit(
        board,
        boardText(withSwapped(board === "start" ? game.start : game.goal, picked.tile, tile), game.cols),
      );
    } else {
      this.picked = { board, tile };
      this.draw();
    }
  }

  /** @param {number[]} tiles @param {AbortSignal} signal @returns {Promise<string[]>} */
  async shortestFrom(tiles, signal) {
    const { goal, cols } = this.game;
    const heuristic = tiles.length > 10 && tiles.length <= 16 ? "pattern-db" : "linear-conflict";
    const options = { goal: boardText(goal, cols), algorithm: tiles.length > 10 ? "idastar" : "astar", heuristic };
    return (await (await askServer("solve", { input: boardText(tiles, cols), options }, signal)).json()).actions;
  }

  hint() {
    void this.task.run("Searching…", async (signal) => {
      const moves = await this.shortestFrom(this.game.tiles, signal);
      const tile = this.game.tileTowards(moves[0]);
      this.draw(tile);
      const advice = namesTiles()
        ? `Slide tile ${tile} ${opposite(moves[0])}.`
        : `Move the blank ${moves[0]}, which slides tile ${tile}.`;
      this.task.say(html("p", {}, html("b", {}, advice), ` The goal is ${counted(moves.length, "move")} away.`));
    });
  }

  solve() {
    void this.task.run("Searching…", async (signal) => {
      const moves = await this.shortestFrom(this.game.tiles, signal);
      this.task.say(html("p", {}, `Playing a shortest solution from here: ${counted(moves.length, "move")}.`));
      for (const direction of moves) {
        const tile = this.game.tileTowards(direction);
        this.wasHelped = this.game.move(direction);
        this.draw(tile);
        await new Promise((resume) => setTimeout(resume, prefersReducedMotion() ? 500 : moves.length > 15 ? 230 : 380));
        signal.throwIfAborted();
      }
      this.act(() => undefined);
    });
  }
}
