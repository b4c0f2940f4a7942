"""Sharing, by the share sheet or the clipboard."""

from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, NEARLY_WON, copied


def test_ones_own_game_is_shared_as_a_challenge_but_practice_is_not(visit):
    tab = visit(**CLIPBOARD)
    start = tab.cells
    tab.play()
    tab.menu("Share as a challenge")
    assert visit(copied(tab).split(tab.url)[1]).cells == start
    tab.follow(NEARLY_WON)
    tab.menu("Challenge a friend")
    expect(tab.button("Share as a challenge")).to_be_disabled()


def test_a_result_goes_to_the_share_sheet_where_there_is_one(visit):
    tab = visit(
        "#seed=kiwi&size=3", script="navigator.share = async data => { window.shared = data }"
    )
    tab.play_to_the_end()
    tab.click("Share result")
    shared = tab.page.evaluate("shared")
    assert shared["text"].endswith(f"\n{tab.page.url}")
    assert f"{tab.score} points · {tab.moves} moves" in shared["text"]


def test_with_no_clipboard_the_link_is_shown(visit):
    refuse = "navigator.clipboard.writeText = () => Promise.reject(new DOMException('refused'))"
    tab = visit("#seed=kiwi", script=refuse)
    tab.menu("Share as a challenge")
    expect(tab["#copy-text"]).to_be_visible()
    assert tab["#copy-text"].input_value().endswith("#seed=kiwi")
    assert not tab.accessibility_faults()
