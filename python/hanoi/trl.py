"""An environment for TRL: `GRPOTrainer(environment_factory=HanoiEnvironment, …)`."""

import sys
from typing import Any

from ._native import Episode
from ._puzzle import Puzzle
from ._reading import OnIllegal, Places, Scoring

__all__ = ["HanoiEnvironment"]

# With more calls for each move of an optimal solution, guessing would solve small puzzles.
_CALLS_PER_MOVE = 2


class HanoiEnvironment:
    """Offers the tool `move`, and pays the score of the episode's verdict.

    Each row of the data set states its puzzle as `tasks` does. TRL adds the task to the row's
    last message, which can be empty. It takes every public method for a tool.

    A refused move counts as a move. Unless `max_moves` says otherwise, the game ends after twice
    as many as an optimal solution has. `score` and `field` are as for `reward`.
    """

    def __init__(
        self,
        on_illegal: OnIllegal = "retry",
        max_moves: int | None = None,
        *,
        score: Scoring = "graded",
        field: Places | None = None,
    ) -> None:
        self._on_illegal, self._max_moves = on_illegal, max_moves
        self._score, self._field = score, field
        self.episode = self._start(Puzzle(3))

    def reset(self, **row: Any) -> str:
        """Start on the row's puzzle, and give the task."""
        self.episode = self._start(Puzzle.from_record(row, self._field))
        return self.episode.prompt() + " Use the tool `move`. A refused move counts as a move."

    def _start(self, puzzle: Puzzle) -> Episode:
        limit = self._max_moves
        if limit is None:
            limit = min(max(_CALLS_PER_MOVE * puzzle.solve().length, 1), sys.maxsize)
        return Episode(puzzle, self._on_illegal, limit, score=self._score)

    def move(self, source: str, target: str) -> str:
        """Move the top disc of one peg to another.

        Args:
            source: The name of the peg to take the disc from.
            target: The name of the peg to put it on.

        Returns:
            What happened, and where the discs are.
        """
        if self.episode.done:
            return "The game is over."
        # A model may write a peg named 1 as a number, which would be taken for an index.
        step = self.episode.step((str(source), str(target)))
        return step.message if step.done else f"{step.message}\n\n{self.episode.describe()}"

    def get_reward(self) -> float:
        """From 0 to 1, as `reward` gives it."""
        return self.episode.verdict().score
