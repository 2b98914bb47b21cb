"""What many verdicts come to."""

import json
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from typing import Any, cast

from . import _native
from ._grading import Records, each_verdict, field_names
from ._native import Verdict
from ._reading import Places, reading


class Report(list[dict[str, Any]]):
    """A row for each group, as `hanoi grade --report` writes it. A notebook shows its picture."""

    def __init__(self, rows: Iterable[dict[str, Any]] = (), picture: str | None = None) -> None:
        super().__init__(rows)
        self._picture = picture

    def svg(self) -> str:
        """The share solved against the discs, with a line for each value of the other fields."""
        if self._picture is None:
            raise ValueError("a picture needs groups by discs, and at most 28 lines")
        return self._picture

    def _repr_svg_(self) -> str | None:
        return self._picture


def report(
    records: Records | Iterable[Verdict],
    group_by: str | Iterable[str] = (),
    *,
    answer_field: str = "answer",
    field: Places | None = None,
    tasks: Records | None = None,
    **keywords: Any,
) -> Report:
    """The share solved, its 95% interval and the place of the first illegal move, by group.

    It takes records and the keywords of `grade`, or verdicts that have kept the fields.

    >>> rows = report([{"discs": 1, "answer": "A to C"}, {"discs": 1, "answer": "?"}], "discs")
    >>> rows[0]["discs"], rows[0]["solved"], rows[0]["share"]
    (1, 1, 0.5)
    """
    fields, how = field_names(group_by), reading(**keywords)
    items: Any = records
    first: list[object] = []
    if not isinstance(records, Mapping | str) and not hasattr(records, "iterrows"):
        remaining = iter(records)
        first += islice(remaining, 1)
        items = chain(first, remaining)
    if not any(isinstance(item, Verdict) for item in first):
        items = each_verdict(items, answer_field, field, fields, how, tasks)
    tallies = _native.Report(fields)
    for verdict in cast(Iterable[Verdict], items):
        tallies.add(verdict)
    try:
        picture = tallies.svg()
    except ValueError:
        picture = None
    return Report(json.loads(tallies.rows()), picture)
