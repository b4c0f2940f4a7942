"""What a lesson or a puzzle asks: from a position, some right moves."""

from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.history import History
from twenty48.game.rules import Direction, Game, slide


class Task(NamedTuple):
    start: Game  # its seed deals the same tiles at every try
    goal: int  # whose chance the coach judges by
    moves: int = 1  # to play or, with a tile to make, the most that it may take
    make: int = 0
    formation: tuple[int, ...] = ()  # the cells whose large tiles must stay, from the corner

    def is_met(self, history: History) -> bool:
        if max(history.game.cells) >= self.goal:  # the coach has nothing more to judge
            return True
        if self.make:
            return _total_from(self.make, history.game) > _total_from(self.make, self.start)
        return history.cursor >= self.moves

    def is_spent(self, history: History) -> bool:
        """Whether no more moves are wanted, or none could be right."""
        game = history.game
        is_stuck = all(self.breaks_formation(game.cells, move) for move in game.legal_moves)
        return self.is_met(history) or history.cursor >= self.moves or is_stuck

    def breaks_formation(self, cells: Cells, move: Direction) -> bool:
        """Whether the move leaves less in the corner, or in the formation as a whole."""
        after = slide(cells, move).cells
        return any(
            sum(after[cell] for cell in part) < sum(cells[cell] for cell in part)
            for part in (self.formation[:1], self.formation)
        )


def _total_from(least: int, game: Game) -> int:
    return sum(tile for tile in game.cells if tile >= least)
