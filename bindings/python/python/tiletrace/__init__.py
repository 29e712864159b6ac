"""Teach and learn heuristic search.

>>> import tiletrace
>>> run = tiletrace.search("281/_43/765", goal="spiral")
>>> run.outcome, run.cost
('solved', 9)

`search` solves a problem, `audit` tests a heuristic, `check` marks an answer, and `compare` races several searches.
Their keywords are the options of the `tiletrace` command, with `_` for `-`.
"""

import atexit as _atexit

from . import _engine
from ._commands import audit, check, compare, search
from ._errors import Error
from ._outputs import Handout, Table, Tree
from ._results import Audit, Comparison, Verdict
from ._run import Run

__all__ = [
    "Audit",
    "Comparison",
    "Error",
    "Handout",
    "Run",
    "Table",
    "Tree",
    "Verdict",
    "audit",
    "check",
    "compare",
    "search",
]
__version__: str = _engine.VERSION

_atexit.register(_engine.end_other_jobs)

for _name in __all__:
    # Tracebacks and help then give the names that users type.
    globals()[_name].__module__ = __name__
