"""Problems that are written for aima-python or for Berkeley's projects, as the engine asks about them."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from ._errors import Error
from ._names import Names, name_of

_AIMA = ("initial", "actions", "result")
_BERKELEY = ("getStartState", "isGoalState", "getSuccessors")


class Node:
    """What aima-python gives to a heuristic. It has only the state, since h may depend on nothing else."""

    def __init__(self, state: Any) -> None:
        self.state = state


def own_problem(problem: object) -> OwnProblem | None:
    """Adapt the problem, or return None if it is written for neither course."""
    for needed, adapter in (_BERKELEY, _BerkeleyProblem), (_AIMA, _AimaProblem):
        missing = [name for name in needed if not hasattr(problem, name)]
        if len(missing) > 1:
            continue
        if isinstance(problem, type):
            raise Error(f"{problem.__name__} is a class; give a problem that is made from it, {problem.__name__}(...)")
        if missing:
            raise Error(f"the problem {type(problem).__name__} has no {missing[0]}")
        return adapter(problem)
    return None


class OwnProblem:
    """A user's problem, with its states and actions numbered. The start is state 0."""

    def __init__(
        self,
        start: object,
        is_goal: Callable[[Any], object],
        h: Callable[[Any], object] | None,
    ) -> None:
        self.states, self.actions = Names(), Names()
        self.state_name, self.action_name = self.states.name, self.actions.name
        self.has_h = h is not None
        self._is_goal, self._h = is_goal, h
        self._number_state(start)

    def successors(self, state: Any) -> list[tuple[Any, Any, Any]]:
        """Give the next state, the action and the cost of each move."""
        raise NotImplementedError

    def adapt(self, heuristic: Callable[..., object]) -> Callable[[Any], object]:
        """Make a function of a state alone, from a heuristic that may follow the course's convention."""
        raise NotImplementedError

    def is_goal(self, state: int) -> object:
        """Ask the user's goal test."""
        return self._is_goal(self.states.values[state])

    def h(self, state: int) -> object:
        """Ask the problem's own heuristic."""
        return self._h(self.states.values[state]) if self._h else 0

    def moves(self, state: int) -> list[tuple[int, int, object]]:
        """List the action, the next state and the cost of each move."""
        found = self.successors(self.states.values[state])
        return [(self._number_action(action), self._number_state(after), cost) for after, action, cost in found]

    def answer_text(self, items: Sequence[Any], is_path: bool) -> str:
        """Write a list of states, or a path's list of actions, with the engine's words for their numbers."""
        if is_path and self._are_actions(items):
            return "".join(f"move{self._number_action(action)}\n" for action in items)
        if is_path and not items:
            return "state0\n"
        return "".join(f"state{self._number_state(state)}\n" for state in items)

    def _are_actions(self, items: Sequence[Any]) -> bool:
        if not items:
            return False
        start = self.states.values[0]
        moves = self.successors(start)
        begins_with_action = any(items[0] == action for _, action, _ in moves)
        begins_with_state = items[0] == start or any(items[0] == after for after, _, _ in moves)
        if begins_with_action and begins_with_state:
            # An action may look like a state, as where both are numbers.
            return self._are_legal_actions(items)
        return begins_with_action or not (begins_with_state or items[-1] == start)

    def _are_legal_actions(self, items: Sequence[Any]) -> bool:
        state = self.states.values[0]
        for item in items:
            reached = [after for after, action, _ in self.successors(state) if action == item]
            if not reached:
                return False
            state = reached[0]
        return bool(self._is_goal(state))

    def _number_state(self, state: object) -> int:
        try:
            return self.states.number(state)
        except TypeError as error:
            if "unhashable" not in str(error):
                raise
            raise Error(f"the state {name_of(state)} cannot be hashed ({error}); make it of tuples") from None

    def _number_action(self, action: object) -> int:
        try:
            return self.actions.number(action)
        except TypeError:
            return self.actions.number(action, key=("unhashable", repr(action)))


class _AimaProblem(OwnProblem):
    def __init__(self, problem: Any) -> None:
        self._problem = problem
        goal_test = _most_specific(problem, "goal_test", "is_goal")
        if goal_test is None:
            raise Error(f"the problem {type(problem).__name__} has neither goal_test nor is_goal")
        self._cost_method = _most_specific(problem, "path_cost", "action_cost")
        h = getattr(problem, "h", None)
        super().__init__(problem.initial, getattr(problem, goal_test), method_of_state(h) if callable(h) else None)

    def successors(self, state: Any) -> list[tuple[Any, Any, Any]]:
        return [self._move(state, action) for action in _listed(self._problem.actions(state), "actions", state)]

    def _move(self, state: Any, action: Any) -> tuple[Any, Any, Any]:
        after = self._problem.result(state, action)
        if self._cost_method == "path_cost":
            return after, action, self._problem.path_cost(0, state, action, after)
        return after, action, self._problem.action_cost(state, action, after) if self._cost_method else 1

    def adapt(self, heuristic: Callable[..., object]) -> Callable[[Any], object]:
        return method_of_state(heuristic) if is_aima_method(heuristic) else _trying_state_then_node(heuristic)


class _BerkeleyProblem(OwnProblem):
    def __init__(self, problem: Any) -> None:
        self._problem = problem
        super().__init__(problem.getStartState(), problem.isGoalState, None)

    def successors(self, state: Any) -> list[tuple[Any, Any, Any]]:
        moves = list(_listed(self._problem.getSuccessors(state), "getSuccessors", state))
        for move in moves:
            if not isinstance(move, (tuple, list)) or len(move) != 3:
                raise Error(f"getSuccessors gave {move!r} for {name_of(state)}, which is not (state, action, cost)")
        return moves

    def adapt(self, heuristic: Callable[..., object]) -> Callable[[Any], object]:
        others = _positional_parameters(heuristic)[1:2]
        wants_problem = any(it.name == "problem" or it.default is it.empty for it in others)
        return (lambda state: heuristic(state, self._problem)) if wants_problem else heuristic


def is_aima_method(function: object) -> bool:
    """Tell whether a function is a method of an aima-python problem, as `problem.h` is."""
    return inspect.ismethod(function) and all(hasattr(function.__self__, name) for name in _AIMA)


def method_of_state(method: Callable[..., object]) -> Callable[[Any], object]:
    """Adapt a heuristic that is a method of an aima-python problem. It takes a node unless it says otherwise."""
    first = [parameter.name for parameter in _positional_parameters(method)[:1]]
    if first in (["node"], ["n"]):
        return lambda state: method(Node(state))
    return _trying_state_then_node(method)


def _trying_state_then_node(heuristic: Callable[..., object]) -> Callable[[Any], object]:
    """Give a heuristic states, until it shows that it wants nodes by asking one for its `state`."""
    wants_node = False

    def of_state(state: Any) -> object:
        nonlocal wants_node
        if not wants_node:
            try:
                return heuristic(state)
            except AttributeError as error:
                if not str(error).endswith("'state'"):
                    raise
                wants_node = True
        return heuristic(Node(state))

    return of_state


def _positional_parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [it for it in parameters if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)]


def _most_specific(problem: object, *methods: str) -> str | None:
    """Choose between the methods of two editions, of which a base class may define the one that is not meant."""
    owners = [problem, *type(problem).__mro__]
    defined = (name for owner in owners for name in methods if name in getattr(owner, "__dict__", ()))
    return next(defined, None) or next((name for name in methods if hasattr(problem, name)), None)


def _listed(found: Any, method: str, state: object) -> Any:
    if found is None:
        raise Error(f"{method} returned None for {name_of(state)}; where there is no move, return an empty list")
    return found
