"""Times tiletrace beside plain Python, on the 8-puzzle Worst with Manhattan distance. It needs an optimised build.

Each figure is the least CPU time of several tries, so that a busy machine changes it little.
"""

import heapq
import itertools
import time

import tiletrace

START, GOAL = (5, 6, 7, 4, 0, 8, 3, 2, 1), (1, 2, 3, 8, 0, 4, 7, 6, 5)


def steps(one, other):
    """Count the rows and the columns between two cells."""
    return abs(one // 3 - other // 3) + abs(one % 3 - other % 3)


NEIGHBOURS = [
    [near for near in (c - 1, c + 1, c - 3, c + 3) if 0 <= near < 9 and steps(c, near) == 1] for c in range(9)
]
HOMES = {tile: divmod(cell, 3) for cell, tile in enumerate(GOAL)}
STEPS_HOME = [[steps(cell, GOAL.index(tile)) if tile else 0 for tile in range(9)] for cell in range(9)]


def manhattan(board):
    """Manhattan distance, as most students write it."""
    total = 0
    for cell, tile in enumerate(board):
        if tile:
            row, column = HOMES[tile]
            total += abs(cell // 3 - row) + abs(cell % 3 - column)
    return total


def manhattan_by_table(board):
    """Manhattan distance, as fast as Python can give it."""
    return sum(map(list.__getitem__, STEPS_HOME, board))


def heapq_a_star(h):
    """Search with tiletrace's order of moves and tie-break. Return the cost and the number of expansions."""
    age, best, expanded = itertools.count(), {START: 0}, 0
    parents, frontier = {START: None}, [(h(START), 0, next(age), 0, START)]
    while frontier:
        _, _, _, g, board = heapq.heappop(frontier)
        if board == GOAL:
            return g, expanded
        if g > best[board]:
            continue
        expanded += 1
        blank = board.index(0)
        for cell in NEIGHBOURS[blank]:
            tiles = list(board)
            tiles[blank], tiles[cell] = tiles[cell], 0
            child = tuple(tiles)
            if g + 1 < best.get(child, g + 2):
                best[child], parents[child], estimate = g + 1, board, h(child)
                heapq.heappush(frontier, (g + 1 + estimate, estimate, next(age), g + 1, child))
    return None


def milliseconds(*works, tries, in_a_row=1):
    """Time each piece of work, in turns so that all meet the same conditions."""
    least = [float("inf")] * len(works)
    for _ in range(tries):
        for place, work in enumerate(works):
            for _ in range(in_a_row):
                began = time.process_time()
                work()
                least[place] = min(least[place], 1000 * (time.process_time() - began))
    return least


def measure(h, boards):
    """Print the figures for one way of writing h."""
    run = tiletrace.search("worst", heuristic=h)
    assert heapq_a_star(h) == (run.cost, run.counts["expanded"])
    plain, built_in, with_h = milliseconds(
        lambda: heapq_a_star(h),
        lambda: tiletrace.search("worst", heuristic="manhattan"),
        lambda: tiletrace.search("worst", heuristic=h),
        tries=10,
        in_a_row=5,
    )
    # Other work empties the processor's caches, which a search of under a millisecond feels.
    _, alone = milliseconds(lambda: heapq_a_star(h), lambda: tiletrace.search("worst"), tries=30)
    calls, audit = milliseconds(lambda: [h(board) for board in boards], lambda: tiletrace.audit(h, "worst"), tries=7)
    print(h.__name__)
    print(f"  A* with heapq               {plain:7.2f} ms")
    print(f"  search, built-in heuristic  {built_in:7.2f} ms  {plain / built_in:5.1f} times as fast")
    print(f"    just after other work     {alone:7.2f} ms  {plain / alone:5.1f} times as fast")
    print(f"  search, the same function   {with_h:7.2f} ms  {plain / with_h:5.1f} times as fast")
    print(f"  h on every board            {calls:7.2f} ms")
    print(f"  audit                       {audit:7.2f} ms  {audit / calls:5.2f} times as long")


def main():
    """Print every figure."""
    # The first audit for a goal also works out the true distances.
    [first] = milliseconds(lambda: tiletrace.audit(manhattan, "worst"), tries=1)
    boards = [row["state"] for row in tiletrace.audit("manhattan", "worst").rows()]
    measure(manhattan, boards)
    print(f"  the first audit             {first:7.2f} ms")
    measure(manhattan_by_table, boards)


if __name__ == "__main__":
    main()
