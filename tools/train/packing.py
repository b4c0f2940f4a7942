"""From the trainer's dense model to the small file that ships, and back."""

import zlib
from collections.abc import Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.model import (
    FIRST_HEAD_SLOT,
    FIRST_SUM_SLOT,
    HEADS,
    Model,
    Weights,
    head_slot,
    new_model,
    tuple_slot,
)
from tools.train.recipe import FINE_ERRORS
from twenty48.coach.layout import HEADS_A_SHAPE, SHAPES, SUMS, TAILS
from twenty48.coach.weights import HEADER, STORED_ZERO, TYPE_CODES, WEIGHT_SCALE, read_weights

Keys = NDArray[np.uint32]

MOST_COARSENESS = 6  # bits


def prune(model: Model, keep: int) -> None:
    """Zero and freeze all tuples but the `keep` whose loss would change safeties most."""
    keys = _weighted_keys(model.weights)
    slots = _tuple_slots(keys)
    sizes = model.errors[1::2]
    # The total size of a weight's errors grows with how often it is used, and how much is at stake.
    importance = sizes[slots] * model.weights[slots] ** 2
    # A head's count of tails is one byte, so none may keep them all.
    for head in np.flatnonzero(np.bincount(keys >> 8) == TAILS):
        start = np.searchsorted(keys, np.uint32(head << 8))
        importance[start + importance[start : start + TAILS].argmin()] = 0
    least = np.partition(importance, -keep - 1)[-keep - 1] if len(keys) > keep else 0
    kept = slots[importance > least]
    kept_sizes = sizes[kept]
    model.weights[slots[importance <= least]] = 0
    sizes[:FIRST_HEAD_SLOT] = np.inf  # errors of infinite size have no coherence
    sizes[kept] = kept_sizes


def pack(model: Model, outlooks: Sequence[int] = (0,) * SUMS) -> bytes:
    """The weights file of a pruned model."""
    keys = _weighted_keys(model.weights)
    tuples = _rounded_tuples(model, _tuple_slots(keys))
    keys, tuples = keys[tuples != 0], tuples[tuples != 0]
    head_count = len(SHAPES[model.size]) * HEADS_A_SHAPE
    heads = _rounded(model.weights[_head_slots(head_count)])
    sums, stage_sums = np.split(_rounded(model.weights[FIRST_SUM_SLOT:]), [SUMS])
    counts = np.bincount(keys >> 8, minlength=head_count)
    gaps = np.where(np.diff(keys >> 8, prepend=-1) == 0, np.diff(keys, prepend=0), keys & 0xFF)
    high, low = np.divmod(tuples + STORED_ZERO, 256)
    parts = (np.array(outlooks), sums, stage_sums, heads, counts, gaps, high, low)
    # Tuples' weights hardly repeat, and short matches among them cost more than they save.
    stream = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
    deflated = [
        stream.compress(np.asarray(part, f"<{code}").tobytes())
        for part, code in zip(parts, TYPE_CODES, strict=True)
    ]
    return b"".join([HEADER, b"%d\n" % model.size, *deflated, stream.flush()])


def unpack(file: bytes) -> Model:
    """A model that gives every board exactly the log odds that a `Network` of this file does."""
    packed = read_weights(file)
    model = new_model(packed.size)
    heads = np.repeat(np.arange(len(packed.heads), dtype=np.uint32), packed.tail_counts)
    totals = np.cumsum([0, *packed.tail_gaps])
    starts = np.cumsum([0, *packed.tail_counts])
    keys = heads << 8 | (totals[1:] - totals[starts[heads]]).astype(np.uint32)
    stored = np.array(packed.high_bytes, np.int32) << 8 | np.array(packed.low_bytes)
    model.weights[_tuple_slots(keys)] = (stored - STORED_ZERO) / WEIGHT_SCALE
    model.weights[_head_slots(len(packed.heads))] = np.array(packed.heads) / WEIGHT_SCALE
    model.weights[FIRST_SUM_SLOT:] = np.array(packed.sums + packed.stage_sums) / WEIGHT_SCALE
    return model


def _rounded_tuples(model: Model, slots: Keys) -> NDArray[np.int32]:
    """Rounded more coarsely the less a tuple is used, as round numbers compress better."""
    use = np.maximum(model.errors[1::2][slots], 1e-9)
    bits = (
        np.rint(np.log2(FINE_ERRORS[model.size] / use) / 2)
        .clip(0, MOST_COARSENESS)
        .astype(np.int32)
    )
    return _rounded(model.weights[slots] / (1 << bits)) << bits


def _rounded(weights: NDArray[np.floating]) -> NDArray[np.int32]:
    scaled: NDArray[np.floating] = np.rint(weights * WEIGHT_SCALE)
    return scaled.clip(-32_000, 32_000).astype(np.int32)


@njit()
def _head_slots(count: int) -> Keys:
    return np.array([head_slot(np.uint32(head)) for head in range(count)])


@njit()
def _tuple_slots(keys: Keys) -> Keys:
    slots = np.empty_like(keys)
    for index, key in enumerate(keys):
        slots[index] = tuple_slot(key)
    return slots


@njit()
def _weighted_keys(weights: Weights) -> Keys:
    keys = range(HEADS * TAILS)
    return np.array([np.uint32(key) for key in keys if weights[tuple_slot(np.uint32(key))] != 0])
