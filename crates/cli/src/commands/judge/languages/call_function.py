"""Runs a student's file that only defines its function, and calls that function.

The arguments are the file, the number of discs, and the pegs: start, goal, and then the spares.
"""

import contextlib
import inspect
import io
import os
import sys
import types
from collections.abc import Callable, Iterable, Sequence
from typing import Any


def printed_by(action: "Callable[[], object]") -> str:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        action()
    return output.getvalue()


def load(path: str) -> "Callable[..., object] | None":
    """The file's outermost function, unless the file prints something by itself."""
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = path
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    if printed_by(lambda: exec(code, vars(module))).strip():
        return None
    own = [it for it in vars(module).values() if getattr(it, "__module__", "") == "submission"]
    functions: list[Any] = [it for it in own if inspect.isfunction(it)]
    for kind in filter(inspect.isclass, own):
        with contextlib.suppress(TypeError):
            methods = inspect.getmembers(kind(), inspect.ismethod)
            functions += [method for name, method in methods if not name.startswith("_")]

    def calls(caller: Any, callee: Any) -> bool:
        return callee.__name__ in caller.__code__.co_names

    def likelihood(function: Any) -> "tuple[bool, ...]":
        name = function.__name__.lower()
        is_inner = any(calls(other, function) for other in functions if other != function)
        is_recursive = any(calls(function, other) and calls(other, other) for other in functions)
        needs = len(required(function))
        return "test" not in name, not is_inner, is_recursive, "hanoi" in name, needs > 2

    return max(functions, key=likelihood, default=None)


def required(function: "Callable[..., object]") -> "list[inspect.Parameter]":
    parameters = inspect.signature(function).parameters.values()
    return [it for it in parameters if it.default is it.empty and it.kind < it.VAR_POSITIONAL]


def show(function: "Callable[..., object] | None", arguments: "Sequence[object]") -> None:
    """Calls it, and prints the moves that it returns if it printed none."""
    results: list[object] = []
    text = printed_by(lambda: results.append(function and function(*arguments)))
    print(text, end="")
    if isinstance(results[0], Iterable) and not text.strip():
        moves = [results[0]] if isinstance(results[0], str) else results[0]
        print(*moves, sep="\n")


def arguments_for(path: str, count: int, discs: int, pegs: "list[str]") -> "list[object]":
    """Nothing says which parameter is which, so the move for one disc shows it."""
    if count == 3:
        # Such a function works out the spare peg from the numbers of the others.
        return [discs, 1, 3]
    marks = [f"<peg{index}>" for index in range(count - 1)]
    for place in range(count):
        try:
            trial = [*marks[:place], 1, *marks[place:]]
            text = printed_by(lambda trial=trial: show(load(path), trial))  # type: ignore[misc]
        except Exception:
            continue
        order = sorted(marks, key=lambda mark: (mark not in text, text.find(mark)))
        named = [pegs[order.index(mark) % len(pegs)] for mark in marks]
        return [*named[:place], discs, *named[place:]]
    return [discs, *pegs][:count]


def main() -> None:
    path, discs, *pegs = sys.argv[1:]
    sys.argv, sys.path[0] = [path, discs], os.path.dirname(path)
    function = load(path)
    if function:
        count = len(required(function))
        if count == 0 and inspect.signature(function).parameters:
            count = 1
        show(function, arguments_for(path, count, int(discs), pegs))


main()
