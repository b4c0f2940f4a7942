"""Setting up a position."""

from functools import reduce

import pytest

from tests.games import AppTab, figures, played
from twenty48.app.app import App
from twenty48.app.screens.setup import Setup
from twenty48.app.view import announcement

GAME = played(60)


def test_changing_a_studied_position_keeps_its_score_and_says_which_cell_changed():
    tab = AppTab(fragment="study=0,2,0/0,0,0/0,0,0&score=900")
    tab.show(Setup.of(tab.history.game.cells, tab.history.game.score))
    before = tab.view
    tab.do(Setup.set_and_advance, 64)
    assert figures(announcement(before, None, tab.view)) == [1, 1, 64]
    before, tab = tab.view, tab.reloaded()
    tab.run(App.lead_on, Setup, Setup.done)
    assert figures(announcement(before, None, tab.view)) == [0, 900]
    assert Setup.of((2**66, *[0] * 8)).pick(0).cells[0] == 0


def test_a_position_is_set_up_by_taps_and_keys_and_survives_a_reload():
    tab = AppTab(fragment="study")
    tab.do(Setup.resized, 3)
    for tile in (2048, 0, 8):
        tab.do(Setup.set_and_advance, tile)
    for cell in (4, 4, 4):
        tab.do(Setup.pick, cell)
    for direction, digits in [("down", "128"), ("down", ""), ("left", "2565"), ("up", "1")]:
        tab.run(App.move, direction)
        for digit in digits:
            tab.do(Setup.type_digit, digit)
    tab = tab.reloaded()
    tab.do(Setup.resized, 4)
    tab.run(App.lead_on, Setup, Setup.done)
    assert tab.screen.fragment == "study=2048,0,8,0/16,4,0,0/512,128,0,0/0,0,0,0"


def test_the_editor_loses_no_tile_to_a_smaller_size_or_to_clear():
    tab = AppTab()
    tab.show(Setup.of(GAME.game.cells, score=900))
    tab.do(Setup.resized, 3)
    tab = tab.reloaded()
    tab.do(Setup.resized, 4)
    assert tab.history.game.cells == GAME.game.cells
    tab.do(Setup.cleared)
    tab.do(Setup.set, 2)
    assert tab.history.game.score == 0
    tab = tab.reloaded()
    tab.do(Setup.undone)
    tab.do(Setup.undone)
    assert tab.history.game.cells == GAME.game.cells
    assert tab.history.game.score == 900


def test_following_another_device_stays_on_through_the_editor(ask):
    tab = AppTab(fragment="study")
    tab.do(Setup.set, 8)
    tab.run(App.lead_on, Setup, Setup.done_to_follow)
    tab.show(Setup.of(tab.history.game.cells, 0, tab.screen.study.switches))
    tab.do(Setup.set, 16)
    tab = tab.reloaded()
    tab.run(App.lead_on, Setup, Setup.done)
    tab.work(ask)
    assert tab.said("hint")
    tab.run(App.move, "right")
    assert tab.screen.study.is_placing


@pytest.mark.parametrize("size", [4, 8])
def test_typed_digits_give_a_usual_tile_that_they_begin_or_any_tile_in_full(size):
    def typed(digits):
        return reduce(Setup.type_digit, digits, Setup.of((0,) * size**2)).cells[0]

    tile_by_digits = {"7": 0, "9": 0, "47": 4, "22": 2, "28": 8, "11": 16, "5128": 8, "13": 131072}
    assert {digits: typed(digits) for digits in tile_by_digits} == tile_by_digits
    assert all(typed(str(2**power)) == 2**power for power in range(1, 66))
