"""The network while it learns: one dense array of floats, read and nudged by compiled code.

`twenty48.coach.layout` describes the weights, and a *slot* is a weight's place in the array. A
tuple's *key* is its shape (2 bits), head (16 bits) and tail (8 bits), so `key >> 8` is its head's.
"""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from numpy import uint32 as u32
from numpy.typing import NDArray

from tools.train.bitboard import mirrored, ranks_present, tile_sum, transposed
from tools.train.machine import inlined, kernel, prefetch
from twenty48.coach import layout
from twenty48.coach.layout import (
    BAND_KEYS,
    BAND_RANKS,
    LARGE_RANK,
    STAGE_SUM_SHIFT,
    STAGE_SUMS,
    STAGES,
    SUM_SHIFT,
    SUMS,
)

MOST_SHAPES = 4
HEADS = MOST_SHAPES * layout.HEADS_A_SHAPE
_BLOCK = 4096 + 80  # padded, or the busy corner of every block would share one cache set
FIRST_HEAD_SLOT = (HEADS * layout.TAILS >> 12) * _BLOCK
FIRST_SUM_SLOT = FIRST_HEAD_SLOT + HEADS
FIRST_BAND_SLOT = FIRST_SUM_SLOT + SUMS + STAGES * STAGE_SUMS
SLOTS = {3: FIRST_BAND_SLOT, 4: FIRST_BAND_SLOT + 2 * BAND_KEYS}
TUPLE_SLOTS, BAND_SLOTS = slice(FIRST_HEAD_SLOT), slice(FIRST_BAND_SLOT, None)
_WITHOUT_BANDS = 66  # slots of a 4×4 board


def _names(stage: int) -> list[int]:
    names = layout.names_by_order(rank for rank in range(16) if stage << LARGE_RANK >> rank & 1)
    return [names.get(rank, rank) for rank in range(16)]


_known_sum = kernel(layout.known_sum)
_NAMES = np.array([_names(stage) for stage in range(STAGES)], np.uint8)
_PAIR_NAMES = (_NAMES[:, :, None] << 4 | _NAMES[:, None, :]).reshape(STAGES, 256)

Weights = NDArray[np.float32]
Slots = NDArray[np.uint32]  # of one board: its tuples', its heads', two for its sum, and its bands'


class Model(NamedTuple):
    size: int
    weights: Weights
    errors: NDArray[np.float32]  # for each slot, the total of its errors and of their sizes


def new_model(size: int) -> Model:
    return Model(size, np.zeros(SLOTS[size], np.float32), np.zeros(2 * SLOTS[size], np.float32))


def age(model: Model, factor: float) -> None:
    """Give all but the bands the totals of errors that this many times their moves would leave."""
    signed, sizes = model.errors.reshape(-1, 2)[:FIRST_BAND_SLOT].T
    signed *= sqrt(factor)  # errors of either sign add up as a random walk does
    sizes *= factor
    sizes += 1  # for a weight that those moves did not meet


@kernel
def slots_a_board(size: int) -> int:
    return _WITHOUT_BANDS + 6 if size == 4 else 34


@kernel
def tuple_slot(key: u32) -> u32:
    """Where a tuple's weight lives.

    Training waits on memory, so tuples of similar tiles share a page: the two low bits of each
    rank choose the place within a block, and the two high bits choose the block.
    """
    low, high = u32(key & u32(0x333333)), u32(key & u32(0xCCCCCC))
    block = u32(key >> u32(24) << u32(12) | (high >> u32(2) | high >> u32(12)) & u32(0xFFF))
    return u32(block * u32(_BLOCK) + ((low | low >> u32(10)) & u32(0xFFF)))


@kernel
def head_slot(head: u32) -> u32:
    """Where a head's weight lives; blocked as tuples are."""
    low, high = u32(head & u32(0x3333)), u32(head & u32(0xCCCC))
    block = u32(head >> u32(16) << u32(8) | (high >> u32(2) | high >> u32(8)) & u32(0xFF))
    return u32(u32(FIRST_HEAD_SLOT) + (block << u32(8) | (low | low >> u32(6)) & u32(0xFF)))


@kernel
def _box(row: int, beside: int) -> int:
    return (row & 0xFF) << 8 | (beside & 0xFF) << 16 | row >> 8 & 0xF | beside >> 4 & 0xF0


@kernel
def _write_keys(keys: Slots, at: int, size: int, a: int, b: int, c: int) -> None:
    """The keys of one symmetry, whose top three rows are a, b and c."""
    if size == 4:
        keys[at] = a << 8 | b & 0xFF
        keys[at + 8] = 1 << 24 | _box(a, b)
        keys[at + 16] = 2 << 24 | b << 8 | c & 0xFF
        keys[at + 24] = 3 << 24 | _box(b, c)
    else:
        keys[at] = _box(a, b)
        keys[at + 8] = 1 << 24 | a << 8 | (b & 0xF) << 20 | b >> 4 & 0xF | (c & 0xF) << 4


