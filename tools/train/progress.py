"""A rough measure of a network between rounds."""

import numpy as np
from numba import njit

from tools.train.bitboard import opening, points_made
from tools.train.model import Weights
from tools.train.selfplay import LONGEST_STRETCH, new_stretch, play

MOVES = 300_000


@njit(nogil=True)
def greedy_score(weights: Weights, size: int, rng: np.random.Generator) -> float:
    """The average of a few whole games with no look-ahead."""
    stretch = new_stretch(size)
    games = moves = points = 0
    while moves < MOVES:
        board, outcome = opening(size, rng), 1.0
        while outcome:
            played, outcome, board = play(weights, board, size, LONGEST_STRETCH, stretch, rng)
            moves += played
        games += 1
        points += points_made(board)
    return (points - 0.4 * moves) / games  # one new tile in ten is a 4, which earned nothing
