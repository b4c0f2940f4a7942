import zlib

import pytest
from hypothesis import given

from tests.coach.positions import any_rows
from twenty48 import Game
from twenty48.coach import WEIGHTS, Coach
from twenty48.coach.board import moves, transposed
from twenty48.coach.network import FAMILIAR_RANK, familiar
from twenty48.game.rules import pack_cells

PACKED = WEIGHTS[4].read_bytes()


def test_the_weights_fit_their_budget():
    assert len(PACKED) <= 4_000_000
    assert len(zlib.decompress(PACKED)) <= 16_000_000


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<!doctype html>",
        PACKED[:-1],
        PACKED[: len(PACKED) // 2],
        PACKED + b"\0",
        PACKED[:9999] + bytes([PACKED[9999] ^ 1]) + PACKED[10000:],
        zlib.compress(b"some other file"),
    ],
    ids=["empty", "a page", "a byte short", "half", "a byte long", "a bit flipped", "other data"],
)
def test_damaged_weights_are_refused(data):
    with pytest.raises(ValueError, match="the coach's weights"):
        Coach.from_bytes(data)


@given(any_rows(sizes=[4]))
def test_a_board_has_one_value_however_it_is_turned(network, rows):
    board = pack_cells(Game.from_rows(rows).cells)
    upside_down = pack_cells(Game.from_rows(rows[::-1]).cells)
    assert len({*map(network.evaluate, (board, transposed(board), upside_down))}) == 1


@given(any_rows(sizes=[4], top_rank=65))
def test_halving_unfamiliar_tiles_keeps_their_order_and_every_move(rows):
    board = pack_cells(Game.from_rows(rows).cells)
    halved = familiar(board)
    renamed = dict(sorted(zip(board, halved, strict=True)))
    assert list(renamed.values()) == sorted(set(halved))
    assert moves(halved).keys() == moves(board).keys()
    assert max(halved) <= FAMILIAR_RANK or set(halved) >= set(range(3, max(halved)))
    if max(board) <= FAMILIAR_RANK:
        assert halved == board
