"""Hints, auto-play and review, with the real worker and weights."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, board
from tests.games import played
from tools.site.build import WEIGHTS
from twenty48 import Game
from twenty48.coach import Coach
from twenty48.game.links import replay_fragment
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
    tab.button("Hint").click()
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
    host.held[WEIGHTS] = release = threading.Event()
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


@pytest.mark.parametrize("fault", ["missing", "cut", "dead"])
def test_a_coach_that_fails_says_so_and_can_be_retried(visit, host, errors, fault):
    tab = visit("#seed=kiwi")
    if fault == "dead":
        tab.press("h")
        expect(tab[HINT]).to_be_visible()
        tab.page.evaluate("document.querySelector('script[worker]').xworker.terminate()")
        tab.press("left")
    else:
        getattr(host, fault).add(WEIGHTS)
    tab.press("h")
    expect(tab.notices).to_contain_text("The coach")
    moves = tab.moves
    tab.play(4)
    assert tab.moves > moves
    host.missing.clear()
    host.cut.clear()
    tab.button("Retry").click()
    expect(tab[HINT]).to_be_visible()
    errors.clear()


def test_auto_play_plays_a_copy_and_stops_at_any_input(visit):
    tab = visit(**PHONE)
    tab.play(8)
    own, storage = tab.position, tab.storage
    tab.menu("Auto-play")
    expect(tab["#game-name"]).to_have_text("Auto-play")
    tab["#player-speed"].select_option("Full speed")
    for stop in (lambda: tab.press("x"), tab["#board"].tap, lambda: tab.press("Space")):
        tab.page.wait_for_function(
            "moves => document.getElementById('player-position').max > moves", arg=tab.moves + 30
        )
        stop()
        assert tab.seen_tiles() == tab.cells
        tab.button("Play").tap()
    assert tab.score > tab.best
    tab.button("My game").click()
    expect(tab["#game-name"]).to_have_text("Your game")
    assert (tab.position, tab.storage) == (own, storage)


def test_auto_play_from_a_challenge_leads_home_in_one_press_and_leaves_no_dead_step(visit):
    tab = visit("#seed=kiwi")
    tab.menu("Auto-play")
    tab["#player-speed"].focus()
    tab.press("x")
    expect(tab.button("Play")).to_be_visible()
    tab.button("My game").click()
    expect(tab["#game-name"]).to_have_text("Your game")
    tab.page.go_back()
    expect(tab["#game-name"]).to_have_text("Challenge “kiwi”")
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_a_lost_game_is_reviewed_tried_again_and_recorded(visit, coach):
    history = played(1000)
    moves = [history.move_at(index) for index in range(history.cursor)]
    review = coach.review(Game.new(4, "kiwi"), moves)
    tab = visit("#seed=kiwi", **PHONE)
    tab.press(*moves)
    tab.button("Review").click()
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
    tab["#review-moments button"].first.click()
    expect(tab["#review-verdict"]).to_contain_text(f"Move {index + 1}: {moment.move}")
    expect(tab["#review-detail"]).to_contain_text(
        f"{moment.reason} {moment.best.title()} was better"
    )
    assert tab["#review-board td"].all_text_contents() == [
        str(tile or "empty") for tile in position.cells
    ]
    tab.button(f"Try {moment.best}").click()
    expect(tab["#review-verdict"]).to_have_text(f"Your try: {moment.best} was the best move.")
    tab.button("Play on").click()
    expect(tab["#game-name"]).to_have_text("Practice")
    assert tab.cells == position.play(moment.best).cells

    tab.menu("Records")
    expect(tab["#accuracy-trend td:last-child"]).to_have_text(f"{round(review.accuracy, 1):.0f}")


def test_a_review_starts_from_a_replay_or_the_recent_list_and_can_be_cancelled(visit, host):
    host.held[WEIGHTS] = release = threading.Event()
    tab = visit()
    tab.play(4)
    own_moves = tab.moves
    tab.press(*"u" * own_moves)  # undone moves are still the game's moves
    tab.follow("#" + replay_fragment(played(60)))
    tab.button("Review").click()
    assert not tab.accessibility_faults()
    tab.button("Cancel").click()
    release.set()
    tab.menu("Recent games")
    tab["#recent"].get_by_role("button", name="Review").click()
    expect(tab["#review-body"]).to_be_visible()
    assert sum(map(int, tab["#review-counts b"].all_text_contents())) == own_moves
    tab["#review-position"].fill("1")
    expect(tab["#review-verdict"]).to_contain_text("Move 2: ")
