"""The screen on which a position is set up."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import isqrt
from typing import NamedTuple

from twenty48.app.app import App, Screen
from twenty48.app.screens.study.following import Following
from twenty48.app.screens.study.screen import Studying
from twenty48.app.screens.study.state import (
    BOTH_OFF,
    FOR_FOLLOWING,
    Study,
    Switches,
    next_cell,
    read_switches,
)
from twenty48.app.view import Message, View
from twenty48.game.cells import MAX_GIVEN_POWER, SIZES, Cells
from twenty48.game.formats.links import position
from twenty48.game.history import History
from twenty48.game.rules import Direction
from twenty48.saving.fields import Data, SaveError, field, number
from twenty48.words import studying

_TILES = [0, *(2**power for power in range(1, MAX_GIVEN_POWER + 1))]
_TOP_USUAL_POWER = 17  # the most that 4×4 can make
_USUAL_TILE_BY_START = {  # the smallest comes last, and so wins
    str(tile)[:length]: tile for tile in _TILES[_TOP_USUAL_POWER::-1] for length in range(1, 7)
}
_WIDTH = max(SIZES)
_MOST_UNDOS = 30


class _Sheet(NamedTuple):
    """A board of the largest size. The one on screen is its top left, so resizing loses no tile."""

    tiles: Cells = (0,) * _WIDTH**2
    score: int = 0  # of the position that is being changed


@dataclass(frozen=True)
class Setup(Screen):
    name = "setup"
    sheets: tuple[_Sheet, ...]  # the last is the present one, and Undo returns to the one before
    size: int
    switches: Switches  # of the study that it came from, and returns to
    selected: int = 0
    typed: str = ""  # the digits typed since the cell was selected

    @classmethod
    def of(cls, cells: Cells, score: int = 0, switches: Switches = BOTH_OFF) -> "Setup":
        size, tiles = isqrt(len(cells)), list(_Sheet().tiles)
        for cell, tile in enumerate(cells):
            tiles[_on_sheet(cell, size)] = tile
        return cls((_Sheet(tuple(tiles), score),), size, switches)

    @property
    def cells(self) -> Cells:
        tiles = self.sheets[-1].tiles
        return tuple(tiles[_on_sheet(cell, self.size)] for cell in range(self.size**2))

    @property
    def history(self) -> History:
        return History.begin(position(self.cells, self.sheets[-1].score))

    @property
    def fragment(self) -> str:
        return "study"

    def view(self, app: App) -> View:
        best, line = app.library.best(self.size), Message("tagline", "", studying.HOW_TO_SET_UP)
        return View("setup", "position", self.history, best, studying.SETUP, message=line)

    def note(self) -> Data:
        board = {"sheets": self.sheets, "side": self.size, "selected": self.selected}
        return board | self.switches._asdict()

    def restored(self, note: Data) -> "Setup":
        with suppress(SaveError):  # no note, or another release's
            written = field(note, "sheets", list)
            sheets = tuple(_Sheet(tuple(tiles), score) for tiles, score in written)
            size, selected = number(note, "side"), number(note, "selected")
            return Setup(sheets, size, read_switches(note), selected)
        return self

    # Commands

    def pick(self, cell: int) -> "Setup":
        """Select a cell or, if it is selected, double its tile."""
        if cell != self.selected:
            return self._at(cell)
        return self.set(next((tile for tile in _TILES if tile > self.cells[cell]), 0))

    def move(self, direction: Direction) -> "Setup":
        return self._at(next_cell(self.selected, direction, self.size))

    def set(self, tile: int) -> "Setup":
        tiles = list(self.sheets[-1].tiles)
        tiles[_on_sheet(self.selected, self.size)] = tile
        return self._with_sheet(self.sheets[-1]._replace(tiles=tuple(tiles)))

    def set_and_advance(self, tile: int) -> "Setup":
        return self.set(tile)._at((self.selected + 1) % self.size**2)

    def type_digit(self, digit: str) -> "Setup":
        typed = self.typed + digit
        return replace(self.set(_tile_typed(typed, self.cells[self.selected])), typed=typed)

    def cleared(self) -> "Setup":
        return self._with_sheet(_Sheet())._at(0)

    def undone(self) -> "Setup":
        return replace(self, sheets=self.sheets[:-1] or self.sheets, typed="")

    def resized(self, size: int) -> "Setup":
        return replace(self, size=size)._at(0)

    def done(self) -> Studying:
        kind = Following if self.switches == FOR_FOLLOWING else Studying
        return kind(Study.of(self.history).switched(self.switches))

    def done_to_follow(self) -> Studying:
        return replace(self, switches=FOR_FOLLOWING).done()

    def _at(self, cell: int) -> "Setup":
        return replace(self, selected=cell, typed="")

    def _with_sheet(self, sheet: _Sheet) -> "Setup":
        if sheet == self.sheets[-1]:
            return replace(self, typed="")
        return replace(self, sheets=(*self.sheets[-_MOST_UNDOS:], sheet), typed="")


def _tile_typed(digits: str, tile: int) -> int:
    """A usual tile comes at its first digits, 16 at 1 and 128 at 12; a larger one only whole."""
    begun = ""
    for digit in digits:
        begun = begun + digit if begun + digit in _USUAL_TILE_BY_START else digit
    large = (each for each in _TILES if each > 2**_TOP_USUAL_POWER and digits.endswith(str(each)))
    return max(large, default=_USUAL_TILE_BY_START.get(begun, tile))


def _on_sheet(cell: int, size: int) -> int:
    row, column = divmod(cell, size)
    return row * _WIDTH + column
