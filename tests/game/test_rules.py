import dataclasses
import json
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game.golden import golden_games
from tests.games import boards, json_values
from tools.site.node import run_in_pyodide
from twenty48 import Game
from twenty48.game.cells import rows_from_cells
from twenty48.game.rules import DIRECTIONS, slide
from twenty48.game.seeds import clean_seed

HERE = Path(__file__).parent


def with_row(row):
    return Game.from_rows([row, *[[0] * len(row)] * (len(row) - 1)], seed="kiwi")


def turned(rows):
    return [list(row) for row in zip(*rows[::-1], strict=True)]


@pytest.mark.parametrize(
    ("row", "left", "right", "points"),
    [
        ([2, 2, 2, 2], [4, 4, 0, 0], [0, 0, 4, 4], 8),
        ([4, 4, 4, 0], [8, 4, 0, 0], [0, 0, 4, 8], 8),
        ([2, 2, 4, 0], [4, 4, 0, 0], [0, 0, 4, 4], 4),
        ([8, 0, 0, 8], [16, 0, 0, 0], [0, 0, 0, 16], 16),
        ([0, 2, 4, 0], [2, 4, 0, 0], [0, 0, 2, 4], 0),
    ],
)
def test_rows_slide_merge_and_score(row, left, right, points):
    game = with_row(row)
    for direction, expected in [("left", left), ("right", right)]:
        assert list(slide(game.cells, direction).cells[:4]) == expected
        assert game.play(direction).score == points


def test_a_press_that_moves_nothing_changes_nothing():
    game = with_row([2, 4, 0, 0])
    assert game.play("left") == game
    assert game.play("up") == game
    assert game.legal_moves == ("right", "down")


def test_a_game_cannot_be_changed():
    game = Game.new(seed="kiwi")
    game.rows[0][0] = 1024
    assert game == Game.new(seed="kiwi")
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.score = 1


@pytest.mark.parametrize(
    ("row", "won"),
    [([1024, 1024, 0, 0], True), ([128, 128, 0], True), ([512, 512, 0, 0, 0], False)],
)
def test_the_winning_tile(row, won):
    assert not with_row(row).won
    assert with_row(row).play("left").won == won


def test_there_is_no_highest_tile():
    assert with_row([2**65, 2**65, 0, 0]).play("left").rows[0][0] == 2**66


def test_new_tiles_have_the_right_odds():
    starts = [Game.new(seed=f"odds {number}").cells for number in range(10_000)]
    assert all(cells.count(0) == 14 for cells in starts)
    later = [
        Game.from_rows([[0, 0, 8], [0] * 3, [0] * 3], f"s{number}").play("left").cells[1:]
        for number in range(20_000)
    ]
    for sample in (starts, later):
        tiles = Counter(tile for cells in sample for tile in cells if tile)
        assert tiles.keys() == {2, 4}
        assert tiles[4] / 20_000 == pytest.approx(0.1, abs=0.007)
        places = Counter(index for cells in sample for index, tile in enumerate(cells) if tile)
        even = 20_000 / len(sample[0])
        assert [places[index] for index in range(len(sample[0]))] == pytest.approx(
            [even] * len(sample[0]), rel=0.1
        )


@given(boards(), st.sampled_from(DIRECTIONS))
def test_a_move_adds_exactly_one_small_tile(rows, direction):
    game = Game.from_rows(rows)
    slid, after = slide(game.cells, direction).cells, game.play(direction)
    assert sum(slid) == sum(game.cells)
    added = [(old, new) for old, new in zip(slid, after.cells, strict=True) if old != new]
    if direction in game.legal_moves:
        assert added in ([(0, 2)], [(0, 4)])
    else:
        assert added == []


@given(boards(), st.integers(0, 3))
def test_the_directions_agree_under_rotation(rows, turn):
    first = slide(Game.from_rows(rows).cells, DIRECTIONS[turn])
    second = slide(Game.from_rows(turned(rows)).cells, DIRECTIONS[(turn + 1) % 4])
    assert turned(rows_from_cells(first.cells)) == rows_from_cells(second.cells)
    assert first.gained == second.gained


@given(boards())
def test_over_exactly_when_no_move_is_legal(rows):
    game = Game.from_rows(rows)
    neighbours = [pair for row in rows + turned(rows) for pair in pairwise(row)]
    is_stuck = 0 not in game.cells and all(tile != other for tile, other in neighbours)
    assert game.over == is_stuck
    assert (game.legal_moves == ()) == is_stuck


def test_a_full_board_is_over_only_without_equal_neighbours():
    assert Game.from_rows([[2, 4, 2], [4, 2, 4], [2, 4, 2]]).over
    assert not Game.from_rows([[2, 4, 2], [4, 2, 8], [2, 4, 8]]).over


@pytest.mark.parametrize("typed", ["KIWI", "  Kiwi\n", "\uff4b\uff49\uff57\uff49"])
def test_a_seed_is_the_same_however_it_is_typed(typed):
    assert Game.new(seed=typed) == Game.new(seed="kiwi")


@given(st.text(max_size=5))
def test_a_clean_seed_stays_as_it_is(text):
    seed = clean_seed(text + "x")
    assert clean_seed(seed) == seed


def test_random_seeds_are_short_clean_and_different():
    seeds = {Game.new().seed for _ in range(100)}
    assert len(seeds) == 100
    assert all(len(seed) == 8 for seed in seeds)
    assert all(seed == clean_seed(seed) for seed in seeds)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game.new(size=2), "from 3 to 8"),
        (lambda: Game.new(size=4.0), "from 3 to 8"),
        (lambda: Game.new(seed=" "), "seed is empty"),
        (lambda: Game.new(seed=7), "seed is text"),
        (lambda: Game.new(seed="x" * 101), "longer than 100"),
        (lambda: Game.new(seed="\ud800"), "half of a character"),
        (lambda: Game.new().play("north"), "north"),
        (lambda: Game.from_rows([]), "from 3 to 8"),
        (lambda: Game.from_rows([[2, 0, 0], [0, 0, 0], [0, 0]]), "row 3 has 2"),
        (lambda: with_row([0, 0, 0]), "empty"),
        (lambda: with_row([3, 0, 0]), "3 is not a tile"),
        (lambda: with_row([1, 0, 0]), "1 is not a tile"),
        (lambda: with_row([-2, 0, 0]), "-2 is not a tile"),
        (lambda: with_row([2.0, 0, 0]), "2.0 is not a tile"),
        (lambda: with_row([2**66, 0, 0]), "limit"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@given(json_values)
def test_anything_else_is_refused_as_a_board(value):
    with pytest.raises(ValueError, match=r"board|tile"):
        Game.from_rows(value)


def test_golden_games_are_the_same_in_cpython_and_pyodide(tmp_path):
    pinned = json.loads((HERE / "samples/golden-games.json").read_bytes())
    assert golden_games() == pinned
    assert json.loads(run_in_pyodide(HERE / "golden.py", tmp_path)) == pinned
