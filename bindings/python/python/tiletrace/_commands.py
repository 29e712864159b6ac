"""The package's four functions."""

from __future__ import annotations

import inspect
import numbers
import os
from collections.abc import Iterable, Iterator
from typing import Any

from ._errors import Error
from ._request import Heuristic, Request
from ._results import Audit, Comparison, Verdict
from ._run import Run


def search(problem: object, *, heuristic: Heuristic | None = None, **options: Any) -> Run:
    """Search a problem, by A* unless `algorithm` names another search.

    Args:
        problem: Anything that the command reads: a preset such as "romania", a board such as "281/_43/765", or a
            file. Or a list of lists, a numpy array, a dictionary, a data frame or a networkx graph. Or a problem that
            is written for aima-python or for Berkeley's projects.
        heuristic: A name such as "misplaced", a dictionary of estimates, or a function of a state. A board is a tuple
            of ints with 0 for the blank, a cell of a maze is (row, column), and a node of a graph is itself.
        options: Those of `tiletrace solve`, such as goal, start, algorithm, tie_break, move_order and course.

    Raises:
        Error: If the input is bad, or the search meets a safety limit. It is no error that there is no solution.
    """
    request = Request([problem], options)
    return Run(request, *request.begin("solve", input=request.inputs[0], heuristic=request.heuristic(heuristic)))


def audit(
    heuristic: Heuristic | None = None, problem: object = None, *, against: Heuristic | None = None, **options: Any
) -> Audit:
    """Test on every state whether a heuristic is admissible and consistent.

    Args:
        heuristic: As for `search`. Without one, the problem's usual heuristic is tested.
        problem: As for `search`. Without one, it is the 8-puzzle, or the puzzle that `goal` and `size` give.
        against: Another heuristic, to see whether either dominates.
        options: Those of `tiletrace audit`.

    Raises:
        Error: If the input is bad, or the problem has too many states.
    """
    if inspect.isroutine(problem):
        raise Error("audit takes the heuristic first and the problem second")
    request = Request([] if problem is None else [problem], options)
    names = {"heuristic": request.heuristic(heuristic), "against": request.heuristic(against)}
    return Audit(request, *request.begin("audit", input=next(iter(request.inputs), None), **names))


def check(problem: object, answer: object, *, heuristic: Heuristic | None = None, **options: Any) -> Verdict:
    """Mark an order of expansion, or with `expect="path"` a solution.

    Any tied node is accepted, unless `tie_break` or the `course` names a rule.

    Args:
        problem: As for `search`.
        answer: A list of states with the start first, or a text or a file that has them. A path may also list moves.
        heuristic: As for `search`.
        options: Those of `tiletrace check`. Give the same as for the search that was asked for.

    Raises:
        Error: If the input is bad, or the answer cannot be read. It is no error that the answer is wrong.
    """
    request = Request([problem], options)
    names = {"heuristic": request.heuristic(heuristic), "answer": request.answer(answer)}
    result, notes = request.begin("check", input=request.inputs[0], **names)
    # A text may have titles and remarks among its states, but a list may not.
    if result.get("passed_over") and not isinstance(answer, (str, os.PathLike)):
        raise Error(f"the answer has an item that is no state or move of this problem: {result['passed_over'][0]}")
    return Verdict(request, result, notes)


def compare(
    problems: object = None,
    runs: Iterable[Heuristic | tuple[object, ...]] | Heuristic | None = None,
    *,
    heuristic: Heuristic | None = None,
    **options: Any,
) -> Comparison:
    """Run several searches on each problem, and set their counts side by side.

    Args:
        problems: A list of problems, each as for `search`. Without one, they are easy, medium, hard and worst.
            A single problem needs no list round it, unless it is itself a list of lists.
        runs: A list of searches. Each is a text such as "bfs" or "astar:manhattan", a function for A* to use, or
            a tuple such as ("greedy", function) or ("astar", function, weight).
        heuristic: The heuristic of each run that names none.
        options: Those of `tiletrace compare`.

    Raises:
        Error: If the input is bad.
    """
    request = Request(_each_problem(problems), options)
    if runs is not None:
        is_one = isinstance(runs, str) or callable(runs) or hasattr(runs, "keys") or not isinstance(runs, Iterable)
        each: Any = [runs] if is_one else runs
        request.options["runs"] = [_run_text(request, run) for run in each]
    return Comparison(request, *request.begin("compare", inputs=request.inputs, heuristic=request.heuristic(heuristic)))


def _each_problem(problems: object) -> list[object]:
    if isinstance(problems, Iterator):
        return list(problems)
    if isinstance(problems, (list, tuple)) and not any(isinstance(item, numbers.Number) for item in problems):
        return list(problems)
    return [] if problems is None else [problems]


def _run_text(request: Request, run: Any) -> str:
    if isinstance(run, str):
        return run
    parts = run if isinstance(run, (tuple, list)) else ("astar", run)
    return ":".join(str(part if isinstance(part, numbers.Number) else request.heuristic(part)) for part in parts)
