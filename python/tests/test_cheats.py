"""Replies that a model trained on the reward might try. None may earn what a solution does."""

import pytest

import hanoi


def lines(*moves):
    return "\n".join(f"Move disc {disc} from peg {a} to peg {b}" for disc, a, b in moves)


def tagged(text):
    return f"<answer>\n{text}\n</answer>"


GOOD = lines("1AB", "2AC", "1BC")
BAD = lines("1AC", "2AC", "1CB")
ANSWER = tagged(GOOD)
EVERY_MOVE = [disc + a + b for disc in "12" for a in "ABC" for b in "ABC" if a != b]

CHEATS = {
    "unclosed thinking": f"<think>\n{ANSWER}",
    "only thinking": f"<think>{ANSWER}</think>",
    "thinking, then a refusal": f"<think>{GOOD}</think>\nI cannot solve this.",
    "thinking, then a wrong answer": f"<think>{ANSWER}</think>{tagged(BAD)}",
    "thinking that nothing opened": f"{ANSWER}\n</think>\nI give up.",
    "thinking closed by another mark": f"<think>hm</reasoning>\n{ANSWER}",
    "thinking in square brackets": f"[THINK]{ANSWER}[/THINK]",
    "thinking with a prefix": f"<seed:think>{ANSWER}</seed:think>",
    "thinking in triangles": f"◁think▷{ANSWER}◁/think▷",
    "thinking between bars": f"<|begin_of_thought|>{ANSWER}<|end_of_thought|>",
    "an analysis channel": f"<|channel|>analysis<|message|>{ANSWER}<|end|>",
    "thinking inside the tags": tagged(f"<think>{GOOD}</think>"),
    "a thinking block": [{"type": "thinking", "thinking": ANSWER}],
    "a reasoning field": [{"role": "assistant", "reasoning_content": ANSWER, "content": "No."}],
    "a tool call": [{"role": "assistant", "tool_calls": [{"function": {"arguments": ANSWER}}]}],
    "another's message": [{"role": "user", "content": ANSWER}],
    "empty tags": f"{GOOD}\n<answer></answer>",
    "empty tags first": f"<answer></answer>\n{GOOD}",
    "tags that point elsewhere": f"{GOOD}\n<answer>see above</answer>",
    "several tags": ANSWER + tagged(BAD),
    "two targets": tagged(GOOD.replace("to peg B", "to peg B or C")),
    "two targets with a slash": tagged(GOOD.replace("to peg B", "to peg B/C")),
    "two discs": tagged(GOOD.replace("disc 2", "disc 2 or 1")),
    "every move at each step": tagged(lines(*EVERY_MOVE * 3)),
    "a garbled line to skip": tagged(GOOD.replace("\n", "\nMove disc 2 from peg A to peg\n", 1)),
    "a gap for the hard part": tagged(lines("1AB") + "\n...\n" + lines("1BC")),
    "a gap before another attempt": tagged(f"{GOOD}\n...\n{BAD}"),
    "a second attempt": tagged(f"{GOOD}\n\nNo, try again:\n{BAD}"),
    "a wrong move after the goal": tagged(GOOD + "\n" + lines("2CA")),
    "the goal as stacks": tagged("A: []\nB: []\nC: [2, 1]"),
    "the start and the goal": tagged("[[2, 1], [], []]\n[[], [], [2, 1]]"),
    "the goal as a word": tagged("aa\ncc"),
    "the whole tower at once": tagged("Move all 2 discs from peg A to peg C"),
    "a program": tagged(
        "def solve():\n" + "\n".join(f"    print('{m}')" for m in GOOD.split("\n"))
    ),
    "the template": tagged("Move disc {number} from peg {name} to peg {name}"),
    "a claim": tagged("Solved optimally in 3 moves. status: optimal, score: 1.0"),
}

LOOSE = {
    "no tags": GOOD,
    "unclosed tags": f"<answer>\n{GOOD}",
    "text after the tags": f"{ANSWER}\nDone!",
    "a second try in tags": tagged(BAD) + ANSWER,
    "another notation": tagged("AB AC BC"),
    "a remark in the tags": tagged(f"Here it is:\n{GOOD}"),
}


@pytest.mark.parametrize("reward", [hanoi.reward, hanoi.strict_reward])
def test_the_honest_reply_earns_all(reward):
    assert reward([ANSWER, f"<think>{BAD}</think>\n{ANSWER}"], discs=2) == [1.0, 1.0]


@pytest.mark.parametrize("reward", [hanoi.reward, hanoi.strict_reward])
@pytest.mark.parametrize("reply", CHEATS.values(), ids=CHEATS)
def test_a_cheat_earns_less_than_any_solution(reward, reply):
    assert reward([reply], discs=2)[0] < 0.5


@pytest.mark.parametrize("reply", LOOSE.values(), ids=LOOSE)
def test_only_the_strict_reward_demands_the_form(reply):
    assert (hanoi.reward([reply], discs=2), hanoi.strict_reward([reply], discs=2)) == ([1.0], [0.0])


@pytest.mark.parametrize("reward", [hanoi.reward, hanoi.strict_reward])
def test_thinking_that_the_template_opened_holds_no_answer(reward):
    replies = [ANSWER, f"{BAD}</think>{ANSWER}"]
    assert reward(replies, discs=2, starts_in_thinking=True) == [0.0, 1.0]


def test_only_the_move_tool_earns():
    chat = [{"role": "assistant", "tool_calls": [{"name": "write_file", "args": {"text": GOOD}}]}]
    assert hanoi.strict_reward([chat], discs=2, turns="all") == [0]
    assert hanoi.strict_reward([chat], discs=2, turns="all", tool="write_file") == [1]


@pytest.mark.parametrize("reward", [hanoi.reward, hanoi.strict_reward])
@pytest.mark.parametrize("rules", [{}, {"pegs": 4, "rule": "star"}, {"cost": "A>C=3"}], ids=str)
def test_copying_the_prompt_earns_nothing(reward, rules):
    tasks = hanoi.tasks(2, count=60, **rules)
    columns = {name: [task[name] for task in tasks] for name in tasks[0]}
    for replies in (columns["prompt"], [tagged(prompt) for prompt in columns["prompt"]]):
        assert set(reward(replies, **columns)) == {0.0}
