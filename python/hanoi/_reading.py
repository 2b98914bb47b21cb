"""The keywords that say how to read an answer, and where a record keeps its fields."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypeAlias

from ._native import Reading

Turns: TypeAlias = Literal["last", "all"]
OnIllegal: TypeAlias = Literal["stop", "retry", "retry-turn"]
Scoring: TypeAlias = Literal["graded", "solved"]
Places: TypeAlias = Mapping[str, str | None]


@lru_cache(maxsize=64)
def reading(**keywords: bool | str | None) -> Reading:
    """The keywords of `Puzzle.check` as the engine takes them."""
    return Reading(**keywords)


def places(field: Places | None) -> list[tuple[str, str]]:
    """Each field's name and path, which is empty for one that is ignored."""
    return [(name, path or "") for name, path in (field or {}).items()]
