"""How the package tells of a mistake."""

from __future__ import annotations

import inspect
import warnings


class Error(Exception):
    """The input was bad, or a search met a safety limit. The message is the one that the command would give."""


def warn(message: str) -> None:
    """Give a warning that points to the user's own line."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)
