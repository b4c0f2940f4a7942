"""What safety is worth in points, at each sum of the tiles: measured by playing at depth 2.

A crowd of games advances together, and a copy of a survivor replaces each one that is lost. So
the late game, which few whole games reach, is measured as well as the opening.
"""

from statistics import fmean

import numpy as np

from tools.train.bitboard import opening, ranks_of
from tools.train.games import play_on
from tools.train.model import Model
from tools.train.search import choose, new_searcher
from twenty48.coach.layout import SUM_SHIFT, SUMS
from twenty48.coach.network import SAFE, unmerged_points
from twenty48.coach.search import QUICK_DEPTH

LEAST_OUTLOOK = 100  # for sums that no game reached


def measure_outlooks(model: Model, games: int, rng: np.random.Generator) -> list[int]:
    searcher = new_searcher(model)
    boards = [opening(model.size, rng) for _ in range(games)]
    legs = []
    for index in range(SUMS):
        safeties, unmerged, points, survivors = [], [], [], []
        for board in boards:
            safeties.append(searcher.worths[choose(searcher, board, QUICK_DEPTH)] / SAFE)
            unmerged.append(unmerged_points(ranks_of(board)))
            end, gained = play_on(searcher, board, QUICK_DEPTH, index + 1 << SUM_SHIFT, rng)
            points.append(gained)
            if choose(searcher, end, 1) >= 0:
                survivors.append(end)
        legs.append((fmean(points), len(survivors) / games, fmean(safeties), fmean(unmerged)))
        if not survivors:
            break
        boards = survivors + rng.choice(survivors, games - len(survivors)).tolist()

    outlooks, to_come = [LEAST_OUTLOOK] * SUMS, 0.0
    for index, (scored, survival, safety, merges) in reversed(list(enumerate(legs))):
        to_come = scored + survival * to_come
        outlooks[index] = max(round(to_come / safety - merges), LEAST_OUTLOOK)
    return outlooks
