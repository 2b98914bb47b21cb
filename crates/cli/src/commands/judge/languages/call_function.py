"""Calls the function of a student's file that only defines it. With any other file it does nothing.

The arguments are the file, the number of discs, and the pegs: start, goal, and then the spares.
"""

from __future__ import annotations

import ast
import contextlib
import inspect
import io
import os
import sys
import types
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def only_defines(tree: ast.Module) -> bool:
    """Whether nothing outside the definitions uses one of them, or reads input."""
    names = {it.name for it in tree.body if isinstance(it, DEFINITIONS)} | {"input"}
    rest = [node for it in tree.body if not isinstance(it, DEFINITIONS) for node in ast.walk(it)]
    return not any(isinstance(node, ast.Name) and node.id in names for node in rest)


def load(code: types.CodeType) -> Any:
    """The outermost function of a fresh copy of the file, if it has any."""
    module = sys.modules["submission"] = types.ModuleType("submission")
    module.__file__ = code.co_filename
    with contextlib.redirect_stdout(io.StringIO()):
        exec(code, vars(module))
    own = [it for it in vars(module).values() if getattr(it, "__module__", "") == "submission"]
    functions: list[Any] = [it for it in own if inspect.isfunction(it)]
    for kind in filter(inspect.isclass, own):
        with contextlib.suppress(TypeError):
            methods = inspect.getmembers(kind(), inspect.ismethod)
            functions += [method for name, method in methods if not name.startswith("_")]

    def calls(caller: Any, callee: Any) -> bool:
        return callee.__name__ in caller.__code__.co_names

    def likelihood(function: Any) -> tuple[bool, ...]:
        name = function.__name__.lower()
        is_inner = any(calls(other, function) for other in functions if other != function)
        is_recursive = any(calls(function, other) and calls(other, other) for other in functions)
        takes_pegs = len(parameters(function)) > 2
        return "test" not in name, not is_inner, is_recursive, "hanoi" in name, takes_pegs

    return max(functions, key=likelihood, default=None)


def parameters(function: Callable[..., object]) -> list[str]:
    """Those to fill in: the first, any without a default, and any whose default is a name."""
    named = inspect.signature(function).parameters.values()
    plain = [it for it in named if it.kind in (it.POSITIONAL_OR_KEYWORD, it.KEYWORD_ONLY)]
    wanted = [it for it in plain[1:] if it.default is it.empty or isinstance(it.default, str)]
    return [it.name for it in plain[:1] + wanted]


def moves_of(function: Callable[..., object], values: list[object]) -> str:
    """What it prints, or else what it returns, or adds to a list that it is given."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        result = function(**{name: values[at] for at, name in enumerate(parameters(function))})
        result = result or next((it for it in values if isinstance(it, list)), None)
        if isinstance(result, Iterable):
            moves = [result] if isinstance(result, str) else list(result)
            if not printed.getvalue().strip():
                print(*moves, sep="\n")
    return printed.getvalue()


def values_for(fresh: Callable[[], Any], discs: int, pegs: list[str]) -> list[object]:
    """Nothing says which parameter is which, so the move for one disc shows it."""
    function = fresh()
    count = len(parameters(function))
    if count == 3:
        # It gets the spare peg by taking the other two from the sum of all three.
        return [discs, 0, 2] if 3 in function.__code__.co_consts else [discs, 1, 3]
    marks = [f"<peg{index}>" for index in range(min(count - 1, len(pegs)))]

    def arranged(place: int, size: int, names: list[str]) -> list[object]:
        return [*names[:place], size, *names[place:], *([] for _ in range(count))]

    for place in range(len(marks) + 1):
        with contextlib.suppress(Exception):
            text = moves_of(fresh(), arranged(place, 1, marks))
            order = sorted((mark not in text, text.find(mark), mark) for mark in marks)
            ranked = [mark for _, _, mark in order]
            return arranged(place, discs, [pegs[ranked.index(mark)] for mark in marks])
    return arranged(0, discs, pegs)


def main() -> None:
    path, discs, *pegs = sys.argv[1:]
    sys.argv = [path, discs]
    sys.path.insert(0, os.path.dirname(path))
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    fresh = partial(load, compile(tree, path, "exec", dont_inherit=True))
    if only_defines(tree) and fresh():
        values = values_for(fresh, int(discs), pegs)
        print(moves_of(fresh(), values), end="")


main()
