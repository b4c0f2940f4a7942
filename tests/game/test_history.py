import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import histories, played
from twenty48.game.history import CHECKPOINT_GAP, History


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
