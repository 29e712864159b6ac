"""What every result can do, and the views of a run."""

from __future__ import annotations

import csv
import io
import json
import math
import os
from typing import Any, Union

from . import _engine, _notebook
from ._request import Request, written

File = Union[str, "os.PathLike[str]"]


class Output:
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


class TextOutput(Output):
    """An output that `print` shows as the command would."""

    def __str__(self) -> str:
        return self._text(format="txt").rstrip()

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        printer.text(str(self))


class Tree(Output):
    """A search tree, or on a maze the search drawn on the maze. It is saved as svg, png, pdf, tex or dot."""

    _job = "tree"

    def _repr_svg_(self) -> str:
        return self._text(format="svg")


class Table(TextOutput):
    """The open and closed lists, a row for each step. It is saved as txt, md, csv, html, tex or pdf."""

    _job = "table"

    def rows(self) -> list[dict[str, Any]]:
        """Give a dictionary for each step, as `pandas.DataFrame` takes them. The lists are text."""
        rows = self._csv_rows(steps=self._options.get("steps") or "all")
        return [{name: read_cell(cell) if name == "step" else cell for name, cell in row.items()} for row in rows]

    def _repr_html_(self) -> str:
        return _notebook.document(self._text(format="html"), "The open and closed lists")


class Handout(Output):
    """A lecture handout, or a worksheet. It is saved as pdf, html or tex."""

    _job = "handout"

    def _repr_html_(self) -> str:
        return _notebook.document(self._text(format="html"), "A handout")


def read_number(value: float | str | None) -> float:
    """Read a number from JSON, where null or "inf" stands for infinity."""
    number = math.inf if value is None else float(value)
    return int(number) if number.is_integer() else number


def read_cell(cell: str) -> float | None:
    return read_number(cell) if cell else None
