"""Pickles and seeds of the first release still give what they gave."""

import dataclasses
import pickle
from pathlib import Path

import pytest

import hanoi
from hanoi import Layers, Move, Node, Puzzle, Wasted

STORED = Path(__file__).parents[2] / "testdata/stored"
VERDICT_ON_BAD = {
    "id": None,
    "status": "illegal",
    "solved": False,
    "score": 0.0,
    "legal_moves": 1,
    "cost": 1,
    "first_illegal": {"move": 2, "line": 2, "text": "Move disc 2 from A to C"},
    "first_wasted": 1,
    "wasted": {"line": 1, "played": (1, 0, 2), "better": (1, 0, 1)},
    "optimum": 3,
    "distance_left": 3,
    "position": "ca",
}
VERDICT_ON_GOOD = VERDICT_ON_BAD | {
    "status": "optimal",
    "solved": True,
    "score": 1.0,
    "legal_moves": 3,
    "cost": 3,
    "first_illegal": None,
    "first_wasted": None,
    "wasted": None,
    "distance_left": 0,
    "position": "cc",
}
SEARCH_OF_ONE_DISC = {
    "moves": [Move(1, 0, 2)],
    "path": ["a", "c"],
    "length": 1,
    "cost": 1,
    "optimal": "proven",
    "expanded": 2,
    "generated": 4,
    "peak_frontier": 2,
    "branching_factor": 1.5,
    "nodes": [
        Node(0, "a", None, None, 0, 0),
        Node(1, "b", 0, Move(1, 0, 1), 1, 1),
        Node(2, "c", 0, Move(1, 0, 2), 1, 1),
    ],
}


def assert_has(value, fields):
    """Compares these attributes or keys, and ignores any others."""
    for name, expected in fields.items():
        actual = value[name] if isinstance(value, dict) else getattr(value, name)
        if isinstance(expected, dict):
            assert_has(actual, expected)
        else:
            assert (name, actual) == (name, expected)


def test_a_seed_gives_its_task():
    [task] = hanoi.tasks(
        3, 4, None, "D", "star", "A>B=3", count=1, seed=7, distance=(5, 9), split="test"
    )
    assert_has(task, {"id": "hanoi-6961f425f38fbae2", "from": "dbc", "to": "ddd", "optimum": "8"})


@pytest.fixture(params=[2, 4], ids="protocol {}".format)
def stored(request):
    """Values that the first release pickled, by name."""
    return pickle.loads((STORED / f"protocol-{request.param}.pickle").read_bytes())


def test_stored_values_are_whole(stored):
    """A class that has gained a field must fill it in."""
    for value in stored.values():
        if dataclasses.is_dataclass(value):
            assert dataclasses.replace(value) == value
        assert repr(pickle.loads(pickle.dumps(value))) == repr(value)


def test_stored_puzzles_and_solutions(stored):
    puzzle = Puzzle(3, ["X", "Y", "Z"], "zxx", "Y", "cyclic", "X>Y=2")
    assert stored["puzzle"] == puzzle
    assert stored["colours"] == Puzzle(6, goal="colors")
    assert list(stored["solution"]) == list(puzzle.solve())
    assert list(stored["slice"]) == [(1, 2, 0), (2, 1, 2)]
    assert_has(stored["presumed"], {"optimal": "presumed", "length": 271})


def test_stored_verdicts(stored):
    reason = "disc 2 cannot rest on the smaller disc 1 on peg C"
    no_list = "the text has no list of moves"
    no_puzzle = "the number of discs must be a whole number from 0 to 10000000, not '-1'"
    assert_has(stored["optimal"], VERDICT_ON_GOOD)
    for verdict in (stored["illegal"], stored["illegal"].to_dict()):
        assert_has(verdict, VERDICT_ON_BAD | {"id": ("run", 7)})
        assert_has(verdict, {"first_illegal": {"reason": reason}})
    assert_has(stored["first_illegal"], VERDICT_ON_BAD["first_illegal"] | {"reason": reason})
    assert stored["wasted"] == Wasted(1, Move(1, 0, 2), Move(1, 0, 1))
    assert_has(stored["unfinished"], {"status": "unfinished", "score": 0.4 * 2 / 3})
    assert_has(stored["unreadable"], {"status": "unreadable", "notes": [no_list]})
    assert_has(stored["error"], {"status": "error", "optimum": None, "notes": [no_puzzle]})


def test_stored_results_and_errors(stored):
    assert (type(stored["move"]), stored["move"]) == (Move, (1, 0, 2))
    assert stored["layers"] == Layers([1, 2], 1, 2, 3)
    assert_has(stored["search"], SEARCH_OF_ONE_DISC)
    assert stored["node"] == SEARCH_OF_ONE_DISC["nodes"][2]
    for kind in (hanoi.UnreachableError, hanoi.LimitError, hanoi.PresumedWarning):
        assert (type(stored[kind.__name__]), stored[kind.__name__].args) == (kind, ("the cause",))
