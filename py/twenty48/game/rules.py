"""The rules of 2048."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import isqrt
from typing import Literal, NamedTuple

from twenty48.game.cells import (
    Cells,
    Rows,
    cells_from_rows,
    check_size,
    rows_from_cells,
)
from twenty48.game.notation.pasted import read_position
from twenty48.game.seeds import clean_seed, draw_tile, random_seed

Direction = Literal["up", "right", "down", "left"]

DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")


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


def goal_tile(size: int) -> int:
    """The tile that wins. Nine cells cannot make a 2048."""
    return 256 if size == 3 else 2048


@dataclass(frozen=True, slots=True)
class Game:
    """One position of one game. Make it with `new` or `from_rows`."""

    cells: Cells
    seed: str
    score: int = 0
    dealt: int = 0  # how many tiles the seed has given so far

    @classmethod
    def new(cls, size: int = 4, seed: str | None = None) -> "Game":
        game = cls((0,) * check_size(size) ** 2, _given_or_random(seed))
        for _ in range(2):
            game = game._deal_onto(game.cells, 0)
        return game

    @classmethod
    def from_rows(cls, rows: Rows, seed: str | None = None) -> "Game":
        return cls(cells_from_rows(rows), _given_or_random(seed))

    @classmethod
    def from_text(cls, text: str, seed: str | None = None) -> "Game":
        """From a board as players write one: a code, a list, a grid, or a link that holds one."""
        reading = read_position(text)
        return cls(reading.cells, _given_or_random(seed), reading.score)

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))

    @property
    def rows(self) -> list[list[int]]:
        return rows_from_cells(self.cells)

    @property
    def won(self) -> bool:
        return max(self.cells) >= goal_tile(self.size)

    @property
    def over(self) -> bool:
        return 0 not in self.cells and not self.legal_moves

    @property
    def legal_moves(self) -> tuple[Direction, ...]:
        return tuple(move for move in DIRECTIONS if slide(self.cells, move).cells != self.cells)

    def play(self, direction: str) -> "Game":
        """The game after this move and its new tile; this same game if nothing can move."""
        cells, gained, _ = slide(self.cells, check_direction(direction))
        return self if cells == self.cells else self._deal_onto(cells, gained)

    def outcomes(self, direction: str) -> list[tuple[float, "Game"]]:
        """Every game that this move could lead to, with its chance; none if nothing can move."""
        cells, gained, _ = slide(self.cells, check_direction(direction))
        if cells == self.cells:
            return []
        empty = [index for index, tile in enumerate(cells) if not tile]
        return [
            (chance / len(empty), self._with_tile(cells, gained, index, tile))
            for index in empty
            for tile, chance in ((2, 0.9), (4, 0.1))
        ]

    def _deal_onto(self, cells: Cells, gained: int) -> "Game":
        empty = [index for index, tile in enumerate(cells) if not tile]
        choice, tile = draw_tile(self.seed, self.dealt, len(empty))
        return self._with_tile(cells, gained, empty[choice], tile)

    def _with_tile(self, cells: Cells, gained: int, index: int, tile: int) -> "Game":
        cells = (*cells[:index], tile, *cells[index + 1 :])
        return Game(cells, self.seed, self.score + gained, self.dealt + 1)


def _given_or_random(seed: str | None) -> str:
    return random_seed() if seed is None else clean_seed(seed)


def check_direction(text: object) -> Direction:
    if text not in DIRECTIONS:
        raise ValueError(f"a direction is up, right, down or left, not {text!r}")
    return text
