"""What `search` returns."""

from __future__ import annotations

import json
from pathlib import PurePath
from typing import Any

from . import _notebook
from ._errors import Error
from ._outputs import File, Handout, Table, TextOutput, Tree, read_number
from ._request import Request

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


class Run(TextOutput):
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

    @property
    def path(self) -> list[Any] | None:
        """The states of the solution, from the start to the goal, or None if none was found."""
        states = json.loads(self._request.text("path"))
        return None if states is None else [self._request.state(state) for state in states]

    @property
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
                "g": read_number(g),
                "h": read_number(h),
                "f": read_number(f),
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
