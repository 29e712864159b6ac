"""Turns a call's arguments into the engine's options, and the engine's states back into values."""

from __future__ import annotations

import functools
import json
import numbers
import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, Union

from . import _engine
from ._as_text import Writer
from ._errors import Error, warn
from ._names import plain, unused
from ._own_problem import OwnProblem, is_aima_method, method_of_state, own_problem


class _Lookup(Protocol):
    def keys(self) -> Iterable[Any]: ...
    def __getitem__(self, state: Any, /) -> Any: ...


Heuristic = Union[str, Callable[..., Any], _Lookup]

# The job that makes a result has no use for these, but those that show it do.
_FOR_LATER = ("name_moves", "bw", "bare", "paper", "templates", "max_events")
# The kinds of problem whose states are tuples of numbers.
_IN_NUMBERS = ("board", "grid")


class Request:
    """The problems, heuristics and options of one call. Every job that it runs sees the same ones."""

    def __init__(self, problems: Iterable[object], options: Mapping[str, Any]) -> None:
        for name in ("output", "format", "json"):
            if name in options:
                raise Error(f"there is no keyword '{name}'; use the result's attributes, or its save method")
        self._session = _engine.Session()
        self._writer = Writer()
        self._own: dict[str, OwnProblem] = {}
        self._functions: dict[str, object] = {}
        self._files: set[str] = set()
        problems = list(problems)
        self.options = written({name: it for name, it in options.items() if name not in ("start", "goal")})
        self.inputs = [self._input(problem, is_alone=len(problems) == 1) for problem in problems]
        self.options.update({end: self._end(end, options[end]) for end in ("start", "goal") if end in options})

    def begin(self, job: str, **options: object) -> tuple[Any, list[str]]:
        """Run the job that makes the result, with these options too. Return its JSON and its notes."""
        self.options.update(options)
        for_later = {name: it for name, it in self.options.items() if name in _FOR_LATER}
        if for_later:
            _engine.validate(job, json.dumps(for_later))
        at_once = {name: it for name, it in self.options.items() if name not in _FOR_LATER}
        printed, notes = self._run(job, {**at_once, "format": "json"}, for_later)
        self._session.stop_remembering_files()
        return json.loads(printed), notes

    def text(self, job: str, **options: object) -> str:
        """Run another job, with these options over those of the call, and return what it prints."""
        return self.text_and_notes(job, **options)[0]

    def text_and_notes(self, job: str, **options: object) -> tuple[str, list[str]]:
        """Do as `text` does, and return the job's notes too."""
        printed, notes = self._run(job, written(options), self.options)
        return printed.decode(errors="replace"), notes

    def _run(self, job: str, options: object, offered: object) -> tuple[bytes, list[str]]:
        printed, notes = self._session.run(job, json.dumps(options), json.dumps(offered))
        for note, is_warning in notes:
            if is_warning:
                warn(note)
        return printed, [note for note, _ in notes]

    def heuristic(self, heuristic: Heuristic | None) -> str | None:
        """Give a function or a dictionary to the engine, and return the name that stands for it."""
        if heuristic is None or isinstance(heuristic, str):
            return heuristic
        name = next((name for name, known in self._functions.items() if known is heuristic), None)
        if name is None:
            function, title = _function_and_title(heuristic)
            name = unused(title, self._functions, "_")
            self._functions[name] = heuristic
            of_state = method_of_state(function) if is_aima_method(function) else function
            adapted = {label: (own.adapt(function), own.states.by_name) for label, own in self._own.items()}
            self._session.add_function(name, of_state, _of_name(of_state, self._writer.values, adapted))
        return f"{name}()"

    def answer(self, answer: object) -> str:
        """Give an answer to the engine, and return the name of its file."""
        own = self._first_own
        if isinstance(answer, (str, os.PathLike)):
            if own is not None:
                raise Error("for a problem of your own, give the answer as a list of its states or its actions")
            if os.path.isdir(answer):
                raise Error(f"{os.fspath(answer)} is a folder; to mark a class, use the command `tiletrace check`")
            is_file = isinstance(answer, os.PathLike) or os.path.isfile(answer)
            return os.fsdecode(answer) if is_file else self._file("the answer", str(answer))
        if not isinstance(answer, Iterable) or isinstance(answer, (set, frozenset)):
            raise Error(f"the answer must be a list in order, a text or a file, not {_kind_of(answer)}")
        items = list(answer) or self._start_if_goal()
        if own is not None:
            return self._file("the answer", own.answer_text(items, self.options.get("expect") == "path"))
        write = self._writer.literal if self._noun in _IN_NUMBERS else self._writer.node
        return self._file("the answer", "".join((it if isinstance(it, str) else write(it)) + "\n" for it in items))

    def _start_if_goal(self) -> list[Any]:
        """Give the engine's way to write an empty answer, where that is the right one."""
        options = {"input": self.inputs[0], "algorithm": "ucs", "max_expansions": 1}
        of_problem = {
            name: it for name, it in self.options.items() if name in ("start", "goal", "size", "kind", "course")
        }
        path = json.loads(self._run("path", options, of_problem)[0]) or []
        return [self.state(path[0])] if len(path) == 1 else []

    def state(self, spelling: str) -> Any:
        """Turn a state as a log spells it into the value that a heuristic is given."""
        if self._noun in _IN_NUMBERS:
            return _engine.numbers_in(spelling)
        own = self._first_own
        return (own.states.by_name if own else self._writer.values).get(spelling, spelling)

    def action(self, name: str) -> Any:
        """Turn an action's name into the user's own value, where there is one."""
        own = self._first_own
        return (own.actions.by_name if own else self._writer.values).get(name, name)

    @property
    def _first_own(self) -> OwnProblem | None:
        return self._own.get(self.inputs[0]) if self.inputs else None

    @functools.cached_property
    def _noun(self) -> str:
        return self._noun_of(self.inputs[0]) if self.inputs else "board"

    def _noun_of(self, problem: str) -> str:
        return str(json.loads(self._session.run("kind", json.dumps({"input": problem}), json.dumps(self.options))[0]))

    def _input(self, problem: object, *, is_alone: bool) -> str:
        if isinstance(problem, (str, os.PathLike)):
            return _checked_text(os.fsdecode(problem))
        own = own_problem(problem)
        if own is not None:
            name = unused(type(problem).__name__, {"graph", *self._own})
            self._own[name] = own
            self._session.add_problem(name, own)
            return name
        text = self._writer.problem(problem)
        if text is None:
            raise Error(
                f"{_kind_of(problem)} is not a problem; give a text, a file, a list of lists, an array, a dictionary, "
                "a networkx graph, or a problem that is written for aima-python or for Berkeley's projects"
            )
        # A board is called by its tiles, but graphs and mazes need names to tell them apart.
        noun = "board" if is_alone else self._noun_of(_checked_text(text))
        return _checked_text(text) if noun == "board" else self._file(unused(noun, self._files), text)

    def _file(self, name: str, text: str) -> str:
        self._files.add(name)
        self._session.add_file(name, _checked_text(text))
        return name

    def _end(self, name: str, value: Any) -> object:
        """Write a start or a goal, which may be a board, a cell, a node, or a list of cells or of nodes."""
        if self._writer.has_named(value):
            return self._writer.node(value)
        value = plain(value)
        if value is None or isinstance(value, (str, os.PathLike)):
            return _scalar(name, value)
        noun = self._noun
        if noun == "board":
            return self._writer.problem(value) or self._writer.literal(value)
        if isinstance(value, (set, frozenset)):
            value = sorted(value, key=self._writer.node)
        if noun == "grid" and isinstance(value, (list, tuple)) and all(isinstance(it, numbers.Real) for it in value):
            return ",".join(map(self._writer.literal, value))
        is_several = isinstance(value, list) or (isinstance(value, tuple) and value not in self._writer.values.values())
        return [self._end(name, item) for item in value] if is_several else self._writer.node(value)


