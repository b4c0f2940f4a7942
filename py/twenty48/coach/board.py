"""The search's own board, built for speed and tested against the rules.

A *rank* is a tile's power of two: 1 for a 2, 2 for a 4, and 0 for an empty cell. A *board* is
its ranks as bytes in reading order, so that cutting, joining and hashing all happen in C. An
*afterstate* is a board that has been pushed and awaits its new tile.
"""

from collections.abc import Callable, Iterable, Iterator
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


def symmetries(board: Board) -> Iterator[Board]:
    """Flipping and transposing by turns passes through all eight."""
    for turn in range(8):
        board = transposed(board) if turn % 2 else b"".join(row_cutter(len(board))(board)[::-1])
        yield board


@cache
def row_cutter(area: int) -> Callable[[Board], tuple[Line, ...]]:
    size = isqrt(area)
    return Struct(f"{size}s" * size).unpack


def pushes(board: Board) -> Iterator[Board]:
    """The afterstate of each legal move.

    Up and down are left transposed: evaluations are symmetric, so turning them back is wasted.
    """
    cut = row_cutter(len(board))
    for view in (board, transposed(board)):
        rows = cut(view)
        if (after := b"".join(map(_pushed_left, rows))) != view:
            yield after
        if (after := b"".join(map(_pushed_right, rows))) != view:
            yield after


def moves(board: Board) -> dict[Direction, Board]:
    """The afterstate of each legal move, by name and the right way round."""
    afters = {direction: _pushed(board, direction) for direction in DIRECTIONS}
    return {direction: after for direction, after in afters.items() if after != board}


def landings(after: Board) -> Iterator[tuple[float, Board]]:
    """Every board that the new tile can make, with its chance."""
    empty = [cell for cell, rank in enumerate(after) if not rank]
    for cell in empty:
        for chance, rank in ((0.9, b"\1"), (0.1, b"\2")):
            yield chance / len(empty), after[:cell] + rank + after[cell + 1 :]


def points_made(ranks: Iterable[int]) -> int:
    """The score of making all of these tiles from 2s."""
    return sum((rank - 1) * 2**rank for rank in ranks if rank)


def _pushed(board: Board, direction: Direction) -> Board:
    if direction in ("up", "down"):
        return transposed(_pushed(transposed(board), "left" if direction == "up" else "right"))
    rows = row_cutter(len(board))(board)
    return b"".join(map(_pushed_left if direction == "left" else _pushed_right, rows))


@lru_cache(LINES_REMEMBERED)
def _pushed_left(line: Line) -> Line:
    pushed = bytearray()
    mergeable = 0
    for rank in filter(None, line):
        if rank == mergeable:
            pushed[-1] += 1
            mergeable = 0
        else:
            pushed.append(rank)
            mergeable = rank
    return bytes(pushed).ljust(len(line), b"\0")


@lru_cache(LINES_REMEMBERED)
def _pushed_right(line: Line) -> Line:
    return _pushed_left(line[::-1])[::-1]
