"""The n-tuple network: how many points are still to come from a 4×4 afterstate.

A *band* is two neighbouring rows or columns. From each end of a band the network reads two
*tuples* of six cells, each a *head* (H) of four cells and a *tail* (t) of two:

    axe  H H H H      box  H H t .
         t t . .           H H t .

Every head has a weight. The tuples that matter have one more, which corrects their head's.
A board's value is the sum over its six bands, so it is the same however the board is turned.
"""

import zlib
from array import array
from functools import lru_cache
from itertools import accumulate

from twenty48.coach.board import Board, transposed

HEADS = 4 << 16  # four tables: axes and boxes along an edge, then through the middle
POINTS_A_STEP = 32
STORED_ZERO = 0x8080  # small weights of either sign share a high byte, which compresses well
FAMILIAR_RANK = 14  # training seldom got beyond this tile

_EDGE_TABLES, _MIDDLE_TABLES = 0, 2 << 16
_FOUR_BITS = bytes(min(rank, 15) for rank in range(256))
_BANDS_REMEMBERED = 1 << 15


class Network:
    """Weights, searched where they lie in the unpacked file.

    The file is one zlib stream of: each head's number of tails, a byte each; those tails, in
    the same order; then the high bytes of every weight, heads first, and the low bytes.
    """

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
        # The boards of one search differ in a few cells, so most of their bands repeat.
        self._edge = lru_cache(_BANDS_REMEMBERED)(self._edge_steps)
        self._middle = lru_cache(_BANDS_REMEMBERED)(self._middle_steps)

    def evaluate(self, board: Board) -> int:
        edge, middle, turned = self._edge, self._middle, transposed(board)
        rows = edge(board[:8]) + middle(board[4:12]) + edge(board[:7:-1])
        columns = edge(turned[:8]) + middle(turned[4:12]) + edge(turned[:7:-1])
        return (rows + columns) * POINTS_A_STEP

    def _edge_steps(self, band: bytes) -> int:
        return self._band_steps(_EDGE_TABLES, band)

    def _middle_steps(self, band: bytes) -> int:
        return self._band_steps(_MIDDLE_TABLES, band) + self._band_steps(_MIDDLE_TABLES, band[::-1])

    def _band_steps(self, axes: int, band: bytes) -> int:
        a, b, c, d, e, f, g, h = band.translate(_FOUR_BITS)  # a b c d over e f g h
        ab, dc, ef, hg = a | b << 4, d | c << 4, e | f << 4, h | g << 4
        boxes = axes + (1 << 16)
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
