"""A review, from a lost game through its takeaway and key moves to its details."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL
from tests.games import link_to, played
from tools.site.release import WEIGHTS
from twenty48 import Replay
from twenty48.game.rules import slide

LOST = played(1000)


def controls(tab):
    return tab["#game :is(button, select, input, a):visible"].count()


def test_a_lost_game_is_reviewed_asked_about_compared_and_recorded(visit, coach):
    review = coach.review(Replay.read(link_to(LOST)))
    shown = review.shown("corner")
    move, cells = review.moves[shown[0].move], LOST.seek(shown[0].move).game.cells
    tab = visit("#seed=kiwi", **SMALL)
    tab.rush(map(LOST.move_at, range(LOST.cursor)))
    tab.tap_twice(tab.button("Review"))
    expect(tab["#verdict strong"]).to_have_text("Work on this: Keep your corner")
    expect(tab.button(f"See {len(shown)} moves")).to_be_enabled()
    tab.assert_whole()
    box = tab["#board"].bounding_box()
    tab.tap_twice(tab["#next-moment"])
    tab.assert_whole()
    assert tab["#board"].bounding_box() == pytest.approx(box, abs=1)
    assert controls(tab) <= 8
    assert tab.cells == cells
    assert tab["#board .pointer[data-direction]"].count() == 0
    tab.click(f"Move {move.move}")
    expect(tab["#announcer"]).to_contain_text(f"Your try: Moving {move.move}")
    tab.press(move.better)
    expect(tab["#verdict"]).to_contain_text(f"Well found: Moving {move.better}")
    tab.tap_twice(tab.button("Before"))
    for _ in range(2):
        expect(tab["#verdict"]).to_contain_text(move.explanation)
        expect(tab["#best-move"]).to_have_attribute("data-direction", move.better)
        expect(tab["#rings > *"]).to_have_count(len(move.cells))
        tab.reload()
    for name, direction in (("Played", move.move), ("Better", move.better)):
        tab.click(name)
        assert tab.seen_tiles() == slide(cells, direction).cells
    tab.assert_whole()
    assert tab["#board"].bounding_box() == pytest.approx(box, abs=1)
    assert controls(tab) <= 8

    tab.tap_twice(tab.button("And then?"))
    expect(tab["#tagline"]).to_contain_text("the coach would go on")
    assert tab["#board .bump"].count() == 0  # the second tap reached no arrow

    tab.press(*"n" * len(shown))
    tab.click("Details")
    expect(tab["#review-accuracy"]).to_have_text(f"Accuracy {review.accuracy:.0f} of 100")
    counts = {label: tab.number(f"li[data-label={label}] b") for label in review.counts}
    assert counts == review.counts
    assert not tab.accessibility_faults() + tab.small_targets()
    tab.click("Go through every move")
    assert tab["#review-chart .line"].get_attribute("d").endswith("L100.0 100.0")
    tab.assert_whole()
    assert tab["#board"].bounding_box() == pytest.approx(box, abs=1)
    tab.page.go_back()
    tab.click("Take the lesson")
    assert tab.page.url.endswith("#lesson=1")
    tab.menu("Records")
    expect(tab["#accuracy-trend td:last-child"]).to_have_text(f"{review.accuracy:.0f}")


def test_a_won_3x3_game_ends_at_the_top_of_its_chart_and_takes_another_goal(visit):
    tab = visit("#board=64,64,128/0,0,0/0,0,2")
    tab.press("left", "left")
    tab.click("Review")
    tab.click("Details")
    expect(tab["#review-accuracy"]).to_contain_text("Accuracy")
    tab.click("Go through every move")
    assert tab["#review-chart .line"].get_attribute("d").endswith("L100.0 0.0")
    tab.click("Share and more")
    tab.click("Details")
    tab.hearing()["#review-goal"].select_option("512")
    expect(tab["#review-whose"]).to_contain_text("makes 512 in half their games")
    expect(tab["#review-accuracy"]).to_contain_text("Accuracy")
    assert not tab["#review-chart .line"].get_attribute("d").endswith("L100.0 0.0")
    tab.press("Escape")
    tab.click("Share and more")
    tab.click("Watch replay")
    expect(tab["#game-name"]).to_have_text("Replay")
    expect(tab["#more"]).to_be_hidden()


def test_a_review_can_be_called_off_and_starts_from_the_recent_list(visit, host):
    host.held[WEIGHTS[0]] = release = threading.Event()
    tab = visit()
    tab.play(4)
    own_moves = tab.moves
    tab.press(*"u" * own_moves)  # undone moves are still the game's moves
    tab.follow(link_to(LOST))
    tab.click("Review")
    expect(tab["#message progress"]).to_be_visible()
    tab.page.go_back()
    expect(tab["#game-name"]).to_have_text("Replay")
    release.set()
    tab.menu("Recent games")
    tab.hearing()["#recent summary"].click()
    tab["#recent"].get_by_role("button", name="Review").click()
    tab.click("Details")
    expect(tab["#review-accuracy"]).to_contain_text("Accuracy")
    assert sum(map(int, tab["#review-counts b"].all_text_contents())) == own_moves
