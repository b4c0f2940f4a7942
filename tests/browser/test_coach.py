"""Hints, auto-play and review, with the real worker and weights."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, board
from tests.games import link_to, played
from tools.site.release import WEIGHTS
from twenty48 import Game
from twenty48.coach import Coach
from twenty48.game.rules import rows_from_cells

HINT = "#hint[data-direction]"


@pytest.fixture(scope="module")
def coach():
    return Coach.load()


def test_a_hint_shows_the_coachs_move_on_any_board_and_plays_nothing(visit, coach):
    tab = visit("#seed=kiwi", viewport={"width": 320, "height": 568})
    tab.play()
    position, box = tab.position, tab["#board"].bounding_box()
    assert not tab.page.workers
    tab.click("Hint")
    values = coach.values(rows_from_cells(tab.cells))
    ranked = sorted(values, key=values.get, reverse=True)
    for shown in (HINT, "#board .pointer", "#pad [data-hinted]"):
        expect(tab[shown]).to_have_attribute("data-direction", ranked[0])
    assert tab["#hint li span"].all_text_contents() == ranked
    assert (tab.position, tab["#board"].bounding_box()) == (position, box)
    expect(tab["#caption"]).to_contain_text("assisted")
    assert not tab.accessibility_faults()
    for link in (board("131072,65536,2,2"), "#seed=kiwi&size=3", "#seed=kiwi&size=8"):
        tab.follow(link)
        assert tab[f"{HINT}, #pad [data-hinted], #board .pointer[data-direction]"].count() == 0
        tab.press("h")
        expect(tab[HINT]).to_have_attribute(
            "data-direction", coach.best_move(rows_from_cells(tab.cells))
        )
    expect(tab["#hint"]).to_contain_text("weaker")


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
    assert tab.page.evaluate("hints") == [coach.best_move(rows_from_cells(tab.cells))]


def test_auto_play_plays_a_copy_and_stops_at_any_input(visit):
    tab = visit(**PHONE)
    tab.play(8)
    own = tab.position
    tab.menu("Auto-play")
    storage = tab.storage
    expect(tab["#game-name"]).to_have_text("Auto-play")
    tab.hearing()["#player-speed"].select_option("Full speed")
    for stop in (lambda: tab.press("x"), tab["#board"].tap, lambda: tab.press("Space")):
        tab.page.wait_for_function(
            "moves => document.getElementById('player-position').max > moves", arg=tab.moves + 30
        )
        stop()
        assert tab.seen_tiles() == tab.cells
        tab.button("Play").tap()
    assert tab.score > tab.best
    tab.click("My game")
    expect(tab["#game-name"]).to_have_text("Your game")
    assert (tab.position, tab.storage) == (own, storage)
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


def test_a_lost_game_is_reviewed_tried_again_and_recorded(visit, coach):
    history = played(1000)
    moves = [history.move_at(index) for index in range(history.cursor)]
    review = coach.review(Game.new(4, "kiwi"), moves)
    tab = visit("#seed=kiwi", **PHONE)
    tab.press(*moves)
    tab.click("Review")
    expect(tab["#review-accuracy"]).to_have_text(f"{review.accuracy:.0f}")
    assert tab.number("#review-cost") == round(review.cost / len(moves))
    assert tab.number("#review-luck") == round(abs(review.luck) / len(moves))
    assert {
        label: tab.number(f"li[data-label={label}] b") for label in review.counts
    } == review.counts
    assert tab["#review-moments button"].all_text_contents() == [
        str(i + 1) for i in review.key_moments
    ]
    assert tab["#review"].evaluate("dialog => dialog.scrollHeight <= dialog.clientHeight")
    assert not tab.accessibility_faults()
    assert not tab.small_targets()

    index = review.key_moments[0]
    moment, position = review.moves[index], history.seek(index).game
    tab.hearing()["#review-moments button"].first.click()
    expect(tab["#review-verdict"]).to_contain_text(f"Move {index + 1}: {moment.move}")
    expect(tab["#review-detail"]).to_contain_text(
        f"{moment.reason} {moment.best.title()} was better"
    )
    assert tab["#review-board td"].all_text_contents() == [
        str(tile or "empty") for tile in position.cells
    ]
    tab.click(f"Try {moment.best}")
    expect(tab["#review-verdict"]).to_have_text(f"Your try: {moment.best} was the best move.")
    tab.click("Play on")
    expect(tab["#game-name"]).to_have_text("Practice")
    assert tab.cells == position.play(moment.best).cells

    tab.menu("Records")
    expect(tab["#accuracy-trend td:last-child"]).to_have_text(f"{review.accuracy:.0f}")


def test_a_review_starts_from_a_replay_or_the_recent_list_and_can_be_cancelled(visit, host):
    host.held[WEIGHTS[0]] = release = threading.Event()
    tab = visit()
    tab.play(4)
    own_moves = tab.moves
    tab.press(*"u" * own_moves)  # undone moves are still the game's moves
    tab.follow(link_to(played(60)))
    tab.click("Review")
    assert not tab.accessibility_faults()
    tab.click("Cancel")
    release.set()
    tab.menu("Recent games")
    tab.hearing()["#recent"].get_by_role("button", name="Review").click()
    expect(tab["#review-body"]).to_be_visible()
    assert sum(map(int, tab["#review-counts b"].all_text_contents())) == own_moves
    tab["#review-position"].fill("1")
    expect(tab["#review-verdict"]).to_contain_text("Move 2: ")
