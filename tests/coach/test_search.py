from fractions import Fraction

import pytest
from hypothesis import given, settings

from tests.coach.positions import any_rows, rows
from twenty48 import Game
from twenty48.coach.heuristic import tidiness
from twenty48.coach.network import SAFE
from twenty48.coach.search import FULL, hint_worths, move_worths
from twenty48.game.cells import pack_cells
from twenty48.game.rules import DIRECTIONS, slide


def brute_force(cells, evaluate, depth):
    """Exact expectations, from the rules alone."""
    values = {}
    for move in DIRECTIONS:
        after, _, _ = slide(cells, move)
        if after == cells:
            continue
        if depth == 1:
            values[move] = evaluate(pack_cells(after))
            continue
        empty = [cell for cell, tile in enumerate(after) if not tile]
        values[move] = 0
        for cell in empty:
            for tile, chance in ((2, Fraction(9, 10)), (4, Fraction(1, 10))):
                landed = (*after[:cell], tile, *after[cell + 1 :])
                replies = brute_force(landed, evaluate, depth - 1).values()
                values[move] += chance / len(empty) * max([0, *replies])
    return values


def assert_matches_brute_force(board_rows, evaluate, depth):
    cells = Game.from_rows(board_rows).cells
    exact = {move: float(value) for move, value in brute_force(cells, evaluate, depth).items()}
    assert move_worths(pack_cells(cells), evaluate, depth) == pytest.approx(exact, abs=depth - 1)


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
    quick, hint = (
        move_worths(board, network.evaluate, 2),
        hint_worths(board, network.evaluate, SAFE),
    )
    assert hint.keys() == quick.keys()
    if hint:
        assert quick[max(hint, key=hint.get)] >= max(quick.values()) * (1 - FULL.close)


def evaluations_for_a_hint(text, safety):
    """With an evaluation that finds every board alike, so that no move is ever dropped."""
    seen = []
    board = pack_cells(Game.from_rows(rows(text)).cells)
    hint_worths(board, lambda after: seen.append(after) or int(safety * SAFE), SAFE)
    return len(seen)


def test_a_hint_looks_deeper_where_the_board_is_dangerous():
    board = "2,0,0,0/4,2,0,0/8,4,2,0/16,8,4,2"
    assert evaluations_for_a_hint(board, 0.5) > 5 * evaluations_for_a_hint(board, 0.999)


@pytest.mark.parametrize("size", range(3, 9))
def test_a_hint_on_a_half_empty_board_stays_within_bounds(size):
    stairs = [
        [8 * 2**row * 4**step for step in range(row)] + [0] * (size - row) for row in range(size)
    ]
    board = "/".join(",".join(map(str, row)) for row in stairs)
    assert evaluations_for_a_hint(board, 0.1) < 20_000


@given(any_rows(top_rank=65))
def test_any_board_is_tidier_than_a_lost_game(board_rows):
    assert tidiness(pack_cells(Game.from_rows(board_rows).cells)) > 0
