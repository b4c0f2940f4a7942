import zlib
from math import exp

import pytest
from hypothesis import given

from tests.coach.positions import any_rows, rows
from twenty48 import Game
from twenty48.coach import WEIGHTS, Coach
from twenty48.coach.board import transposed
from twenty48.coach.layout import names_by_order
from twenty48.coach.network import SAFE, safety, unmerged_points
from twenty48.coach.weights import WEIGHT_SCALE
from twenty48.game.cells import pack_cells

PACKED = WEIGHTS[3].read_bytes()
HEADER, STREAM = PACKED.split(b"\n", 1)


def repacked(data):
    return HEADER + b"\n" + zlib.compress(data, 1)


def test_the_weights_fit_their_budget():
    assert sum(path.stat().st_size for path in WEIGHTS.values()) <= 7_300_000


def test_each_file_is_for_the_size_that_it_is_listed_under(networks):
    assert [network.size for network in networks.values()] == list(networks)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"<!doctype html>",
        PACKED[:-1],
        PACKED[: len(PACKED) // 2],
        PACKED + b"\0",
        PACKED[:9999] + bytes([PACKED[9999] ^ 1]) + PACKED[10000:],
        STREAM,
        PACKED.replace(b"size 3", b"size 4", 1),
        PACKED.replace(b"size 3", b"size 5", 1),
        repacked(zlib.decompress(STREAM)[:-1]),
        repacked(zlib.decompress(STREAM) + b"\0"),
    ],
    ids=lambda data: f"{len(data)} bytes",
)
def test_damaged_weights_are_refused(data):
    with pytest.raises(ValueError, match="the coach's weights"):
        Coach.from_bytes(PACKED, data)


@given(any_rows(sizes=[3, 4], top_rank=65))
def test_a_board_has_one_value_however_it_is_turned(networks, board_rows):
    board = pack_cells(Game.from_rows(board_rows).cells)
    upside_down = pack_cells(Game.from_rows(board_rows[::-1]).cells)
    evaluate = networks[len(board_rows)].evaluate
    assert len({*map(evaluate, (board, transposed(board), upside_down))}) == 1


def test_large_tiles_are_named_by_their_order():
    assert names_by_order([10, 40, 12, 10]) == {40: 15, 12: 14, 10: 13}


def test_safety_is_never_nothing():
    assert safety(-8 * WEIGHT_SCALE) / SAFE == pytest.approx(1 / (1 + exp(8)), rel=1e-5)
    assert safety(-100 * WEIGHT_SCALE) == 1


def test_merges_still_to_be_made_count_as_points_to_come():
    board = pack_cells(Game.from_rows(rows("64,0,32/32,8,0/0,0,2")).cells)
    assert unmerged_points(board) == 64 + 128


def test_values_above_8192_are_not_those_of_a_halved_board(coach):
    def outlook(top):
        return max(coach.values(rows(f"0,0,0,0/2,0,0,0/8,4,2,0/{top},64,32,16"), 2).values())

    assert outlook(4096) > outlook(8192) > outlook(16384) > 100_000
