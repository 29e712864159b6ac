"""Heuristics, and problems in the shapes that courses give them."""

import math

SPIRAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)


def manhattan_to(goal, width=3):
    def mine(board):
        places = ((divmod(cell, width), divmod(goal.index(tile), width)) for cell, tile in enumerate(board) if tile)
        return sum(abs(here[0] - home[0]) + abs(here[1] - home[1]) for here, home in places)

    return mine


class Problem:
    """The shape of aima-python's base class."""

    def __init__(self, initial, goal=None):
        self.initial, self.goal = initial, goal

    def actions(self, state):
        raise NotImplementedError

    def result(self, state, action):
        raise NotImplementedError

    def goal_test(self, state):
        return state == self.goal

    def path_cost(self, c, state1, action, state2):
        return c + 1


class SlidingPuzzle(Problem):
    def __init__(self, initial, goal=SPIRAL, width=3):
        super().__init__(initial, goal)
        self.width = width

    def actions(self, state):
        row, column = divmod(state.index(0), self.width)
        last_row = len(state) // self.width - 1
        allowed = {"LEFT": column > 0, "RIGHT": column < self.width - 1, "UP": row > 0, "DOWN": row < last_row}
        return [action for action, is_allowed in allowed.items() if is_allowed]

    def result(self, state, action):
        tiles, blank = list(state), state.index(0)
        cell = blank + {"LEFT": -1, "RIGHT": 1, "UP": -self.width, "DOWN": self.width}[action]
        tiles[blank], tiles[cell] = tiles[cell], 0
        return tuple(tiles)

    def h(self, node):
        return manhattan_to(self.goal, self.width)(node.state)


class Route(Problem):
    """Roads as long as the straight lines between their ends, so that h is exact but for rounding."""

    def __init__(self, initial, goal, places, roads):
        super().__init__(initial, goal)
        self.places, self.roads = places, roads

    def actions(self, city):
        return self.roads.get(city, [])

    def result(self, state, action):
        return action

    def path_cost(self, cost_so_far, one, action, other):
        return cost_so_far + math.dist(self.places[one], self.places[other])

    def h(self, node):
        return math.dist(self.places[node.state], self.places[self.goal])


class Pouring:
    """As in the fourth edition: `is_goal`, `action_cost`, and actions that are tuples."""

    def __init__(self, sizes, goal):
        self.initial, self.sizes, self.goal = (0,) * len(sizes), sizes, goal

    def actions(self, state):
        jugs = range(len(state))
        yield from (("Fill", jug) for jug in jugs if state[jug] < self.sizes[jug])
        yield from (("Dump", jug) for jug in jugs if state[jug])
        yield from (("Pour", jug, other) for jug in jugs for other in jugs if state[jug] and jug != other)

    def result(self, state, action):
        levels, (verb, jug, *others) = list(state), action
        if verb == "Pour":
            amount = min(state[jug], self.sizes[others[0]] - state[others[0]])
            levels[jug] -= amount
            levels[others[0]] += amount
        else:
            levels[jug] = self.sizes[jug] if verb == "Fill" else 0
        return tuple(levels)

    def is_goal(self, state):
        return self.goal in state

    def action_cost(self, s, a, s1):
        return 2 if a[0] == "Fill" else 1


class Food:
    """Like Pacman's grid of food: it has a picture for `str`, and no `repr` of its own."""

    def __init__(self, cells):
        self.cells = frozenset(cells)

    def __eq__(self, other):
        return self.cells == other.cells

    def __hash__(self):
        return hash(self.cells)

    def __str__(self):
        return "\n".join("".join("T" if (x, y) in self.cells else "F" for x in range(3)) for y in (1, 0))


class FoodSearchProblem:
    """As in Berkeley's first project, on a field of three cells by two."""

    def getStartState(self):
        return (1, 0), Food([(0, 0), (2, 1)])

    def isGoalState(self, state):
        return not state[1].cells

    def getSuccessors(self, state):
        (x, y), food = state
        ways = {"North": (x, y + 1), "South": (x, y - 1), "East": (x + 1, y), "West": (x - 1, y)}
        inside = {way: cell for way, cell in ways.items() if 0 <= cell[0] < 3 and 0 <= cell[1] < 2}
        return [((cell, Food(food.cells - {cell})), way, 1) for way, cell in inside.items()]


def foodHeuristic(state, problem):
    assert isinstance(problem, FoodSearchProblem)
    (x, y), food = state
    return max((abs(x - fx) + abs(y - fy) for fx, fy in food.cells), default=0)


class Chain(Problem):
    """Passes through the given states in order."""

    def __init__(self, *states):
        super().__init__(states[0], states[-1])
        self.after = dict(zip(states, states[1:]))

    def actions(self, state):
        return [["on"]] if state in self.after else []

    def result(self, state, action):
        return self.after[state]


class Endless(Problem):
    def actions(self, state):
        return [1, 2]

    def result(self, state, action):
        return 2 * state + action
