"""Links, Reload, Back and Forward."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.tab import board
from tests.games import link_to, played
from twenty48 import Game
from twenty48.words import games


def test_practice_is_kept_on_reload_begins_afresh_when_followed_and_never_counts(new_tab):
    tab = new_tab().visit()
    tab.play()
    own, best = tab.position, tab.best
    link = board("512,512,0,0")
    tab.follow(link)
    start = tab.position
    assert start == ((512, 512, *[0] * 14), 0, 0)
    tab.press("left")
    after = tab.position
    assert tab.reload().position == after
    assert tab.best == best
    tab.follow(link)
    assert tab.position == start
    tab.press("left")
    tab.click("New Game")
    assert tab.position == start
    tab.click("My game")
    assert tab.position == own
    assert tab.best == best


def test_back_and_forward_move_between_games_and_lose_none(visit):
    tab = visit()
    positions = []
    for link, name in [
        ("", "Your game"),
        ("#seed=kiwi", "Challenge “kiwi”"),
        (board("2,2,0,0"), "Practice"),
    ]:
        if link:
            tab.follow(link)
        tab.play(6)
        positions.append((name, tab.position))
    for go, index in [
        (tab.page.go_back, 1),
        (tab.page.go_back, 0),
        (tab.page.go_forward, 1),
        (tab.page.go_forward, 2),
    ]:
        go()
        expect(tab["#game-name"]).to_have_text(positions[index][0])
        assert tab.position == positions[index][1]


def test_a_bad_link_names_its_cause_and_changes_nothing(visit):
    tab = visit()
    tab.play()
    own, storage = tab.position, tab.storage
    for link, cause in [
        (board("3,0,0,0"), "3 is not a tile"),
        ("#board=<img src=x>", "“<img” is not a number"),
        (link_to(played(50))[:-12], "cut short"),
        ("#seed=" + "x" * 600_000, "longer than the limit"),
    ]:
        tab.follow(link)
        expect(tab.notices).to_contain_text(cause)
        assert tab.position == own
        assert tab.storage == storage
        assert tab.page.url == tab.url


def test_a_seed_with_a_full_stop_offers_the_seed_without(visit):
    tab = visit("#seed=kiwi.")
    expect(tab["#game-name"]).to_have_text("Challenge “kiwi.”")
    assert tab.page.url.endswith("#seed=kiwi%2E")
    tab.click("Open “kiwi”")
    assert tab.cells == Game.new(4, "kiwi").cells
    expect(tab.notices).to_have_count(0)


def test_the_seed_box_takes_a_link_and_says_what_is_wrong_with_a_seed(visit):
    tab = visit()
    tab.menu("Challenge a friend")
    tab["#seed-text"].fill("x" * 101)
    tab.press("Enter")
    assert "longer than 100" in tab["#seed-text"].evaluate("field => field.validationMessage")
    tab["#seed-text"].fill(f"{games.CHALLENGE} {tab.url}#seed=kiwi&size=5")
    tab.press("Enter")
    assert tab.cells == Game.new(5, "kiwi").cells


def test_a_challenge_is_the_engines_game_and_its_seed_stays_text(visit):
    tab = visit("#seed=%3Cb%3EKiwi&size=5")
    assert tab.cells == Game.new(5, "<b>kiwi").cells
    expect(tab["#game-name"]).to_have_text("Challenge “<b>kiwi”")
    tab.play()
    assert tab.best == tab.score > 0
    tab.click("New Game")
    expect(tab["#caption"]).to_contain_text("assisted")
    tab.menu("Challenge a friend")
    tab["#seed-text"].fill(" Fig ")
    tab.press("Enter")
    assert tab.cells == Game.new(5, "fig").cells


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Auckland", "2027-03-02"), ("America/Denver", "2027-03-01")]
)
def test_the_daily_follows_the_players_calendar(new_tab, zone, day):
    tab = new_tab(timezone_id=zone)
    tab.page.clock.set_system_time(datetime(2027, 3, 1, 20, tzinfo=UTC))
    tab.visit("#daily")
    assert tab.page.url.endswith(f"#daily={day}")
    expect(tab["#game-name"]).to_have_text(f"Daily, {day[-1]} Mar 2027")
    assert tab.cells == Game.new(4, f"daily {day}").cells


def test_each_lesson_of_the_guide_opens_the_board_that_it_shows(new_tab):
    guide = new_tab()
    guide.page.goto(guide.url + "guide.html")
    assert not guide.accessibility_faults()
    game = new_tab().visit()
    lessons = guide[".lesson"].all()
    assert len(lessons) >= 6
    for lesson in lessons:
        game.follow(lesson.locator(".practise").get_attribute("href"))
        assert [str(tile or "empty") for tile in game.cells] == lesson.locator(
            "td"
        ).all_text_contents()
