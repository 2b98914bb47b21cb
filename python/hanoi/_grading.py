"""Grading in batches."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias, cast

from . import _native
from ._native import Reading, Verdict
from ._reading import OnIllegal, Places, Scoring, Turns, places, reading

Records: TypeAlias = Iterable[Mapping[str, Any]]

# How many records the engine holds a copy of at once.
_BATCH = 1024


def grade(
    records: Records,
    *,
    answer_field: str = "answer",
    field: Places | None = None,
    keep: str | Iterable[str] = (),
    tasks: Records | None = None,
    largest_first: bool = False,
    columns: str | None = None,
    template: str | None = None,
    header: str | None = None,
    footer: str | None = None,
    answer_tags: bool = False,
    strict: bool = False,
    starts_in_thinking: bool = False,
    trace: bool = False,
    turns: Turns = "last",
    on_illegal: OnIllegal = "stop",
    tool: str | None = None,
    any_size: bool = False,
    score: Scoring = "graded",
) -> list[Verdict]:
    """Judge each record's answer, in order. A bad record gets the status `error`.

    A record has the fields that `tasks` writes, and an answer: text, a list of moves, or chat
    messages. A data frame and its rows are records too, and so are the results of a batch and the
    samples of an Inspect log. With `tasks`, each record's puzzle is that of the task with its `id`
    or `custom_id`. Tables of distances are kept from one call to the next.

    `field` says where records keep a field, or with `None` that it is to be ignored:
    `{"discs": "doc.n", "cost": None}`. `keep` names fields to copy into each verdict's `kept`.
    It is an error if no record has a field that either names. The other keywords are those of
    `Puzzle.check`.

    >>> [verdict.status for verdict in grade([{"discs": 1, "answer": "A to C"}, {}])]
    ['optimal', 'error']
    """
    how = reading(
        largest_first=largest_first,
        columns=columns,
        template=template,
        header=header,
        footer=footer,
        answer_tags=answer_tags,
        strict=strict,
        starts_in_thinking=starts_in_thinking,
        trace=trace,
        turns=turns,
        on_illegal=on_illegal,
        tool=tool,
        any_size=any_size,
        score=score,
    )
    return list(each_verdict(records, answer_field, field, field_names(keep), how, tasks))


def field_names(names: str | Iterable[str]) -> list[str]:
    """Names that come as a list, or as on the command line, each once."""
    listed = names.split(",") if isinstance(names, str) else names
    return list(dict.fromkeys(name.strip() for name in listed))


def _rows(records: Records, taker: str) -> Records:
    if isinstance(records, Mapping | str):
        raise TypeError(f"{taker} takes a list of records; Puzzle.check judges a single answer")
    # A data frame iterates over the names of its columns.
    return cast(Any, records).to_dict("records") if hasattr(records, "iterrows") else records


def each_verdict(
    records: Records,
    answer_field: str,
    field: Places | None,
    keep: list[str],
    how: Reading,
    tasks: Records | None,
) -> Iterator[Verdict]:
    """The verdicts of `grade`, a batch at a time."""
    paths = [("answer", answer_field), *places(field)]
    joined = None if tasks is None else _native.Tasks(_rows(tasks, "tasks"), paths)
    # With tasks, the paths to the puzzle's fields lead into those.
    own = [path for name, path in paths[1:] if tasks is None or name in ("id", "answer")]
    lacking = [path for path in own if path] + keep
    existing: dict[str, None] = {}
    remaining = iter(_rows(records, "grade"))
    while batch := list(islice(remaining, _BATCH)):
        verdicts, lacking, found = _native.grade(batch, paths, keep, lacking, how, joined)
        existing = existing or dict.fromkeys(found)
        yield from verdicts
    if lacking and existing:
        raise ValueError(f"no record has the field {lacking[0]!r}; they have {', '.join(existing)}")
