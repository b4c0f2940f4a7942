"""Swipes and taps, which do what the keys do."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, NEARLY_WON, PHONE, ROUND, SWIPES, board
from twenty48 import Game

KIWI = Game.new(4, "kiwi")
INPUTS = {
    "arrows": lambda tab, move: tab.press(move),
    "wasd": lambda tab, move: tab.press(dict(zip(ROUND, "asdw", strict=True))[move]),
    "pad": lambda tab, move: tab.button(f"Move {move}").tap(),
    "finger": lambda tab, move: tab.swipe(tab.centre("#board"), SWIPES[move]),
    "mouse": lambda tab, move: tab.swipe(tab.centre("#board"), SWIPES[move], tool="mouse"),
    "pen": lambda tab, move: tab.swipe(tab.centre("#board"), SWIPES[move], tool="pen"),
}


@pytest.mark.parametrize("name", INPUTS)
def test_every_input_plays_wins_and_loses_alike(visit, name):
    tab, game = visit("#seed=kiwi", **PHONE), KIWI
    for move in ROUND:
        INPUTS[name](tab, move)
        game = game.play(move)
        assert tab.cells == game.cells
        assert tab.score == game.score
    for link, state, button in [
        (NEARLY_WON, "won", "Keep Going"),
        (NEARLY_LOST, "over", "Play again"),
    ]:
        tab.follow(link)
        tab.hearing()
        INPUTS[name](tab, "left")
        assert tab.state == state
        expect(tab.button(button)).to_be_focused()
        tab.press("Enter")
        assert tab.state == "playing"


def test_what_is_not_a_swipe_makes_no_move_and_a_long_one_makes_one(visit):
    tab = visit(board("0,0,0,0/0,2,0,0"), **PHONE)
    centre = tab.centre("#board")
    for by in [(0, 0), (11, 0), (60, 61)]:
        tab.swipe(centre, by)
    tab.swipe(centre, (90, 0), fingers=2)
    assert tab.moves == 0
    tab.swipe(centre, (0, 400))  # ends well outside the board
    assert tab.moves == 1
    assert tab.cells[13] == 2


def test_a_slanted_swipe_still_moves(visit):
    tab = visit(board("0,0,0,0/0,2,0,0"), **PHONE)
    tab.swipe(tab.centre("#board"), (80, 50))
    assert tab.cells[7] == 2


@pytest.mark.parametrize("tool", ["touch", "mouse"])
def test_a_swipe_that_begins_on_a_button_is_not_a_press(visit, tool):
    tab = visit("#seed=kiwi", **PHONE)
    x, y = tab.centre("[aria-label='Move up']")
    tab.swipe((x + 15, y), (-30, 0), tool=tool)
    assert tab.cells == KIWI.play("left").cells
    x, y = tab.centre("#new-game")
    tab.swipe((x + 15, y), (-30, 0), tool=tool)
    assert tab.cells == KIWI.play("left").cells


def test_a_swipe_that_sets_off_with_a_hook_goes_where_it_ends(visit):
    tab = visit(board("0,0,0,0/0,2,0,0"), **PHONE)
    x, y = tab.centre("#board")
    for kind, across, down in [
        ("touchStart", 0, 0),
        ("touchMove", 9, -26),
        ("touchMove", 130, -40),
    ]:
        tab.devtools(
            "Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x + across, "y": y + down}]
        )
    tab.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    assert tab.cells[7] == 2
    assert tab.moves == 1


@pytest.mark.parametrize(
    ("area", "by"),
    [("#board", (150, 0)), ("#board", (0, -150)), ("#board", (120, 120)), ("#pad", (-150, 0))],
    ids=["across", "up", "diagonal", "on the pad"],
)
def test_the_tap_after_a_flick_acts(visit, area, by):
    tab = visit("#seed=kiwi", **PHONE)
    tab.press("left", "down")
    undo = tab.hearing().centre("#undo")
    tab.flick(tab.centre(area), by)
    moves = tab.moves
    tab.page.touchscreen.tap(*undo)
    assert tab.moves == moves - 1


def test_the_tap_after_a_flick_acts_though_the_tile_under_the_finger_has_gone(visit):
    tab = visit(board("0,0,0,0/0,2,2,0"), **PHONE)
    tab.press("left")
    tab.settle()
    undo = tab.hearing().centre("#undo")
    tab.flick(tab.centre("#board td >> nth=4"), (150, 0))
    tab.page.touchscreen.tap(*undo)
    assert tab.moves == 1


def test_two_fingers_on_the_board_zoom(visit):
    tab = visit("#seed=kiwi", **PHONE)
    x, y = tab.centre("#board")
    for kind, apart in [("touchStart", 20), *(("touchMove", gap) for gap in range(30, 150, 20))]:
        fingers = [{"x": x - apart, "y": y, "id": 0}, {"x": x + apart, "y": y, "id": 1}]
        tab.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
    tab.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    tab.page.wait_for_function("() => visualViewport.scale > 1.5")
    assert tab.moves == 0


def test_fast_taps_are_one_move_each_and_neither_zoom_nor_select(visit):
    tab, game = visit("#seed=kiwi", **PHONE), KIWI
    for move in ["left", "left", "down", "down", "right", "right"]:
        tab.page.touchscreen.tap(*tab.centre(f"#pad [data-direction={move}]"))
        game = game.play(move)
    assert tab.cells == game.cells
    assert tab.page.evaluate("visualViewport.scale") == 1
    assert tab.page.evaluate("String(getSelection())") == ""
