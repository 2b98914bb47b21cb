"""Inspect's entry point, and the manual's recipes as they are written there."""

import asyncio
import json
import subprocess

import inspect_ai
import pytest
import sdk_records
import verifiers.v1 as vf
from inspect_ai.log import read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model

import hanoi


def graded(*arguments):
    run = subprocess.run(["hanoi", "grade", *arguments], capture_output=True)
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_the_sdks_own_types_get_their_verdicts(tmp_path):
    sdk_records.write(tmp_path)
    fates = {
        "whole": "optimal",
        "cut-off": "unfinished",
        "declined": "unreadable",
        "failed": "error",
    }
    objects = [
        {"id": name, "discs": 2, "answer": it} for name, it in sdk_records.responses().items()
    ]
    verdicts = [
        *graded(tmp_path / "responses.jsonl", "--discs=2"),
        *graded(tmp_path / "batch.jsonl", "--tasks", tmp_path / "tasks.jsonl"),
        *graded(tmp_path / "log.eval"),
        *(it.to_dict() for it in hanoi.grade(objects)),
        *(it.to_dict() for it in hanoi.grade(read_eval_log(tmp_path / "log.eval").samples)),
    ]
    assert len(verdicts) == 2 * 19 + 8 + 2 * 4
    for verdict in verdicts:
        assert verdict["status"] == fates[verdict["id"].split()[0]], verdict


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_inspect_finds_the_task_and_scores_it(tmp_path, log_format):
    tasks = {
        it["prompt"]: it for it in hanoi.tasks("3..4", count=2, distance="3..", with_solution=True)
    }

    def reply(messages, *_):
        task = tasks[messages[-1].text]
        end, reason = (None, "stop") if task["discs"] == 3 else (-20, "max_tokens")
        output = ModelOutput.from_content("mockllm", task["solution"][:end], reason)
        output.usage = ModelUsage()
        return output

    model, arguments = (
        get_model("mockllm/model", custom_outputs=reply),
        {"discs": "3..4", "count": 2, "distance": "3..", "strict": True},
    )
    [log] = inspect_ai.eval(
        "hanoi/hanoi", model, task_args=arguments, log_dir=str(tmp_path), log_format=log_format
    )
    assert log.status == "success"
    assert log.results.scores[0].metrics["accuracy"].value == 0.5
    statuses = {(it.metadata["discs"], it.scores["hanoi_scorer"].answer) for it in log.samples}
    assert statuses == {(3, "optimal"), (4, "unfinished")}
    scores = {it.id: it.scores["hanoi_scorer"].value["score"] for it in log.samples}
    assert {it["id"]: it["score"] for it in graded(log.location, "--strict")} == scores


@pytest.mark.usefixtures("recipes")
def test_the_recipe_for_verifiers():
    from hanoi_taskset import HanoiTaskset

    tasks = list(HanoiTaskset(vf.TasksetConfig()))
    solution = hanoi.tasks(3, with_solution=True)[0]["solution"]
    assert len(tasks) == 60
    for reply, score in [(solution, 1), ("No idea.", 0)]:
        trace = vf.Trace(
            task={"type": "HanoiTask", "data": tasks[0].data},
            agent={"config": vf.AgentConfig()},
            root_reply=reply,
        )
        asyncio.run(tasks[0].score(trace))
        assert trace.rewards["score_reply"].score == score
