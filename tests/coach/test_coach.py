import pytest
from hypothesis import given, settings

from tests.coach.positions import any_rows, rows
from twenty48 import Game


@settings(max_examples=40)
@given(any_rows(top_rank=65))
def test_every_legal_move_has_a_value_and_the_hint_is_the_highest(coach, board_rows):
    values = coach.values(board_rows)
    assert tuple(values) == Game.from_rows(board_rows).legal_moves
    assert coach.best_move(board_rows) == max(values, key=values.get, default=None)


def test_a_lost_game_has_no_move(coach):
    lost = rows("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2")
    assert (coach.values(lost), coach.values(lost, depth=1), coach.best_move(lost)) == (
        {},
        {},
        None,
    )


def test_the_coach_wins(coach):
    game = Game.new(seed="kiwi")
    while not (game.won or game.over):
        values = coach.values(game.rows, depth=2)
        game = game.play(max(values, key=values.get))
    assert game.won


@pytest.mark.parametrize(("size", "moves"), [(3, 80), (5, 1500)])
def test_other_sizes_outlast_random_play(coach, size, moves):
    game = Game.new(size, "kiwi")
    for _ in range(moves):
        values = coach.values(game.rows, depth=3 if size == 3 else 1)
        game = game.play(max(values, key=values.get))
    assert not game.over


@pytest.mark.parametrize("giant", [2**15, 2**17, 2**40])
def test_a_tile_beyond_the_network_stays_in_its_corner(coach, giant):
    assert coach.best_move(rows(f"0,0,0,0/2,0,0,0/8,4,2,0/{giant},64,32,16")) == "right"


@pytest.mark.parametrize(
    ("board_rows", "depth", "cause"),
    [
        ([[0] * 4] * 4, 2, "empty"),
        ([[2, 0], [0, 0]], 2, "size"),
        (rows("3,0,0/0,0,0/0,0,0"), 2, "not a tile"),
        (rows("2,0,0/0,0,0/0,0,0"), 0, "depth"),
        (rows("2,0,0/0,0,0/0,0,0"), 1.5, "depth"),
    ],
)
def test_bad_questions_name_their_cause(coach, board_rows, depth, cause):
    with pytest.raises(ValueError, match=cause):
        coach.values(board_rows, depth)
