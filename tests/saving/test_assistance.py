"""A game is assisted once the player has seen further into it than they have played."""

import pytest

from tests.games import AppTab, link_to, played
from twenty48.app import backup, bringing, navigation
from twenty48.app.app import App
from twenty48.app.screens.play import Play
from twenty48.app.screens.study.state import Study
from twenty48.game.formats.links import position_fragment
from twenty48.game.place import Place
from twenty48.game.rules import slide
from twenty48.saving.in_progress import InProgress

KIWI = "seed=kiwi"


def is_assisted(tab, link=""):
    return AppTab(tab.store, link).attempt.result.assisted


def hint(tab, ask):
    tab.do(Play.ask_hint if isinstance(tab.screen, Play) else Study.toggle_hints)
    tab.work(ask)


def review(tab, ask):
    tab.review()
    tab.work(ask)


def auto_play(tab, ask):
    tab.speed = 1000
    tab.run(navigation.auto_play, tab.history)
    tab.work(ask, most=2)


each_advice = pytest.mark.parametrize("advice", [hint, review, auto_play])


@each_advice
@pytest.mark.parametrize("link", ["", KIWI, "daily=2027-01-31"])
def test_advice_marks_a_game_but_not_while_the_coach_fails(advice, link, ask, silent):
    tab = AppTab(fragment=link).play(9)
    advice(tab, silent)
    assert not is_assisted(tab, link)
    advice(AppTab(tab.store, link), ask)
    assert is_assisted(tab, link)


@each_advice
def test_advice_on_a_second_try_marks_the_first_when_it_is_resumed(advice, ask):
    tab = AppTab(fragment=KIWI).play(30)
    first = tab.attempt.result.id
    tab.do(InProgress.new_game)
    advice(tab.play(2), ask)
    tab.run(navigation.open_stored, "resume", first)
    assert tab.history.cursor == 30
    assert tab.attempt.result.assisted


def test_a_hint_on_a_challenge_copy_marks_ones_own_game_even_in_a_tab_that_is_open(ask):
    tab = AppTab().play(9)
    copy = AppTab(tab.store)
    copy.go(Place.dealing(tab.history.start))
    assert copy.attempt.result.assisted
    tab.follow_other_tab("")
    assert not tab.attempt.result.assisted
    hint(copy, ask)
    tab.follow_other_tab("")
    assert tab.attempt.result.assisted


@each_advice
@pytest.mark.parametrize("kind", ["study", "board"])
def test_advice_on_a_copy_of_the_board_marks_that_game_and_no_other(advice, kind, ask):
    tab = AppTab().play(9)
    AppTab(tab.store, KIWI).play(3)
    copy = AppTab(tab.store, position_fragment(tab.history.game).replace("study", kind))
    copy.run(App.move, copy.history.game.legal_moves[0])
    assert not is_assisted(tab)
    advice(copy, ask)
    assert is_assisted(tab)
    assert not is_assisted(tab, KIWI)


def test_so_does_reaching_its_board_with_hints_on(ask):
    tab = AppTab(fragment=KIWI).play(9)
    game, move = tab.history, tab.history.move_at(8)
    copy = AppTab(tab.store, position_fragment(game.seek(8).game))
    hint(copy, ask)
    assert not is_assisted(tab, KIWI)
    copy.do(Study.toggle_choosing)
    copy.run(App.move, move)
    pushed = slide(game.seek(8).game.cells, move).cells
    cell = next(cell for cell, tile in enumerate(game.game.cells) if tile != pushed[cell])
    copy.do(Study.place, cell, game.game.cells[cell])
    copy.work(ask)
    assert is_assisted(tab, KIWI)


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize(("own", "watched"), [(0, 0), (0, 1), (9, 9), (9, 10)])
def test_a_friends_replay_marks_a_game_if_it_was_watched_further(own, watched, pasted):
    tab = AppTab(fragment=KIWI).play(own) if own else AppTab()
    link = link_to(played(50))
    tab.run(bringing.bring, link.encode()) if pasted else tab.follow(link)
    tab.do(Study.seek, watched)
    assert is_assisted(tab, KIWI) == (watched > own)


@pytest.mark.parametrize("second", [1, 20, 21])
def test_a_second_try_is_marked_and_marks_the_first_only_by_going_further(second):
    tab = AppTab(fragment=KIWI).play(20)
    first = tab.attempt.result.id
    tab.do(InProgress.new_game)
    assert tab.attempt.result.assisted
    tab.play(second).run(navigation.open_stored, "resume", first)
    assert tab.attempt.result.assisted == (second > 20)


def test_a_hint_before_the_first_move_outlasts_new_game(ask):
    tab = AppTab(fragment=KIWI)
    tab.do(InProgress.new_game)
    assert not tab.attempt.result.assisted
    hint(tab, ask)
    tab.do(InProgress.new_game)
    tab.do(InProgress.new_game)
    assert tab.attempt.result.assisted


def test_auto_play_from_an_untouched_opening_marks_nothing(ask):
    tab = AppTab()
    auto_play(tab, ask)
    assert tab.history.cursor == 2
    assert not is_assisted(tab)


def test_the_menu_knows_what_is_at_stake_though_it_was_opened_before_the_first_move():
    tab = AppTab()
    assert not tab.assistance.stake(tab.history.start)
    tab.play(3).open("menu")
    assert tab.assistance.stake(tab.history.start) == "game"


def test_watching_and_varying_ones_own_game_marks_nothing_and_says_what_would():
    tab = AppTab().play(9)
    tab.run(navigation.watch, tab.history)
    assert "as assisted" in tab.view.message.detail
    tab.do(Study.seek, 9)
    tab.run(App.move, tab.history.game.legal_moves[0])
    assert not is_assisted(tab)


def test_another_game_that_passes_through_the_same_board_marks_nothing(ask):
    tab = AppTab(fragment="seed=kiwi&size=3").play(1)
    games = (played(1, size=3, seed=str(number)) for number in range(10_000))
    twin = next(game for game in games if game.game.cells == tab.history.game.cells)
    tab.follow(link_to(twin))
    tab.do(Study.seek, 1)
    hint(tab, ask)
    assert not is_assisted(tab, "seed=kiwi&size=3")


def test_a_lost_game_is_not_marked_by_its_review(ask):
    tab = AppTab(fragment=KIWI).play(2000)
    review(tab, ask)
    assert not is_assisted(tab, KIWI)


def test_what_was_seen_travels_in_an_export(ask):
    here, there = AppTab(fragment=KIWI).play(9), AppTab()
    review(here, ask)
    there.run(bringing.bring, backup.exported(here).encode())
    assert is_assisted(there, KIWI)
