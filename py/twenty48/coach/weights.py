"""The weights file: a header that gives its format and its size of board, then one zlib stream."""

import sys
import zlib
from array import array
from typing import NamedTuple

from twenty48.coach.layout import HEADS_A_SHAPE, SHAPES, STAGE_SUMS, STAGES, SUMS

HEADER = b"twenty48 weights, format 2, size "
STEPS_A_UNIT = 2048  # weights are whole steps, and this many make one unit of log odds
STORED_ZERO = 0x8080  # small weights of either sign share a high byte, which compresses well


class Weights(NamedTuple):
    """The stream holds these arrays in this order, little-endian. Few tuples have a weight."""

    size: int
    outlooks: "array[int]"  # points still to come from a safe board, by the sum of its tiles
    sums: "array[int]"
    stage_sums: "array[int]"
    heads: "array[int]"
    tail_counts: "array[int]"  # for each head, how many of its tuples have a weight
    tail_gaps: "array[int]"  # for each of those, from the tail before it in its head, or from 0
    high_bytes: "array[int]"  # of their weights
    low_bytes: "array[int]"


TYPE_CODES = "ihhhBBBB"  # of the arrays


def read_weights(file: bytes) -> Weights:
    """ValueError if the file is damaged, or is not in this format."""
    size, inflated = opened(file, HEADER)
    data = memoryview(inflated)
    heads = len(SHAPES[size]) * HEADS_A_SHAPE
    lengths = (SUMS, SUMS, STAGES * STAGE_SUMS, heads, heads)
    parts: list[array[int]] = []
    for index, code in enumerate(TYPE_CODES):
        part = array(code)
        length = part.itemsize * (lengths[index] if index < len(lengths) else sum(parts[4]))
        if len(data) < length:
            raise ValueError("the coach's weights are damaged: there are too few")
        part.frombytes(data[:length])
        if sys.byteorder == "big":
            part.byteswap()
        parts.append(part)
        data = data[length:]
    if data:
        raise ValueError("the coach's weights are damaged: there are too many")
    return Weights(size, *parts)


def opened(file: bytes, header: bytes) -> tuple[int, bytes]:
    """The size of board that a file is for, and its stream's contents."""
    sizes = {header + b"%d\n" % size: size for size in SHAPES}
    start = len(header) + 2
    if (size := sizes.get(bytes(file[:start]))) is None:
        raise ValueError("the coach's weights are damaged, or in a format that it cannot read")
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(file[start:])
    except zlib.error as error:
        raise ValueError(f"the coach's weights are damaged: {error}") from error
    if not stream.eof or stream.unused_data:
        raise ValueError("the coach's weights are damaged: the file is the wrong length")
    return size, data
