"""What the habits look for on a 4×4 board, seen from the standard home."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from math import dist

from twenty48.game.cells import Cells
from twenty48.game.dealing import with_tile
from twenty48.game.sliding import is_stuck
from twenty48.plan.home import AREA, CORNER, ROW, SIZE
from twenty48.plan.reason import Option, options_on

NEW_TILE_PERCENTS = {2: 90, 4: 10}
SNAKE = (12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7)

_WALL_TILE = 32  # smaller ones are soon merged away
_AROUND = [
    [other for other in range(AREA) if dist(divmod(cell, SIZE), divmod(other, SIZE)) == 1]
    for cell in range(AREA)
]
_LINES_CACHED = 4096


class Hold(IntEnum):
    """Where the largest tile stands."""

    ADRIFT = 0
    ONE_MOVE_AWAY = 1
    CORNERED = 2


def hold(board: Cells) -> Hold:
    largest = max(board)
    if board[CORNER] == largest:
        return Hold.CORNERED
    for line in (board[CORNER:], board[CORNER::-SIZE]):
        if next(filter(None, line), 0) == largest:
            return Hold.ONE_MOVE_AWAY
    return Hold.ADRIFT


def row_run(board: Cells) -> list[int]:
    """The row's cells from the corner, as far as none is empty or larger than the last."""
    return _descent(board, ROW, board[CORNER])


def snake_turn(board: Cells) -> list[int]:
    """The cells that carry on the row's run: from above its last tile, back toward the corner.

    Where a larger tile cuts the run short, this feeds the small tile before it, which mends the
    row. Where a gap does, there is no turn yet.
    """
    run = row_run(board)
    if not run or (len(run) < SIZE and not board[run[-1] + 1]):
        return []
    return _descent(board, [cell - SIZE for cell in reversed(run)], board[run[-1]])


def snake_run(board: Cells) -> list[int]:
    """The snake's cells from the corner, as far as none is empty or larger than the last."""
    return _descent(board, SNAKE, board[CORNER])


def buried_cells(board: Cells) -> list[int]:
    """Of the tiles that touch only larger ones."""
    return [
        cell
        for cell, tile in enumerate(board)
        if tile and all(board[other] > tile for other in _AROUND[cell])
    ]


def covered_cells(board: Cells) -> list[int]:
    """Of the tiles that have a larger one right above them."""
    return [cell for cell in range(SIZE, AREA) if 0 < board[cell] < board[cell - SIZE]]


def holes(board: Cells) -> list[int]:
    """In the row and the next, the tiles that part two larger ones, or one from the corner."""
    found = [CORNER] if 0 < board[CORNER] < board[CORNER + 1] >= _WALL_TILE else []
    for cell in (13, 14, 10, 9):
        left, tile, right = board[cell - 1 : cell + 2]
        if 0 < tile < min(left, right) and max(left, right) >= _WALL_TILE:
            found.append(cell)
    return found


def holding(board: Cells) -> list[Option]:
    """The moves that leave the large tiles where they are."""
    held = {cell for cell, tile in enumerate(board) if tile > _WALL_TILE}
    return [option for option in options_on(board) if held.isdisjoint(option.moved)]


def total(board: Cells, cells: Iterable[int]) -> int:
    return sum([board[cell] for cell in cells])


def points_in_two_moves(option: Option) -> int:
    # A line scores the same whichever way it slides.
    across = sum(map(_points, _rows(option.after)))
    down = sum(map(_points, _columns(option.after)))
    return option.gained + max(across, down)


def keeps_a_safe_move(board: Cells) -> bool:
    """Wherever a 2 lands. Safe are down, left, and right while the row cannot slide."""
    # A new tile blocks one row and one column at most.
    if sum(map(_slides, _rows(board))) > 1 or sum(map(_slides, _columns(board))) > 1:
        return True
    empty = (cell for cell, tile in enumerate(board) if not tile)
    return all(_has_safe_move(with_tile(board, cell, 2)) for cell in empty)


def percent_risk(board: Cells) -> int:
    """The chance that the new tile ends the game."""
    if board.count(0) != 1:
        return 0
    return sum(
        percent
        for tile, percent in NEW_TILE_PERCENTS.items()
        if is_stuck(with_tile(board, board.index(0), tile))
    )


def _descent(board: Cells, path: Sequence[int], limit: int) -> list[int]:
    cells = []
    for cell in path:
        if not 0 < board[cell] <= limit:
            break
        cells.append(cell)
        limit = board[cell]
    return cells


def _has_safe_move(board: Cells) -> bool:
    if any(map(_slides, _rows(board))) or any(map(_slides, _columns(board))):
        return True
    # Nothing merges, so a full row stays put, and any other tile with a gap beside it goes right.
    return all(board[CORNER:]) and any(_slides(row[::-1]) for row in _rows(board))


def _rows(board: Cells) -> list[Cells]:
    """Each from the left."""
    return [board[0:4], board[4:8], board[8:12], board[12:16]]


def _columns(board: Cells) -> list[Cells]:
    """Each from the bottom."""
    return [board[12::-4], board[13::-4], board[14::-4], board[15::-4]]


@lru_cache(_LINES_CACHED)
def _points(line: Cells) -> int:
    points = waiting = 0
    for tile in filter(None, line):
        if tile == waiting:
            points += 2 * tile
            waiting = 0
        else:
            waiting = tile
    return points


@lru_cache(_LINES_CACHED)
def _slides(line: Cells) -> bool:
    """Whether anything moves when the line is pushed toward its start."""
    return any(tile and before in (0, tile) for before, tile in pairwise(line))
