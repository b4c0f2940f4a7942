"""A board as its cells alone: the checks on one that is given, and its other shapes."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

from twenty48.game import problems
from twenty48.game.problems import InputError

Cells = tuple[int, ...]  # tile values in reading order, 0 for an empty cell
Rows = Sequence[Sequence[int]]

SIZES = range(3, 9)
# Play has no highest tile, but an 8×8 board, the largest, has no room to build one above 2^65.
MAX_GIVEN_POWER = 65


def check_size(size: object) -> int:
    size = _without_numpy(size)
    if type(size) is not int or size not in SIZES:
        raise InputError(problems.WRONG_SIZE.given(least=SIZES[0], most=SIZES[-1], size=repr(size)))
    return size


def cells_from_rows(rows: Rows, top_power: int = MAX_GIVEN_POWER) -> Cells:
    """The cells of a board that someone wrote down, checked."""
    rows = _without_numpy(rows)
    if isinstance(rows, Sequence):
        rows = [_without_numpy(row) for row in rows]
    if not isinstance(rows, Sequence) or not all(isinstance(row, Sequence) for row in rows):
        raise ValueError("a board is a list of rows, each a list of tile values")
    size = check_size(len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise ValueError(
                f"a board is square, but this has {size} rows and row {number} has {len(row)} cells"
            )
    cells = tuple(check_tile(_without_numpy(tile), top_power) for row in rows for tile in row)
    if not any(cells):
        raise InputError(problems.EMPTY_BOARD)
    return cells


def check_tile(tile: object, top_power: int = MAX_GIVEN_POWER) -> int:
    """0, for an empty cell, passes too."""
    if type(tile) is int and abs(tile) > 2**top_power:
        raise InputError(problems.TILE_TOO_LARGE.given(limit=f"2^{top_power}"))
    if type(tile) is not int or not (tile == 0 or (tile >= 2 and tile.bit_count() == 1)):
        raise InputError(problems.NOT_A_TILE.given(text=repr(tile)))
    return tile


def _without_numpy(value: Any) -> Any:
    """A NumPy array or number as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def rows_from_cells(cells: Cells) -> list[list[int]]:
    size = isqrt(len(cells))
    return [list(cells[start : start + size]) for start in range(0, len(cells), size)]


def pack_cells(cells: Cells) -> bytes:
    """A byte for each cell: its tile's power of two, or 0."""
    return bytes(tile.bit_length() - 1 if tile else 0 for tile in cells)


def unpack_cells(powers: bytes) -> Cells:
    return tuple(1 << power if power else 0 for power in powers)
