from fractions import Fraction

import pytest
from hypothesis import given, settings

from tests.coach.positions import any_rows, rows
from twenty48 import Game
from twenty48.coach.heuristic import tidiness
from twenty48.coach.search import SHORTLIST_MARGIN, hint_values, move_values
from twenty48.game.rules import DIRECTIONS, pack_cells, slide


def brute_force(cells, evaluate, depth):
    """Exact expectations, from the rules alone."""
    values = {}
    for move in DIRECTIONS:
        after, gained, _ = slide(cells, move)
        if after == cells:
            continue
        if depth == 1:
            values[move] = gained + evaluate(pack_cells(after))
            continue
        empty = [cell for cell, tile in enumerate(after) if not tile]
        values[move] = gained
        for cell in empty:
            for tile, chance in ((2, Fraction(9, 10)), (4, Fraction(1, 10))):
                landed = (*after[:cell], tile, *after[cell + 1 :])
                replies = brute_force(landed, evaluate, depth - 1).values()
                values[move] += chance / len(empty) * max([0, *replies])
    return values


def assert_matches_brute_force(board_rows, evaluate, depth):
    cells = Game.from_rows(board_rows).cells
    exact = {move: float(value) for move, value in brute_force(cells, evaluate, depth).items()}
    assert move_values(pack_cells(cells), evaluate, depth) == pytest.approx(exact, rel=1e-12)


@pytest.mark.parametrize("depth", [1, 2, 3])
@settings(max_examples=20)
@given(any_rows(sizes=[3], top_rank=7))
def test_small_boards_match_a_brute_force_expectation(depth, board_rows):
    assert_matches_brute_force(board_rows, tidiness, depth)


@settings(max_examples=40)
@given(any_rows(sizes=[4], top_rank=11))
def test_the_network_search_matches_a_brute_force_expectation(network, board_rows):
    assert_matches_brute_force(board_rows, network.evaluate, depth=2)


@settings(max_examples=25)
@given(any_rows(sizes=[4], top_rank=11))
def test_a_hint_is_close_to_the_best_at_depth_two(network, board_rows):
    board = pack_cells(Game.from_rows(board_rows).cells)
    quick, hint = move_values(board, network.evaluate, 2), hint_values(board, network.evaluate)
    assert hint.keys() == quick.keys()
    if hint:
        assert quick[max(hint, key=hint.get)] >= max(quick.values()) * (1 - SHORTLIST_MARGIN)


def test_a_hint_looks_deeper_at_close_moves(network):
    board = pack_cells(Game.from_rows(rows("2,0,0,0/4,2,0,0/8,4,2,0/16,8,4,2")).cells)
    assert hint_values(board, network.evaluate) == move_values(board, network.evaluate, 3)


@given(any_rows(top_rank=65))
def test_any_board_is_tidier_than_a_lost_game(board_rows):
    assert tidiness(pack_cells(Game.from_rows(board_rows).cells)) > 0
