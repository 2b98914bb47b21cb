"""The plain values that calls return. The classes may gain fields."""

from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple


def describe(value: object) -> str:
    """Like `repr`, which by default refuses a number of over 4,300 digits."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"<2**{value.bit_length() - 1} or more>"
    return repr(value)


class Move(NamedTuple):
    """A disc, counted from 1, that goes between two pegs, counted from 0."""

    disc: int
    source: int
    target: int


@dataclass(slots=True)
class Illegal:
    """A move that cannot be played: its number and line, both from 1, that line's text, and why."""

    move: int
    line: int
    text: str
    reason: str


@dataclass(slots=True)
class Wasted:
    """A legal move on no optimal solution, and a better one unless the goal was already reached."""

    line: int
    played: Move
    better: Move | None


@dataclass(slots=True)
class Verdict:
    """The judgement of one move list, with the fields that `hanoi check --format json` prints."""

    status: Literal["optimal", "solved", "unfinished", "illegal", "unreadable", "error"]
    solved: bool
    """Whether the status is `optimal` or `solved`."""
    score: float
    """From 0 to 1. Optimal is 1, and any solution beats any non-solution."""
    legal_moves: int
    """The moves played before the list ended or went wrong."""
    cost: int
    """What those moves cost."""
    first_wasted: int | None
    """The number of the first legal move that is on no optimal solution."""
    optimum: int | None
    """The least cost from the start, unless the goal is unreachable or past the search limit."""
    distance_left: int | None
    """The least cost from where the replay stopped, on the same terms."""
    position: str | None
    """Where the replay stopped, as a word."""
    notes: list[str]
    """What was assumed or noticed. If the status is `unreadable` or `error`, the first says why."""
    first_illegal: Illegal | None
    wasted: Wasted | None
    id: Any = None
    """The `id` of the record, in what `grade` returns."""

    def __repr__(self) -> str:
        shown = (f"{field.name}={describe(getattr(self, field.name))}" for field in fields(self))
        return f"Verdict({', '.join(shown)})"


def read_verdict(values: tuple[Any, ...]) -> Verdict:
    verdict = Verdict(*values)
    illegal, wasted = values[-2:]
    if illegal:
        verdict.first_illegal = Illegal(*illegal)
    if wasted:
        line, played, better = wasted
        verdict.wasted = Wasted(line, Move(*played), better and Move(*better))
    return verdict


@dataclass(slots=True)
class Layers:
    """How many positions lie 0, 1, 2... moves from the start."""

    layers: list[int]
    radius: int
    """The largest distance."""
    width: int
    """The size of the largest layer."""
    positions: int
    """How many positions can be reached."""


@dataclass(slots=True)
class Node:
    """A node of a search tree. The root has depth 0, and neither parent nor action."""

    id: int
    state: str
    parent: int | None
    action: Move | None
    path_cost: int
    depth: int


@dataclass(slots=True)
class Search:
    """What a textbook search did. If there is no solution, `moves` is None."""

    moves: list[Move] | None
    path: list[str]
    """The positions along the solution."""
    length: int | None
    cost: int | None
    optimal: Literal["proven"] | None
    """Set only if the algorithm guarantees the optimum for this puzzle."""
    expanded: int
    generated: int
    peak_frontier: int
    branching_factor: float
    nodes: list[Node] | None
    """The search tree, if a trace was asked for."""


def read_search(record: dict[str, Any]) -> Search:
    def read_node(node: dict[str, Any]) -> Node:
        action = node["action"] and Move(*node["action"])
        return Node(
            node["id"], node["state"], node["parent"], action, node["path_cost"], node["depth"]
        )

    found = record["moves"] is not None
    return Search(
        moves=[Move(*move) for move in record["moves"]] if found else None,
        path=record["path"],
        length=int(record["length"]) if found else None,
        cost=int(record["cost"]) if found else None,
        optimal=record["optimal"],
        expanded=record["expanded"],
        generated=record["generated"],
        peak_frontier=record["peak_frontier"],
        branching_factor=record["branching_factor"],
        nodes=[read_node(node) for node in record["nodes"]] if "nodes" in record else None,
    )
