"""From the trainer's dense model to the small file that ships, and back."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.model import (
    BAND_SLOTS,
    FIRST_BAND_SLOT,
    FIRST_SUM_SLOT,
    HEADS,
    TUPLE_SLOTS,
    Model,
    Weights,
    head_slot,
    new_model,
    tuple_slot,
)
from tools.train.recipe import FINE_ERRORS
from twenty48.coach.layout import BAND_HEADS, HEADS_A_SHAPE, SHAPES, SUMS, TAILS
from twenty48.coach.weights import (
    HEADER,
    STORED_ZERO,
    TYPE_CODES,
    WEIGHT_SCALE,
    Sparse,
    read_weights,
)

Keys = NDArray[np.uint32]

MOST_COARSENESS = 6  # bits


class _Weighted(NamedTuple):
    """The tuples, or the bands, that have a weight."""

    keys: Keys
    slots: Keys


def prune(model: Model, tuples: int, bands: int) -> None:
    """Zero and freeze all but this many of each: those whose loss would change safeties most."""
    _prune(model, _tuples(model), tuples, TUPLE_SLOTS)
    if bands:
        _prune(model, _bands(model), bands, BAND_SLOTS)


def pack(model: Model, outlooks: Sequence[int] = (0,) * SUMS) -> bytes:
    """The weights file of a pruned model."""
    head_count = len(SHAPES[model.size]) * HEADS_A_SHAPE
    heads = _rounded(model.weights[_head_slots(head_count)])
    sums, stage_sums = np.split(_rounded(model.weights[FIRST_SUM_SLOT:FIRST_BAND_SLOT]), [SUMS])
    arrays = zip((outlooks, sums, stage_sums, heads), TYPE_CODES, strict=True)
    parts = [np.asarray(part, f"<{code}").tobytes() for part, code in arrays]
    parts += _sparse(model, _tuples(model), head_count)
    if model.weights[BAND_SLOTS].any():
        parts += _sparse(model, _bands(model), BAND_HEADS)
    # Weights hardly repeat, and short matches among them cost more than they save.
    stream = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
    return b"".join([HEADER, b"%d\n" % model.size, *map(stream.compress, parts), stream.flush()])


def unpack(file: bytes) -> Model:
    """A model that gives every board exactly the log odds that a `Network` of this file does."""
    packed = read_weights(file)
    model = new_model(packed.size)
    keys, weights = _dense(packed.tuples)
    model.weights[_tuple_slots(keys)] = weights
    if packed.bands:
        keys, weights = _dense(packed.bands)
        model.weights[FIRST_BAND_SLOT + keys] = weights
    model.weights[_head_slots(len(packed.heads))] = np.array(packed.heads) / WEIGHT_SCALE
    sums = np.array(packed.sums + packed.stage_sums)
    model.weights[FIRST_SUM_SLOT:FIRST_BAND_SLOT] = sums / WEIGHT_SCALE
    return model


def reopen(file: bytes) -> Model:
    """To learn on. The tuples that the file lacks stay frozen."""
    model = unpack(file)
    model.errors[1::2][TUPLE_SLOTS][model.weights[TUPLE_SLOTS] == 0] = np.inf
    return model


def _tuples(model: Model) -> _Weighted:
    keys = _weighted_keys(model.weights)
    return _Weighted(keys, _tuple_slots(keys))


def _bands(model: Model) -> _Weighted:
    keys = np.flatnonzero(model.weights[BAND_SLOTS]).astype(np.uint32)
    return _Weighted(keys, keys + np.uint32(FIRST_BAND_SLOT))


def _prune(model: Model, weighted: _Weighted, keep: int, region: slice) -> None:
    (keys, slots), sizes = weighted, model.errors[1::2]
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
    sizes[region] = np.inf  # errors of infinite size have no coherence
    sizes[kept] = kept_sizes


def _sparse(model: Model, weighted: _Weighted, heads: int) -> Sparse:
    weights = _rounded_by_use(model, weighted.slots)
    keys, weights = weighted.keys[weights != 0], weights[weights != 0]
    counts = np.bincount(keys >> 8, minlength=heads)
    gaps = np.where(np.diff(keys >> 8, prepend=-1) == 0, np.diff(keys, prepend=0), keys & 0xFF)
    parts = (counts, gaps, *np.divmod(weights + STORED_ZERO, 256))
    return Sparse(*(part.astype(np.uint8).tobytes() for part in parts))


def _dense(sparse: Sparse) -> tuple[Keys, NDArray[np.float64]]:
    counts, gaps, high, low = (np.frombuffer(part, np.uint8).astype(np.int64) for part in sparse)
    heads = np.repeat(np.arange(len(counts)), counts)
    totals, starts = (np.concatenate([[0], part.cumsum()]) for part in (gaps, counts))
    keys = heads << 8 | totals[1:] - totals[starts[heads]]
    return keys.astype(np.uint32), ((high << 8 | low) - STORED_ZERO) / WEIGHT_SCALE


def _rounded_by_use(model: Model, slots: Keys) -> NDArray[np.int32]:
    """Rounded more coarsely the less a weight is used, as round numbers compress better."""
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
