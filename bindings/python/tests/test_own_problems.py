import collections
import dataclasses
import math

import pytest
from problems import (
    SPIRAL,
    Chain,
    Endless,
    FoodSearchProblem,
    Pouring,
    Problem,
    Route,
    SlidingPuzzle,
    foodHeuristic,
    manhattan_to,
)

import tiletrace

MEDIUM = (2, 8, 1, 0, 4, 3, 7, 6, 5)


@pytest.mark.parametrize("algorithm", ["astar", "bfs", "ucs", "greedy", "idastar", "rbfs", "beam"])
def test_an_aima_puzzle_is_searched_as_the_built_in_one_is(algorithm):
    options = {"algorithm": algorithm, "duplicates": "path" if algorithm in ("idastar", "rbfs") else "seen"}
    own, built_in = tiletrace.search(SlidingPuzzle(MEDIUM), **options), tiletrace.search("medium", **options)
    assert (own.rows(), own.path, own.counts) == (built_in.rows(), built_in.path, built_in.counts)


def test_a_heuristic_may_take_a_state_or_a_node():
    problem, mine = SlidingPuzzle(MEDIUM), manhattan_to(SPIRAL)
    for heuristic in (None, "h", problem.h, mine, lambda n: mine(n.state)):
        assert tiletrace.search(problem, heuristic=heuristic).counts["expanded"] == 14
    assert tiletrace.search("medium", heuristic=problem.h).counts["expanded"] == 14
    assert tiletrace.search(problem, heuristic="zero").counts["expanded"] > 300


def test_the_fourth_editions_methods_and_its_actions():
    run = tiletrace.search(Pouring((4, 3), goal=2))
    assert (run.cost, run.actions) == (6, [("Fill", 1), ("Pour", 1, 0), ("Fill", 1), ("Pour", 1, 0)])
    assert "h = 0" in str(run).replace("\xa0", " ")

    class Mixed(Pouring, Problem):
        pass

    assert tiletrace.search(Mixed((4, 3), goal=2)).cost == 6


def test_a_berkeley_problem_is_searched_audited_marked_and_raced():
    problem = FoodSearchProblem()
    run = tiletrace.search(problem, heuristic=foodHeuristic)
    assert (run.cost, run.actions[0], run.path[0]) == (4, "West", problem.getStartState())
    assert run.events()[0]["state"] == "((1, 0), FFT/TFF)"
    assert tiletrace.audit(foodHeuristic, problem).consistent
    assert not tiletrace.audit(lambda state, problem=None: 3 * foodHeuristic(state, problem), problem).admissible

    assert tiletrace.check(problem, run.order, heuristic=foodHeuristic)
    assert tiletrace.check(problem, run.order[:1] + run.order[2:], heuristic=foodHeuristic).expected == [run.order[1]]
    assert tiletrace.check(problem, run.actions, expect="path")
    assert tiletrace.check(problem, run.path, expect="path")
    assert tiletrace.check(problem, ["East", "North", "West", "West", "South"], expect="path").cost == 5
    assert "South" in tiletrace.check(problem, ["South"], expect="path").reason

    blind, informed = tiletrace.compare(problem, runs=["bfs", foodHeuristic]).rows()
    assert (informed["problem"], informed["expanded"]) == ("FoodSearchProblem", run.counts["expanded"])
    assert blind["expanded"] > informed["expanded"]


def test_an_audit_agrees_with_the_built_in_one():
    goal = (1, 2, 3, 4, 5, 0)

    def mine(board):
        return manhattan_to(goal)(board) + 3 * (board[0] == 2)

    own, built_in = tiletrace.audit(mine, SlidingPuzzle(goal, goal)), tiletrace.audit(mine, size="2x3")
    assert own.overestimated == built_in.overestimated > 0
    assert own.inconsistent_moves == built_in.inconsistent_moves > 0
    assert sorted(map(str, own.rows())) == sorted(map(str, built_in.rows()))


def test_rounding_does_not_fault_a_straight_line():
    places = {city: (city, 6 * city) for city in range(30)}
    problem = Route(0, 29, places, {city: [city + 1] for city in range(29)})
    audit = tiletrace.audit(problem=problem)
    assert (audit.admissible, audit.consistent) == (True, True)
    assert tiletrace.search(problem).cost == pytest.approx(29 * math.sqrt(37))
    assert not tiletrace.audit(lambda city: (29 - city) * 6.0828, problem).admissible


Bank = collections.namedtuple("Bank", "people boat")


@dataclasses.dataclass(frozen=True)
class Place:
    floor: int


class Opaque:
    pass


def test_states_are_any_hashable_values(command):
    states = [None, "", 1, "1", -3, "=x", Bank(3, "left"), Place(2), Opaque(), Opaque(), "a\nb", "x" * 900, "x" * 901]
    states += [frozenset("ba"), "<b>$&", b"\xff", "\udc80", "Goal"]
    problem = Chain(*states)
    run = tiletrace.search(problem)
    assert (run.path, run.actions[0]) == (states, ["on"])
    assert tiletrace.check(problem, run.order)
    assert [row["state"] for row in tiletrace.audit(problem=problem).rows()] == states[::-1]
    for name in ("page.html", "handout.pdf", "tree.svg", "log.jsonl"):
        run.save(name)
    assert command("solve", "log.jsonl").stdout.rstrip() == str(run)


def test_each_problem_of_a_comparison_has_its_own_heuristic():
    problems = [SlidingPuzzle(MEDIUM), SlidingPuzzle(SPIRAL, goal=MEDIUM)]
    rows = tiletrace.compare(problems, runs="astar").rows()
    assert [row["problem"] for row in rows] == ["SlidingPuzzle", "SlidingPuzzle 2"]
    assert [row["expanded"] for row in rows] == [tiletrace.search(it).counts["expanded"] for it in problems]


def test_an_endless_problem_meets_a_limit():
    with pytest.raises(tiletrace.Error, match="safety limit of 500 nodes"):
        tiletrace.search(Endless(0, goal=-1), max_nodes=500)
    assert tiletrace.search(Endless(0, goal=-1), max_expansions=3).order == [0, 1, 2]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"result": lambda *_: [1, 2]}, r"the state \(1, 2\) cannot be hashed"),
        ({"path_cost": lambda *_: -1}, "the cost of the move '1' from 0 is negative: it is -1"),
        ({"path_cost": lambda *_: None}, "the cost of the move '1' from 0 is not a number: it is None"),
        ({"actions": lambda *_: None}, "actions returned None for 0"),
        ({"h": lambda *_: math.nan}, "the estimate for 0 is not a number: Faulty.h returned NaN"),
    ],
)
def test_a_faulty_problem_is_told_where(change, message):
    with pytest.raises(tiletrace.Error, match=message):
        tiletrace.search(type("Faulty", (Endless,), change)(0, goal=9))
