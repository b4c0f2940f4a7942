"""Practice for a step, with the coach."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL
from tests.games import CORNERED, NEARLY_256, guided_at
from twenty48.game.place import Place


def test_a_move_out_of_the_corner_is_ringed_and_taken_back_once(visit):
    storage = guided_at(CORNERED, "corner", goal=512, place=Place.guided(512)).data
    tab = visit("#guided=512", storage=storage, **SMALL)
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


def test_a_try_ends_at_its_tile_on_what_comes_next(visit):
    tab = visit("#guided", storage=guided_at(NEARLY_256, "corner", goal=256).data, **SMALL)
    tab.click("Coach")
    expect(tab["#coach-switch"]).to_have_attribute("aria-pressed", "false")
    tab.press("left")
    assert tab.state == "won"
    expect(tab["#card"]).to_contain_text("1 of 1")
    expect(tab["#keep-going"]).to_be_hidden()
    tab.assert_whole()
    tab.tap_twice(tab.button("Take the lesson"))
    assert tab.page.url.endswith("#lesson=1")
    tab.page.go_back()
    expect(tab["#card"]).to_be_visible()
    tab.click("Play again")
    expect(tab["#advice"]).to_contain_text("bottom left")
    assert max(tab.cells) == tab.cells[12] == 128
