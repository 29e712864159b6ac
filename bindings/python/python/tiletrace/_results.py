"""What the package's functions return."""

from __future__ import annotations

import csv
import functools
import io
import json
import math
import os
from pathlib import PurePath
from typing import Any, Union

from . import _engine, _notebook
from ._errors import Error
from ._request import Request, written

File = Union[str, "os.PathLike[str]"]

# The page of a larger search would add many megabytes to a notebook.
_MOST_NODES_IN_A_NOTEBOOK = 30_000

_JOBS_BY_FORMAT = {
    **dict.fromkeys(["html", "htm", "txt", "md"], "explain"),
    **dict.fromkeys(["pdf", "tex"], "handout"),
    **dict.fromkeys(["svg", "png", "dot", "gv"], "tree"),
    **dict.fromkeys(["jsonl", "posthoc"], "trace"),
    "csv": "table",
    "json": "solve",
}


class _Output:
    """What one of the command's jobs makes, in any of its formats."""

    _job: str

    def __init__(self, request: Request, options: dict[str, Any]) -> None:
        self._request, self._options = request, options
        if options:
            _engine.validate(self._job, json.dumps(written(options)))

    def save(self, path: File, **options: Any) -> None:
        """Write it to a file, whose extension picks the format. The keywords are the command's, such as `bw=True`."""
        self._text(**options, output=path)

    def _text(self, **options: Any) -> str:
        return self._request.text(self._job, **{**self._options, **options})

    def _csv_rows(self, **options: Any) -> list[dict[str, Any]]:
        return list(csv.DictReader(io.StringIO(self._text(**options, format="csv"))))

    def __repr__(self) -> str:
        return f"<tiletrace.{type(self).__name__}>"


class _TextOutput(_Output):
    """An output that `print` shows as the command would."""

    def __str__(self) -> str:
        return self._text(format="txt").rstrip()

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(str(self))


class Tree(_Output):
    """A search tree, or on a maze the search drawn on the maze. It is saved as svg, png, pdf, tex or dot."""

    _job = "tree"

    def _repr_svg_(self) -> str:
        return self._text(format="svg")


class Table(_TextOutput):
    """The open and closed lists, a row for each step. It is saved as txt, md, csv, html, tex or pdf."""

    _job = "table"

    def rows(self) -> list[dict[str, Any]]:
        """Give a dictionary for each step, as `pandas.DataFrame` takes them. The lists are text."""
        rows = self._csv_rows(steps=self._options.get("steps") or "all")
        return [{name: _number(cell) if name == "step" else cell for name, cell in row.items()} for row in rows]

    def _repr_html_(self) -> str:
        return _notebook.document(self._text(format="html"), "The open and closed lists")


class Handout(_Output):
    """A lecture handout, or a worksheet. It is saved as pdf, html or tex."""

    _job = "handout"

    def _repr_html_(self) -> str:
        return _notebook.document(self._text(format="html"), "A handout")


