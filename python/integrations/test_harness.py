"""The recipe for lm-evaluation-harness, against a server that answers only sound requests."""

import json
import os
import subprocess
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import pytest
from transformers import PreTrainedTokenizerFast

import hanoi

TASKS = hanoi.tasks("3..8", with_solution=True)


def reply_to(request: dict[str, Any], tokenizer: PreTrainedTokenizerFast) -> str:
    """The solution of the task whose whole prompt was sent, or else why there is none."""
    stops = request.get("stop_sequences", request.get("stop"))
    if not stops or not all(isinstance(stop, str) and stop.strip() for stop in stops):
        return f"These are no stop sequences: {stops}"
    if "messages" in request:
        content = request["messages"][-1]["content"]
        prompt = content if isinstance(content, str) else content[0]["text"]
    else:
        [prompt] = tokenizer.batch_decode(request["prompt"])
    solution: str = next((it["solution"] for it in TASKS if it["prompt"] in prompt), "No task.")
    for stop in stops:
        solution = solution.split(stop)[0]
    return solution[: request["max_tokens"]]


@pytest.fixture
def url(tokenizer: PreTrainedTokenizerFast) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            text = reply_to(request, tokenizer)
            choice = {"index": 0, "text": text, "message": {"role": "assistant", "content": text}}
            body = {"choices": [choice], "content": [{"type": "text", "text": text}]}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


@pytest.mark.usefixtures("recipes")
@pytest.mark.parametrize(
    "interface", ["local-chat-completions", "local-completions", "anthropic-chat-completions"]
)
def test_a_perfect_model_solves_every_task(
    interface: str, url: str, tokenizer: PreTrainedTokenizerFast
) -> None:
    tokenizer.save_pretrained("model")
    subprocess.run(["hanoi", "tasks", "3..8", "-o", "tasks.jsonl"], check=True)
    settings = {"INTERFACE": interface, "MODEL": "model", "URL": url, "ANTHROPIC_API_KEY": "none"}
    local = {"HF_HUB_OFFLINE": "1", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    subprocess.run(["sh", "-e", "run.sh"], check=True, env=os.environ | settings | local)
    [results] = Path("out").glob("*/results_*.json")
    assert json.loads(results.read_text())["results"]["hanoi"]["solved,none"] == 1
    verdicts = [json.loads(line) for line in Path("verdicts.jsonl").read_text().splitlines()]
    assert [(it["id"], it["status"]) for it in verdicts] == [(it["id"], "optimal") for it in TASKS]
    assert Path("figure.svg").exists()
