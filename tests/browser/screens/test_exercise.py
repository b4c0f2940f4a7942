"""Lessons and puzzles, on a small phone and by keys."""

from playwright.sync_api import expect

from tests.browser.tab import SMALL, SWIPES
from tests.games import played
from tools.site.release import WEIGHTS
from twenty48.game.cells import rows_from_cells
from twenty48.plan.marking import planned_move
from twenty48.words.lessons import LESSONS, RIGHT_IN_A_ROW

LOST = played(1000, seed="plum")


def result(tab):
    return tab["#exercise"].get_attribute("data-result")


def expect_result(tab, wanted):
    expect(tab["#exercise"]).to_have_attribute("data-result", wanted)


def test_a_lesson_is_taken_by_keys_alone_and_never_wakes_the_coach(new_tab):
    tab, lesson, fetched = new_tab(**SMALL), LESSONS[1], []
    tab.page.on("request", lambda request: fetched.append(request.url))
    tab.visit("#lesson=1")
    expect(tab["#task"]).to_contain_text("Swipe left to put the 256 there")
    tab.assert_whole()
    tab.press(*lesson.mistake)
    assert result(tab) == "missed"
    expect(tab.button("Try again")).to_be_focused()
    tab.press("Enter", "h")
    expect(tab["#hint"]).to_have_attribute("data-direction", "left")
    tab.press(*lesson.line)
    for task in lesson.practice[:RIGHT_IN_A_ROW]:
        assert result(tab) == "open"
        expect(tab.button("Next")).to_be_focused()
        tab.press("Enter")
        assert tab.seen_tiles() == task.start.cells
        expect(tab.button("Hint")).to_be_hidden()
        tab.press(planned_move(tab.cells, "corner"))
    assert result(tab) == "passed"
    expect(tab.button("Practise making 256")).to_be_focused()
    tab.assert_whole()
    assert not tab.page.workers
    assert not [url for url in fetched if url.endswith(WEIGHTS[0])]


def test_a_second_tap_leaves_a_result_showing_and_a_later_swipe_goes_on(visit):
    tab, lesson = visit("#lesson=2", **SMALL), LESSONS[2]
    tab.tap_twice(tab.button("Move down"))
    for _ in range(2):
        assert tab.cells == lesson.task.start.play("down").cells
        tab.assert_whole()
        tab.reload()
    tab.hearing().swipe(tab.centre("#board"), SWIPES["left"])
    assert tab.cells == lesson.practice[0].start.cells
    tab.click(f"Move {planned_move(tab.cells, 'corner')}")
    tab.tap_twice(tab.button("Next"))
    tab.follow("#lesson=1")
    tab.page.go_back()
    expect(tab["#move-count"]).to_have_text("Practice 2 of 3")
    assert tab.cells == lesson.practice[1].start.cells


def test_a_second_key_in_a_hurry_leaves_a_result_showing(visit):
    tab = visit("#lesson=2")
    tab.page.evaluate(
        """() => ["ArrowDown", "ArrowLeft"].forEach(key => document.activeElement.dispatchEvent(
            new KeyboardEvent("keydown", { bubbles: true, key, code: key })))"""
    )
    assert tab.cells == LESSONS[2].task.start.play("down").cells


def test_every_lesson_fits_a_small_phone_and_its_board_keeps_still(visit):
    tab = visit(viewport={"width": 320, "height": 568})

    def board_box():
        assert tab.page.evaluate("game.scrollWidth") == 320
        assert tab.page.evaluate("game.offsetHeight") == 568
        return tab["#board"].bounding_box()

    for number, lesson in LESSONS.items():
        tab.follow(f"#lesson={number}")
        assert tab.cells == lesson.task.start.cells
        box = board_box()
        if not lesson.is_endgame:
            for key in (*lesson.mistake, "u", "u", *lesson.line, "Enter"):
                tab.press(key)
                assert board_box() == box, (number, key)
            assert tab.cells == lesson.practice[0].start.cells


def test_a_takeaway_leads_to_puzzles_that_outlast_a_reload(visit, coach):
    tab = visit("#seed=plum", **SMALL)
    tab.rush(map(LOST.move_at, range(LOST.cursor)))
    tab.click("Review")
    tab.click("Details")
    expect(tab["#review-puzzles"]).to_be_visible()
    tab.tap_twice(tab["#review-puzzles"])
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
