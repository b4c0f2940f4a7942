"""The rules of 2048."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import isqrt
from typing import Any, Literal, NamedTuple

from twenty48.game.seeds import clean_seed, draw_tile, random_seed

Direction = Literal["up", "right", "down", "left"]
Cells = tuple[int, ...]  # tile values in reading order, 0 for an empty cell
Rows = Sequence[Sequence[int]]

DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")
SIZES = range(3, 9)
# Play has no highest tile, but an 8×8 board, the largest, has no room to build one above 2^65.
MAX_GIVEN_POWER = 65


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
        filled = mergeable = 0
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
            targets[source] = target = lane[filled - 1]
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
        from twenty48.game.formats.reading import read_position  # which is built on this module

        cells, score = read_position(text)
        return cls(cells, _given_or_random(seed), score)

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
        empty = [index for index, tile in enumerate(cells) if not tile and cells != self.cells]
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


def check_size(size: object) -> int:
    if type(size := _plain(size)) is not int or size not in SIZES:
        raise ValueError(f"a board's size is from {SIZES[0]} to {SIZES[-1]}, not {size!r}")
    return size


def cells_from_rows(rows: Rows, top_power: int = MAX_GIVEN_POWER) -> Cells:
    """The cells of a board that someone wrote down, checked."""
    if isinstance(rows := _plain(rows), Sequence):
        rows = [_plain(row) for row in rows]
    if not isinstance(rows, Sequence) or not all(isinstance(row, Sequence) for row in rows):
        raise ValueError("a board is a list of rows, each a list of tile values")
    size = check_size(len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise ValueError(
                f"a board is square, but this has {size} rows and row {number} has {len(row)} cells"
            )
    cells = tuple(tile if type(tile) is int else _plain(tile) for row in rows for tile in row)
    for tile in cells:
        if type(tile) is int and abs(tile) > 2**top_power:
            raise ValueError(f"a tile is larger than the limit, 2^{top_power}")
        if type(tile) is not int or tile < 0 or tile == 1 or tile.bit_count() > 1:
            raise ValueError(f"{tile!r} is not a tile: tiles are 2, 4, 8 and so on, or 0 for none")
    if not any(cells):
        raise ValueError("the board is empty: it needs at least one tile")
    return cells


def _plain(value: Any) -> Any:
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
