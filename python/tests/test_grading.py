"""Checking, grading, rewards and tasks."""

import itertools
import json
import random

import pytest
import reasoning_gym

import hanoi


def written(puzzle):
    pegs = puzzle.pegs
    return "\n".join(f"Move disc {d} from {pegs[a]} to {pegs[b]}" for d, a, b in puzzle.solve())


def test_a_verdict_has_python_values():
    verdict = hanoi.Puzzle(2).check("A to C\nA to C")
    assert (verdict.status, verdict.optimum, verdict.distance_left) == ("illegal", 3, 3)
    assert (verdict.first_illegal.move, verdict.first_illegal.line) == (2, 2)
    assert (verdict.first_wasted, verdict.wasted.better) == (1, hanoi.Move(1, 0, 1))
    assert json.loads(json.dumps(verdict.to_dict()))["wasted"]["better"] == [1, 0, 1]
    assert verdict != hanoi.Puzzle(2).check("A to C") != "unfinished"


def test_moves_may_come_from_a_generator():
    puzzle = hanoi.Puzzle(3)
    assert (
        puzzle.check((a, b) for a, b in zip("AACABBA", "CBBCACC", strict=True)).status == "optimal"
    )
    with pytest.raises(ValueError, match="items"):
        puzzle.check(itertools.repeat(None))


def test_a_verdict_of_any_size_prints():
    assert "optimum=<2**19999 or more>" in repr(hanoi.Puzzle(20_000).check("A to C"))


def test_goal_is_not_taken_for_an_unknown_column():
    assert hanoi.reward(["A to B"], discs=[1], goal=["B"]) == [1.0]
    assert hanoi.grade([{"discs": 1, "goal": "B", "answer": "A to B"}])[0].solved


def test_options_say_how_to_read():
    puzzle = hanoi.Puzzle(2)
    assert puzzle.check("2 A B\n1 A C\n2 B C", largest_first=True).status == "optimal"
    assert puzzle.check("B A\nC A\nC B", columns="to,from").status == "optimal"


def test_reward_takes_what_a_trainer_passes():
    tasks = hanoi.tasks(5, pegs=4, rule="star", count=3, seed=1)
    columns = {name: [task[name] for task in tasks] for name in tasks[0]}
    columns.update(prompts=columns.pop("prompt"), completion_ids=[[1]] * 3, trainer_state=object())
    right = [written(hanoi.Puzzle.from_record(task)) for task in tasks]
    completions = [right[0], [{"role": "assistant", "content": right[1]}], "No idea."]
    assert hanoi.reward(completions=completions, **columns) == [1.0, 1.0, 0.0]
    goals = ["C", "B", ["C"], [[], [1], []], [[], [], [1]], None, "C"]
    assert hanoi.reward(["A to C"] * 7, discs=1, to=goals) == [1, 0, 1, 0, 1, 1, 1]
    with pytest.raises(ValueError, match="number of discs is missing"):
        hanoi.reward(["A to C"])
    with pytest.raises(ValueError, match="2 values of 'discs'"):
        hanoi.reward(["A to C"], discs=[1, 2])


def test_grade_keeps_order_and_survives_bad_records():
    tasks = hanoi.tasks(6, count=1500, distance=(3, 20))
    records = [{**task, "reply": written(hanoi.Puzzle.from_record(task))} for task in tasks]
    verdicts = hanoi.grade(iter([*records, {"discs": 3}, "text"]), answer_field="reply")
    assert [verdict.id for verdict in verdicts[:-2]] == [task["id"] for task in tasks]
    assert [verdict.status for verdict in verdicts] == ["optimal"] * 1500 + ["error"] * 2


def test_asking_for_too_many_tasks():
    assert len(hanoi.tasks(1, distance=(1, None))) == 6
    with pytest.raises(ValueError, match="only 6"):
        hanoi.tasks(1, count=7)


def test_no_text_raises_or_prints(capfd):
    pieces = [*"[]{}(),:>|\n\0 ABC0123", "\ud83d", "Move disk ", " to ", "<answer>", "9" * 30]
    rng = random.Random(7)
    texts = ["".join(rng.choices(pieces, k=rng.randrange(40))) for _ in range(2000)]
    answers = [*texts, None, b"\xff\xfe", 42, [], [{"role": "assistant", "content": None}]]
    scores = hanoi.reward(answers, discs=3)
    assert scores == [hanoi.Puzzle(3).check(answer).score for answer in answers]
    assert all(0 <= score < 0.5 for score in scores)
    assert capfd.readouterr() == ("", "")


def test_reasoning_gym_entries():
    dataset = reasoning_gym.create_dataset("tower_of_hanoi", size=40, seed=3, max_pegs=5)
    for entry in dataset:
        puzzle = hanoi.Puzzle.from_reasoning_gym(entry)
        assert puzzle.check(entry["answer"]).solved
        ours = "\n".join(
            f"Move disk {disc} from Peg {source + 1} to Peg {target + 1}"
            for disc, source, target in puzzle.solve()
        )
        assert dataset.score_answer(ours, entry) == 1.0
    with pytest.raises(ValueError, match="tower_of_hanoi"):
        hanoi.Puzzle.from_reasoning_gym({"metadata": {}})
