"""Following a game on another device."""

import pytest

from tests.games import AppTab, opened_sample
from twenty48.app import backup, navigation
from twenty48.app.app import App
from twenty48.app.screens.setup import Setup
from twenty48.app.screens.study.following import Following
from twenty48.app.screens.study.state import Study
from twenty48.words import studying


def follow(tab, moves):
    for _ in range(moves):
        tab.run(App.move, tab.history.game.legal_moves[0])
        tab.do(Study.place, tab.screen.study.free_cells[-1])
    return tab


def resumed(store):
    tab = AppTab(store)
    tab.run(navigation.resume_following)
    assert isinstance(tab.screen, Following)
    return tab


@pytest.fixture
def tab():
    tab = AppTab(fragment="study")
    tab.do(Setup.set, 8)
    tab.run(App.lead_on, Setup, Setup.done_to_follow)
    return follow(tab, 3)


def test_it_is_resumed_in_a_new_tab_even_while_a_new_tile_is_awaited(tab):
    tab.run(App.move, tab.history.game.legal_moves[0])
    history = tab.history
    assert tab.reloaded().view.name == tab.view.name == studying.FOLLOWED
    tab.run(navigation.go_to_my_game)
    again = resumed(tab.store)
    assert again.history == history
    assert again.screen.study.is_placing


def test_an_old_entry_catches_up_and_overwrites_nothing(tab):
    bookmark = tab.bookmark
    tab.run(navigation.go_to_my_game)
    further = follow(resumed(tab.store), 5).history
    tab.back_to(bookmark)
    assert tab.history == resumed(tab.store).history == further


def test_moves_that_are_replaced_leave_none_of_their_tiles_behind(tab):
    tab.do(Study.seek, 0)
    assert resumed(follow(tab, 1).store).history == tab.history


def test_a_sample_opens_whole():
    tab = resumed(opened_sample("storage-followed.json").store)
    assert tab.history.game.rows[:2] == [[0, 0, 0, 8], [0, 4, 0, 0]]
    assert [result.earlier_tile for result in tab.results() if result.kind == "daily"] == [512]
    assert tab.told == ""


def test_it_goes_along_in_an_export(tab):
    there = AppTab()
    there.run(backup.import_file, backup.exported(tab).encode())
    assert resumed(there.store).history == tab.history
