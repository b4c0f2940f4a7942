"""The network while it learns: dense tables of floats, read and nudged by compiled code.

`twenty48.coach.network` describes the tuples. A tuple's key is its table (3 bits), its head
(16 bits) and its tail (8 bits), so `key >> 8` is the key of its head.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from tools.train.bitboard import mirrored, top_rank, transposed
from twenty48.coach.network import FIRST_EARLY_TABLE, HEADS, TABLE, WINNING_RANK

TUPLES = HEADS << 8
TUPLES_A_BOARD = 32
# About what a game is worth, so that an early board is not marked down for being unfamiliar.
EARLY_START = 110_000

_PADDING = 80  # between blocks, or the busy corner of every block would share one cache set
_FIRST_HEAD_SLOT = TUPLES + (TUPLES >> 12) * _PADDING
_SLOTS = _FIRST_HEAD_SLOT + HEADS
_ERRORS = np.dtype([("signed", "f4"), ("size", "f4")], align=True)

Weights = NDArray[np.float32]


class Model(NamedTuple):
    """For each slot, a weight and the running totals of the errors that it took part in."""

    weights: Weights
    errors: NDArray[np.void]


def new_model(optimism: float = 0.0) -> Model:
    """A model whose late tables value every board at `optimism`."""
    model = Model(np.zeros(_SLOTS, np.float32), np.zeros(_SLOTS, _ERRORS))
    model.weights[_FIRST_HEAD_SLOT:] = optimism / TUPLES_A_BOARD
    model.weights[_FIRST_HEAD_SLOT + FIRST_EARLY_TABLE * TABLE :] = EARLY_START / TUPLES_A_BOARD
    return model


def freeze_tuples(model: Model) -> None:
    """Stop every tuple from learning: errors of infinite size have no coherence."""
    model.errors["size"][:_FIRST_HEAD_SLOT] = np.inf


@njit()
def tuple_slot(key: int) -> int:
    """Where a tuple's weight lives.

    Training waits on memory, so tuples of similar tiles are kept together: the two low bits of
    each rank choose the place within a block, and the two high bits choose the block.
    """
    low, high = key & 0x333333, key & 0xCCCCCC
    block = key >> 24 << 12 | (high >> 2 | high >> 12) & 0xFFF
    return block * (4096 + _PADDING) + ((low | low >> 10) & 0xFFF)


@njit()
def head_slot(key: int) -> int:
    return _FIRST_HEAD_SLOT + key


@njit(inline="always")
def _band_keys(table: int, row: int, beside: int) -> tuple[int, int]:
    axe = row << 8 | beside & 0xFF
    box = (row & 0xFF) << 8 | (beside & 0xFF) << 16 | row >> 8 & 0xF | beside >> 4 & 0xF0
    return table << 24 | axe, (table + 1) << 24 | box


@njit(inline="always")
def _view_keys(view: int, table: int) -> tuple[int, ...]:
    """The keys of the tuples along this view's left edge, from the top and from the bottom."""
    first, second = view & 0xFFFF, view >> 16 & 0xFFFF
    third, fourth = view >> 32 & 0xFFFF, view >> 48 & 0xFFFF
    outer = _band_keys(table, first, second) + _band_keys(table, fourth, third)
    return outer + _band_keys(table + 2, second, third) + _band_keys(table + 2, third, second)


@njit(inline="always")
def _views(board: int) -> tuple[int, int, int, int]:
    turned = transposed(board)
    return board, mirrored(board), turned, mirrored(turned)


@njit(inline="always")
def _first_table(board: int, split: bool) -> int:
    """Until the network is `split`, its late tables serve the whole game."""
    return FIRST_EARLY_TABLE if split and top_rank(board) < WINNING_RANK else 0


@njit(fastmath={"reassoc"})
def value(weights: Weights, board: int, split: bool = True) -> float:
    """The points still to come from a board that awaits its new tile."""
    total = np.float32(0)
    first_table = _first_table(board, split)
    for view in _views(board):
        for key in _view_keys(view, first_table):
            total += weights[tuple_slot(key)] + weights[head_slot(key >> 8)]
    return float(total)


@njit(error_model="numpy")
def nudge(model: Model, board: int, error: float, rate: float, split: bool) -> None:
    """Move a board's value by up to `rate * error`, with temporal coherence.

    A weight whose errors keep one sign learns at the full rate; one whose errors cancel has
    settled, and slows down.
    """
    weights, errors = model
    signed, size = np.float32(error), np.float32(abs(error))
    step = np.float32(rate * error / (2 * TUPLES_A_BOARD))
    tiny = np.float32(1e-6)
    first_table = _first_table(board, split)
    for view in _views(board):
        for key in _view_keys(view, first_table):
            for slot in (tuple_slot(key), head_slot(key >> 8)):
                seen = errors[slot]
                weights[slot] += step * (abs(seen["signed"]) + tiny) / (seen["size"] + tiny)
                seen["signed"] += signed
                seen["size"] += size
