"""How tiles slide and merge. MicroPython runs this too: see docs/starter.md."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import isqrt
from typing import Literal, NamedTuple

from twenty48.game.cells import Cells

Direction = Literal["up", "right", "down", "left"]

DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")
MOVE_BY_LETTER: dict[str, Direction] = {direction[0]: direction for direction in DIRECTIONS}


class Slide(NamedTuple):
    """A board after a push, before the new tile."""

    cells: Cells
    gained: int
    targets: Mapping[int, int]  # the cell that each tile came from -> the cell that it went to


@lru_cache(1)  # the page plays a move, then draws it, then announces it
def slide(cells: Cells, direction: Direction) -> Slide:
    slid = [0] * len(cells)
    gained = 0
    targets = {}
    for lane in _lanes(len(cells), direction):
        filled = 0  # how many cells of the lane are taken
        mergeable = 0  # the last tile in it, unless a merge made that one
        for source in lane:
            tile = cells[source]
            if not tile:
                continue
            if tile == mergeable:
                gained += 2 * tile
                mergeable = 0
            else:
                filled += 1
                mergeable = tile
            target = lane[filled - 1]
            targets[source] = target
            slid[target] += tile
    return Slide(tuple(slid), gained, targets)


@cache
def _lanes(area: int, direction: Direction) -> list[range]:
    """Each row or column as cell indices, starting at the wall being pushed against."""
    size = isqrt(area)
    if direction in ("left", "right"):
        lanes = [range(row * size, (row + 1) * size) for row in range(size)]
    else:
        lanes = [range(column, area, size) for column in range(size)]
    return lanes if direction in ("left", "up") else [lane[::-1] for lane in lanes]


def legal_moves(cells: Cells) -> tuple[Direction, ...]:
    return tuple(move for move in DIRECTIONS if slide(cells, move).cells != cells)


def is_stuck(cells: Cells) -> bool:
    return 0 not in cells and not legal_moves(cells)
