"""On boards that the coach would not reach by itself: does it win, and are its values true?"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np

from tools import players
from tools.bench.estimates import average, rate
from tools.train.bitboard import from_cells, ranks_of, tile_sum
from tools.train.foreign import foreign_board
from tools.train.games import ENDLESS, play_on
from tools.train.packing import unpack
from tools.train.search import HINT, Searcher, new_searcher
from twenty48 import Game
from twenty48.coach import WEIGHTS, Coach
from twenty48.coach.search import QUICK_DEPTH
from twenty48.game.cells import Cells, rows_from_cells, unpack_cells

SEED = 2048  # training uses 0
# From macroxue/2048-ai, analysis/README.md, with its exact chance of the next tile.
ENDGAMES = {
    "1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2": "97.7%",
    "8192,2048,512,0/4096,1024,256,0/128,64,4,2/2,2,2,2": "99.1%",
    "16384,4096,1024,256/8192,2048,512,128/2,2,2,4/0,0,2,2": "78.2%",
    "16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2": "81.2%",
}
PERIMETER = (0, 4, 1, 5, 2, 6, 8, 9)  # cells, for the largest tile first
BOARDS, PLAY_OUTS = 12, 20  # for each row of the table of values

Rng = np.random.Generator


def perimeter(ranks: Sequence[int], rng: Rng, swapped: bool = False) -> Cells:
    """These tiles in the perimeter formation, perhaps with two out of order; and small ones."""
    order = list(ranks)
    if swapped:
        swap = rng.integers(1, len(order) - 1)
        order[swap : swap + 2] = order[swap + 1], order[swap]
    cells = rng.choice([0, 2, 4, 8], 16, p=[0.4, 0.35, 0.2, 0.05]).tolist()
    for cell, rank in zip(PERIMETER, order, strict=False):
        cells[cell] = 1 << rank
    return tuple(cells)


def beginners_board(rng: Rng) -> Cells:
    """Ten to forty moves before the corner bot loses."""
    turns = list(players.turns(players.corner_habit, f"beginner-{rng.integers(1 << 30)}"))
    return turns[-rng.integers(10, 40)].before.cells


def scattered_board(top: int, rng: Rng) -> Cells:
    """From the trainer's generator of formations and accidents."""
    return unpack_cells(ranks_of(foreign_board(int(rng.integers(top, 2 * top)), 4, 0.5, rng)))


def report_endgames(searcher: Searcher, name: str, starts: Sequence[Cells], rng: Rng) -> None:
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


def report_values(
    coach: Coach, searcher: Searcher, name: str, new_board: Callable[[], Cells], rng: Rng
) -> None:
    said: list[float] = []
    scored, noise = [], []
    while len(said) < BOARDS:
        cells = new_board()
        if Game(cells, "").over:
            continue
        said.append(max(coach.values(rows_from_cells(cells), QUICK_DEPTH).values()))
        board = from_cells(cells)
        scores = [play_on(searcher, board, QUICK_DEPTH, ENDLESS, rng)[1] for _ in range(PLAY_OUTS)]
        scored.append(fmean(scores))
        noise.append(np.var(scores, ddof=1) / PLAY_OUTS)
    errors = np.subtract(said, scored)
    typical, by_chance = np.sqrt(np.mean(errors**2)), np.sqrt(np.mean(noise))
    print(
        f"{name:22}{fmean(said):10,.0f}{fmean(scored):10,.0f}{average(errors.tolist()):>20}"
        f"{typical:12,.0f}{by_chance:12,.0f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="from each endgame, by hints")
    parser.add_argument("--weights", type=Path, default=WEIGHTS[4])
    options = parser.parse_args()
    file, games, rng = options.weights.read_bytes(), options.games, np.random.default_rng(SEED)
    coach, searcher = Coach.from_bytes(file), new_searcher(unpack(file))

    print("Intervals are 95%.")
    for text, exact in ENDGAMES.items():
        cells = tuple(map(int, text.replace("/", ",").split(",")))
        report_endgames(searcher, f"{text} (exact: {exact})", [cells] * games, rng)
    for swapped, name in ((False, "other perimeter boards"), (True, "the same, two tiles swapped")):
        starts = [perimeter(range(13, rng.integers(5, 9), -1), rng, swapped) for _ in range(games)]
        report_endgames(searcher, name, starts, rng)

    print(f"Values at depth 2, against {PLAY_OUTS} games at depth 2 from each of {BOARDS} boards:")
    print(f"{'':22}{'value':>10}{'scored':>10}{'error':>20}{'RMS error':>12}{'of it, luck':>12}")
    kinds: dict[str, Callable[[], Cells]] = {
        "beginners'": lambda: beginners_board(rng),
        "perimeter, 8192": lambda: perimeter(range(13, 7, -1), rng),
        "perimeter, 16384": lambda: perimeter(range(14, 8, -1), rng),
    }
    for top in (1024, 4096, 16384, 32768):
        kinds[f"foreign, {top}"] = partial(scattered_board, top, rng)
    for name, new_board in kinds.items():
        report_values(coach, searcher, name, new_board, rng)


if __name__ == "__main__":
    main()
