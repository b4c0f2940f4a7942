"""A race and the daily's medals in the page, under a clock that the test sets."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, SMALL, copied
from tools import pupils

NOON = datetime(2027, 1, 31, 12)


def moves_to(tile, seed):
    game = pupils.played(pupils.pupil(), seed)
    count = next(at for at in range(game.cursor) if max(game.seek(at).game.cells) == tile)
    return list(map(game.move_at, range(count)))


def test_a_race_is_timed_through_a_reload_and_is_recorded_and_shared(new_tab):
    tab, moves = new_tab(**SMALL, **CLIPBOARD), moves_to(512, "kiwi")
    tab.page.clock.set_system_time(NOON)
    tab.visit("#race=512&seed=kiwi")
    expect(tab["#clock"]).to_have_attribute("data-ms", "0")
    tab.press(*moves[:40], "u", "h")
    assert tab.moves == 40
    expect(tab["#clock"]).not_to_have_text(tab["#clock"].text_content())
    tab.assert_whole()
    tab.page.clock.set_system_time(NOON + timedelta(minutes=10))
    tab.reload().rush(moves[40:])
    assert tab.state == "won"
    time, milliseconds = tab["#clock"].text_content(), tab["#clock"].get_attribute("data-ms")
    assert int(milliseconds) > 570_000
    tab.assert_whole()
    tab.click("Share result")
    assert copied(tab).endswith(f"#race=512&seed=kiwi&ms={milliseconds}")
    tab.menu("Records")
    expect(tab["#race-rows"]).to_contain_text(time)
    tab.press("Escape")
    tab.menu("Race")
    tab.hearing()["#race-choice"].get_by_text("Race to 512").click()
    expect(tab["#tagline"]).to_contain_text(time)


def test_a_medal_is_cheered_shared_later_and_kept_in_the_calendar(new_tab):
    tab = new_tab(**SMALL, **CLIPBOARD)
    tab.page.clock.set_system_time(NOON)
    tab.visit("#daily").rush(moves_to(512, "daily 2027-01-31"))
    expect(tab["#toast"]).to_have_text("Bronze medal!")
    tab.menu("Share result")
    assert "Bronze medal" in copied(tab)
    tab.page.clock.set_system_time(NOON + timedelta(days=1))
    tab.click("My game")
    tab.menu("Recent games")
    tab.hearing()["#recent summary"].first.click()
    tab.click("Share")
    assert copied(tab).endswith("#daily=2027-01-31")
    tab.menu("Records")
    expect(tab["#calendar-month"]).to_have_text("February 2027")
    tab.click("Month before")
    expect(tab["#calendar tr:last-child [data-medals]"]).to_have_text("31 512 Bronze medal")
    expect(tab.button("Month before")).to_be_disabled()
    assert not tab.accessibility_faults() + tab.small_targets()
