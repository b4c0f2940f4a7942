"""The rules of 2048."""

from dataclasses import dataclass
from math import isqrt

from twenty48.game.cells import (
    Cells,
    Rows,
    cells_from_rows,
    check_size,
    rows_from_cells,
)
from twenty48.game.dealing import OPENING_TILES, deal, opening, random_seed, with_tile
from twenty48.game.goals import goal_tile as goal_tile
from twenty48.game.notation.pasted import read_position
from twenty48.game.seeds import clean_seed
from twenty48.game.sliding import DIRECTIONS as DIRECTIONS
from twenty48.game.sliding import Direction as Direction
from twenty48.game.sliding import Slide as Slide
from twenty48.game.sliding import is_stuck, legal_moves
from twenty48.game.sliding import slide as slide


@dataclass(frozen=True, slots=True)
class Game:
    """One position of one game. Make it with `new` or `from_rows`."""

    cells: Cells
    seed: str
    score: int = 0
    dealt: int = 0  # how many tiles the seed has given so far

    @classmethod
    def new(cls, size: int = 4, seed: str | None = None) -> "Game":
        size, seed = check_size(size), _given_or_random(seed)
        return cls(opening(size, seed), seed, dealt=OPENING_TILES)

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
        return is_stuck(self.cells)

    @property
    def legal_moves(self) -> tuple[Direction, ...]:
        return legal_moves(self.cells)

    def play(self, direction: str) -> "Game":
        """The game after this move and its new tile; this same game if nothing can move."""
        cells, gained, _ = slide(self.cells, check_direction(direction))
        if cells == self.cells:
            return self
        return self._followed_by(deal(cells, self.seed, self.dealt), gained)

    def outcomes(self, direction: str) -> list[tuple[float, "Game"]]:
        """Every game that this move could lead to, with its chance; none if nothing can move."""
        cells, gained, _ = slide(self.cells, check_direction(direction))
        if cells == self.cells:
            return []
        empty = [index for index, tile in enumerate(cells) if not tile]
        return [
            (chance / len(empty), self._followed_by(with_tile(cells, index, tile), gained))
            for index in empty
            for tile, chance in ((2, 0.9), (4, 0.1))
        ]

    def _followed_by(self, cells: Cells, gained: int) -> "Game":
        return Game(cells, self.seed, self.score + gained, self.dealt + 1)


def _given_or_random(seed: str | None) -> str:
    return random_seed() if seed is None else clean_seed(seed)


def check_direction(text: object) -> Direction:
    if text not in DIRECTIONS:
        raise ValueError(f"a direction is up, right, down or left, not {text!r}")
    return text