@kernel
def _write_view(keys: Slots, at: int, size: int, view: int) -> None:
    a, b, c, d = view & 0xFFFF, view >> 16 & 0xFFFF, view >> 32 & 0xFFFF, view >> 48 & 0xFFFF
    _write_keys(keys, at, size, a, b, c)
    if size == 4:
        _write_keys(keys, at + 1, size, d, c, b)
    else:
        _write_keys(keys, at + 1, size, c, b, a)


@kernel
def find_slots(weights: Weights, board: int, size: int, slots: Slots) -> None:
    """Write an afterstate's slots, and start to fetch their weights."""
    stage, total = ranks_present(board) >> LARGE_RANK, _known_sum(tile_sum(board))
    named = 0
    for shift in range(0, 64, 8):
        named |= np.int64(_PAIR_NAMES[u32(stage), board >> shift & 0xFF]) << shift  # type: ignore[assignment]
    turned = transposed(named)
    named_back, turned_back = mirrored(named, size), mirrored(turned, size)
    if size == 4:
        _write_bands(weights, slots, _WITHOUT_BANDS, named, named_back)
        _write_bands(weights, slots, _WITHOUT_BANDS + 3, turned, turned_back)
    _write_view(slots, 0, size, named)
    _write_view(slots, 2, size, named_back)
    _write_view(slots, 4, size, turned)
    _write_view(slots, 6, size, turned_back)
    if size == 4:  # twice over, as a loop of known length is vectorised
        _keys_to_slots(weights, slots, 32)
    else:
        _keys_to_slots(weights, slots, 16)
    at = 64 if size == 4 else 32
    slots[at] = FIRST_SUM_SLOT + (total >> SUM_SHIFT)
    slots[at + 1] = FIRST_SUM_SLOT + SUMS + stage * STAGE_SUMS + (total >> STAGE_SUM_SHIFT)


@inlined
def _write_bands(weights: Weights, slots: Slots, at: int, view: int, mirror: int) -> None:
    """The three bands of a view's rows."""
    a, b, c, d = _band_rows(view)
    e, f, g, h = _band_rows(mirror)
    row = BAND_RANKS**4
    slots[at] = FIRST_BAND_SLOT + min(a * row + b, e * row + f)
    slots[at + 1] = FIRST_BAND_SLOT + min(d * row + c, h * row + g)
    middle = min(b * row + c, c * row + b, f * row + g, g * row + f)
    slots[at + 2] = FIRST_BAND_SLOT + BAND_KEYS + middle
    for index in range(at, at + 3):
        prefetch(weights, slots[index])


@inlined
def _band_rows(view: int) -> tuple[int, int, int, int]:
    """Each row as a number in base 9."""
    eights = view >> 3 & 0x1111_1111_1111_1111
    view &= ~(7 * eights)
    view = (view & 0x0F0F_0F0F_0F0F_0F0F) + BAND_RANKS * (view >> 4 & 0x0F0F_0F0F_0F0F_0F0F)
    view = (view & 0x00FF_00FF_00FF_00FF) + BAND_RANKS**2 * (view >> 8 & 0x00FF_00FF_00FF_00FF)
    return view & 0xFFFF, view >> 16 & 0xFFFF, view >> 32 & 0xFFFF, view >> 48 & 0xFFFF


@inlined
def _keys_to_slots(weights: Weights, slots: Slots, tuples: int) -> None:
    for index in range(tuples):
        key = slots[index]
        slots[index] = tuple_slot(key)
        slots[tuples + index] = head_slot(u32(key >> u32(8)))
    for index in range(tuples):
        prefetch(weights, slots[index])


@kernel
def log_odds(weights: Weights, slots: Slots) -> float:
    total = np.float32(0)
    for index in range(len(slots)):
        total += weights[slots[index]]
    return float(total)


@kernel
def safety(weights: Weights, slots: Slots) -> float:
    return 1 / (1 + exp(-np.float64(log_odds(weights, slots))))


@kernel
def nudge(model: Model, slots: Slots, error: float, rate: float, band_rate: float) -> None:
    """Move a board's log odds by up to `rate * error`, with temporal coherence.

    A weight whose errors keep one sign learns at the full rate; one whose errors cancel has
    settled, and slows down.
    """
    shared = min(len(slots), _WITHOUT_BANDS)
    _step(model, slots[:shared], error, rate * error / shared)
    _step(model, slots[shared:], error, band_rate * error / shared)


@inlined
def _step(model: Model, slots: Slots, error: float, full_step: float) -> None:
    _, weights, errors = model
    signed, size = np.float32(error), np.float32(abs(error))
    step, tiny = np.float32(full_step), np.float32(1e-12)
    for index in range(len(slots)):
        slot = slots[index]
        signed_at, size_at = u32(2 * slot), u32(2 * slot + 1)
        signed_total, size_total = errors[signed_at], errors[size_at]
        weights[slot] += step * (abs(signed_total) + tiny) / (size_total + tiny)
        errors[signed_at], errors[size_at] = signed_total + signed, size_total + size