def written(options: Mapping[str, object]) -> dict[str, object]:
    """Turn keywords into values that JSON can hold. One that is None counts as not given."""
    values = {name: plain(value) for name, value in options.items() if value is not None}
    return {name: _scalars(name, value) for name, value in values.items()}


def _scalars(name: str, value: object) -> object:
    if not isinstance(value, (list, tuple)):
        return _scalar(name, value)
    items = [_scalar(name, item) for item in value]
    return ",".join(map(str, items)) if name in ("size", "label") else items


def _scalar(name: str, value: object) -> object:
    value = plain(value)
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, (str, os.PathLike)):
        return _checked_text(os.fsdecode(value))
    if isinstance(value, numbers.Number):
        return Writer().literal(value)
    if callable(value):
        raise Error(f"a function is given as heuristic=, and not as {name}=")
    raise Error(f"{name} takes a text, a number, True or False, not {_kind_of(value)}")


def _checked_text(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Error(f"{text[:60]!a} is not Unicode text") from None
    return text


def _kind_of(value: object) -> str:
    return "None" if value is None else f"a value of type {type(value).__name__}"


def _function_and_title(heuristic: Any) -> tuple[Callable[..., Any], str]:
    if callable(heuristic):
        named = heuristic.func if isinstance(heuristic, functools.partial) else heuristic
        return heuristic, re.sub(r"\W+", "", str(getattr(named, "__name__", type(named).__name__))) or "function"
    if hasattr(heuristic, "keys") and hasattr(heuristic, "__getitem__"):
        return functools.partial(_look_up, heuristic), "table"
    raise Error(f"a heuristic is a function, a dictionary or a name such as 'manhattan', not {_kind_of(heuristic)}")


def _look_up(estimates: Any, state: object) -> object:
    try:
        return estimates[state]
    except KeyError:
        raise Error(f"the dictionary of estimates has none for {state!r}") from None


def _of_name(
    function: Callable[[Any], object],
    nodes: Mapping[str, Any],
    own: Mapping[str, tuple[Callable[[Any], object], Mapping[str, Any]]],
) -> Callable[[str, str], object]:
    """Make the function that the engine calls with a problem's label and a state's name."""

    def of_name(problem: str, name: str) -> object:
        of_state, states = own.get(problem, (function, nodes))
        return of_state(states.get(name, name))

    return of_name
