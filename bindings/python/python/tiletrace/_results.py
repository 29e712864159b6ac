"""What `audit`, `check` and `compare` return."""

from __future__ import annotations

import math
from typing import Any

from . import _notebook
from ._outputs import TextOutput, read_cell, read_number
from ._request import Request


class Audit(TextOutput):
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
        readers.update(h=read_number, distance=read_number)
        return {name: readers.get(name, self._values)(value) for name, value in example.items()}

    def rows(self) -> list[dict[str, Any]]:
        """Give each state with its h and its true distance, nearest first, as `pandas.DataFrame` takes them."""
        return [
            {
                name: self._request.state(_unguarded(it)) if name == "state" else read_cell(it)
                for name, it in row.items()
            }
            for row in self._csv_rows()
        ]

    def __repr__(self) -> str:
        return f"<tiletrace.Audit: admissible={self.admissible}, consistent={self.consistent}>"

    def _repr_html_(self) -> str:
        return _notebook.document(self._text(format="html"), "An audit", self.notes)


class Verdict(TextOutput):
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


class Comparison(TextOutput):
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


def _unguarded(cell: str) -> str:
    """Take off the apostrophe that keeps a spreadsheet from reading a cell as a formula."""
    return cell[1:] if cell[:2] in ("'=", "'+", "'-", "'@") else cell
