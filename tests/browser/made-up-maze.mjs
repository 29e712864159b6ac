// A large maze for the tests and the benchmarks. It is the same every time.

/** A square maze of corridors with a few loops, from its top left to its bottom right. */
export function madeUpMaze(side) {
  let seed = 1;
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const cells = Array.from({ length: side }, () => Array(side).fill("#"));
  const trail = [[0, 0]];
  cells[0][0] = "S";
  while (trail.length > 0) {
    const [row, col] = trail.at(-1);
    const beside = [
      [row, col - 2],
      [row, col + 2],
      [row - 2, col],
      [row + 2, col],
    ];
    const ways = beside.filter(([row, col]) => cells[row]?.[col] && (cells[row][col] === "#" || random(200) === 0));
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const [nextRow, nextCol] = ways[random(ways.length)];
    cells[(row + nextRow) / 2][(col + nextCol) / 2] = ".";
    if (cells[nextRow][nextCol] !== "#") continue;
    cells[nextRow][nextCol] = ".";
    trail.push([nextRow, nextCol]);
  }
  const last = side - 1 - ((side - 1) % 2);
  cells[last][last] = "G";
  return cells.map((row) => `${row.join("")}\n`).join("");
}
