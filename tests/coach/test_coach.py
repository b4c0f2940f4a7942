from statistics import fmean

import pytest
from hypothesis import given, settings

from tests.coach.positions import any_rows, outcomes, rows
from twenty48 import Game
from twenty48.coach import WEIGHTS, Coach


@settings(max_examples=40)
@given(any_rows(top_rank=65))
def test_every_legal_move_has_a_value_and_the_best_move_has_the_highest(coach, board_rows):
    values = coach.values(board_rows)
    assert tuple(values) == Game.from_rows(board_rows).legal_moves
    assert coach.best_move(board_rows) == max(values, key=values.get, default=None)


def test_a_lost_game_has_no_move(coach):
    lost = rows("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2")
    assert coach.values(lost) == {}
    assert coach.values(lost, depth=1) == {}
    assert coach.best_move(lost) is None
    assert coach.hint(lost) is None


def test_the_coach_wins(coach):
    game = Game.new(seed="kiwi")
    while not (game.won or game.over):
        values = coach.values(game.rows, depth=2)
        game = game.play(max(values, key=values.get))
    assert game.won


def played(coach, game, depth, moves):
    while moves and (values := coach.values(game.rows, depth)):
        game, moves = game.play(max(values, key=values.get)), moves - 1
    return game


def test_a_size_with_no_network_outlasts_random_play(coach):
    assert not played(coach, Game.new(5, "kiwi"), depth=1, moves=1500).over


def test_the_small_board_is_played_by_its_own_network(coach):
    def average(player):
        return fmean(played(player, Game.new(3, str(n)), 1, 1000).score for n in range(20))

    assert average(Coach.from_bytes(WEIGHTS[4].read_bytes())) < 2000
    assert average(coach) > 4000


def test_a_review_needs_the_weights_for_its_size():
    with pytest.raises(ValueError, match="no weights for size 4"):
        Coach.from_bytes(WEIGHTS[3].read_bytes()).review(Game.new(seed="kiwi"), ["left"])


def test_the_coach_wins_from_the_perimeter_formation(coach):
    start = rows("8192,2048,512,0/4096,1024,256,0/128,64,4,2/2,2,2,2")
    ends = [played(coach, Game.from_rows(start, str(n)), 2, 150) for n in range(8)]
    assert sum(16384 in game.cells for game in ends) >= 5


@settings(max_examples=40)
@given(any_rows(top_rank=65))
def test_only_a_certain_loss_is_worth_nothing(coach, board_rows):
    game = Game.from_rows(board_rows)
    assert all(coach.values(board_rows, depth=1).values())
    for move, value in coach.values(board_rows, depth=2).items():
        lost = all(Game(sum(map(tuple, after), ()), "").over for after, _ in outcomes(game, move))
        assert value >= 0
        assert (value == 0) == lost


@pytest.mark.parametrize("size", [3, 4, 8])
def test_tiles_merged_past_the_largest_that_may_be_given_get_a_hint(coach, size):
    game = Game.from_rows([[2**65] * size] * size, seed="kiwi")
    for _ in range(6):
        game = game.play(coach.best_move(game.rows))
    assert max(game.cells) > 2**65


def test_such_tiles_can_be_reviewed(coach):
    game = Game.from_rows([[2**65] * 4] * 4, seed="kiwi")
    assert len(coach.review(game, ["left", "down", "left"]).moves) == 3


@pytest.mark.parametrize("giant", [2**15, 2**17, 2**40])
def test_a_tile_beyond_the_network_stays_in_its_corner(coach, giant):
    assert coach.best_move(rows(f"0,0,0,0/2,0,0,0/8,4,2,0/{giant},64,32,16")) == "right"


@pytest.mark.parametrize(
    ("board_rows", "depth", "cause"),
    [
        ([[0] * 4] * 4, 2, "empty"),
        ([[2, 0], [0, 0]], 2, "size"),
        (rows("3,0,0/0,0,0/0,0,0"), 2, "not a tile"),
        ([[2**72, 0, 0]] * 3, 2, "limit"),
        ([[2**66 + 2, 0, 0]] * 3, 2, "not a tile"),
        ([2, 0, 0], 2, "list of rows"),
        (rows("2,0,0/0,0,0/0,0,0"), 0, "depth"),
        (rows("2,0,0/0,0,0/0,0,0"), 1.5, "depth"),
    ],
)
def test_bad_questions_name_their_cause(coach, board_rows, depth, cause):
    with pytest.raises(ValueError, match=cause):
        coach.values(board_rows, depth)
