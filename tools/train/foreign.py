"""Boards that the coach would not reach by itself: other formations, and accidents."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.bitboard import slide, with_new_tile
from twenty48.coach.layout import TOP_RANK

# The width and height of the corner block that the largest tiles fill. Row by row, the whole
# board gives the snake; two by three, the perimeter formation.
BLOCKS = np.array([(4, 4), (4, 4), (2, 4), (2, 4), (2, 3), (2, 3), (2, 3), (3, 2), (2, 2)])
SMALL_RANKS = 4  # tiles up to 16 are scattered, not arranged
DISORDERED, SPLIT, JOSTLED = 0.35, 0.2, 0.25  # the share of boards with each kind of damage


@njit()
def foreign_board(total: int, size: int, grown: float, rng: np.random.Generator) -> int:
    """A board whose tiles add up to about `total`. It may have no move left.

    `grown` is the share of blocks filled, not by rows, in any order that descends from the corner.
    """
    width, height = np.minimum(BLOCKS[int(rng.random() * len(BLOCKS))], size)
    disorder = 30 ** rng.random() if rng.random() < DISORDERED else 0.0
    cells = _cells_by_honour(size, width, height, rng.random() > grown, disorder, rng)
    ranks = ranks_adding_up_to(total)
    while ranks and len(ranks) < len(cells) - 2 and rng.random() < SPLIT:
        index = int(rng.random() * len(ranks))
        ranks[index] = max(ranks[index] - 1, 1)
        ranks.insert(index, ranks[index])
    board = laid_out(ranks, cells, rng)
    if rng.random() < JOSTLED:
        board = _jostled(board, int(100 ** rng.random() ** 2), size, rng)
    return board


@njit()
def perimeter_endgame(rng: np.random.Generator) -> int:
    """A 4×4 board within 1,024 of making a 16384 or a 32768, its largest tiles in a 2×3 block."""
    goal = 16384 if rng.random() < 0.4 else 32768
    total = goal - int(32 * 32 ** rng.random())
    disorder = 2 * rng.random() if rng.random() < DISORDERED else 0.0
    cells = _cells_by_honour(4, 2, 3, rng.random() < 0.2, disorder, rng)
    return laid_out(ranks_adding_up_to(total), cells, rng)


@njit()
def ranks_adding_up_to(total: int) -> list[int]:
    return [rank for rank in range(TOP_RANK, SMALL_RANKS - 1, -1) if total >> rank & 1]


@njit()
def laid_out(ranks: list[int], cells: NDArray[np.int64], rng: np.random.Generator) -> int:
    """These tiles in the first of these cells, and small ones in one or more of the rest."""
    crowding = rng.random()
    board = 0
    for index, cell in enumerate(cells):
        if index < len(ranks):
            board |= ranks[index] << 4 * cell
        elif index == len(ranks) or rng.random() < crowding:
            board |= 1 + int(SMALL_RANKS * rng.random() ** 2) << 4 * cell
    return board


@njit()
def _cells_by_honour(
    size: int, width: int, height: int, by_rows: bool, disorder: float, rng: np.random.Generator
) -> NDArray[np.int64]:
    """Every cell, from the largest tile's down. Disorder runs from a swap to a shuffle."""
    winding = rng.random() < (0.7 if width == size else 0.25)
    places = np.full(16, np.inf)
    for row in range(size):
        for column in range(size):
            cell = 4 * row + column
            if column >= width or row >= height:
                places[cell] = width * height + row + column + 2 * rng.random()
            elif by_rows:
                places[cell] = row * width + (width - 1 - column if winding and row % 2 else column)
            else:
                above, left = places[cell - 4] if row else 0, places[cell - 1] if column else 0
                places[cell] = max(above, left) + rng.random()
    return np.argsort(places + disorder * rng.random(16))[: size * size]


@njit()
def _jostled(board: int, moves: int, size: int, rng: np.random.Generator) -> int:
    """After random moves: one loses a corner, and many leave a beginner's crowded board."""
    for _ in range(moves):
        after = slide(board, int(rng.random() * 4), size)
        if after != board:
            landed = with_new_tile(after, size, rng)
            if slide(landed, 0, size) != landed or slide(landed, 1, size) != landed:
                board = landed
    return board
