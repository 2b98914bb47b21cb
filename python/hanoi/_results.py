"""The plain values that calls return. The classes may gain fields."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple, cast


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
    code: str = ""
    """A stable name for the reason."""

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        # The first release pickled no code.
        for name, value in {"code": "", **state[1]}.items():
            setattr(self, name, value)


@dataclass(slots=True)
class Wasted:
    """A legal move on no optimal solution, and a better one unless the goal was already reached."""

    line: int
    played: Move
    better: Move | None


@dataclass(slots=True)
class TracedStep:
    """One move of the list that counts. `text[start:end]` is where it is written."""

    move: Move | None
    """None if it is garbled."""
    line: int
    start: int
    end: int
    legal: bool
    distance_left: int | None


@dataclass(slots=True)
class TracedAttempt:
    """One list of the text, with the status that it would get alone."""

    start: int
    end: int
    status: str
    legal_moves: int
    in_thinking: bool
    chosen: bool
    in_reasoning: bool = False
    """Whether it is in a field or block of reasoning, in whose text `start` and `end` count."""

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        # Earlier releases pickled no `in_reasoning`.
        for name, value in {"in_reasoning": False, **state[1]}.items():
            setattr(self, name, value)


def plain(value: object) -> object:
    """A field of a verdict, with a dict for a class."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    is_class = isinstance(value, Illegal | Wasted | TracedStep | TracedAttempt)
    return asdict(cast(Any, value)) if is_class else value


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
