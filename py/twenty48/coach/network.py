"""The n-tuple network: how safe an afterstate is, and what that is worth in points.

*Safety* is the chance that the network, playing with no look-ahead, lasts a good while longer: on
4×4, about 1,000 moves. The weights that `layout.py` describes add up to its log odds, so a board is
never worth less than a lost game, and two bad boards are still told apart.

Safety means the same at every stage, which points to come do not. So the search looks for
safety, and its result is turned into points afterwards.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp

from twenty48.coach.board import Board, points_made, symmetries
from twenty48.coach.layout import (
    BAND_KEYS,
    BAND_RANKS,
    LARGE_RANK,
    SHAPES,
    STAGE_SUM_SHIFT,
    STAGE_SUMS,
    SUM_SHIFT,
    TOP_RANK,
    key_reader,
    known_sum,
    names_by_order,
)
from twenty48.coach.search import Worths
from twenty48.coach.weights import STORED_ZERO, WEIGHT_SCALE, Sparse, read_weights
from twenty48.game.rules import Direction

SAFE = (1 << 30) - 1  # a safety of 100%, as a whole number

_BIG_RANK = 9  # below it, half of a tile fits in a byte, and `sum` adds bytes up fast
_HALVES = bytes(1 << rank >> 1 if rank < _BIG_RANK else 0 for rank in range(256))
_LESSER_RANKS = bytes(range(_BIG_RANK))
_BAND_DIGITS = bytes(ord("0") + min(rank, BAND_RANKS - 1) for rank in range(256))
_BANDS_REMEMBERED = 1 << 15
_Reader = Callable[[bytes], int]  # from some cells to their weight


class Network:
    def __init__(self, file: bytes) -> None:
        """ValueError if the file is damaged."""
        weights = read_weights(file)
        self.size, self._outlooks = weights.size, weights.outlooks
        self._sums, self._stage_sums = weights.sums, weights.stage_sums
        self._tuples_weight = _adder(weights.tuples, weights.heads)
        self._cells_weight = (
            self._band_by_band(weights.bands) if self.size == 4 else self._reader(range(9))
        )

    def evaluate(self, after: Board) -> int:
        """The afterstate's safety, from 1 to `SAFE`; the same however it is turned."""
        return safety(self.weight(after))

    def weight(self, after: Board) -> int:
        """The sum of its weights: the log odds of its safety, times `WEIGHT_SCALE`."""
        names, stage, big_sum = _read_big_tiles(after.translate(None, _LESSER_RANKS))
        total = known_sum(big_sum + 2 * sum(after.translate(_HALVES)))
        return (
            self._cells_weight(after.translate(names))
            + self._sums[total >> SUM_SHIFT]
            + self._stage_sums[stage * STAGE_SUMS + (total >> STAGE_SUM_SHIFT)]
        )

    def outlook(self, board: Board) -> int:
        """The points that the coach would expect to score from this board on, were it safe."""
        total = known_sum(sum(1 << min(rank, TOP_RANK) for rank in board if rank))
        return self._outlooks[total >> SUM_SHIFT] + unmerged_points(board)

    def points(self, board: Board, worths: Worths) -> dict[Direction, float]:
        """The safeties of a board's moves, as points to come."""
        outlook = self.outlook(board)
        return {move: outlook * worth / SAFE for move, worth in worths.items()}

    def _band_by_band(self, bands: Sparse | None) -> Callable[[Board], int]:
        """Every 4×4 tuple lies in a band, and bands recur in a search."""
        edge_weight, middle_weight = _band_readers(bands) if bands else (None, None)
        edge = self._reader(range(8), edge_weight)
        middle = self._reader(range(4, 12), middle_weight)

        def read(board: Board) -> int:
            turned = (board[:-1] * 4)[::4] + board[-1:]  # `transposed`, written out for speed
            rows = edge(board[:8]) + middle(board[4:12]) + edge(board[:7:-1])
            return rows + edge(turned[:8]) + middle(turned[4:12]) + edge(turned[:7:-1])

        return read

    def _reader(self, cells: range, band_weight: _Reader | None = None) -> _Reader:
        """Adds up the weights that lie within these cells, given just those."""
        add_up, keys = self._tuples_weight, key_reader(_placements(self.size, cells))

        @lru_cache(_BANDS_REMEMBERED)
        def read(ranks: bytes) -> int:
            return add_up(keys(ranks)) + (band_weight(ranks) if band_weight else 0)

        return read


def safety(weight: int) -> int:
    return max(int(SAFE / (1 + exp(-weight / WEIGHT_SCALE))), 1)


def unmerged_points(board: Board) -> int:
    """The points for merging the board's tiles until no two are alike."""
    total = sum(1 << rank for rank in board if rank)
    merged = (rank for rank in range(total.bit_length()) if total >> rank & 1)
    return points_made(merged) - points_made(board)


def _adder(weights: Sparse, head_weights: Sequence[int]) -> Callable[[Iterable[int]], int]:
    """Adds up the weights of some keys, and of their heads."""
    counts, gaps, high_bytes, low_bytes = weights
    starts = array("I", accumulate(counts, initial=0))
    # A head's gaps are turned into its tails when it is first met, as a game meets few.
    tails, has_gaps = bytearray(gaps), bytearray(counts)

    def add_up(keys: Iterable[int]) -> int:
        total = 0
        for key in keys:
            head = key >> 8
            start, end = starts[head], starts[head + 1]
            if has_gaps[head]:
                tails[start:end] = accumulate(tails[start:end])
                has_gaps[head] = False
            total += head_weights[head]
            if (found := tails.find(key & 0xFF, start, end)) >= 0:
                total += 256 * high_bytes[found] + low_bytes[found] - STORED_ZERO
        return total

    return add_up


def _band_readers(bands: Sparse) -> tuple[_Reader, _Reader]:
    """For an edge's band, with its outer row first; and for the middle's."""
    add_up = _adder(bands, head_weights=bytes(len(bands.tail_counts)))

    def edge(ranks: bytes) -> int:
        band = ranks.translate(_BAND_DIGITS)
        return add_up([int(min(band, band[3::-1] + band[:3:-1]), BAND_RANKS)])

    def middle(ranks: bytes) -> int:
        band = ranks.translate(_BAND_DIGITS)
        swapped = band[4:] + band[:4]
        return add_up([BAND_KEYS + int(min(band, swapped, band[::-1], swapped[::-1]), BAND_RANKS)])

    return edge, middle


@lru_cache(1 << 10)
def _read_big_tiles(ranks: bytes) -> tuple[bytes, int, int]:
    """A table for `bytes.translate` that renames the large ones; their stage; the sum of all."""
    large = [rank for rank in ranks if rank >= LARGE_RANK]
    names = bytearray(range(256))
    for rank, name in names_by_order(large).items():
        names[rank] = name
    stage = sum({1 << min(rank, TOP_RANK) - LARGE_RANK for rank in large})
    return bytes(names), stage, sum(1 << min(rank, TOP_RANK) for rank in ranks)


def _placements(size: int, within: range) -> Iterator[tuple[int, list[int]]]:
    """The number and cells of each shape, in each symmetry that keeps it within these cells."""
    for view in symmetries(bytes(range(size * size))):
        for shape, (a, b, c, d, e, f) in enumerate(SHAPES[size]):
            placed = [view[cell] for cell in (e, f, a, b, c, d)]  # the tail is a key's low byte
            if all(cell in within for cell in placed):
                yield shape, [cell - within.start for cell in placed]
