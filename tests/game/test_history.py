import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import given_game, histories, played
from twenty48 import Game
from twenty48.game.history import CHECKPOINT_GAP, History, given_tile


@given(histories, st.lists(st.integers(-5, 310), max_size=4))
def test_seeking_gives_the_position_that_playing_gave(history, cursors):
    for cursor in cursors:
        history = history.seek(cursor)
        assert history.cursor == max(0, min(cursor, len(history.moves)))
        assert history.game == History.begin(history.start).extended(history.played).game


@pytest.mark.parametrize("cursor", [0, CHECKPOINT_GAP - 1, CHECKPOINT_GAP, CHECKPOINT_GAP + 1])
def test_a_move_after_undo_drops_the_rest_but_deals_the_same_tile(cursor):
    whole = played(300, size=6)
    again = whole.seek(cursor).play(whole.move_at(cursor))
    assert again.game == whole.seek(cursor + 1).game
    assert again == History.begin(whole.start).extended(whole.moves[: cursor + 1])
    assert again == whole.seek(cursor + 1).without_undone()


def test_only_neighbouring_positions_of_one_game_are_a_step_apart():
    history = played(10)
    assert history.seek(3).step_to(history.seek(4)) == history.move_at(3)
    assert history.seek(3).step_to(history.seek(5)) is None
    assert history.seek(3).step_to(played(4, seed="fig")) is None


@given(st.integers(0, 300), st.integers(3, 8), st.integers(0, 300))
def test_given_tiles_make_the_same_positions_as_the_seed_that_dealt_them(moves, size, cursor):
    ours, theirs = played(moves, size).seek(cursor), given_game(moves, size).seek(cursor)
    assert theirs.game.cells == ours.game.cells
    assert theirs.game.score == ours.game.score
    assert len(theirs.without_undone().tiles) == theirs.cursor


def test_a_given_tile_must_land_on_an_empty_cell():
    history = History.begin(Game.from_rows([[0, 2, 0], [0, 0, 0], [0, 0, 0]]))
    assert history.play("left", given_tile(8, 4)).game.cells == (2, *[0] * 7, 4)
    for cell in (0, 9):
        assert history.play("left", given_tile(cell, 2)) is history


def test_the_same_moves_with_other_tiles_are_no_step_apart():
    start = History.begin(Game.from_rows([[0, 2, 0], [0, 0, 0], [0, 0, 0]]))
    one, other = (start.play("left", given_tile(cell, 2)) for cell in (7, 8))
    assert one.step_to(one.play("up")) == "up"
    assert one.step_to(other.play("up")) is None
