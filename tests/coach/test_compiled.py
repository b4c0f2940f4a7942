"""The trainer and the benchmarks play a compiled copy of the game. It must be a true copy."""

import random
from itertools import islice

import numpy as np
import pytest
from hypothesis import given

from tests.coach.positions import any_rows
from tools.bench import compiled, players
from tools.train import bitboard, model
from tools.train.packing import unpack
from twenty48 import Game
from twenty48.coach import WEIGHTS
from twenty48.game.rules import DIRECTIONS, pack_cells, slide


@pytest.fixture(scope="module")
def weights():
    return unpack(WEIGHTS[4].read_bytes())


@given(any_rows(sizes=[4], top_rank=14))
def test_slides_agree_with_the_rules(rows):
    cells = Game.from_rows(rows).cells
    for index, direction in enumerate(DIRECTIONS):
        after, gained, _ = slide(cells, direction)
        assert bitboard.slide(compiled.bitboard(cells), index) == (compiled.bitboard(after), gained)


def test_new_tiles_fall_evenly_on_empty_cells_and_a_tenth_are_fours():
    rng, board = np.random.default_rng(0), 0x1230_4567_0123_4560
    new = [bitboard.with_new_tile(board, rng) ^ board for _ in range(6000)]
    chances = {
        rank << 4 * cell: odds / 3 for cell in (0, 7, 12) for rank, odds in ((1, 0.9), (2, 0.1))
    }
    assert {tile: new.count(tile) / len(new) for tile in set(new)} == pytest.approx(
        chances, abs=0.02
    )


@given(any_rows(sizes=[4], top_rank=15))
def test_values_agree_with_the_shipped_network(weights, network, rows):
    cells = Game.from_rows(rows).cells
    expected = network.evaluate(pack_cells(cells))
    assert model.value(weights, compiled.bitboard(cells)) == expected


@pytest.mark.parametrize(("depth", "stride"), [(1, 1), (2, 20), (None, 300)])
def test_choices_agree_with_the_shipped_search_through_a_game(coach, weights, depth, stride):
    player = players.coach(weights, depth or compiled.HINT)
    game = players.turns(players.coach(weights, depth=2), "kiwi")
    for before, _, _ in islice(game, 0, 6000, stride):
        values = coach.values(before.rows, depth)
        assert player(before, random.Random(0)) == max(values, key=values.get)


@given(any_rows(sizes=[4], top_rank=14))
def test_choices_agree_on_any_board(coach, weights, rows):
    game = Game.from_rows(rows)
    if values := coach.values(rows, depth=2):
        assert players.coach(weights, 2)(game, random.Random(0)) == max(values, key=values.get)
