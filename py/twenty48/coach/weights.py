"""The weights file: a header that gives its format and its size of board, then one zlib stream."""

import sys
import zlib
from array import array
from io import BytesIO
from typing import NamedTuple

from twenty48.coach.layout import BAND_HEADS, HEADS_A_SHAPE, SHAPES, STAGE_SUMS, STAGES, SUMS

# By size of board. They lie beside this module.
WEIGHTS_FILES = {3: "weights-3.bin", 4: "weights-4.bin"}
CHANCES_FILES = {3: "chances-3.bin", 4: "chances-4.bin"}

HEADER = b"twenty48 weights, format 2, size "
WEIGHT_SCALE = 2048  # a weight is log odds times this, as a whole number
STORED_ZERO = 0x8080  # small weights of either sign share a high byte, which compresses well


class Sparse(NamedTuple):
    """The few weights that are kept of very many, each known by a head and a tail."""

    tail_counts: bytes  # for each head, how many of its tails have a weight
    tail_gaps: bytes  # for each of those, from the tail before it in its head, or from 0
    high_bytes: bytes  # of their weights
    low_bytes: bytes


class Weights(NamedTuple):
    """The stream holds these in this order, little-endian."""

    size: int
    outlooks: "array[int]"  # points still to come from a safe board, by the sum of its tiles
    sums: "array[int]"
    stage_sums: "array[int]"
    heads: "array[int]"
    tuples: Sparse
    bands: Sparse | None  # None if the stream ends before them


TYPE_CODES = "ihhh"  # of the arrays


def read_weights(file: bytes) -> Weights:
    """ValueError if the file is damaged, or is not in this format."""
    size, inflated = opened(file, HEADER)
    stream, codes = BytesIO(inflated), iter(TYPE_CODES)

    def read(length: int) -> bytes:
        data = stream.read(length)
        if len(data) < length:
            raise ValueError("the coach's weights are damaged: there are too few")
        return data

    def read_array(length: int) -> "array[int]":
        part = array(next(codes))
        part.frombytes(read(length * part.itemsize))
        if sys.byteorder == "big":
            part.byteswap()
        return part

    def read_sparse(heads: int) -> Sparse:
        tail_counts = read(heads)
        tails = sum(tail_counts)
        return Sparse(tail_counts, read(tails), read(tails), read(tails))

    head_count = len(SHAPES[size]) * HEADS_A_SHAPE
    outlooks, sums, stage_sums, heads = map(
        read_array, (SUMS, SUMS, STAGES * STAGE_SUMS, head_count)
    )
    tuples = read_sparse(head_count)
    bands = read_sparse(BAND_HEADS) if size == 4 and stream.tell() < len(inflated) else None
    if stream.read(1):
        raise ValueError("the coach's weights are damaged: there are too many")
    return Weights(size, outlooks, sums, stage_sums, heads, tuples, bands)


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
