"""The list of recent games."""

from playwright.sync_api import expect


def test_a_recent_game_is_watched_from_one_step_in_and_resumed_by_its_row(visit):
    tab = visit()
    tab.play()
    first = tab.position
    tab.click("New Game")
    tab.play(8)
    tab.menu("Recent games")
    expect(tab["#recent-list li"]).to_have_count(2)
    tab.hearing()["#recent summary"].last.click()
    tab.click("Watch")
    tab["#player-position"].fill(str(first[2]))
    assert tab.position == first
    tab.menu("Recent games")
    tab.hearing()["#recent li > button"].last.click()
    expect(tab["#game-name"]).to_have_text("Your game")
    assert tab.reload().position == first
