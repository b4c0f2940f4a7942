"""What bot writers use."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import boards, given_game, played
from tools.games import verse_text
from twenty48 import Game, Replay, play_out
from twenty48.coach import Coach
from twenty48.game.formats import replay as replay_module
from twenty48.game.rules import DIRECTIONS


def first_legal(game):
    return game.legal_moves[0]


@given(boards(), st.sampled_from(DIRECTIONS))
def test_outcomes_are_every_new_tile_with_its_chance(rows, direction):
    game = Game.from_rows(rows, "kiwi")
    outcomes, dealt = game.outcomes(direction), game.play(direction)
    if dealt == game:
        assert outcomes == []
    else:
        fours = [odds for odds, after in outcomes if sum(after.cells) == sum(game.cells) + 4]
        assert sum(odds for odds, _ in outcomes) == pytest.approx(1)
        assert sum(fours) == pytest.approx(0.1)
        assert len({after for _, after in outcomes}) == 2 * (dealt.cells.count(0) + 1)
        assert dealt in [after for _, after in outcomes]


def test_a_bot_plays_the_seeds_own_game_and_its_link_opens_it():
    replay, game = play_out(first_legal, seed="kiwi"), Game.new(seed="kiwi")
    assert replay.start == game
    for move in replay.moves:
        assert move == first_legal(game)
        game = game.play(move)
    assert replay.end == game
    assert replay.end.over
    assert Replay.read(f"My bot: https://example.com/2048/{replay.link}.") == replay
    assert Replay.read(f"{replay.link[:40]}\r\n{replay.link[40:]}\r\nSent from my phone") == replay


def test_a_bot_cannot_foretell_a_tile():
    forecasts, boards_seen = [], []

    def peeker(game):
        assert "kiwi" not in repr(game)
        boards_seen.append(game.cells)
        forecasts.append(game.play(first_legal(game)).cells)
        return first_legal(game)

    play_out(peeker, size=5, seed="kiwi")
    pairs = zip(forecasts, boards_seen[1:], strict=False)
    foretold = [forecast for forecast, dealt in pairs if forecast == dealt]
    assert len(foretold) < 0.4 * len(forecasts)


def test_a_bot_that_moves_nothing_is_told_so_and_one_that_never_loses_is_stopped(monkeypatch):
    with pytest.raises(ValueError, match=r"chose up at move \d+, which moves nothing"):
        play_out(lambda game: "up", seed="kiwi")
    monkeypatch.setattr(replay_module, "MAX_MOVES", 50)
    assert len(play_out(first_legal, size=8).moves) == 50


def test_a_game_from_elsewhere_has_a_link_of_ours():
    replay = Replay.read(verse_text(given_game(80)))
    assert Replay.read(replay.link) == replay


def test_numpy_boards_are_boards():
    rows = [[2, 2, 0], [0, 0, 0], [0, 0, 128]]
    array = np.array(rows, np.uint8)
    for board in (array, list(array), [list(row) for row in array]):
        game = Game.from_rows(board, "kiwi")
        assert game == Game.from_rows(rows, "kiwi")
        assert {type(tile) for tile in game.cells} == {int}
    assert Game.new(np.int64(5)).size == 5
    for board, cause in [(array.flatten(), "list of rows"), (array > 0, "True is not a tile")]:
        with pytest.raises(ValueError, match=cause):
            Game.from_rows(board)


def test_the_coach_reviews_a_replay_with_its_own_tiles_and_takes_numpy_boards():
    coach, seeded = Coach.load(), played(40)
    replay = Replay.read(verse_text(given_game(40)))
    assert coach.review(replay).moves == coach.review(seeded.start, replay.moves).moves
    board = np.array(replay.end.rows)
    assert coach.values([list(row) for row in board], 1) == coach.values(replay.end.rows, 1)
    assert coach.best_move(board) == coach.best_move(replay.end.rows)
