"""The manual's recipes, and a tokenizer to run them with."""

import re
from pathlib import Path

import pytest
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast
from trl.chat_template_utils import qwen3_chat_template

MANUAL = (Path(__file__).parents[2] / "docs/agents.md").read_text(encoding="utf-8")


@pytest.fixture
def recipes(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Each block of the manual that starts with its file's name, in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def tokenizer() -> PreTrainedTokenizerFast:
    """It takes a token for each byte, and no real one takes more."""
    alphabet = {it: index for index, it in enumerate(sorted(pre_tokenizers.ByteLevel.alphabet()))}
    core = Tokenizer(models.BPE(alphabet, []))
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    made = PreTrainedTokenizerFast(tokenizer_object=core, eos_token="<|im_end|>", pad_token="<pad>")
    made.add_tokens(["<|im_start|>"])
    made.chat_template = qwen3_chat_template
    return made
