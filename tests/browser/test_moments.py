"""Winning, records and endings, the menu, and progress."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, NEARLY_LOST, NEARLY_WON, PHONE, copied
from tests.games import AppTab, played
from twenty48.game.place import Place
from twenty48.game.records.attempt import Attempt, Report

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
_CELEBRATION = """() => document.getAnimations()
    .filter(animation => ["burst", "swell"].includes(animation.animationName)).length"""


def best(score, size=4, **more):
    return {f"best:{size}": json.dumps({"v": 1, "score": score} | more)}


def win(tab):
    """Gives the number of animations that celebrate it."""
    tab.follow(NEARLY_WON)
    return tab.page.evaluate(
        f"document.querySelector('#pad [value=left]').click(); ({_CELEBRATION})()"
    )


def test_a_win_crowns_its_tile_under_no_veil_and_a_loss_does_not(visit):
    tab = visit()
    assert win(tab) == 3
    expect(tab["[data-crowned] .face:last-child"]).to_have_text("2048")
    expect(tab["#stamp"]).to_be_empty()
    expect(tab.button("Review")).to_be_visible()
    tab.click("Keep Going")
    expect(tab["[data-crowned], [data-won]"]).to_have_count(0)
    tab.follow(NEARLY_LOST)
    tab.press("left")
    expect(tab["#stamp"]).to_have_text("Game over")
    expect(tab["[data-crowned], [data-won]"]).to_have_count(0)


def test_a_win_is_still_where_motion_is_unwanted(visit):
    tab = visit(reduced_motion="reduce")
    assert win(tab) == 0
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.menu("Off")
    assert win(tab) == 0
    expect(tab["[data-crowned]"]).to_have_count(1)


def test_a_new_best_is_shown_and_said_without_hiding_a_tile_or_taking_a_press(visit):
    tab = visit(
        "#seed=kiwi",
        storage=best(200, tile=256, holder="old"),
        reduced_motion="reduce",
        **SMALL_PHONE,
    )
    tab.page.evaluate(
        "document.styleSheets[0].insertRule('#feat span { animation: none !important }')"
    )
    game = played(1000)
    while tab.score <= 200:
        tab.press(game.move_at(tab.moves))
    mark = tab["#feat span"]
    expect(mark).to_have_text("New best score!")
    expect(tab["#announcer"]).to_contain_text("New best score!")
    expect(mark).to_have_css("pointer-events", "none")
    box = mark.bounding_box()
    assert box["y"] + box["height"] <= tab["#board"].bounding_box()["y"] + 0.1
    assert not tab.accessibility_faults()
    tab.click("New Game")
    tab.follow(NEARLY_WON)
    expect(mark).to_have_count(0)


def test_a_dailys_end_moves_nothing_and_starts_a_streak(new_tab):
    tab = new_tab(storage=best(4000), **SMALL_PHONE, **CLIPBOARD)
    tab.page.clock.set_system_time("2026-12-31T12:00:00")  # another day's tiles may win a medal
    tab.visit("#daily")
    box = tab["#board"].bounding_box()
    while tab.state != "over":
        tab.play()
    expect(tab["#banner-detail"]).to_contain_text(f"{tab.score // 40}% of your best")
    assert tab["#board"].bounding_box() == pytest.approx(box, abs=0.5)
    tab.click("Share result")
    _, ladder, _, link = copied(tab).splitlines()
    assert ladder.endswith(f"⬜ {max(tab.cells)}")
    assert link == tab.page.url
    tab.click("Menu")
    expect(tab["#daily-note"]).to_contain_text("1-day streak")


def test_a_phones_menu_offers_a_review_once_there_is_one_and_no_keys(visit):
    tab = visit(**PHONE)
    tab.click("Menu")
    expect(tab.button("Review this game")).to_be_disabled()
    tab.click("Settings")
    expect(tab.button("Keyboard shortcuts")).to_be_hidden()
    tab.press("Escape")
    tab.play(8)
    tab.menu("Review this game")
    expect(tab["#game-name"]).to_have_text("Review")
    tab.menu("5×5")
    tab.play(4)
    tab.click("Menu")
    expect(tab.button("Review this game")).to_be_disabled()


def test_records_show_the_aim_the_trends_and_only_todays_grading(visit):
    app, history = AppTab(), played(1000)
    for number in range(14):
        attempt = Attempt.begin(Place("own", 4, "kiwi"), number).moved_to(history, number)
        report = Report(70, history.cursor, {"corner": 20 - number, "row": 2, "room": number})
        result = attempt.result._replace(report=report, accuracy=30 if number < 2 else None)
        app.library.save(attempt._replace(result=result))
    tab = visit(storage=app.store.data, **SMALL_PHONE)
    tab.menu("Records")
    expect(tab["#aim p"]).to_contain_text("aim for 512You reached it in none of your last 10")
    expect(tab["#habit-trends li"]).to_contain_text(["Keep your cornerFewer", "get stuckMore"])
    expect(tab["#accuracy-trend td:last-child"]).to_have_text(["70"] * 14)
    assert not tab.accessibility_faults()
    tab.press("Escape")
    tab.menu("Recent games")
    expect(tab["#recent li"].last).to_contain_text("accuracy 30 by the earlier grading")