class Run(_TextOutput):
    """One search. In a notebook it shows as the interactive walkthrough.

    Attributes:
        outcome: "solved", "unsolvable", "exhausted", "cutoff", "stuck" or "limit".
        cost: The cost of the solution, or None if none was found.
        actions: The moves of the solution, or None.
        counts: The numbers of nodes under "expanded", "taken", "generated", "opened", "duplicates" and "max_open".
        notes: What the command would have said beside its result.
    """

    _job = "solve"

    def __init__(self, request: Request, result: dict[str, Any], notes: list[str]) -> None:
        super().__init__(request, {})
        self.outcome: str = result["outcome"]
        self.cost: float | None = result.get("cost")
        actions = result.get("actions")
        self.actions: list[Any] | None = None if actions is None else [request.action(name) for name in actions]
        self.counts: dict[str, int] = {name: it for name, it in result.items() if name != "cost" and type(it) is int}
        self.notes = notes

    @functools.cached_property
    def path(self) -> list[Any] | None:
        """The states of the solution, from the start to the goal, or None if none was found."""
        states = json.loads(self._request.text("path"))
        return None if states is None else [self._request.state(state) for state in states]

    @functools.cached_property
    def order(self) -> list[Any]:
        """The states in the order that they were expanded. The goal is tested but not expanded, so it is left out."""
        return [self._request.state(row[0]) for row in json.loads(self._request.text("expansions"))]

    def rows(self) -> list[dict[str, Any]]:
        """Give the step, state, g, h, f and depth of each expansion, as `pandas.DataFrame` takes them."""
        expansions = enumerate(json.loads(self._request.text("expansions")), 1)
        return [
            {
                "step": step,
                "state": self._request.state(it),
                "g": _cost(g),
                "h": _cost(h),
                "f": _cost(f),
                "depth": depth,
            }
            for step, (it, g, h, f, depth) in expansions
        ]

    def events(self) -> list[dict[str, Any]]:
        """Give each line of the event log after its header. States are text there, as in any log."""
        return [json.loads(line) for line in self._request.text("trace").split("\n")[1:] if line]

    def tree(self, **options: Any) -> Tree:
        """Draw the search tree. The keywords are those of `tiletrace tree`, such as step, depth and label."""
        return Tree(self._request, options)

    def table(self, **options: Any) -> Table:
        """Tabulate the open and closed lists. The keywords are those of `tiletrace table`, such as steps."""
        return Table(self._request, options)

    def handout(self, **options: Any) -> Handout:
        """Make a handout. The keywords are those of `tiletrace handout`, such as worksheet and paper."""
        return Handout(self._request, options)

    def save(self, path: File, **options: Any) -> None:
        """Write a file, whose extension picks what it holds.

        The walkthrough is html, txt or md. The handout is pdf or tex. The tree is svg, png or dot. The table is csv,
        the event log is jsonl, and the result alone is json. The keywords are those of the command that makes it.
        """
        name = PurePath(path).name.lower()
        extension = "posthoc" if name.endswith(".trace.json") else name.rpartition(".")[2]
        job = _JOBS_BY_FORMAT.get(options.get("format") or extension)
        if job is None:
            raise Error(f"the name '{name}' must end in html, txt, md, pdf, tex, svg, png, dot, csv, jsonl or json")
        self._request.text(job, **options, output=path)

    def __repr__(self) -> str:
        cost = "" if self.cost is None else f", cost {self.cost}"
        return f"<tiletrace.Run: {self.outcome}{cost}, {self.counts['expanded']:,} expanded>"

    def _repr_html_(self) -> str:
        if self.counts["generated"] > _MOST_NODES_IN_A_NOTEBOOK:
            advice = 'this search is too large to step through here; .save("walkthrough.html") writes its page'
            return _notebook.text(str(self), [advice])
        return _notebook.walkthrough(*self._request.text_and_notes("explain", format="html"))


