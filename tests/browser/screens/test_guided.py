"""The guided game."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL
from tests.games import CORNERED, guided_at

NEARLY_LOST = "8,16,8,16/16,32,64,32/64,128,16,16/512,256,128,16"


def test_a_move_out_of_the_corner_is_ringed_and_taken_back_once(visit):
    tab = visit("#guided", storage=guided_at(CORNERED, "corner").data, **SMALL)
    tab.press("left")
    before, box = tab.position, tab["#board"].bounding_box()
    tab.press("up")
    expect(tab["#warning"]).to_have_attribute("data-habit", "corner")
    expect(tab["#announcer"]).to_contain_text("256 out of its corner")
    assert tab["#board"].bounding_box() == box
    ringed = tab.centre('#board [data-cell="256"]')
    assert tab.centre("#rings > *") == pytest.approx(ringed, abs=2)
    tab.assert_whole()
    tab.reload()
    tab.tap_twice(tab.button("Take it back"))
    assert tab.position == before
    expect(tab["#warning"]).to_be_hidden()
    expect(tab["#hint[data-direction]"]).to_be_visible()
    expect(tab["#home"]).to_have_attribute("data-walls", "down left")
    assert tab.best == 0


def test_a_guided_game_ends_on_what_comes_next(visit):
    tab = visit("#guided", storage=guided_at(NEARLY_LOST, "corner").data, **SMALL)
    tab.press("left")
    assert tab.state == "over"
    expect(tab["#advice"]).to_contain_text("habit")
    tab.assert_whole()
    tab.tap_twice(tab.button("Take the lesson"))
    assert tab.page.url.endswith("#lesson=1")
    expect(tab["#exercise"]).to_have_attribute("data-result", "open")
    tab.page.go_back()
    expect(tab["#card"]).to_be_visible()
    tab.click("Play again")
    expect(tab["#pad"]).to_be_visible()
    expect(tab["#advice"]).to_contain_text("bottom left")
