"""Whole games, compiled, with tiles from NumPy's generator."""

import numpy as np

from tools.train.bitboard import points_made, slide, tile_sum, with_new_tile
from tools.train.machine import kernel
from tools.train.search import Searcher, choose

ENDLESS = 1 << 20  # a sum of tiles that no game reaches


@kernel
def play_on(
    searcher: Searcher, board: int, depth: int, until_sum: int, rng: np.random.Generator
) -> tuple[int, int]:
    """Play until the game is lost or the tiles add up to this. The last board, and the points."""
    points = 0
    while tile_sum(board) < until_sum:
        move = choose(searcher, board, depth)
        if move < 0:
            break
        after = slide(board, move, searcher.size)
        points += points_made(after) - points_made(board)
        board = with_new_tile(after, searcher.size, rng)
    return board, points
