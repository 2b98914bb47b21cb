"""One real training step of a tiny model, in both ways, and the sizes in the manual's recipes."""

import importlib
import json
from functools import partial

import pytest
import torch
from datasets import Dataset
from transformers import Qwen3Config, Qwen3ForCausalLM
from trl import GRPOConfig, GRPOTrainer

import hanoi
from hanoi.trl import HanoiEnvironment

PUZZLE = {"discs": 1, "start": "A", "goal": "C", "count": 1, "chat": True}


def trainer_that_says(replies, rows, tokenizer, tmp_path, **arguments):
    """A random model would never earn anything, so each reply is one token, and only those are
    sampled."""
    tokenizer.add_tokens(replies)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "head_dim": 8, "num_hidden_layers": 1}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    torch.manual_seed(0)
    model = Qwen3ForCausalLM(Qwen3Config(vocab_size=len(tokenizer), **sizes, **heads))
    said = tokenizer.convert_tokens_to_ids(replies)
    bias = [[[it], 30.0] for it in said] + [[[it, tokenizer.eos_token_id], 60.0] for it in said]
    config = GRPOConfig(
        str(tmp_path),
        max_steps=1,
        learning_rate=0.01,
        per_device_train_batch_size=8,
        num_generations=8,
        max_completion_length=400,
        max_tool_calling_iterations=1,
        generation_kwargs={"sequence_bias": bias},
        logging_steps=1,
        use_cpu=True,
        bf16=False,
        report_to="none",
        save_strategy="no",
    )
    data = Dataset.from_list(rows)
    return GRPOTrainer(
        model=model, args=config, processing_class=tokenizer, train_dataset=data, **arguments
    )


def assert_learns(trainer):
    before = trainer.model.lm_head.weight.detach().clone()
    trainer.train()
    assert 0 < trainer.state.log_history[0]["reward"] < 1
    assert not torch.equal(before, trainer.model.lm_head.weight)


def test_as_a_reward_function(tokenizer, tmp_path):
    rows = hanoi.tasks(**PUZZLE, with_solution=True)
    replies = [rows[0]["solution"], "I give up."]
    assert_learns(
        trainer_that_says(replies, rows, tokenizer, tmp_path, reward_funcs=hanoi.strict_reward)
    )


@pytest.mark.filterwarnings("ignore:You are using 'environment_factory'")
def test_as_an_environment(tokenizer, tmp_path):
    rows = [{**row, "prompt": [{"role": "user", "content": ""}]} for row in hanoi.tasks(**PUZZLE)]
    calls = [{"name": "move", "arguments": {"source": "A", "target": peg}} for peg in "BC"]
    replies = [f"<tool_call>\n{json.dumps(call)}\n</tool_call>" for call in calls]
    trainer = trainer_that_says(
        replies, rows, tokenizer, tmp_path, environment_factory=HanoiEnvironment
    )
    assert_learns(trainer)
    assert trainer.state.log_history[0]["tools/call_frequency"] >= 1
    assert trainer.state.log_history[0]["tools/failure_frequency"] == 0


@pytest.fixture
def recipe(recipes, monkeypatch):
    """Imports a recipe, whose settings would otherwise ask for a GPU."""
    monkeypatch.setattr("trl.GRPOConfig", partial(GRPOConfig, use_cpu=True, bf16=False))
    return importlib.import_module


def test_a_perfect_reply_fits_the_recipe(recipe, tokenizer):
    recipe = recipe("train_on_replies")
    solutions = {
        it["id"]: it["solution"]
        for it in hanoi.tasks("3..6", count=400, split="train", with_solution=True)
    }
    replies = [solutions[name] for name in recipe.data["id"]]
    assert set(hanoi.strict_reward(replies, **recipe.data.to_dict())) == {1}
    assert max(map(len, tokenizer(replies).input_ids)) < recipe.config.max_completion_length


def test_a_perfect_game_fits_the_recipe(recipe, tokenizer):
    recipe, environment, games = recipe("train_on_games"), HanoiEnvironment(), []
    for row in recipe.data:
        environment.reset(**row)
        chat = [{"role": "user", "content": ""}]
        for move in hanoi.Puzzle.from_record(row).solve():
            arguments = {"source": "ABC"[move.source], "target": "ABC"[move.target]}
            call = {"type": "function", "function": {"name": "move", "arguments": arguments}}
            chat.append({"role": "assistant", "content": "", "tool_calls": [call]})
            chat.append({"role": "tool", "content": environment.move(**arguments)})
        assert environment.get_reward() == 1
        assert hanoi.strict_reward([chat], **{it: [row[it]] for it in row}, turns="all") == [1]
        games.append(tokenizer.apply_chat_template(chat, tokenize=False))
    assert max(map(len, tokenizer(games).input_ids)) < recipe.config.max_completion_length
