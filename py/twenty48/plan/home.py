"""Where a player keeps their large tiles, and how to turn a board to suit.

The habits are written for the *standard* home: the bottom row, from its left corner.
"""

from functools import cache
from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.rules import Direction

SIZE = 4
AREA = SIZE * SIZE
CORNER = 12  # these two are cells of the standard home
ROW = range(CORNER, AREA)

_OPPOSITE: dict[Direction, Direction] = {
    "up": "down",
    "right": "left",
    "down": "up",
    "left": "right",
}


class Home(NamedTuple):
    """A corner, and one of the two rows that start there.

    `turn_…` goes from the standard home to this one, and `unturn_…` goes back.
    """

    edge: Direction  # the wall that the row lies along
    side: Direction  # the wall at the row's corner end

    @classmethod
    def named(cls, name: str) -> "Home":
        return next((home for home in HOMES if home.name == name), STANDARD)

    @property
    def name(self) -> str:
        return f"{self.edge} {self.side}"

    @property
    def corner(self) -> int:
        return self.turn_cell(CORNER)

    @property
    def row(self) -> tuple[int, ...]:
        """Its cells, from the corner."""
        return _turned_cells(self)[CORNER:]

    @property
    def away(self) -> Direction:
        """The move that lifts tiles off the row."""
        return _OPPOSITE[self.edge]

    def turn_cell(self, cell: int) -> int:
        return _turned_cells(self)[cell]

    def unturn_cell(self, cell: int) -> int:
        return _turned_cells(self).index(cell)

    def turn_move(self, move: Direction) -> Direction:
        return _turned_moves(self)[move]

    def unturn_move(self, move: Direction) -> Direction:
        return next(standard for standard, turned in _turned_moves(self).items() if turned == move)

    def turn_board(self, cells: Cells) -> Cells:
        _check_area(cells)
        return tuple(cells[self.unturn_cell(cell)] for cell in range(AREA))

    def unturn_board(self, cells: Cells) -> Cells:
        _check_area(cells)
        return tuple([cells[cell] for cell in _turned_cells(self)])


STANDARD = Home("down", "left")
HOMES = (
    STANDARD,
    Home("left", "down"),
    Home("down", "right"),
    Home("right", "down"),
    Home("up", "left"),
    Home("left", "up"),
    Home("up", "right"),
    Home("right", "up"),
)


@cache
def _turned_moves(home: Home) -> dict[Direction, Direction]:
    return {"up": home.away, "right": _OPPOSITE[home.side], "down": home.edge, "left": home.side}


@cache
def _turned_cells(home: Home) -> tuple[int, ...]:
    """Where each cell of the standard home lies in this one."""
    return tuple(
        _offset(home.edge, from_edge) + _offset(home.side, from_side)
        for from_edge in reversed(range(SIZE))
        for from_side in range(SIZE)
    )


def _offset(wall: Direction, distance: int) -> int:
    """What it adds to a cell's number to lie this far from a wall."""
    line = distance if wall in ("up", "left") else SIZE - 1 - distance
    return line * SIZE if wall in ("up", "down") else line


def _check_area(cells: Cells) -> None:
    if len(cells) != AREA:
        raise ValueError(f"the plan is for 4×4 boards, and this has {len(cells)} cells")
