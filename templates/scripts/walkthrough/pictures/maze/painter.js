// Paints the maze and the search on a canvas, with as much detail as the cells have room for.

/** @import { MazeCells } from "../../model/maze-cells.js" */
/** @import { Snapshot } from "../../model/snapshot.js" */
/** @import { Colours } from "./colours.js" */

/** The least width of a cell, in pixels, for each kind of detail. */
const ROOM_FOR = { outlines: 9, oneFigure: 21, allFigures: 31, allDecimals: 44 };
/** Past this many goals, small cells get no badges. */
const MOST_BADGES = 12;

export class MazePainter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {MazeCells} cells
   * @param {Colours} colours
   * @param {{x: number, y: number, pitch: number}} view Where the maze's corner is, and the width of a cell.
   */
  constructor(canvas, cells, colours, { x, y, pitch }) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    // Setting the size clears the canvas, and all that was set on its pen.
    this.pen = /** @type {CanvasRenderingContext2D} */ (Object.assign(canvas, size).getContext("2d"));
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    this.pen.translate(x, y);
    Object.assign(this.pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    this.cells = cells;
    this.styles = colours.styles;
    this.pitch = pitch;
    this.hasDecimals = canvas.closest(".decimals") !== null;
    /** Whether text is set off from the path under it. */
    this.hasHalo = false;
    /** @param {number} offset @param {number} room @param {number} count */
    const inSight = (offset, room, count) => [
      Math.max(0, Math.floor(-offset / pitch)),
      Math.min(count, Math.ceil((room - offset) / pitch)),
    ];
    this.rows = inSight(y, height, cells.rows);
    this.cols = inSight(x, width, cells.cols);
  }

  /** @param {Snapshot} now @param {HTMLCanvasElement} shading @param {number} pointed A cell, or -1. */
  paint(now, shading, pointed) {
    const { pen, cells, pitch } = this;
    pen.imageSmoothingEnabled = pitch * devicePixelRatio < 3;
    pen.drawImage(shading, 0, 0, cells.cols * pitch, cells.rows * pitch);
    this.stroke("muted", 1, () => pen.rect(0, 0, cells.cols * pitch, cells.rows * pitch));
    if (pitch >= ROOM_FOR.outlines) this.paintGround();
    const [pruned] = cells.nodesAt(now);
    this.stroke("muted", 1.2, () => pruned.forEach((node) => this.strike(cells.ofNode[node])));
    this.paintOpen(now);
    this.paintPath(now.bestPath, "path", true);
    this.paintPath(now.path, now.pathTone || "muted");
    if (now.bestEnds.length > 1) this.ring(cells.ofNode[now.bestEnds[0]], "path");
    if (now.pathTone) this.ring(cells.ofNode[now.focus], now.pathTone);
    const written = pitch >= ROOM_FOR.oneFigure ? this.paintFigures(now) : new Set();
    this.badge(cells.start, "S", written);
    if (pitch >= ROOM_FOR.outlines || cells.goals.length <= MOST_BADGES)
      cells.goals.forEach((goal) => this.badge(goal, "G", written));
    if (pointed >= 0) this.ring(pointed, "ink");
  }

  /** @param {string} colour @param {number} width @param {() => void} trace @param {number[]} dashes */
  stroke(colour, width, trace, dashes = []) {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: this.styles[colour], lineWidth: width }).setLineDash(dashes);
    pen.beginPath();
    trace();
    pen.stroke();
    pen.setLineDash([]);
  }

  /** A point of a cell, by shares of its width. @param {number} cell @returns {[number, number]} */
  point(cell, across = 0.5, down = 0.5) {
    const { row, col } = this.cells.placeOf(cell);
    return [(col + across) * this.pitch, (row + down) * this.pitch];
  }

  /** @param {number} cell */
  isInSight(cell) {
    const { row, col } = this.cells.placeOf(cell);
    return row >= this.rows[0] && row < this.rows[1] && col >= this.cols[0] && col < this.cols[1];
  }

  /** @param {[number, number]} from @param {[number, number]} to */
  line(from, to) {
    this.pen.moveTo(...from);
    this.pen.lineTo(...to);
  }

  /** @param {number} cell @param {number} side */
  square(cell, side) {
    const [x, y] = this.point(cell);
    this.pen.rect(x - side / 2, y - side / 2, side, side);
  }

  /** @param {number} cell */
  strike(cell) {
    if (this.isInSight(cell)) this.line(this.point(cell, 0.1, 0.9), this.point(cell, 0.9, 0.1));
  }

  /** @param {number} cell @param {string} colour */
  ring(cell, colour) {
    this.stroke(colour, 3, () => this.square(cell, Math.max(9, this.pitch - 1)));
  }

  /** The free cells in sight. */
  get freeCells() {
    const free = [];
    for (let row = this.rows[0]; row < this.rows[1]; row++)
      for (let cell = row * this.cells.cols + this.cols[0]; cell < row * this.cells.cols + this.cols[1]; cell++)
        if (this.cells.costs[cell]) free.push(cell);
    return free;
  }

  /** Rules the cells, and hatches the costly ones. */
  paintGround() {
    const { freeCells } = this;
    this.stroke("grid", 0.8, () => freeCells.forEach((cell) => this.square(cell, this.pitch)));
    this.stroke("hatch", 0.8, () => {
      for (const cell of freeCells.filter((cell) => this.cells.costs[cell] > 1))
        for (const at of [0.25, 0.75]) {
          this.line(this.point(cell, at, 0), this.point(cell, 1, 1 - at));
          this.line(this.point(cell, 0, at), this.point(cell, 1 - at, 1));
        }
    });
  }

  /** @param {Snapshot} now */
  paintOpen({ open, recording }) {
    const hasRoom = this.pitch >= ROOM_FOR.outlines;
    ["open", "backward"].forEach((colour, side) => {
      const nodes = open.filter((node) => recording.sides[node] === side && this.isInSight(this.cells.ofNode[node]));
      const trace = () => nodes.forEach((node) => this.square(this.cells.ofNode[node], Math.max(1.2, this.pitch - 3)));
      this.stroke(colour, hasRoom ? 2 : 1.4, trace, hasRoom ? [4, 3] : []);
    });
  }

  /** @param {number[]} path @param {string} colour */
  paintPath(path, colour, isDashed = false) {
    const width = Math.max(1.5, Math.min(5, this.pitch / 5));
    const cells = path.map((node) => this.cells.ofNode[node]);
    const corners = cells.filter((cell, index) => cell - cells[index - 1] !== cells[index + 1] - cell);
    const trace = () => corners.forEach((cell) => this.pen.lineTo(...this.point(cell)));
    this.stroke(colour, width, trace, isDashed ? [2 * width, 1.5 * width] : []);
  }

  /** @param {string} text @param {[number, number]} at @param {number} size @param {number} room @param {string} colour */
  write(text, at, size, room, colour, isBold = false) {
    const { pen } = this;
    Object.assign(pen, {
      font: `${isBold ? 700 : 500} ${size}px Inter, system-ui, sans-serif`,
      fillStyle: this.styles[colour],
    });
    if (this.hasHalo)
      Object.assign(pen, { strokeStyle: this.styles.paper, lineWidth: 4 }).strokeText(text, ...at, room);
    pen.fillText(text, ...at, room);
  }

  /** Writes each node's figures, or else the cost of costly ground. Returns the cells written on. @param {Snapshot} now */
  paintFigures(now) {
    const { cells, pitch } = this;
    const speakers = new Map();
    for (const nodes of cells.nodesAt(now))
      for (const node of nodes) if (this.isInSight(cells.ofNode[node])) speakers.set(cells.ofNode[node], node);
    for (const cell of this.freeCells)
      if (cells.costs[cell] > 1 && !speakers.has(cell))
        this.write(`×${cells.costs[cell]}`, this.point(cell), pitch * 0.36, pitch, "share");
    const onPath = new Set([...now.path, ...now.bestPath].map((node) => cells.ofNode[node]));
    const [roomForAll, smallSize] = this.hasDecimals ? [ROOM_FOR.allDecimals, 0.2] : [ROOM_FOR.allFigures, 0.28];
    for (const [cell, node] of speakers) {
      const figures = now.recording
        .figuresOf(node, now.time)
        .columns.map((figure) => (/\.\d\d/.test(figure) ? Number(figure).toFixed(1) : figure));
      const small = pitch >= roomForAll ? figures.slice(0, -1) : [];
      const middle = this.point(cell, 0.5, small.length ? 0.66 : 0.52);
      this.hasHalo = onPath.has(cell);
      small.forEach((figure, index) =>
        this.write(figure, this.point(cell, 0.28 + 0.44 * index, 0.28), pitch * smallSize, pitch * 0.4, "ink"),
      );
      const size = small.length || this.hasDecimals ? 0.37 : 0.44;
      this.write(figures.at(-1) ?? "", middle, pitch * size, pitch * 0.8, "ink", true);
    }
    this.hasHalo = false;
    return new Set(speakers.keys());
  }

  /** Marks the start or a goal, in its corner if figures fill the cell. @param {number} cell @param {string} letter @param {Set<number>} written */
  badge(cell, letter, written) {
    const { pen } = this;
    const radius = written.has(cell) ? Math.max(6, this.pitch * 0.15) : Math.max(7, this.pitch * 0.36);
    const at = written.has(cell) ? this.point(cell, 0.11, 0.89) : this.point(cell);
    this.stroke("paper", 3, () => pen.arc(...at, radius, 0, 2 * Math.PI));
    pen.fillStyle = this.styles[letter === "S" ? "ink" : "path"];
    pen.fill();
    this.write(letter, [at[0], at[1] + 0.5], radius * 1.35, 2 * radius, "paper", true);
  }
}