class Audit(_TextOutput):
    """What a test of a heuristic on every state found. It is saved as txt, md, html, pdf, json or csv.

    Attributes:
        admissible: Whether h never overestimates.
        consistent: Whether h is 0 at every goal, and never falls by more than a move costs.
        admissible_counterexample: The overestimated state nearest a goal, as a dictionary of its "state", its "h" and
            its true "distance". It is None if h is admissible.
        consistent_counterexample: The faulty move nearest a goal, as a dictionary of "from", "action", "cost" and "to",
            where "from" and "to" are such dictionaries too. If the only fault is a goal whose h is not 0, it has just
            "goal". It is None if h is consistent.
        states: How many states were tested.
        overestimated: How many of them are overestimated.
        inconsistent_moves: Along how many moves h falls by more than they cost.
        mean_h: The mean of h, over the states that can reach a goal.
        mean_distance: The mean of their true distances.
        against: How h compares with the other heuristic, if one was given: "dominates", "dominated", and the numbers
            of states where it is "higher" and "lower".
        notes: What the command would have said beside its result.
    """

    _job = "audit"

    def __init__(self, request: Request, result: dict[str, Any], notes: list[str]) -> None:
        super().__init__(request, {})
        self.admissible: bool = result["admissible"]
        self.consistent: bool = result["consistent"]
        self.admissible_counterexample: dict[str, Any] | None = self._values(result["admissible_counterexample"])
        self.consistent_counterexample: dict[str, Any] | None = self._values(result["consistent_counterexample"])
        self.states: int = result["states"]
        self.overestimated: int = result["overestimated"]
        self.inconsistent_moves: int = result["inconsistent_moves"]
        self.mean_h: float = math.inf if result["mean_h"] is None else result["mean_h"]
        self.mean_distance: float = result["mean_distance"]
        self.against: dict[str, Any] | None = result["against"]
        self.notes = notes

    def _values(self, example: Any) -> Any:
        if not isinstance(example, dict):
            return example
        readers: dict[str, Any] = {"state": self._request.state, "action": self._request.action}
        readers.update(h=_cost, distance=_cost)
        return {name: readers.get(name, self._values)(value) for name, value in example.items()}

    def rows(self) -> list[dict[str, Any]]:
        """Give each state with its h and its true distance, nearest first, as `pandas.DataFrame` takes them."""
        return [
            {name: self._request.state(_unguarded(it)) if name == "state" else _number(it) for name, it in row.items()}
            for row in self._csv_rows()
        ]

    def __repr__(self) -> str:
        return f"<tiletrace.Audit: admissible={self.admissible}, consistent={self.consistent}>"

    def _repr_html_(self) -> str:
        return _notebook.document(self._text(format="html"), "An audit", self.notes)


class Verdict(_TextOutput):
    """The mark for one answer. It is true if the answer is right. It is saved as txt or json.

    Attributes:
        correct: Whether the answer is right.
        step: The place of the first mistake, counted from 1, or None.
        reason: Why the answer is wrong, in a sentence, or None.
        expected: The states that could have been taken at that step.
        diagnosis: The slips that would explain the whole answer, each in a sentence.
        cost: What a path costs. It is None for an order of expansion.
        best_cost: What the cheapest path costs. It is None for an order of expansion.
        notes: What the command would have said beside its result.
    """

    _job = "check"

    def __init__(self, request: Request, result: dict[str, Any], notes: list[str]) -> None:
        super().__init__(request, {})
        self.correct: bool = result["correct"]
        self.step: int | None = result.get("step")
        self.reason: str | None = result.get("reason")
        self.expected: list[Any] = [request.state(state) for state in result.get("expected") or ()]
        self.diagnosis: list[str] = result.get("diagnosis") or []
        self.cost: float | None = result.get("cost")
        self.best_cost: float | None = result.get("best_cost")
        self.notes = notes + (result.get("remarks") or [])

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return f"<tiletrace.Verdict: {'right' if self.correct else f'wrong. {self.reason}'}>"


class Comparison(_TextOutput):
    """Several searches side by side. It is saved as txt, md, html, csv or json, and its chart as svg, png or pdf.

    Attributes:
        notes: What the command would have said beside its result.
    """

    _job = "compare"

    def __init__(self, request: Request, rows: list[dict[str, Any]], notes: list[str]) -> None:
        super().__init__(request, {})
        self._rows = rows
        self.notes = notes

    def rows(self) -> list[dict[str, Any]]:
        """Give the counts of each run on each problem, as `pandas.DataFrame` takes them."""
        return [dict(row) for row in self._rows]

    def _repr_html_(self) -> str:
        return _notebook.document(self._text(format="html"), "A comparison", self.notes)


def _cost(value: float | str | None) -> float:
    """Read a number from JSON, where null or "inf" stands for infinity."""
    number = math.inf if value is None else float(value)
    return int(number) if number.is_integer() else number


def _number(cell: str) -> float | None:
    return _cost(cell) if cell else None


def _unguarded(cell: str) -> str:
    """Take off the apostrophe that keeps a spreadsheet from reading a cell as a formula."""
    return cell[1:] if cell[:2] in ("'=", "'+", "'-", "'@") else cell
