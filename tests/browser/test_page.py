"""The page notices time passing, whether it is looked at or not."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.games import played, with_games

EVENING = datetime(2027, 1, 31, 20)


def test_a_tab_catches_up_when_it_is_looked_at_and_at_midnight(new_tab):
    tab = new_tab(storage=with_games([played(1000)]).data)
    tab.page.clock.set_system_time(EVENING)
    tab.visit().play(4)
    expect(tab["#suggestion button"]).to_be_hidden()
    tab.page.clock.set_system_time(EVENING + timedelta(seconds=135))
    look = "document.dispatchEvent(new Event('visibilitychange')) && !!window.suggestion"
    assert tab.page.evaluate(look)
    tab.hearing()["#suggestion button"].click()
    tab.play(4)
    tab.click("New Game")
    tab.menu("Records")
    expect(tab["#calendar-month"]).to_have_text("January 2027")
    tab.page.clock.set_system_time(EVENING + timedelta(hours=4))
    expect(tab["#calendar-month"]).to_have_text("February 2027")
    assert tab.page.url.endswith("#daily=2027-02-01")
