"""What a lesson or a puzzle asks: from a position, some moves that the coach does not fault."""

from typing import NamedTuple

from twenty48.game.history import History
from twenty48.game.rules import Game


class Task(NamedTuple):
    start: Game  # its seed deals the same tiles at every try
    goal: int  # whose chance the coach judges by
    moves: int = 1  # to play or, with a tile to make, the most that it may take
    make: int = 0

    def is_met(self, history: History) -> bool:
        if max(history.game.cells) >= self.goal:  # the coach has nothing more to judge
            return True
        if self.make:
            return _total_from(self.make, history.game) > _total_from(self.make, self.start)
        return history.cursor >= self.moves

    def is_spent(self, history: History) -> bool:
        """Whether no more moves are wanted."""
        return self.is_met(history) or history.cursor >= self.moves or history.game.over


def _total_from(least: int, game: Game) -> int:
    return sum(tile for tile in game.cells if tile >= least)
