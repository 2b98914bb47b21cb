"""Exact reading, traces and codes."""

import json
import pickle

import pytest

import hanoi
from hanoi import Move, Puzzle, TracedStep


def test_a_template_reads_exactly():
    form = {"template": "{from}>{to}", "header": "{count}"}
    assert Puzzle(1).check("1\nA>C", **form).status == "optimal"
    [verdict] = hanoi.grade([{"discs": 1, "answer": "1\nA -> C"}], **form)
    assert verdict.first_illegal.code == "misfit"
    assert hanoi.grade([{"discs": 1, "answer": "1\nA -> C"}])[0].status == "optimal"


def test_bad_options_raise():
    with pytest.raises(ValueError, match=r"▸.too"):
        Puzzle(1).check("", template="{from} {too}")
    with pytest.raises(ValueError, match="columns"):
        Puzzle(1).check("", strict=True, columns="from,to")


def test_a_trace_indexes_the_string():
    text = "<think>😀 A→C, A→C</think>\r\nA→B, A→B"
    verdict = Puzzle(2).check(text, trace=True)
    assert verdict.steps[0] == TracedStep(Move(1, 0, 1), 2, 27, 30, True, 2)
    assert [text[step.start : step.end] for step in verdict.steps] == ["A→B", "A→B"]
    found = [(text[it.start : it.end], it.in_thinking, it.chosen) for it in verdict.attempts]
    assert found == [("A→C, A→C", True, False), ("A→B, A→B", False, True)]
    assert pickle.loads(pickle.dumps(verdict)) == verdict
    assert json.loads(json.dumps(verdict.to_dict()))["steps"][1]["legal"] is False
    assert Puzzle(2).check(text).steps is None


def test_the_way_out_is_in_pythons_terms():
    verdict = Puzzle(1).check("1 2")
    assert verdict.codes == ["peg-numbers-open"]
    assert "pegs=[0, 1, 2]" in verdict.notes[0]
    [verdict] = hanoi.grade([{"discs": 1, "cost": 0.02, "answer": "AC"}])
    assert 'field={"cost": None}' in verdict.notes[0]


def test_a_reward_takes_the_keywords_of_check():
    for keywords in {"strict": True}, {"answer_tags": True}, {"template": "{from}>{to}"}:
        assert hanoi.reward(["A to C"], discs=1, **keywords) == [0]
        columns = {name: [value] for name, value in keywords.items()}
        assert hanoi.reward(["A to C"], discs=1, **columns) == [1]
    assert hanoi.reward(["AB BC", "AB"], discs=1, score="solved") == [1, 0]
    with pytest.raises(ValueError, match="score must be"):
        hanoi.reward(["A to C"], discs=1, score="harsh")


def test_any_size():
    three = "AC AB CB AC BA BC AC"
    verdict = Puzzle(4).check(three, any_size=True)
    assert (verdict.status, verdict.other_size, verdict.to_dict()["other_size"]) == (
        "optimal",
        3,
        3,
    )
    assert hanoi.grade([{"discs": 4, "optimum": 15, "answer": three}], any_size=True) == [verdict]
    assert not Puzzle(4).check(three).solved
