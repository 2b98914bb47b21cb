"""Records and columns as data frames, chat interfaces and mixed data sets give them."""

import io
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import hanoi

RIGHT = "AB AC BC"
RECORDS = [
    {"id": "a", "discs": 2, "answer": RIGHT},
    {"id": "b", "from": "ba", "rule": "linear", "answer": "BC AB"},
    {"id": "c", "discs": 1, "pegs": 4, "answer": [[1, 0, 3]]},
]


def statuses(records, **options):
    return [verdict.status for verdict in hanoi.grade(records, **options)]


def known(name):
    file = Path(__file__).parents[2] / "testdata" / "records" / f"{name}.jsonl"
    return [json.loads(line) for line in file.read_text().splitlines()]


def test_the_known_records_get_their_verdicts():
    assert statuses(known("key-case")) == ["illegal", "optimal"]
    assert statuses(known("nan") + known("half-an-emoji")) == ["optimal"] * 2
    assert statuses(known("content-blocks")) == ["unreadable", "optimal"]
    assert statuses(known("price-as-cost")) == ["error"]
    assert statuses(known("price-as-cost"), field={"cost": None}) == ["optimal"]
    assert [it.id for it in hanoi.grade(known("big-ids"))] == [it["id"] for it in known("big-ids")]
    assert "leading zeros" in hanoi.grade(known("number-as-position"))[0].notes[-1]


def test_field_says_where_a_puzzle_is():
    field = {"discs": "doc.n", "cost": None, "id": "doc.key"}
    doc = {"n": 2, "key": (1, 2)}
    [verdict] = hanoi.grade([{"doc": doc, "cost": 0.02, "answer": RIGHT}], field=field)
    assert (verdict.status, verdict.id) == ("optimal", (1, 2))
    assert hanoi.grade([{"ID": 7, "Discs": 2, "Answer": RIGHT}])[0].id == 7
    assert hanoi.reward([RIGHT] * 2, field=field, doc=[doc, None], cost=[0.1, 0.2]) == [1, None]
    assert hanoi.reward([RIGHT], field=["maths"], Discs=[2], Rule=["linear"])[0] < 0.5
    with pytest.raises(ValueError, match="'colour' is not a field"):
        hanoi.grade(RECORDS, field={"colour": "x"})


@pytest.mark.parametrize("frame", [pd.DataFrame(RECORDS), pd.DataFrame(RECORDS).convert_dtypes()])
def test_a_frame_and_its_rows_are_records(frame):
    plain = hanoi.grade(RECORDS)
    assert [verdict.status for verdict in plain] == ["optimal", "unfinished", "optimal"]
    assert hanoi.grade(frame) == plain
    assert hanoi.grade(row for _, row in frame.iterrows()) == plain
    assert hanoi.grade(frame.rename(columns={"from": "start"}).itertuples()) == plain
    assert all("`from`" in verdict.notes[0] for verdict in hanoi.grade(frame.itertuples()))
    assert hanoi.Puzzle.from_record(frame.iloc[1]) == hanoi.Puzzle.from_record(RECORDS[1])
    assert hanoi.reward(frame["answer"], **frame) == [verdict.score for verdict in plain]


def test_numpy_numbers_are_numbers():
    two, four = np.int64(2), np.uint8(4)
    assert hanoi.reward([RIGHT], discs=two) == hanoi.reward([RIGHT], discs=np.array([2.0])) == [1]
    assert hanoi.reward(np.array([RIGHT]), discs=np.float32(2), pegs=np.array(3)) == [1]
    assert hanoi.Puzzle(two, pegs=four, cost={"A>B": two}) == hanoi.Puzzle(2, 4, cost="A>B=2")
    plain = hanoi.tasks(4, count=2, seed=4, distance=(2, 4))
    assert hanoi.tasks(four, count=two, seed=four, distance=np.array([2, 4])) == plain
    assert hanoi.tasks(4, distance=two, threads=two) == hanoi.tasks(4, distance=2)
    solution = hanoi.Puzzle(100).solve(memory=np.int64(2**30))
    assert solution.position_after(four) == solution.position_after(4)
    assert (solution[two], solution[two:four]) == (solution[2], solution[2:4])
    assert hanoi.Puzzle(2).check(np.array(list(hanoi.Puzzle(2).solve()))).status == "optimal"


