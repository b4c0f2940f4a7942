"""A review, from a lost game to its takeaway, and on to a lesson and a puzzle."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL
from tests.games import link_to, played
from tools.site.release import WEIGHTS
from twenty48 import Replay
from twenty48.coach import Coach
from twenty48.game.cells import rows_from_cells
from twenty48.game.rules import slide
from twenty48.words.lessons import LESSONS
from twenty48.words.plan import HABITS

LOST = played(1000)


@pytest.fixture(scope="module")
def coach():
    return Coach.load()


def result(tab):
    return tab["#exercise"].get_attribute("data-result")


def expect_result(tab, wanted):
    expect(tab["#exercise"]).to_have_attribute("data-result", wanted)


def test_a_lost_game_is_reviewed_asked_about_compared_and_recorded(visit, coach):
    review = coach.review(Replay.read(link_to(LOST)))
    index = review.key_moments[0]
    move, cells = review.moves[index], LOST.seek(index).game.cells
    tab = visit("#seed=kiwi", **SMALL)
    tab.press(*map(LOST.move_at, range(LOST.cursor)))
    tab.tap_twice(tab.button("Review"))
    expect(tab["#review-level"]).to_contain_text(
        f"Accuracy {review.accuracy:.0f} of 100: like a player"
    )
    assert tab["#review-chart .line"].get_attribute("d").endswith("L100.0 100.0")
    tab.press(*"n" * [moment.move for moment in review.moments].index(index))
    box = tab["#board"].bounding_box()
    tab.assert_whole()
    assert tab.cells == cells
    assert tab["#board .pointer[data-direction]"].count() == 0
    tab.click(f"Move {move.move}")
    expect(tab["#announcer"]).to_contain_text(f"Your try: moving {move.move}")
    tab.press(move.best)
    expect(tab["#verdict"]).to_contain_text(f"Well found: moving {move.best}")
    tab.tap_twice(tab.button("Before"))
    for _ in range(2):
        expect(tab["#verdict"]).to_contain_text(move.reason)
        expect(tab["#best-move"]).to_have_attribute("data-direction", move.best)
        tab.reload()
    for name, direction in (("Played", move.move), ("Better", move.best)):
        tab.click(name)
        assert tab.seen_tiles() == slide(cells, direction).cells
    tab.assert_whole()
    assert tab["#board"].bounding_box() == box

    tab.tap_twice(tab.button("And then?"))
    expect(tab["#tagline"]).to_contain_text("the coach would go on")
    assert tab["#board .bump"].count() == 0  # the second tap reached no arrow

    tab.press(*"n" * len(review.moments))
    expect(tab["#takeaway-habit"]).to_have_text(HABITS[review.takeaway].name)
    counts = {label: tab.number(f"li[data-label={label}] b") for label in review.counts}
    assert counts == review.counts
    assert not tab.accessibility_faults() + tab.small_targets()
    assert "outlook" not in tab.page.content().lower()
    tab.click("Back to my game")
    tab.menu("Records")
    expect(tab["#accuracy-trend td:last-child"]).to_have_text(f"{review.accuracy:.0f}")
    expect(tab["#habits-note"]).to_contain_text("review 13 more games")


def test_a_won_3x3_game_ends_at_the_top_of_its_chart_and_takes_another_goal(visit):
    tab = visit("#board=64,64,128/0,0,0/0,0,2")
    tab.press("left", "left")
    tab.click("Review")
    expect(tab["#review-level"]).to_contain_text("Accuracy")
    assert tab["#review-chart .line"].get_attribute("d").endswith("L100.0 0.0")
    tab.hearing()["#review-goal"].select_option("512")
    expect(tab["#review-whose"]).to_contain_text("makes 512 in half their games")
    expect(tab["#review-level"]).to_contain_text("Accuracy")
    assert not tab["#review-chart .line"].get_attribute("d").endswith("L100.0 0.0")


def test_a_review_can_be_called_off_and_starts_from_the_recent_list(visit, host):
    host.held[WEIGHTS[0]] = release = threading.Event()
    tab = visit()
    tab.play(4)
    own_moves = tab.moves
    tab.press(*"u" * own_moves)  # undone moves are still the game's moves
    tab.follow(link_to(LOST))
    for pressed in ("true", "false"):
        tab.click("Review")
        expect(tab.button("Review")).to_have_attribute("aria-pressed", pressed)
    release.set()
    tab.menu("Recent games")
    tab.hearing()["#recent"].get_by_role("button", name="Review").click()
    tab.click("Takeaway")
    assert sum(map(int, tab["#review-counts b"].all_text_contents())) == own_moves


def test_a_takeaway_leads_to_puzzles_that_outlast_a_reload(visit, coach):
    tab = visit("#seed=kiwi", **SMALL)
    tab.press(*map(LOST.move_at, range(LOST.cursor)))
    tab.click("Review")
    expect(tab["#review-level"]).to_contain_text("Accuracy")
    tab.press(*"n" * 7)
    tab.tap_twice(tab.button("Solve puzzles"))
    expect_result(tab, "open")
    cells = tab.cells
    chances = coach.chances(rows_from_cells(cells), goal=512)
    tab.click(f"Move {min(chances, key=chances.get)}")
    for _ in range(2):
        expect_result(tab, "missed")
        tab.reload()
    tab.assert_whole()
    tab.tap_twice(tab.button("Try again"))
    assert result(tab) == "open"
    assert tab.cells == cells
    tab.click(f"Move {max(chances, key=chances.get)}")
    expect_result(tab, "passed")
    assert tab.best == LOST.game.score
    tab.page.go_back()
    expect(tab["#game-name"]).to_have_text("Review")
    assert result(tab) is None


def test_a_lesson_is_two_taps_away_and_is_taken_by_keys_alone(visit):
    tab, lesson = visit(**SMALL), LESSONS[1]
    tab.menu("Lessons and puzzles")
    assert not tab.accessibility_faults() + tab.small_targets()
    tab.tap_twice(tab["#lesson-list button"].first)
    assert tab.page.url.endswith("#lesson=1")
    assert result(tab) == "open"
    expect(tab["#exercise"]).to_contain_text(lesson.text)
    tab.assert_whole()
    tab.press(*lesson.mistake)
    expect(tab.button("Try again")).to_be_focused()
    tab.press("Enter", "h")
    expect(tab["#hint[data-direction]"]).to_be_visible()
    tab.follow("#lesson=1")
    tab.press(*lesson.line)
    expect(tab.button("Next lesson")).to_be_focused()
    tab.assert_whole()
    tab.press("Enter")
    assert tab.reload().cells == LESSONS[2].task.start.cells
    tab.click("Learn")
    expect(tab["#lesson-list li"].first).to_contain_text("Passed")
    expect(tab["#lesson-list .primary"]).to_contain_text(LESSONS[2].title)


def test_every_lesson_fits_a_small_phone(visit):
    tab = visit(viewport={"width": 320, "height": 568})
    for number in LESSONS:
        tab.follow(f"#lesson={number}")
        assert tab.page.evaluate("() => [game.scrollWidth, game.offsetHeight]") == [320, 568]
        assert tab.cells == LESSONS[number].task.start.cells
