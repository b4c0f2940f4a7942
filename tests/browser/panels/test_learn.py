"""The ladder, in Learn."""

from playwright.sync_api import expect

from tests.browser.tab import SMALL
from tests.games import with_games
from tools import pupils
from twenty48 import plan


def test_the_menu_learn_and_records_agree_on_the_step_and_lead_to_its_practice(visit):
    player = pupils.pupil(["corner", "row"])
    games = [pupils.played(player, f"game {number}") for number in range(3)]
    tab, goal = visit(storage=with_games(games).data, **SMALL), plan.diagnose(games).goal
    tab.menu("Records")
    expect(tab["#records-standing strong"]).to_have_text(f"Make {goal}")
    tab.press("Escape")
    tab.menu(f"Learn to make {goal}")
    expect(tab["#learn-standing strong"]).to_have_text(f"Make {goal}")
    expect(tab["#idea-name"]).to_contain_text("Line up your merges")
    expect(tab["#path-step"]).to_be_in_viewport()
    tab.hearing()["#ladder summary"].last.click()
    assert not tab.hearing().accessibility_faults()
    assert not tab.small_targets()
    tab.click("Practise making 32768")
    assert tab.page.url.endswith("#guided=32768")
    assert max(tab.cells) == 16384
