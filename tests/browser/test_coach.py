"""Hints and auto-play, with the real worker and weights."""

import threading

from playwright.sync_api import expect

from tests.browser.tab import PHONE, board
from tools.site.release import WEIGHTS
from twenty48.game.cells import rows_from_cells

HINT = "#hint[data-direction]"


def test_a_hint_shows_the_coachs_move_on_any_board_and_plays_nothing(visit, coach):
    tab = visit("#seed=kiwi", viewport={"width": 320, "height": 568})
    tab.play()
    position, box = tab.position, tab["#board"].bounding_box()
    assert not tab.page.workers
    tab.click("Hint")
    hint = coach.hint(rows_from_cells(tab.cells))
    for shown in (HINT, "#best-move", "#pad [data-hinted]"):
        expect(tab[shown]).to_have_attribute("data-direction", hint.move)
    expect(tab["#hint"]).to_have_text(f"Swipe {hint.move} {hint.reason}")
    expect(tab["#rings > *"]).to_have_count(len(hint.cells))
    assert tab.position == position
    assert tab["#board"].bounding_box() == box
    expect(tab["#caption"]).to_contain_text("assisted")
    assert not tab.accessibility_faults()
    for link in (board(f"{2**65},{2**65},2,2"), "#seed=kiwi&size=3", "#seed=kiwi&size=8"):
        tab.follow(link)
        assert tab[f"{HINT}, #pad [data-hinted], #board .pointer[data-direction]"].count() == 0
        tab.press("left", "h")
        expect(tab[HINT]).to_have_attribute(
            "data-direction", coach.hint(rows_from_cells(tab.cells)).move
        )
    expect(tab["#hint-note"]).to_have_text(coach.hint(rows_from_cells(tab.cells)).reason)


def test_a_hint_for_a_board_that_has_gone_is_never_shown(visit, host, coach):
    host.held[WEIGHTS[0]] = release = threading.Event()
    tab = visit("#seed=kiwi")
    tab.page.evaluate(
        """() => {
            window.hints = [];
            new MutationObserver(() => hint.dataset.direction && hints.push(hint.dataset.direction))
                .observe(hint, { attributeFilter: ["data-direction"] });
        }"""
    )
    tab.press("h")
    expect(tab["#coach-progress"]).to_be_visible()
    tab.play(3)
    release.set()
    expect(tab["#coach-progress"]).to_be_hidden()
    expect(tab["#caption"]).not_to_contain_text("assisted")
    tab.press("h")
    expect(tab[HINT]).to_be_visible()
    assert tab.page.evaluate("hints") == [coach.hint(rows_from_cells(tab.cells)).move]


def test_auto_play_plays_a_copy_and_stops_at_any_input(visit):
    tab = visit(**PHONE)
    tab.play(8)
    own = tab.position
    tab.menu("Study")
    expect(tab["#auto-play-note"]).to_be_visible()
    tab.click("Auto-play")
    expect(tab["#game-name"]).to_have_text("Auto-play")
    tab.hearing()["#player-speed"].select_option("Max")
    for stop in (lambda: tab.press("x"), tab["#board"].tap, lambda: tab.press("Space")):
        tab.page.wait_for_function(
            "moves => document.getElementById('player-position').value > moves", arg=tab.moves + 30
        )
        stop()
        assert tab.seen_tiles() == tab.cells
        tab.button("Play").tap()
    assert tab.score > tab.best
    tab.click("My game")
    expect(tab["#game-name"]).to_have_text("Your game")
    assert tab.position == own
    expect(tab["#caption"]).to_contain_text("assisted")


def test_auto_play_has_an_address(visit):
    tab = visit("#seed=kiwi")
    tab.menu("Auto-play")
    tab.page.wait_for_function("() => document.getElementById('player-position').max > 2")
    tab["#player-speed"].focus()
    tab.press("x")
    expect(tab.button("Play")).to_be_visible()
    position = tab.position
    assert tab.reload().position == position
    tab.click("My game")
    for name in ("Auto-play", "Challenge “kiwi”"):
        tab.page.go_back()
        expect(tab["#game-name"]).to_have_text(name)
