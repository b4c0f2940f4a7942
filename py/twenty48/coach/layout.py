"""What a network reads of a board. The trainer and the coach both follow this.

A *tuple* is six cells in a fixed shape, read in each of the board's eight symmetries. Its first
four cells are its *head* (H) and the last two its *tail* (t). Head and tuple each have a weight.

    4×4, along an edge and one row in:    H H H H     H H t .
                                          t t . .     H H t .

    3×3:    H H t     H H H
            H H t     H t .
            . . .     t . .

A tile is *large* from 1024 up. Tuples know large tiles only by their order, as the largest, the
second largest and so on, so what is learned beside a 2048 holds beside a 32768. The *stage* is
the set of large tiles. Two more weights, for the stage and the sum of the tiles, say what is ahead.

A 4×4 board also has six *bands* of two rows or columns: four along the edges, and two through the
middle. A band's weight knows how all eight cells fit together, but takes tiles from 256 up as
alike. Its *key* is its ranks as a number in base 9, the least of its mirror images.
"""

from binascii import unhexlify
from collections.abc import Callable, Iterable, Sequence
from struct import Struct

# Each shape's cells, counted in reading order.
SHAPES = {
    3: ((0, 1, 3, 4, 2, 5), (0, 1, 2, 3, 4, 6)),
    4: ((0, 1, 2, 3, 4, 5), (0, 1, 4, 5, 2, 6), (4, 5, 6, 7, 8, 9), (4, 5, 8, 9, 6, 10)),
}
LARGE_RANK = 10
TOP_RANK = 15  # a rank takes four bits
BAND_RANKS = 9
BAND_KEYS = BAND_RANKS**8  # of each kind: the edge's, and then the middle's
STAGES = 1 << TOP_RANK + 1 - LARGE_RANK  # a stage has a bit for each large rank

HEADS_A_SHAPE = 1 << 16
TAILS = 1 << 8
BAND_HEADS = 2 * BAND_KEYS // TAILS + 1  # a band's tail is the last byte of its key
SUM_SHIFT, SUMS = 5, 1 << 11  # the weights for the sum of the tiles, one for every 32
STAGE_SUM_SHIFT, STAGE_SUMS = 8, 1 << 8  # those of each stage, one for every 256

_HEX_DIGITS = bytes(b"0123456789abcdef"[min(rank, TOP_RANK)] for rank in range(256))
_COUNTDOWN = bytes(range(255, -1, -1))


def key_reader(
    placements: Iterable[tuple[int, Sequence[int]]],
) -> Callable[[bytes], tuple[int, ...]]:
    """From some ranks to the key of each placement, which is a shape's number and its cells.

    A key's hexadecimal digits, from the lowest, are the ranks in those cells and then that number.
    Arithmetic in Python is slow, so all the keys are spelled out in digits and read at once.
    """
    # The ranks go at the start of a table for `translate`. Its place 255 - n has the number n.
    spellings = [
        bytes([255 - shape, *cells[::-1]]).rjust(8, b"\xff") for shape, cells in placements
    ]
    spell, unpack = b"".join(spellings).translate, Struct(f">{len(spellings)}I").unpack

    def read(ranks: bytes) -> tuple[int, ...]:
        return unpack(unhexlify(spell(ranks + _COUNTDOWN[len(ranks) :]).translate(_HEX_DIGITS)))

    return read


def names_by_order(large_ranks: Iterable[int]) -> dict[int, int]:
    """What tuples call these ranks: the largest is 15, the next 14, and so on."""
    return dict(zip(sorted(set(large_ranks), reverse=True), range(TOP_RANK, -1, -1), strict=False))


def known_sum(total: int) -> int:
    """A sum of tiles, brought under 65,536: training goes no further."""
    return total if total < 0x10000 else total & 0x7FFF | 0x8000
