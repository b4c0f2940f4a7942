"""From the trainer's dense model to the small file that ships, and back."""

import zlib

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.model import (
    TUPLES,
    Model,
    Weights,
    freeze_tuples,
    head_slot,
    new_model,
    tuple_slot,
)
from twenty48.coach.network import HEADS, POINTS_A_STEP, STORED_ZERO, Network

TAILS = 256


def prune(model: Model, keep: int) -> None:
    """Zero and freeze all tuples but the `keep` whose loss would change values most."""
    keys = _weighted_keys(model.weights)
    slots = _tuple_slots(keys)
    # The total size of a weight's errors grows with how often it is used.
    importance = model.errors["size"][slots] * model.weights[slots] ** 2
    # A head's count of tails is one byte, so none may keep them all.
    for head in np.flatnonzero(np.bincount(keys >> 8) == TAILS):
        start = np.searchsorted(keys, np.int32(head << 8))
        importance[start + importance[start : start + TAILS].argmin()] = 0
    least = np.partition(importance, -keep - 1)[-keep - 1] if len(keys) > keep else 0
    kept = slots[importance > least]
    errors = model.errors[kept]
    model.weights[slots[importance <= least]] = 0
    freeze_tuples(model)
    model.errors[kept] = errors


def pack(model: Model) -> bytes:
    """The weights file of a pruned model, in the layout that `Network` describes."""
    keys = _weighted_keys(model.weights)
    tuples = _steps(model.weights[_tuple_slots(keys)])
    keys, tuples = keys[tuples != 0], tuples[tuples != 0]
    heads = _steps(model.weights[head_slot(0) :])
    stored = np.concatenate([heads, tuples]) + STORED_ZERO
    counts = np.bincount(keys >> 8, minlength=HEADS)
    parts = (counts, keys & 0xFF, stored >> 8, stored & 0xFF)
    return zlib.compress(b"".join(part.astype(np.uint8).tobytes() for part in parts), 9)


def unpack(packed: bytes) -> Weights:
    """Dense weights that value every board exactly as a `Network` of this file does."""
    network = Network(packed)
    high, low, tails = (
        np.frombuffer(part, np.uint8).astype(np.int32)
        for part in (network.high_bytes, network.low_bytes, network.tails)
    )
    points = ((high << 8 | low) - STORED_ZERO) * POINTS_A_STEP
    heads = np.repeat(np.arange(HEADS, dtype=np.int32), np.diff(network.tail_starts))
    weights = new_model().weights
    weights[head_slot(0) :] = points[:HEADS]
    weights[_tuple_slots(heads << 8 | tails)] = points[HEADS:]
    return weights


def _steps(points: NDArray[np.float32]) -> NDArray[np.int32]:
    return np.rint(points / POINTS_A_STEP).astype(np.int32)


@njit()
def _tuple_slots(keys: NDArray[np.int32]) -> NDArray[np.int32]:
    slots = np.empty_like(keys)
    for index, key in enumerate(keys):
        slots[index] = tuple_slot(key)
    return slots


@njit()
def _weighted_keys(weights: Weights) -> NDArray[np.int32]:
    keys = [np.int32(key) for key in range(TUPLES) if weights[tuple_slot(key)] != 0]
    return np.array(keys)
