"""The screen on which a position is set up."""

from typing import NamedTuple

from twenty48.app.cells import next_cell
from twenty48.game.formats.links import position
from twenty48.game.history import History
from twenty48.game.rules import MAX_GIVEN_POWER, Cells, Direction, rows_from_cells

_TILES = [0, *(2**power for power in range(1, MAX_GIVEN_POWER + 1))]


class Setup(NamedTuple):
    cells: Cells
    selected: int = 0
    typed: str = ""  # the digits typed since the cell was selected
    score: int = 0  # of the position that is being changed

    @property
    def history(self) -> History:
        return History.begin(position(self.cells, self.score))

    @property
    def fragment(self) -> str:
        return "study"

    def pick(self, cell: int) -> "Setup":
        """Select a cell or, if it is selected, double its tile."""
        if cell != self.selected:
            return self._at(cell)
        return self.set(next((tile for tile in _TILES if tile > self.cells[cell]), 0))

    def move(self, direction: Direction) -> "Setup":
        return self._at(next_cell(self.selected, direction, self.history.game.size))

    def set(self, tile: int) -> "Setup":
        cell = self.selected
        return self._replace(cells=(*self.cells[:cell], tile, *self.cells[cell + 1 :]), typed="")

    def set_and_advance(self, tile: int) -> "Setup":
        return self.set(tile)._at((self.selected + 1) % len(self.cells))

    def type_digit(self, digit: str) -> "Setup":
        """The smallest tile that starts with what has been typed: 1 gives 16, and 12 gives 128."""
        for typed in (self.typed + digit, digit):
            for tile in _TILES:
                if str(tile).startswith(typed):
                    return self.set(tile)._replace(typed=typed)
        return self

    def cleared(self) -> "Setup":
        return Setup((0,) * len(self.cells))

    def resized(self, size: int) -> "Setup":
        """The tiles that fit stay where they are."""
        rows = [row + [0] * size for row in rows_from_cells(self.cells)] + [[0] * size] * size
        return Setup(tuple(tile for row in rows[:size] for tile in row[:size]))

    def _at(self, cell: int) -> "Setup":
        return self._replace(selected=cell, typed="")
