"""Scrolling never plays a move, and what the player must see is on screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, NEARLY_WON, PHONE, board

MIDDLE = board("0,0,0,0/0,0,0,0/0,2,0,0")


def test_on_a_phone_the_space_around_the_pad_swipes_and_the_rest_scrolls(visit):
    tab = visit(MIDDLE, **PHONE)
    tab.swipe((25, 800), (0, -120))
    assert tab.cells[1] == 2
    assert tab.scrolled == 0
    for area in ("#table", "#deck", "#pad button >> nth=0"):
        expect(tab[area]).to_have_css("touch-action", "pinch-zoom")
    assert "user-scalable" not in tab["meta[name=viewport]"].get_attribute("content")
    tab.swipe(tab.centre("#game-name"), (0, -120))
    tab.page.wait_for_function("() => scrollY > 0")
    assert tab.moves == 1


def test_a_drag_on_a_game_that_is_scrolled_off_scrolls_it_back(visit):
    tab = visit(MIDDLE, **PHONE)
    tab.scroll_to(300)
    tab.swipe((195, 100), (0, 500))
    tab.page.wait_for_function("() => scrollY === 0 && !('scrolled' in document.body.dataset)")
    assert tab.moves == 0
    tab.swipe(tab.centre("#board"), (0, 80))
    assert tab.moves == 1


def test_the_text_has_a_way_back_by_button_and_by_back(visit):
    tab = visit("#seed=kiwi", **PHONE)
    for way_back in (lambda: tab.click("Back to the game"), tab.page.go_back):
        tab.page.get_by_role("link", name="How to play").click()
        expect(tab["#how-to-play"]).to_be_in_viewport()
        tab.scroll_to(1500)
        expect(tab.button("Back to the game")).to_be_in_viewport()
        way_back()
        tab.page.wait_for_function("() => scrollY === 0")
        assert tab.page.url.endswith("#seed=kiwi")


def test_a_key_held_to_scroll_plays_nothing_when_the_game_comes_back(visit):
    tab = visit(MIDDLE)
    tab.page.get_by_role("link", name="How to play").click()
    tab.press("a")
    while tab.scrolled:
        tab.page.keyboard.down("ArrowUp")
    tab.page.keyboard.down("ArrowUp")
    tab.page.keyboard.up("ArrowUp")
    assert tab.moves == 0
    tab.press("up")
    assert tab.moves == 1


@pytest.mark.parametrize("link", [NEARLY_WON, NEARLY_LOST, MIDDLE], ids=["won", "lost", "plain"])
def test_a_move_on_a_page_that_is_scrolled_a_little_brings_the_game_back(visit, link):
    tab = visit(link, **PHONE)
    tab.scroll_to(185)
    assert tab.key_down(key="ArrowUp", code="ArrowUp")
    tab.press("left")
    expect(tab["#words"]).to_be_in_viewport(ratio=1)
    assert tab.scrolled == 0


def test_arrows_scroll_when_large_text_has_pushed_the_board_below_the_screen(visit):
    tab = visit("#seed=kiwi", viewport={"width": 320, "height": 360})
    tab.set_text_size("300%")
    expect(tab["#board"]).not_to_be_in_viewport()
    assert tab.key_down(key="ArrowDown", code="ArrowDown")
    assert tab.moves == 0
