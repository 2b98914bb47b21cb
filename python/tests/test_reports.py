"""Ranges of tasks, kept fields and reports."""

import json
import pickle
import subprocess
import sys

import pandas as pd
import pytest

import hanoi


def command(*arguments):
    run = subprocess.run([sys.executable, "-m", "hanoi", *map(str, arguments)], capture_output=True)
    assert run.returncode == 0, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_range_is_the_commands():
    wanted = command("tasks", "3..5", "--chat", "--with-solution", "--to", "any")
    for discs in "3..5", (3, 5), range(3, 6):
        assert hanoi.tasks(discs, goal="any", chat=True, with_solution=True) == wanted
    assert hanoi.Puzzle.from_record(wanted[0]).goal == "any"


@pytest.fixture
def records():
    tasks = hanoi.tasks("3..4", count=8, with_solution=True)
    slip = "Move disc 9 from peg A to peg B\n</answer>"
    return [
        {**it, "model": name, "answer": it["solution"].replace("</answer>", end)}
        for name, end in [("good", "</answer>"), ("bad", slip)]
        for it in tasks
    ]


def test_a_report_is_the_commands_and_agrees_with_pandas(records, tmp_path):
    pd.DataFrame(records).to_csv(tmp_path / "log.csv")
    command(
        "grade", tmp_path / "log.csv", "--group-by=model,discs", "--report", tmp_path / "r.json"
    )
    verdicts = hanoi.grade(records, keep="model,discs")
    rows = hanoi.report(verdicts, ["model", "discs"])
    assert rows == json.loads((tmp_path / "r.json").read_text())
    assert rows == hanoi.report(pd.DataFrame(records), "model,discs")
    bad = [it.first_illegal.move for it in verdicts if it.kept == {"model": "bad", "discs": 3}]
    quartiles = [rows[0][f"first_illegal_{name}"] for name in ("q1", "median", "q3")]
    assert quartiles == list(pd.Series(bad).quantile([0.25, 0.5, 0.75]))
    assert ">good<" in rows.svg()


def test_kept_fields_travel_with_their_verdict(records):
    verdict = pickle.loads(pickle.dumps(hanoi.grade(records, keep=["model", "optimum"])[0]))
    fields = verdict.to_dict()
    assert (fields["model"], fields["record_optimum"]) == ("good", str(fields["optimum"]))
    for keywords in {"keep": ["modle"]}, {"field": {"discs": "modle"}}:
        with pytest.raises(ValueError, match=r"no record has the field 'modle'.*model"):
            hanoi.grade(records, **keywords)


def test_whole_conversations():
    chat = [{"role": "assistant", "content": move} for move in ("AB", "AB", "AC", "BC")]
    assert hanoi.Puzzle(2).check(chat, turns="all").first_illegal.line == 2
    assert hanoi.reward([chat], discs=2, turns="all", on_illegal="retry") == [0.8]
    verdict = hanoi.Puzzle(2).check(chat, turns="all", on_illegal="retry-turn")
    assert (verdict.status, verdict.to_dict()["refused_moves"]) == ("solved", 1)


def test_a_prompt_is_the_commands(tmp_path):
    wording = "{discs} discs on {peg_names}.\n{start}\n{goal}\n{rules}\n{answer_form}\n"
    (tmp_path / "p").write_text(wording, encoding="utf-16")
    tasks = hanoi.tasks(3, prompt=wording)
    assert tasks == command("tasks", 3, "--prompt", tmp_path / "p")
    assert tasks[0]["prompt"].startswith("3 discs on A, B, C.\nPeg A ")
    with pytest.raises(ValueError, match=r"no field \{colour\}"):
        hanoi.tasks(3, prompt="{colour}")
