"""A task and a scorer for Inspect: `inspect eval hanoi/hanoi -T discs=3..8`."""

from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.scorer import Score, Scorer, Target, accuracy, mean, scorer, stderr
from inspect_ai.solver import TaskState, generate

from ._puzzle import Puzzle
from ._reading import Places, Scoring
from ._tasks import tasks

__all__ = ["hanoi", "hanoi_scorer"]


@scorer(metrics={"solved": [accuracy(), stderr()], "score": [mean(), stderr()]})
def hanoi_scorer(
    strict: bool = False,
    starts_in_thinking: bool = False,
    score: Scoring = "graded",
    field: Places | None = None,
) -> Scorer:
    """Judges the model's reply for the puzzle that the sample's metadata states."""

    async def judge(state: TaskState, target: Target) -> Score:
        output = state.output
        # The choice has the stop reason. A solver may also have set only the text.
        reply = (
            {"choices": output.choices[:1], "usage": output.usage}
            if output.choices
            else output.completion
        )
        puzzle = Puzzle.from_record(state.metadata, field)
        verdict = puzzle.check(
            reply, strict=strict, starts_in_thinking=starts_in_thinking, score=score
        )
        illegal = verdict.first_illegal
        causes = [f"move {illegal.move}: {illegal.reason}"] if illegal else verdict.notes
        return Score(
            value={"solved": int(verdict.solved), "score": verdict.score},
            answer=verdict.status,
            explanation="; ".join([verdict.status, *causes]),
            metadata=verdict.to_dict(),
        )

    return judge


@task
def hanoi(
    discs: int | str = "3..8",
    count: int = 10,
    seed: int = 0,
    pegs: int | str | list[str] = 3,
    start: Any = None,
    goal: Any = None,
    rule: str | list[str] = "classic",
    cost: Any = None,
    distance: int | str | None = None,
    split: Any = None,
    strict: bool = False,
    starts_in_thinking: bool = False,
    score: Scoring = "graded",
    prompt: str | None = None,
) -> Task:
    """The puzzles of `hanoi.tasks`, `count` for each number of discs."""
    records = tasks(
        discs,
        pegs,
        start,
        goal,
        rule,
        cost,
        count=count,
        seed=seed,
        distance=distance,
        split=split,
        prompt=prompt,
    )
    samples = [
        Sample(id=it.pop("id"), input=it.pop("prompt"), target=it["optimum"], metadata=it)
        for it in records
    ]
    return Task(
        dataset=MemoryDataset(samples, name="hanoi"),
        solver=generate(),
        scorer=hanoi_scorer(strict, starts_in_thinking, score),
    )
