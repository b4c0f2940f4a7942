"""The coach's 4×4 search, compiled, so that hundreds of whole games take minutes.

It follows `twenty48.coach.search` step for step, and a test holds the two to the same choices.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.bitboard import empty_count, slide
from tools.train.model import Weights, value
from twenty48.coach.network import FAMILIAR_RANK
from twenty48.coach.search import SHORTLIST_DEPTH, SHORTLIST_MARGIN, affordable_depth
from twenty48.game.rules import Cells, pack_cells

HINT = 0  # in place of a depth

_affordable_depth = njit()(affordable_depth)


def bitboard(cells: Cells) -> int:
    ranks = sum(rank << 4 * cell for cell, rank in enumerate(pack_cells(cells)))
    return int(np.uint64(ranks).astype(np.int64))


@njit()
def choose(weights: Weights, board: int, depth: int) -> int:
    """The best move of a game that is not over, as an index into DIRECTIONS."""
    board = _familiar(board)
    legal = [direction for direction in range(4) if slide(board, direction)[0] != board]
    if depth == HINT:
        quick = _values(weights, board, legal, SHORTLIST_DEPTH)
        close = quick.max() - quick <= quick.max() * SHORTLIST_MARGIN
        legal = [direction for index, direction in enumerate(legal) if close[index]]
        depth = _affordable_depth([empty_count(slide(board, move)[0]) for move in legal], 4)
    return legal[_values(weights, board, legal, depth).argmax() if len(legal) > 1 else 0]


@njit()
def _values(weights: Weights, board: int, directions: list[int], depth: int) -> NDArray[np.float64]:
    slides = [slide(board, direction) for direction in directions]
    return np.array([gained + _worth(weights, after, depth) for after, gained in slides])


@njit()
def _worth(weights: Weights, after: int, depth: int) -> float:
    if depth == 1:
        return value(weights, after)
    total = 0.0
    for shift in range(0, 64, 4):
        if after >> shift & 0xF:
            continue
        for rank, tenths in ((1, 9), (2, 1)):
            board, best = after | rank << shift, 0.0
            for direction in range(4):
                reply, gained = slide(board, direction)
                if reply != board:
                    best = max(best, gained + _worth(weights, reply, depth - 1))
            total += tenths * best
    return total / (10 * empty_count(after))


@njit()
def _familiar(board: int) -> int:
    ranks = _ranks(board)
    while ranks.max() > FAMILIAR_RANK:
        missing = [rank for rank in range(3, ranks.max()) if not (ranks == rank).any()]
        if not missing:
            break
        ranks -= ranks > missing[-1]
    return int((ranks << np.arange(0, 64, 4)).sum())


@njit()
def _ranks(board: int) -> NDArray[np.int64]:
    return board >> np.arange(0, 64, 4) & 0xF
