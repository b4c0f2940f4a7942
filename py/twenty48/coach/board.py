"""The search's own board, built for speed and tested against the rules.

A *rank* is a tile's power of two: 1 for a 2, 2 for a 4, and 0 for an empty cell. A *board* is
its ranks as bytes in reading order, so that cutting, joining and hashing all happen in C. An
*afterstate* is a board that has been pushed and awaits its new tile.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from math import isqrt
from struct import Struct

from twenty48.game.rules import DIRECTIONS, Direction

Board = bytes  # as `pack_cells` gives it
Line = bytes

LINES_REMEMBERED = 1 << 15


def transposed(board: Board) -> Board:
    # Reading every size-th cell, round and round all but the last, walks down the columns.
    size = isqrt(len(board))
    return (board[:-1] * size)[::size] + board[-1:]


@cache
def row_cutter(area: int) -> Callable[[Board], tuple[Line, ...]]:
    size = isqrt(area)
    return Struct(f"{size}s" * size).unpack


def pushes(board: Board) -> Iterator[tuple[int, Board]]:
    """The points and afterstate of each legal move.

    Up and down are left transposed: evaluations are symmetric, so turning them back is wasted.
    """
    cut = row_cutter(len(board))
    for view in (board, transposed(board)):
        lefts, rights, points = zip(*map(_pushed_both_ways, cut(view)))  # noqa: B905
        gained = sum(points)
        if (after := b"".join(lefts)) != view:
            yield gained, after
        if (after := b"".join(rights)) != view:
            yield gained, after


def moves(board: Board) -> dict[Direction, tuple[int, Board]]:
    """The points and afterstate of each legal move, by name and the right way round."""
    results = {direction: _pushed(board, direction) for direction in DIRECTIONS}
    return {direction: result for direction, result in results.items() if result[1] != board}


def _pushed(board: Board, direction: Direction) -> tuple[int, Board]:
    if direction in ("up", "down"):
        gained, after = _pushed(transposed(board), "left" if direction == "up" else "right")
        return gained, transposed(after)
    rows = row_cutter(len(board))(board)
    lefts, rights, points = zip(*map(_pushed_both_ways, rows), strict=True)
    return sum(points), b"".join(lefts if direction == "left" else rights)


@lru_cache(LINES_REMEMBERED)
def _pushed_both_ways(line: Line) -> tuple[Line, Line, int]:
    """A line pushed left, and right, and the points, which are the same either way."""
    left, gained = _pushed_left(line)
    return left, _pushed_left(line[::-1])[0][::-1], gained


def _pushed_left(line: Line) -> tuple[Line, int]:
    pushed = bytearray()
    gained = mergeable = 0
    for rank in filter(None, line):
        if rank == mergeable:
            pushed[-1] += 1
            gained += 2 << rank
            mergeable = 0
        else:
            pushed.append(rank)
            mergeable = rank
    return bytes(pushed).ljust(len(line), b"\0"), gained
