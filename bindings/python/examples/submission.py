"""What a student hands in: a heuristic for the 8-puzzle, and A*."""

import heapq

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def steps(one, other):
    return abs(one // 3 - other // 3) + abs(one % 3 - other % 3)


def heuristic(board):
    return sum(steps(cell, tile - 1) for cell, tile in enumerate(board) if tile)


def successors(board):
    blank = board.index(0)
    for cell in range(9):
        if steps(cell, blank) == 1:
            tiles = list(board)
            tiles[blank], tiles[cell] = tiles[cell], 0
            yield tuple(tiles)


def a_star(start):
    """Return the boards in the order that they were expanded, and the boards of the solution."""
    frontier, expanded = [(heuristic(start), [start])], []
    while frontier:
        _, path = heapq.heappop(frontier)
        if path[-1] == GOAL:
            return expanded, path
        if path[-1] not in expanded:
            expanded.append(path[-1])
            for board in successors(path[-1]):
                heapq.heappush(frontier, (len(path) + heuristic(board), [*path, board]))
    return expanded, None
