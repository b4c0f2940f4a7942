"""The path to 2048, in Learn."""

from playwright.sync_api import expect

from tests.browser.tab import SMALL
from tests.games import with_games
from tools import pupils


def test_learn_names_the_habit_and_leads_to_a_game_on_it(visit):
    player = pupils.pupil(["corner", "row"])
    games = [pupils.played(player, f"game {number}") for number in range(3)]
    tab = visit(storage=with_games(games).data, **SMALL)
    tab.menu("Learn to make 2048")
    expect(tab["#standing-habit"]).to_have_text("Line up your merges")
    expect(tab["#standing-evidence"]).to_contain_text("% of the time")
    expect(tab["#habit-list [data-mark=kept]"]).to_have_count(2)
    expect(tab["#path-step"]).to_be_in_viewport()
    assert not tab.hearing().accessibility_faults()
    assert not tab.small_targets()
    tab.click("Play with the coach")
    assert tab.page.url.endswith("#guided")
    expect(tab["#game-notes"]).to_contain_text("Line up your merges")
