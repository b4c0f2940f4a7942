"""No game or record is lost by accident."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tab import ROUND, SAVED

CURRENT = "game:" + json.loads(SAVED["slot:own=5"])["current"]
BEST = json.loads(SAVED["best:5"])["score"]
BLOCK_ALL_STORAGE = """
    const refuse = () => { throw new DOMException("blocked", "SecurityError") };
    for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, { get: refuse, configurable: true });
    window.BroadcastChannel = function () { refuse() };
"""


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
    expect(tab.notices).to_contain_text("game was set aside")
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
    tab.rush(ROUND * 40)
    assert tab.best > 1000
    assert tab.page.evaluate("asked") == 1


# A tab hears of writes in the order that they were made, so it has heard all that came before.
_SAY = "word => localStorage.word = word"
_HEAR = "word => localStorage.word === word"


def catch_up(speaker, hearer, word):
    speaker.page.evaluate(_SAY, word)
    hearer.page.wait_for_function(_HEAR, arg=word, polling=20)


def settled_storage(first, second, round_name):
    catch_up(first, second, f"{round_name} there")
    catch_up(second, first, f"{round_name} back")
    return {key: text for key, text in first.storage.items() if key.startswith("twenty48:")}


@pytest.mark.parametrize("elsewhere", ["", "#daily=2027-01-31"], ids=["same game", "a daily"])
def test_bringing_back_is_exact_with_a_second_tab_open(visit, elsewhere):
    first = visit(storage=SAVED)
    first.menu("4×4")
    first.click("Play again")
    first.play(20)
    second = visit(elsewhere, beside=first)
    storage = settled_storage(first, second, "start")
    position, other_position, best = first.position, second.position, first.best
    for round_number in range(2):
        first.menu("Erase all")
        first.click("Erase everything")
        expect(second["#best"]).to_have_text("0")
        first.click("Bring it back")
        assert settled_storage(first, second, round_number) == storage
        assert first.position == position
        assert first.best == best
        assert second.position == other_position
        assert second.best == best
