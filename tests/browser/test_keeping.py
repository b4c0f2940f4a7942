"""No game or record is lost by accident."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, PHONE, SAVED, WON_AND_LOST, board

CURRENT = "game:" + json.loads(SAVED["slot:own=5"])["current"]
BEST = json.loads(SAVED["best:5"])["score"]
BLOCK_ALL_STORAGE = """
    const refuse = () => { throw new DOMException("blocked", "SecurityError") };
    for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get: refuse, configurable: true });
    window.BroadcastChannel = function () { refuse() };
"""


def test_a_whole_game_is_played_scored_and_kept(visit):
    tab = visit()
    assert tab.cells.count(0) == 14
    assert tab.score == 0
    assert tab.best == 0
    tab.page.evaluate(
        """() => { while (document.body.dataset.state === "playing")
            document.querySelectorAll("#pad button").forEach(button => button.click()) }"""
    )
    final = tab.position
    assert tab.state == "over"
    assert tab.best == tab.score > 0
    assert tab.seen_tiles() == tab.cells
    assert tab.reload().position == final
    assert tab.state == "over"
    tab.click("Play again")
    assert tab.score == 0
    assert tab.best == final[1]
    assert all(key.startswith("twenty48:") for key in tab.storage)


def test_new_game_twice_and_a_reload_can_be_taken_back(visit):
    tab = visit()
    tab.play(30)
    old = tab.position
    tab.button("New Game").dblclick()
    assert tab.moves == 0
    tab.reload().play(4)
    new = tab.position
    tab.hearing()["#take-back"].click()
    assert tab.position == old
    tab.hearing()["#take-back"].click()
    assert tab.position == new


def test_a_finished_game_that_is_resumed_offers_the_way_back(visit):
    tab = visit(storage=SAVED, viewport={"width": 320, "height": 568})
    tab.menu("4×4")
    tab.click("Play again")
    tab.play(30)
    running = tab.position
    tab.menu("Recent games")
    tab.hearing()["#recent li"].filter(has_text="2,936 points").get_by_text("Resume").click()
    assert tab.state == "over"
    assert tab.score == 2936
    tab.hearing()["#take-back"].click()
    assert tab.position == running


def test_the_win_is_announced_once_a_game(visit):
    tab = visit(board("1024,1024,0,0/1024,1024,0,0/0,0,0,0/512,512,512,512"))
    tab.press("left")
    won = tab.position
    tab.press("down")
    assert tab.reload().state == "won"
    assert tab.position == won
    tab.click("Keep Going")
    assert tab.reload().state == "playing"
    assert tab.position == won
    tab.press("left")
    assert tab.state == "playing"
    assert tab.cells[12] == 2048


def test_a_last_move_that_wins_says_both(visit):
    tab = visit(WON_AND_LOST)
    tab.press("left")
    assert tab.state == "over"
    expect(tab["#banner"]).to_have_text("You won! No moves left")
    expect(tab.button("Keep Going")).to_be_hidden()


def test_the_banner_leaves_the_final_board_in_view(visit):
    tab = visit(NEARLY_LOST, **PHONE)
    tab.press("left")
    tab.settle()
    banner, board_box = tab["#banner"].bounding_box(), tab["#board"].bounding_box()
    assert board_box["y"] + board_box["height"] <= banner["y"]
    expect(tab["#stamp span"]).to_be_hidden()


def test_back_and_rotation_keep_the_game(new_tab):
    tab = new_tab(**PHONE)
    tab.page.goto(tab.url + "guide.html")
    tab.visit().play()
    position = tab.position
    tab.page.go_back()
    tab.page.go_forward()
    tab.started().page.set_viewport_size({"width": 844, "height": 390})
    assert tab.position == position
    assert tab.seen_tiles() == position[0]


def test_two_tabs_follow_one_game(visit):
    first = visit()
    second = visit(beside=first)
    first.play(20)
    expect(second["#move-count"]).to_have_text(f"{first.moves} moves")
    second.play(4)
    assert second.moves > 4
    expect(first["#move-count"]).to_have_text(f"{second.moves} moves")
    assert first.reload().position == second.position
    assert first.best == second.best == second.score


def test_a_save_of_format_1_opens(visit):
    tab = visit(storage=SAVED)
    assert len(tab.cells) == 25
    assert tab.moves == 149
    assert tab.best == BEST
    expect(tab.notices).to_have_count(0)


@pytest.mark.parametrize("damaged", [SAVED[CURRENT][:90], '{"v":1,"play":7}'], ids=["cut", "shape"])
def test_a_damaged_game_is_set_aside_and_best_still_loads(visit, damaged):
    tab = visit(storage=SAVED | {CURRENT: damaged})
    expect(tab.notices).to_contain_text("A saved game was set aside")
    assert tab.moves == 0
    assert tab.best == BEST
    assert damaged in tab.storage.values()
    tab.click("Dismiss")
    expect(tab.notices).to_have_count(0)


def test_a_newer_save_is_left_alone(visit):
    tab = visit(storage=SAVED | {CURRENT: '{"v":9}'})
    before = tab.storage
    tab.play()
    assert tab.moves > 0
    assert tab.storage == before
    assert before[f"twenty48:{CURRENT}"] == '{"v":9}'
    with tab.page.expect_navigation():
        tab.click("Reload")


def test_play_goes_on_with_all_storage_blocked(visit):
    tab = visit(script=BLOCK_ALL_STORAGE)
    tab.play()
    assert tab.moves > 4
    expect(tab.notices).to_have_count(1)
    expect(tab.notices).to_contain_text("nothing is being saved")


def test_each_time_storage_fills_not_saved_shows_until_it_is_untrue(visit):
    tab = visit("#seed=kiwi&size=5")
    for _ in range(2):
        tab.page.evaluate("localStorage.removeItem('twenty48:probe:reserve')")
        tab.fill_storage()
        tab.play(12)
        expect(tab.notices).to_have_count(1)
        expect(tab.notices).to_contain_text("nothing is being saved")
        tab.click("Dismiss")
        tab.play(4)
        expect(tab.notices).to_have_count(0)
        expect(tab["#unsaved"]).to_be_visible()
        tab.page.evaluate("delete localStorage.other")
        tab.play(4)
        expect(tab["#unsaved"]).to_be_hidden()
    position = tab.position
    assert tab.reload().position == position


def test_lasting_storage_is_asked_for_once_there_is_a_record(visit):
    script = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"
    tab = visit("#seed=kiwi&size=6", script=script)
    tab.play(20)
    assert tab.page.evaluate("asked") == 0
    tab.play(160)
    assert tab.best > 1000
    assert tab.page.evaluate("asked") == 1
