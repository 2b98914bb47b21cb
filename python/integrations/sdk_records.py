"""Writes testdata/replies with the SDKs' own types: `python sdk_records.py FOLDER`.

Each record's id begins with what became of its request, and each reply took 40 tokens.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import inspect_ai
from anthropic.types import Message
from anthropic.types.messages import MessageBatchIndividualResponse
from google.genai.types import GenerateContentResponse
from inspect_ai.dataset import Sample
from inspect_ai.log import write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from openai.types import Completion
from openai.types.chat import ChatCompletion
from openai.types.responses import Response
from pydantic import BaseModel

WHOLE = "Move disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C"
CUT = WHOLE[:-4]
COMMON = {"id": "x", "model": "m"}
USAGE = {"prompt_tokens": 1, "completion_tokens": 40, "total_tokens": 41}


def chat(reason: str | None, **message: str) -> ChatCompletion:
    choice = {"index": 0, "finish_reason": reason, "message": {"role": "assistant", **message}}
    choices = [choice] if reason else []
    return ChatCompletion(
        **COMMON, object="chat.completion", created=0, choices=choices, usage=USAGE
    )


def completion(reason: str, text: str) -> Completion:
    choices = [{"index": 0, "finish_reason": reason, "text": text}]
    return Completion(**COMMON, object="text_completion", created=0, choices=choices, usage=USAGE)


def response(status: str, *blocks: dict[str, Any], **rest: Any) -> Response:
    message = {
        "id": "x",
        "type": "message",
        "role": "assistant",
        "status": status,
        "content": blocks,
    }
    usage = {
        "input_tokens": 1,
        "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
        "output_tokens": 40,
        "output_tokens_details": {"reasoning_tokens": 30},
        "total_tokens": 41,
    }
    tools = {"parallel_tool_calls": False, "tool_choice": "auto", "tools": []}
    output = {"output": [message], "usage": usage} if blocks else {"output": []}
    return Response(
        **COMMON, object="response", created_at=0, status=status, **output, **tools, **rest
    )


def output_text(text: str) -> dict[str, Any]:
    return {"type": "output_text", "text": text, "annotations": []}


def message(reason: str, *texts: str) -> Message:
    blocks = [{"type": "text", "text": text} for text in texts]
    usage = {"input_tokens": 1, "output_tokens": 40}
    return Message(
        **COMMON, type="message", role="assistant", content=blocks, stop_reason=reason, usage=usage
    )


def gemini(reason: str | None, *texts: str, **rest: Any) -> GenerateContentResponse:
    content = {"role": "model", "parts": [{"text": text} for text in texts]} if texts else None
    candidates = [{"content": content, "finish_reason": reason}] if reason else None
    usage = {"candidates_token_count": 10, "thoughts_token_count": 30}
    return GenerateContentResponse(candidates=candidates, usage_metadata=usage, **rest)


def responses() -> dict[str, BaseModel]:
    halves, error = (WHOLE[:30], WHOLE[30:]), {"code": "server_error", "message": "Busy"}
    return {
        "whole chat": chat("stop", content=WHOLE),
        "cut-off chat": chat("length", content=CUT),
        "declined chat": chat("stop", refusal="No."),
        "declined filter": chat("content_filter"),
        "failed chat": chat(None),
        "cut-off completion": completion("length", CUT),
        "whole response": response("completed", *map(output_text, halves)),
        "cut-off response": response(
            "incomplete", output_text(CUT), incomplete_details={"reason": "max_output_tokens"}
        ),
        "declined response": response("completed", {"type": "refusal", "refusal": "No."}),
        "declined incomplete": response(
            "incomplete", output_text(""), incomplete_details={"reason": "content_filter"}
        ),
        "failed response": response("failed", error=error),
        "failed queued": response("queued"),
        "whole message": message("end_turn", *halves),
        "cut-off message": message("max_tokens", CUT),
        "declined message": message("refusal"),
        "whole gemini": gemini("STOP", *halves),
        "cut-off gemini": gemini("MAX_TOKENS", CUT),
        "declined gemini": gemini("SAFETY"),
        "declined prompt": gemini(None, prompt_feedback={"block_reason": "SAFETY"}),
    }


def batch() -> Iterator[dict[str, Any]]:
    """OpenAI's SDK has no type for a line of results, so those follow its guide to batches."""

    def line(name: str, status: int | None, body: Any = None, error: Any = None) -> dict[str, Any]:
        sent = {"status_code": status, "request_id": "x", "body": body} if status else None
        return {"id": "batch_req_1", "custom_id": name, "response": sent, "error": error}

    yield line("whole chat", 200, chat("stop", content=WHOLE).to_dict())
    yield line("cut-off chat", 200, chat("length", content=CUT).to_dict())
    yield line("failed status", 500, {"error": {"message": "Busy", "type": "server_error"}})
    yield line("failed batch", None, error={"code": "batch_expired", "message": "Too late"})
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}
    for name, result in {
        "whole message": {"type": "succeeded", "message": message("end_turn", WHOLE)},
        "cut-off message": {"type": "succeeded", "message": message("max_tokens", CUT)},
        "failed errored": {"type": "errored", "error": error},
        "failed expired": {"type": "expired"},
    }.items():
        yield MessageBatchIndividualResponse(custom_id=name, result=result).to_dict()


def inspect_log() -> Any:
    replies = {
        "whole": (WHOLE, "stop"),
        "cut-off": (CUT, "max_tokens"),
        "declined": ("", "content_filter"),
    }

    def reply(messages: list[Any], *_: object) -> ModelOutput:
        text, reason = replies[messages[-1].text]
        output = ModelOutput.from_content("mockllm", text, reason, error=None if text else "No.")
        output.usage = ModelUsage(output_tokens=40)
        return output

    samples = [
        Sample(id=it, input=it, target="B", metadata={"discs": 2}) for it in [*replies, "failed"]
    ]
    model = get_model("mockllm/model", custom_outputs=reply)
    with tempfile.TemporaryDirectory() as logs:
        [log] = inspect_ai.eval(
            inspect_ai.Task(samples), model, log_dir=logs, fail_on_error=False, display="none"
        )
        # These name the machine that ran it.
        log.eval.revision, log.eval.model_args = None, {}
        for sample in log.samples:
            sample.events = []
            if sample.error:
                sample.error.traceback = sample.error.traceback_ansi = ""
    return log


def write(folder: Path) -> None:
    dumps = {
        name: it.model_dump(mode="json", by_alias=True, exclude_none=True)
        for name, it in responses().items()
    }
    for name, records in {
        "responses": [{"id": name, "answer": dump} for name, dump in dumps.items()],
        "batch": list(batch()),
        "tasks": [{"id": it["custom_id"], "discs": 2} for it in batch()],
    }.items():
        (folder / f"{name}.jsonl").write_text("".join(f"{json.dumps(it)}\n" for it in records))
    log = inspect_log()
    for name in "log.eval", "log.json":
        write_eval_log(log, folder / name)


if __name__ == "__main__":
    write(Path(sys.argv[1]))
