"""The game in one 64-bit integer, compiled, for playing billions of moves.

Each cell is four bits holding its tile's rank (0 empty, 1 for a 2, 2 for a 4, ...), the top
left cell lowest. A 3×3 board is the top left of a 4×4 one. Integers are signed, so every right
shift is followed by a mask.
"""

from math import isqrt

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.machine import kernel
from twenty48.coach.layout import TOP_RANK
from twenty48.game.cells import Cells, pack_cells

UP, RIGHT, DOWN, LEFT = range(4)


@njit()
def _slide_every_row() -> NDArray[np.uint16]:
    slid = np.zeros(1 << 16, np.uint16)
    for row in range(1 << 16):
        result = placed = mergeable = 0
        for column in range(4):
            rank = row >> 4 * column & 0xF
            if rank == 0:
                continue
            if rank == mergeable and rank < TOP_RANK:
                result += 1 << 4 * (placed - 1)
                mergeable = 0
            else:
                result |= rank << 4 * placed
                placed += 1
                mergeable = rank
        slid[row] = result
    return slid


_SLID_LEFT = _slide_every_row()
_PAIR_SUMS = np.array([(1 << (pair & 0xF) & ~1) + (1 << (pair >> 4) & ~1) for pair in range(256)])
_PAIR_RANKS = np.array([1 << (pair & 0xF) | 1 << (pair >> 4) for pair in range(256)])


@kernel
def transposed(board: int) -> int:
    swap = (board ^ board >> 12) & 0x0000F0F00000F0F0
    board ^= swap ^ swap << 12
    swap = (board ^ board >> 24) & 0x00000000FF00FF00
    return board ^ swap ^ swap << 24


@kernel
def mirrored(board: int, size: int) -> int:
    """Left and right exchanged."""
    board = (board & 0x0F0F0F0F0F0F0F0F) << 4 | board >> 4 & 0x0F0F0F0F0F0F0F0F
    board = (board & 0x00FF00FF00FF00FF) << 8 | board >> 8 & 0x00FF00FF00FF00FF
    return board >> 4 * (4 - size)


@kernel
def slide(board: int, direction: int, size: int) -> int:
    """The board after a move and before its new tile."""
    vertical = direction in (UP, DOWN)
    backward = direction in (RIGHT, DOWN)
    if vertical:
        board = transposed(board)
    if backward:
        board = mirrored(board, size)
    after = 0
    for shift in range(0, 64, 16):
        after |= np.int64(_SLID_LEFT[board >> shift & 0xFFFF]) << shift  # type: ignore[assignment]
    if backward:
        after = mirrored(after, size)
    return transposed(after) if vertical else after


@kernel
def empty_cells(board: int, size: int) -> int:
    """A board with a 2 in each cell that is empty in this one."""
    filled = board | board >> 2
    return ~(filled | filled >> 1) & (0x1111_1111_1111_1111 if size == 4 else 0x0111_0111_0111)


@kernel
def empty_count(board: int, size: int) -> int:
    empty = empty_cells(board, size)
    return ((empty >> 4) * 0x1111_1111_1111_1111 >> 60 & 0xF) + (empty & 1)


@kernel
def ranks_present(board: int) -> int:
    """A bit for each rank on the board."""
    present = 0
    for shift in range(0, 64, 8):
        present |= _PAIR_RANKS[board >> shift & 0xFF]
    return present


@kernel
def tile_sum(board: int) -> int:
    total = 0
    for shift in range(0, 64, 8):
        total += _PAIR_SUMS[board >> shift & 0xFF]
    return total


@kernel
def with_new_tile(board: int, size: int, rng: np.random.Generator) -> int:
    empty = empty_cells(board, size)
    place = rng.random() * empty_count(board, size)
    for _ in range(int(place)):
        empty &= empty - 1
    return board | (empty & -empty) * (1 if place - int(place) < 0.9 else 2)


@kernel
def opening(size: int, rng: np.random.Generator) -> int:
    return with_new_tile(with_new_tile(0, size, rng), size, rng)


@kernel
def points_made(board: int) -> int:
    """The score of making all of these tiles from 2s."""
    points = 0
    for shift in range(0, 64, 4):
        rank = board >> shift & 0xF
        points += max(rank - 1, 0) << rank
    return points


def from_cells(cells: Cells) -> int:
    size = isqrt(len(cells))
    ranks = enumerate(pack_cells(cells))
    board = sum(rank << 16 * (cell // size) + 4 * (cell % size) for cell, rank in ranks)
    return board - (board >> 63 << 64)


def ranks_of(board: int, size: int = 4) -> bytes:
    cells = (4 * row + column for row in range(size) for column in range(size))
    return bytes(board >> 4 * cell & 0xF for cell in cells)
