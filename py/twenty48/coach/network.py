"""The n-tuple network: how many points are still to come from a 4×4 afterstate.

A *band* is two neighbouring rows or columns. From each end of a band the network reads two
*tuples* of six cells, each a *head* (H) of four cells and a *tail* (t) of two:

    axe  H H H H      box  H H t .
         t t . .           H H t .

Every head has a weight. The tuples that matter have one more, which corrects their head's.
A board's value is the sum over its six bands, so it is the same however the board is turned.

Games not yet won have weights of their own. Sharing them, the network took a 64 in a corner for
the tail of a late game, with few points to come, and so marked down sound early play.
"""

import zlib
from array import array
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate

from twenty48.coach.board import Board, transposed

TABLE = 1 << 16  # heads
# Four tables (edge axes, edge boxes, middle axes, middle boxes) for late games, then for early.
HEADS = 8 * TABLE
FIRST_EARLY_TABLE = 4
WINNING_RANK = 11  # a game is early until it has this tile
POINTS_A_STEP = 16
STORED_ZERO = 0x8080  # small weights of either sign share a high byte, which compresses well
FAMILIAR_RANK = 13  # 8192; training got beyond it too seldom to play as well there

_FOUR_BITS = bytes(min(rank, 15) for rank in range(256))
_BANDS_REMEMBERED = 1 << 15
_BandReader = Callable[[bytes], int]


class Network:
    """Weights, searched where they lie in the unpacked file.

    The file is one zlib stream of: each head's number of tails, a byte each; those tails, in
    the same order; then the high bytes of every weight, heads first, and the low bytes.
    """

    size = 4

    def __init__(self, packed: bytes) -> None:
        data = _unpacked(packed)
        self.tail_starts = array("I", accumulate(data[:HEADS], initial=0))
        tuples = self.tail_starts[-1]
        if len(data) != 3 * (HEADS + tuples):
            raise ValueError("the coach's weights are for some other network")
        weights = HEADS + tuples
        self.tails = data[HEADS:weights]
        self.high_bytes = data[weights : 2 * weights]
        self.low_bytes = data[2 * weights :]
        self._late = self._band_readers(0)
        self._early = self._band_readers(FIRST_EARLY_TABLE)

    def evaluate(self, board: Board) -> int:
        edge, middle = self._early if max(board) < WINNING_RANK else self._late
        turned = transposed(board)
        rows = edge(board[:8]) + middle(board[4:12]) + edge(board[:7:-1])
        columns = edge(turned[:8]) + middle(turned[4:12]) + edge(turned[:7:-1])
        return (rows + columns) * POINTS_A_STEP

    def _band_readers(self, first_table: int) -> tuple[_BandReader, _BandReader]:
        """For an edge band, and a middle one. Cached: most bands recur throughout a search."""
        edge = partial(self._band_steps, first_table * TABLE)
        one_way = partial(self._band_steps, (first_table + 2) * TABLE)
        remembered = lru_cache(_BANDS_REMEMBERED)
        return remembered(edge), remembered(lambda band: one_way(band) + one_way(band[::-1]))

    def _band_steps(self, axes: int, band: bytes) -> int:
        a, b, c, d, e, f, g, h = band.translate(_FOUR_BITS)  # a b c d over e f g h
        ab, dc, ef, hg = a | b << 4, d | c << 4, e | f << 4, h | g << 4
        boxes = axes + TABLE
        starts, find_tail = self.tail_starts, self.tails.find
        high, low = self.high_bytes, self.low_bytes
        steps = 0
        for head, tail in (
            (axes | ab | c << 8 | d << 12, ef),
            (axes | dc | b << 8 | a << 12, hg),
            (boxes | ab | ef << 8, c | g << 4),
            (boxes | dc | hg << 8, b | f << 4),
        ):
            steps += (high[head] << 8 | low[head]) - STORED_ZERO
            if (found := find_tail(tail, starts[head], starts[head + 1])) >= 0:
                steps += (high[HEADS + found] << 8 | low[HEADS + found]) - STORED_ZERO
        return steps


def familiar(board: Board) -> Board:
    """The board with its largest tiles halved until the network knows them.

    Only tiles above a missing rank are halved, so the order of tiles and every merge stay as
    they were. Nothing is halved into a 2 or a 4, which new tiles would then merge with.
    """
    while (top := max(board)) > FAMILIAR_RANK:
        missing = max(set(range(3, top)).difference(board), default=None)
        if missing is None:
            break
        board = bytes(rank - (rank > missing) for rank in board)
    return board


def _unpacked(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(packed)
    except zlib.error as error:
        raise ValueError(f"the coach's weights are damaged: {error}") from error
    if not stream.eof or stream.unused_data:
        raise ValueError("the coach's weights are damaged: the file is the wrong length")
    return data
