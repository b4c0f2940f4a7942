"""A turn as it looks from each of the board's eight sides."""

from collections.abc import Iterator

from twenty48.game.cells import Rows
from twenty48.game.rules import Direction

Seen = tuple[Rows, Direction, Rows]  # the board before, the move, the board after

_MIRRORED: dict[Direction, Direction] = {
    "up": "up",
    "right": "left",
    "down": "down",
    "left": "right",
}
_TRANSPOSED: dict[Direction, Direction] = {
    "up": "left",
    "right": "down",
    "down": "right",
    "left": "up",
}


def every_view(before: Rows, move: Direction, after: Rows) -> Iterator[Seen]:
    # Mirroring and then transposing is a quarter turn.
    for _ in range(4):
        before, move, after = _mirrored(before), _MIRRORED[move], _mirrored(after)
        yield before, move, after
        before, move, after = _transposed(before), _TRANSPOSED[move], _transposed(after)
        yield before, move, after


def _mirrored(rows: Rows) -> Rows:
    return [row[::-1] for row in rows]


def _transposed(rows: Rows) -> Rows:
    return list(zip(*rows, strict=True))
