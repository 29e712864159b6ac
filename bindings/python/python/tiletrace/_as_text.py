"""Writes Python values as text that the command could read. What the text means is for the engine to say."""

from __future__ import annotations

import contextlib
import graphlib
import json
import numbers
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import Error
from ._names import Names, name_of, plain

_DEEPEST = 16


class Writer:
    """Writes problems, and remembers which value each name in them stands for."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self._nodes = Names()
        self._named: set[Any] = set()

    def problem(self, problem: Any) -> str | None:
        """Write lists, an array, a dictionary, a data frame or a networkx graph. For anything else, return None."""
        if hasattr(problem, "adj") and hasattr(problem, "is_directed"):
            return self._dot(problem)
        if hasattr(problem, "to_csv") and hasattr(problem, "columns"):
            return self._data_frame(problem)
        problem = plain(problem)
        if isinstance(problem, (list, tuple, range, Mapping)):
            self._find_compound_nodes(problem, _DEEPEST)
            return self.literal(problem) + "\n"
        return None

    def node(self, node: Any) -> str:
        """Name a node of a graph that has been written."""
        if self.has_named(node):
            return self._name(node)
        return _number(node) if _is_number(node) else name_of(node)

    def has_named(self, value: Any) -> bool:
        """Tell whether a value was written under a name of its own."""
        try:
            return value in self._named
        except TypeError:
            return False

    def literal(self, value: Any, depth: int = _DEEPEST) -> str:
        """Write a value much as `repr` would."""
        if depth == 0:
            raise Error(f"the lists and dictionaries are nested more than {_DEEPEST} deep")
        value = plain(value)
        if type(value) is str:
            self.values[value] = value
            return json.dumps(value, ensure_ascii=False)
        if value is None:
            return "None"
        if isinstance(value, Mapping):
            entries = (f"{self.literal(key, depth - 1)}: {self._entry(it, depth - 1)}" for key, it in value.items())
            return "{" + ", ".join(entries) + "}"
        if _is_number(value):
            self.values.setdefault(_number(value), value)
            return _number(value)
        if isinstance(value, Iterable) and not isinstance(value, str) and not self.has_named(value):
            return self._sequence(value, depth)
        return json.dumps(self._name(value), ensure_ascii=False)

    def _entry(self, value: Any, depth: int) -> str:
        return repr(value) if isinstance(value, bool) else self.literal(value, depth)

    def _sequence(self, value: Any, depth: int) -> str:
        items = sorted(value, key=name_of) if isinstance(value, (set, frozenset)) else list(value)
        if isinstance(value, tuple):
            self.values.setdefault(name_of(value), value)
        # A row of a large maze has thousands of cells, but few different ones.
        if set(map(type, items)) <= {int, float, bool}:
            written = {item: self.literal(item) for item in set(items)}
            inside = ", ".join(map(written.__getitem__, items))
        else:
            inside = ", ".join(self.literal(item, depth - 1) for item in items)
        return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"

    def _find_compound_nodes(self, value: Any, depth: int) -> None:
        """Note each key, such as a tuple, that has neighbours, so that it is never taken for a node and a cost."""
        for key, inner in value.items() if isinstance(value, Mapping) and depth > 0 else ():
            if isinstance(key, (tuple, frozenset)) and not _is_number(plain(inner)):
                self._named.add(key)
            self._find_compound_nodes(inner, depth - 1)

    def _name(self, node: Any) -> str:
        try:
            name = self._nodes.name(self._nodes.number(node))
        except TypeError:
            raise Error(f"{name_of(node)} is no number, and cannot be a node since it cannot be hashed") from None
        self._named.add(node)
        self.values[name] = node
        return name

    def _data_frame(self, frame: Any) -> str:
        def is_unlabelled(axis: Any) -> bool:
            return list(axis) == list(range(len(axis)))

        if is_unlabelled(frame.columns):
            return self.literal(frame.to_numpy()) + "\n"
        for label in (*frame.index, *frame.to_numpy(dtype=object).flat):
            self.literal(label if isinstance(label, str) or _is_number(plain(label)) else None)
        has_row_names = frame.index.dtype.kind not in "iu" or set(frame.index) <= set(frame.columns)
        return str(frame.to_csv(index=has_row_names, lineterminator="\n"))

    def _dot(self, graph: Any) -> str:
        def node(value: Any) -> str:
            return _quoted(self._name(value))

        kind, arrow = ("digraph", "->") if graph.is_directed() else ("graph", "--")
        lines = [f"{end}={node(graph.graph[end])}" for end in ("start", "goal") if graph.graph.get(end) in graph]
        lines += [f"{node(it)} {_attributes(data, 'h', 'pos')}" for it, data in graph.nodes(data=True)]
        for one, other, data in _edges_in_order(graph):
            lines.append(f"{node(one)} {arrow} {node(other)} {_attributes(data, 'cost', 'weight', 'action')}")
        return "\n".join([f"{kind} {{", *lines, "}\n"])


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Number) and not isinstance(value, complex)


def _number(value: Any) -> str:
    """Write a number, a whole one without its point, since numpy makes a maze or a board of floats."""
    if isinstance(value, int) or float(value).is_integer():
        return str(int(value))
    return repr(float(value))


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _attributes(data: Mapping[Any, Any], *wanted: str) -> str:
    """Write those that are wanted, whatever they hold, and any other that is a number and is not a label."""
    written = []
    for key, given in data.items():
        value = plain(given)
        if key in wanted or (_is_number(value) and key not in ("label", "name")):
            written.append(f"{_quoted(str(key))}={_quoted(_number(value) if _is_number(value) else name_of(value))}")
    return "[" + ", ".join(written) + "]"


def _edges_in_order(graph: Any) -> list[tuple[Any, Any, Any]]:
    """List the edges so that each node meets its neighbours in the order of `graph[node]`, as a student's code does."""
    edges = list(graph.edges(data=True))
    if graph.is_directed():
        return edges
    by_ends: dict[frozenset[Any], list[tuple[Any, Any, Any]]] = {}
    for edge in edges:
        by_ends.setdefault(frozenset(edge[:2]), []).append(edge)
    order: graphlib.TopologicalSorter[frozenset[Any]] = graphlib.TopologicalSorter()
    for node, neighbours in graph.adj.items():
        ends = [frozenset((node, other)) for other in neighbours]
        for place, pair in enumerate(ends):
            order.add(pair, *ends[max(place - 1, 0) : place])
    with contextlib.suppress(graphlib.CycleError):
        edges = [edge for ends in order.static_order() for edge in by_ends[ends]]
    return edges