def test_a_row_without_a_puzzle_has_no_reward():
    columns = {"discs": [2, None, np.nan, None], "rule": [None, None, "Show your work.", None]}
    assert hanoi.reward([RIGHT] * 4, **columns, start=[None] * 3 + ["aa"]) == [1, None, None, 1]
    assert hanoi.reward([RIGHT], discs=[pd.NA], to="C", pegs=3) == [None]
    with pytest.raises(ValueError, match="no peg"):
        hanoi.reward([RIGHT], discs=[None], start=["ax"])
    with pytest.raises(ValueError, match="'num_disks' would change the puzzle"):
        hanoi.reward([RIGHT], num_disks=[2], pegs=[3])


def test_thinking_and_tools_earn_nothing():
    class Message:
        def model_dump(self):
            return {"role": "assistant", "content": None, "reasoning_content": RIGHT}

    call = {"type": "function", "function": {"name": "f", "arguments": {"moves": RIGHT}}}
    unsaid = [
        [Message()],
        [{"type": "thinking", "thinking": RIGHT}],
        [{"text": RIGHT, "thought": True}],
        [{"type": "reasoning", "content": [{"type": "reasoning_text", "text": RIGHT}]}],
        [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "content": RIGHT}],
    ]
    assert hanoi.reward(unsaid, discs=2) == [0] * 5
    said = [[*reply, {"role": "assistant", "content": RIGHT}] for reply in unsaid]
    assert hanoi.reward(said, discs=2) == [1] * 5


def test_a_doubt_about_the_puzzle_is_an_error_that_names_the_way_out():
    for name, value, field in ("rules", "linear", "rule"), ("optimum", 8, "optimum"):
        record, way_out = {"discs": 2, name: value}, f'field={{"{field}": None}}'
        columns = {key: [it] for key, it in record.items()}
        with pytest.raises(ValueError, match=way_out):
            hanoi.reward([RIGHT], **columns)
        with pytest.raises(ValueError, match=way_out):
            hanoi.Puzzle.from_record(record)
        assert way_out in hanoi.grade([{**record, "answer": RIGHT}])[0].notes[0]
        assert hanoi.reward([RIGHT], **columns, field={field: None}) == [1]
        assert hanoi.Puzzle.from_record(record, {field: None}) == hanoi.Puzzle(2)
    assert hanoi.reward([RIGHT], discs=[2], rules=["linear"], field={"rule": "rules"})[0] < 0.5
    assert hanoi.reward([RIGHT], discs=[2], rules=["Be brief."], target=["3"], goals=object()) == [
        1
    ]


@pytest.mark.parametrize("discs", [3, 4, 6, 17, 22])
def test_tasks_survive_a_default_read_json(discs):
    tasks = hanoi.tasks(discs, [0, 1, 2], count=200, distance=(1, 40), with_solution=True)
    text = "\n".join(json.dumps({**task, "answer": task["solution"]}) for task in tasks)
    frame = pd.read_json(io.StringIO(text), lines=True)
    assert frame["from"].dtype.kind in "iuf"
    # A float has lost the last digits of a long position.
    assert set(statuses(frame)) <= ({"optimal"} if discs < 16 else {"optimal", "error"})
    assert all("dtype=False" in it.notes[0] for it in hanoi.grade(frame) if not it.solved)
    assert statuses(frame, tasks=tasks) == ["optimal"] * 200
    if discs < 16:
        assert hanoi.strict_reward(frame["answer"], **frame) == [1] * 200


def test_replies_are_joined_to_their_tasks():
    folder = Path(__file__).parents[2] / "testdata" / "replies"
    batch, tasks = (
        list(map(json.loads, (folder / it).read_text().splitlines()))
        for it in ("batch.jsonl", "tasks.jsonl")
    )
    verdicts = hanoi.grade(batch, tasks=pd.DataFrame(tasks))
    assert [(it.id, it.status, it.reply_tokens) for it in verdicts[:3]] == [
        ("whole chat", "optimal", 40),
        ("cut-off chat", "unfinished", 40),
        ("failed status", "error", None),
    ]
    [row] = hanoi.report(batch, "discs", tasks=tasks)
    assert [row[it] for it in ("discs", "records", "cut_off", "errors", "tokens_median")] == [
        2,
        4,
        2,
        4,
        40,
    ]
    assert hanoi.report(verdicts)[0]["cut_off"] == 2
    assert "two tasks" in hanoi.grade(batch, tasks=tasks * 2)[0].notes[0]
    assert hanoi.reward([it["response"]["body"] for it in batch[:3:2]], discs=2) == [1, None]
