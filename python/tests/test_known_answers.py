"""The known answers that the Rust tests use too."""

import csv
import json
from pathlib import Path

import pytest

import hanoi

TESTDATA = Path(__file__).parents[2] / "testdata"


def lines(name):
    return (TESTDATA / name).read_text(encoding="utf-8").splitlines()


ROWS = [
    row
    for table in ("by-formula.tsv", "by-search.tsv")
    for row in csv.DictReader(lines(table), delimiter="\t")
]
MOVE_LISTS = [json.loads(line) for line in lines("move-lists.jsonl")]


@pytest.mark.filterwarnings("ignore::hanoi.PresumedWarning")
@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['source']}-{row['discs']}")
def test_published_optimum(row):
    puzzle = hanoi.Puzzle(
        int(row["discs"]), int(row["pegs"]), row["from"], row["to"], row["rule"], row["cost"]
    )
    assert puzzle.count() == int(row["answer"])
    solution = puzzle.solve()
    assert solution.position_after(solution.length) == puzzle.goal
    if solution.length < 1000:
        verdict = puzzle.check(solution)
        assert (verdict.solved, verdict.cost) == (True, int(row["answer"]))


@pytest.mark.parametrize("case", MOVE_LISTS, ids=lambda case: case["name"])
def test_move_list(case):
    discs, *flags = case["args"]
    record = {flag[2:]: value for flag, value in zip(flags[::2], flags[1::2], strict=True)}
    verdict = hanoi.Puzzle.from_record({"discs": discs, **record}).check(case["text"])
    for field, wanted in case["want"].items():
        found = getattr(verdict, field)
        assert (found.move if field == "first_illegal" else found) == wanted


def test_layers_of_fifteen_discs():
    layers = hanoi.Puzzle(15, pegs=4).layers()
    assert layers.layers == [int(line) for line in lines("layers-4-pegs-15-discs.txt")]
    assert (layers.radius, layers.positions) == (130, 4**15)


def test_number_of_solutions():
    assert hanoi.Puzzle(11, pegs=4).count_solutions() == 74_056_628
