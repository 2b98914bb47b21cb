"""Exact answers to the Tower of Hanoi, and a grader that reads what was really written.

>>> import hanoi
>>> puzzle = hanoi.Puzzle(3)
>>> puzzle.count()
7
>>> puzzle.check("A to C, A to B, C to B").distance_left
4
"""

from . import _native
from ._errors import LimitError, PresumedWarning, UnreachableError
from ._grading import grade
from ._native import Episode, Step, Verdict
from ._puzzle import Puzzle
from ._report import Report, report
from ._results import Illegal, Layers, Move, Node, Search, TracedAttempt, TracedStep, Wasted
from ._rewards import reward, strict_reward
from ._solution import Solution
from ._tasks import tasks

__version__: str = _native.VERSION

__all__ = [
    "Episode",
    "Illegal",
    "Layers",
    "LimitError",
    "Move",
    "Node",
    "PresumedWarning",
    "Puzzle",
    "Report",
    "Search",
    "Solution",
    "Step",
    "TracedAttempt",
    "TracedStep",
    "UnreachableError",
    "Verdict",
    "Wasted",
    "grade",
    "report",
    "reward",
    "strict_reward",
    "tasks",
]

# Pickles name a class by its module, and must not depend on how the package is laid out.
for _name in __all__:
    globals()[_name].__module__ = __name__
