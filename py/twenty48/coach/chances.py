"""A fallible player's chance of making a goal tile, from an afterstate.

    chance = ceiling × logistic(base + slope × the network's log odds + a small network's)

The network knows which boards are sound. The small one, of four-cell tuples, adds what is hard for
a player who slips. The other three are curves over the sum of the tiles, as a share of the goal:
the *ceiling* is the chance from a faultless board, with the rest of the way still to go.

A move's chance looks one new tile and one reply ahead. A fallible player does not always find the
best reply, so the second best is counted too: the *lapse* is how often it is played.
"""

from array import array
from collections.abc import Callable
from functools import lru_cache, partial
from math import exp
from operator import itemgetter
from struct import Struct

from twenty48.coach.board import Board, pushes, transposed
from twenty48.coach.layout import key_reader
from twenty48.coach.network import SAFE, Network
from twenty48.coach.search import Evaluation, Search
from twenty48.coach.weights import WEIGHT_SCALE, opened
from twenty48.game.goals import GOALS

CHANCES_HEADER = b"twenty48 chances, format 1, size "
# Each lies in the top two rows, and is read in all eight symmetries.
SHAPES = {
    3: ((0, 1, 2, 3), (0, 1, 2, 4), (0, 1, 3, 4), (1, 3, 4, 5)),
    4: ((0, 1, 2, 3), (4, 5, 6, 7), (0, 1, 4, 5), (1, 2, 5, 6)),
}
TUPLES = 4 << 16
SMALL_SCALE = 128  # a weight of the small network is log odds times this
# A curve is given by its *knots*: its heights at evenly spaced sums of the tiles. They go half as
# far again as the goal, since tiles may add up to more than the goal without making it.
KNOTS_A_GOAL, KNOTS = 64, 97
# After the header, a zlib stream holds each goal's curves, knot by knot, its lapse and its tuples.
CURVES = Struct(f"<{3 * KNOTS + 1}f")

_TILES = [1 << rank if rank else 0 for rank in range(256)]
_BANDS_REMEMBERED = 1 << 11


class ChanceTables:
    def __init__(self, file: bytes) -> None:
        """ValueError if the file is damaged."""
        self.size, data = opened(file, CHANCES_HEADER)
        length = CURVES.size + TUPLES
        if len(data) != length * len(GOALS[self.size]):
            raise ValueError("the coach's weights are damaged: there are too few or too many")
        self._parts = [data[start : start + length] for start in range(0, len(data), length)]
        self._remembered = lru_cache(2)(self._evaluation)  # a review's goal, and a hint's

    def search(self, network: Network, goal: int) -> Search:
        lapse = CURVES.unpack_from(self._part(goal))[-1]
        return _FallibleSearch(self._remembered(network, goal), lapse)

    def _part(self, goal: int) -> bytes:
        """Goals past the last borrow its part."""
        goals = GOALS[self.size]
        return self._parts[goals.index(min(goal, goals[-1]))]

    def _evaluation(self, network: Network, goal: int) -> Evaluation:
        """From 1 to `SAFE`, which is a goal made."""
        part = self._part(goal)
        curves = lru_cache(1 << 6)(partial(_curves_at, CURVES.unpack_from(part), goal))
        band, width = _band_reader(array("b", part[CURVES.size :]), self.size), 2 * self.size
        goal_rank, weight, tile_of = goal.bit_length() - 1, network.weight, _TILES.__getitem__

        def evaluate(after: Board) -> int:
            if max(after) >= goal_rank:
                return SAFE
            ceiling, base, slope = curves(sum(map(tile_of, after)))
            turned = transposed(after)
            small = band(after[:width]) + band(after[: -width - 1 : -1])
            small += band(turned[:width]) + band(turned[: -width - 1 : -1])
            log_odds = base + slope * weight(after) / WEIGHT_SCALE + small / SMALL_SCALE
            return int(SAFE * ceiling / (1 + exp(-log_odds))) or 1

        return evaluate


class _FallibleSearch(Search):
    def __init__(self, evaluate: Evaluation, lapse: float) -> None:
        super().__init__(evaluate)
        self._lapse = lapse

    def best(self, board: Board, depth: int) -> int:
        worths = sorted([self.worth(after, depth) for after in pushes(board)])
        if len(worths) < 2:
            return max(worths, default=0)
        second, best = worths[-2:]
        return best if best == SAFE else best - int(self._lapse * (best - second))


def knot_at(total: int, goal: int) -> tuple[int, float]:
    """The knot before this sum of tiles, and how far it is from there to the next."""
    place = min(KNOTS_A_GOAL * total / goal, KNOTS - 1.001)
    return int(place), place - int(place)


def _curves_at(knots: tuple[float, ...], goal: int, total: int) -> tuple[float, float, float]:
    knot, part = knot_at(total, goal)
    ceiling, base, slope = (
        (1 - part) * knots[index] + part * knots[index + 3]
        for index in range(3 * knot, 3 * knot + 3)
    )
    return 1 / (1 + exp(-ceiling)), base, slope


def _band_reader(weights: "array[int]", size: int) -> Callable[[bytes], int]:
    """Adds up the tuples in the two rows along an edge, read from either end."""
    keys = key_reader(
        (shape, [cell + flip * (size - 1 - 2 * (cell % size)) for cell in cells])
        for shape, cells in enumerate(SHAPES[size])
        for flip in (0, 1)
    )

    @lru_cache(_BANDS_REMEMBERED)
    def read(band: bytes) -> int:
        return sum(itemgetter(*keys(band))(weights))

    return read
