"""How often the coach wins the endgames that people play."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tools.bench.estimates import rate
from tools.train.bitboard import from_cells, ranks_of, tile_sum
from tools.train.book import unpack_book
from tools.train.games import play_on
from tools.train.packing import unpack
from tools.train.search import HINT, Searcher, new_searcher
from twenty48 import Game
from twenty48.coach import BOOK, WEIGHTS
from twenty48.game.cells import Cells

SEED = 2048  # training and the book use 0
# From macroxue/2048-ai, analysis/README.md, with its exact chance while eight tiles are held still.
ENDGAMES = {
    "1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2": 0.976849,
    "8192,2048,512,0/4096,1024,256,0/128,64,4,2/2,2,2,2": 0.990791,
    "16384,4096,1024,256/8192,2048,512,128/2,2,2,4/0,0,2,2": 0.782384,
    "16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2": 0.811834,
}
# Cells, for the largest tile first.
SNAKE, PERIMETER = (0, 1, 2, 3, 7, 6), (0, 4, 1, 5, 2, 6, 8, 9)

Rng = np.random.Generator


def formation(chain: Sequence[int], ranks: Sequence[int], rng: Rng, swapped: bool = False) -> Cells:
    """These tiles along the chain, perhaps with two out of order; and small ones."""
    order = list(ranks)
    if swapped:
        swap = rng.integers(1, len(order) - 1)
        order[swap : swap + 2] = order[swap + 1], order[swap]
    cells = rng.choice([0, 2, 4, 8], 16, p=[0.4, 0.35, 0.2, 0.05]).tolist()
    for cell, rank in zip(chain, order, strict=False):
        cells[cell] = 1 << rank
    return tuple(cells)


def report(searcher: Searcher, name: str, starts: Sequence[Cells], rng: Rng) -> None:
    wins, goal = 0, 2 * max(starts[0])
    for cells in starts:
        board = from_cells(cells)
        while max(ranks_of(board)) < goal.bit_length() - 1:
            before, (board, _) = board, play_on(searcher, board, HINT, tile_sum(board) + 32, rng)
            if board == before:
                break
        else:
            wins += 1
    print(f"{goal} from {name}: {rate(wins, len(starts))} of {len(starts)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="from each endgame, by best_move")
    parser.add_argument("--weights", type=Path, default=WEIGHTS[4])
    options = parser.parse_args()
    games, rng = options.games, np.random.default_rng(SEED)
    searcher = new_searcher(unpack(options.weights.read_bytes()), unpack_book(BOOK.read_bytes()))

    print("Intervals are 95%.")
    for text, exact in ENDGAMES.items():
        report(searcher, f"{text} (exact: {exact:.1%})", [Game.from_text(text).cells] * games, rng)
    for name, chain in (("snake", SNAKE), ("perimeter", PERIMETER)):
        starts = [formation(chain, range(14, 8, -1), rng) for _ in range(games)]
        report(searcher, f"the last 512, in a fresh {name}", starts, rng)
    for swapped, name in ((False, "other perimeter boards"), (True, "the same, two tiles swapped")):
        ranks = (range(13, rng.integers(5, 9), -1) for _ in range(games))
        report(searcher, name, [formation(PERIMETER, each, rng, swapped) for each in ranks], rng)


if __name__ == "__main__":
    main()
