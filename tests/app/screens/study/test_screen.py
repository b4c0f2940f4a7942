"""The study screen: replays, other tries and auto-play."""

from tests.games import AppTab, link_to, played
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.app.screens.study.screen import Studying
from twenty48.app.screens.study.state import Study
from twenty48.plan import STANDARD
from twenty48.words import sharing

GAME = played(60)
CORNER = "study=0,2,0/0,0,0/0,0,0"


def other_move(history):
    return next(m for m in history.game.legal_moves if m != history.move_at(history.cursor))


def test_the_games_own_move_steps_and_another_branches_until_one_press_returns():
    tab = AppTab(fragment=link_to(GAME))
    tab.do(Study.seek, 20)
    tab.run(App.move, GAME.move_at(20))
    assert tab.history == GAME.seek(21)
    move = other_move(tab.history)
    tab.run(App.move, move)
    assert tab.history.game in [game for _, game in GAME.seek(21).game.outcomes(move)]
    assert tab.view.name == "Your try"
    assert tab.screen.fragment == link_to(GAME)[1:]
    assert tab.reloaded().screen == tab.screen
    tab.do(Study.seek_by, -5)
    tab.run(App.move, other_move(tab.history))
    tried, bookmark = tab.screen, tab.bookmark
    tab.show(Studying(tab.screen.study.back_to_line()))
    assert tab.history == GAME.seek(17)
    tab.back_to(bookmark)
    assert tab.screen == tried


def test_a_reload_in_the_middle_of_auto_play_returns_to_that_move(ask):
    tab = AppTab().play(30)
    tab.speed = 20
    tab.run(navigation.auto_play, tab.history)
    tab.work(ask, most=3)
    assert tab.screen.study.is_playing
    assert tab.history.cursor == 33
    assert tab.reloaded().history == tab.history


def test_a_try_does_not_show_the_tile_that_the_game_has_in_store():
    tab, move = AppTab(), GAME.game.legal_moves[0]
    tries = set()
    for _ in range(30):
        tab.show(Studying(Study.of(GAME)))
        tab.move(move)
        tries.add(tab.history.game.cells)
    assert len(tries) > 1


def test_the_new_tile_is_chosen_in_one_press_for_a_2_and_two_for_a_4():
    tab = AppTab(fragment=CORNER)
    tab.do(Study.toggle_choosing)
    tab.run(App.move, "left")
    assert tab.history.game.cells == (2, *[0] * 8)
    assert tab.screen.study.free_cells == [*range(1, 9)]
    tab = tab.reloaded()
    assert sharing.replay(tab.history).fragment == CORNER
    for cell, value in [(0, 0), (8, 2), (8, 4), (8, 2)]:
        tab.do(Study.place, cell)
        assert tab.history.game.cells == (2, *[0] * 7, value)
    tab.run(App.move, "down")
    tab.do(Study.toggle_choosing)
    assert tab.history.cursor == 2
    assert tab.history.game.cells.count(0) == 6


def test_the_coach_plays_on_from_a_position_and_nothing_counts(ask):
    tab = AppTab(fragment="study=2,4,8/16,32,64/128,0,0&score=900")
    tab.speed = float("inf")
    tab.do(Study.play_or_pause)
    tab.work(ask)
    assert tab.history.game.over
    assert not (tab.screen.study.is_playing)
    assert tab.view.name == "Auto-play"
    assert tab.history.start.score == 900
    assert tab.library.games() == []


def test_hints_follow_the_board_for_as_long_as_they_are_on(ask, coach):
    tab = AppTab(fragment=link_to(GAME))
    tab.do(Study.toggle_hints)
    for cursor in (5, 40):
        tab.do(Study.seek, cursor)
        assert tab.said("hint") is None
        tab.work(ask)
        hint = coach.hint(GAME.seek(cursor).game.rows, home=STANDARD)
        assert tab.said("hint").detail == hint.reason
        assert dict(tab.said("hint").figures) == hint.labels
    tab.do(Study.toggle_hints)
    assert tab.said("hint") is None


def test_a_new_tile_on_the_wrong_cell_moves_to_the_next_one_chosen():
    tab = AppTab(fragment=CORNER)
    tab.do(Study.toggle_choosing)
    tab.run(App.move, "left")
    for cell in (8, 8, 5):
        tab.do(Study.place, cell)
    assert tab.history.game.cells == (2, 0, 0, 0, 0, 4, 0, 0, 0)
    assert tab.history.cursor == 1


def test_a_position_with_no_move_says_that_the_game_is_over():
    assert "The game is over" in AppTab(fragment="study=1252232131734514").view.message.detail


def test_a_review_from_auto_play_is_of_the_game_on_screen(ask):
    tab = AppTab().play(8)
    tab.run(navigation.auto_play, tab.history)
    tab.speed = float("inf")
    tab.work(ask, most=2)
    shown = tab.history
    tab.run(navigation.review_study, tab.screen.as_one_game)
    assert tab.screen.study.line == shown
    assert shown.cursor > 8


def test_a_review_from_a_branch_with_no_move_yet_is_of_the_game_itself():
    tab = AppTab(fragment=link_to(GAME))
    tab.do(Study.auto_play)
    tab.run(navigation.review_study, tab.screen.as_one_game)
    assert tab.screen.study.line == GAME
