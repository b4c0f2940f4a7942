"""The 4×4 game in one 64-bit integer, compiled, for playing billions of moves.

Each cell is four bits holding its tile's rank (0 empty, 1 for a 2, 2 for a 4, ...), the top
left cell lowest. Integers are signed, so every right shift is followed by a mask.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

TOP_RANK = 15
CORNERS = ~0x0FF0_FFFF_FFFF_0FF0
UP, RIGHT, DOWN, LEFT = range(4)


@njit()
def _slide_every_row() -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    slid = np.zeros(1 << 16, np.int32)
    gained = np.zeros(1 << 16, np.int32)
    for row in range(1 << 16):
        result = placed = mergeable = 0
        for column in range(4):
            rank = row >> 4 * column & 0xF
            if rank == 0:
                continue
            if rank == mergeable and rank < TOP_RANK:
                result += 1 << 4 * (placed - 1)
                gained[row] += 2 << rank
                mergeable = 0
            else:
                result |= rank << 4 * placed
                placed += 1
                mergeable = rank
        slid[row] = result
    return slid, gained


SLID_LEFT, GAINED = _slide_every_row()


@njit()
def transposed(board: int) -> int:
    swap = (board ^ board >> 12) & 0x0000F0F00000F0F0
    board ^= swap ^ swap << 12
    swap = (board ^ board >> 24) & 0x00000000FF00FF00
    return board ^ swap ^ swap << 24


@njit()
def mirrored(board: int) -> int:
    """Left and right exchanged."""
    board = (board & 0x0F0F0F0F0F0F0F0F) << 4 | board >> 4 & 0x0F0F0F0F0F0F0F0F
    return (board & 0x00FF00FF00FF00FF) << 8 | board >> 8 & 0x00FF00FF00FF00FF


@njit()
def slide(board: int, direction: int) -> tuple[int, int]:
    """The board after a move and before its new tile, and the points gained."""
    vertical = direction in (UP, DOWN)
    backward = direction in (RIGHT, DOWN)
    if vertical:
        board = transposed(board)
    if backward:
        board = mirrored(board)
    after = gained = 0
    for shift in range(0, 64, 16):
        row = board >> shift & 0xFFFF
        after |= SLID_LEFT[row] << shift
        gained += GAINED[row]
    if backward:
        after = mirrored(after)
    if vertical:
        after = transposed(after)
    return after, gained


@njit()
def empty_count(board: int) -> int:
    count = 0
    for shift in range(0, 64, 4):
        count += board >> shift & 0xF == 0
    return count


@njit()
def top_rank(board: int) -> int:
    top = 0
    for shift in range(0, 64, 4):
        top = max(top, board >> shift & 0xF)
    return top


@njit()
def with_new_tile(board: int, rng: np.random.Generator) -> int:
    to_skip = int(rng.random() * empty_count(board))
    rank = 1 if rng.random() < 0.9 else 2
    for shift in range(0, 64, 4):
        if board >> shift & 0xF == 0:
            if to_skip == 0:
                return board | rank << shift
            to_skip -= 1
    return board


@njit()
def opening(rng: np.random.Generator) -> int:
    return with_new_tile(with_new_tile(0, rng), rng)
