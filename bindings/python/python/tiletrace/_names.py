"""Gives Python values the names that they go by in logs, pictures and messages."""

from __future__ import annotations

import enum
from collections.abc import Container, Hashable, Mapping
from typing import Any

LONGEST_NAME = 100
_DEEPEST = 6


def plain(value: Any) -> Any:
    """Turn a numpy array into lists, and a numpy number into Python's. Anything else stays as it is."""
    return value.tolist() if hasattr(value, "tolist") and hasattr(value, "dtype") else value


def name_of(value: object) -> str:
    """Describe a value on one line, in the same way in every run of the program."""
    text = _describe(value, _DEEPEST)
    if not text.isprintable():
        # A picture of a board has its rows parted by slashes, and loses the rules between them.
        rows = [" ".join(line.split()) for line in text.splitlines() if line.strip("-+=| \t")]
        text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in "/".join(rows))
    text = text.strip() or "''"
    return text if len(text) <= LONGEST_NAME else text[: LONGEST_NAME - 1] + "…"


def _describe(value: Any, depth: int) -> str:
    if type(value) in (str, int):
        return str(value)
    if isinstance(value, enum.Enum):
        return str(value.name)
    if depth == 0:
        return "…"
    value, depth = plain(value), depth - 1
    if _defines(value, "__str__"):
        return str(value)
    if isinstance(value, (tuple, list)):
        return "(" + ", ".join([_describe(item, depth) for item in value]) + ")"
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(sorted(_describe(item, depth) for item in value)) + "}"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_describe(key, depth)}: {_describe(it, depth)}" for key, it in value.items()) + "}"
    if _defines(value, "__repr__"):
        return repr(value)
    fields = getattr(value, "__dict__", None) or {
        it: getattr(value, it, None) for it in getattr(value, "__slots__", ())
    }
    return type(value).__name__ + _describe(list(fields.values()), depth)


def _defines(value: object, method: str) -> bool:
    return getattr(type(value), method) is not getattr(object, method)


def unused(name: str, taken: Container[str], joiner: str = " ") -> str:
    """Add a number to the name if it is taken."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}{joiner}{number}"
    return candidate


class Names:
    """Numbers values as they are met, from 0, and gives each a name that no other has."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.by_name: dict[str, Any] = {}
        self._numbers: dict[Hashable, int] = {}
        self._names: dict[int, str] = {}

    def number(self, value: Any, key: Hashable | None = None) -> int:
        """Find or give the value's number. `key` stands for a value that cannot be hashed."""
        number = self._numbers.setdefault(value if key is None else key, len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number

    def name(self, number: int) -> str:
        """Name a value by its number."""
        if number not in self._names:
            name = name_of(self.values[number])
            if name in self.by_name:
                name = unused(f"{name} #{number}", self.by_name)
            self._names[number], self.by_name[name] = name, self.values[number]
        return self._names[number]
