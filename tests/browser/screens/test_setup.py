"""Setting up a position."""

from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, SMALL, copied
from tests.games import figures


def test_a_position_is_set_up_by_taps_followed_with_chosen_tiles_and_copied(visit):
    tab = visit(**SMALL, **CLIPBOARD)
    tab.menu("Set up a position")
    tab.hearing()["#setup-size"].select_option("3×3")
    tab.click("Clear")
    expect(tab.button("Done")).to_be_disabled()
    for name in ("Row 1, column 2: empty", "64", "64"):
        tab.button(name).tap()
    tab.assert_whole()
    assert tab.reload().cells == (0, 64, 64, *[0] * 6)
    tab.click("Done")
    assert tab.page.url.endswith("#study=0,64,64/0,0,0/0,0,0")
    tab.click("Share and more")
    tab.click("Choose new tiles")
    tab.swipe(tab.centre("#board"), (-70, 0))
    tab.assert_whole()
    for name in ("Row 3, column 3: empty", "Row 3, column 3: 2"):
        tab.button(name).tap()
    assert tab.seen_tiles() == (128, *[0] * 7, 4)
    assert tab.score == 128
    for item, text in [
        ("board code", "700000002"),
        ("link", "#study=128,0,0/0,0,0/0,0,4&score=128"),
    ]:
        tab.click("Share and more")
        assert not tab.accessibility_faults()
        tab.click(f"Copy its {item}")
        tab.page.wait_for_function("() => !document.querySelector('dialog[open]')")
        assert copied(tab).endswith(text)


def test_the_same_by_keys_alone(visit):
    tab = visit("#study")
    tab.press("right", "6", "right", "6", "4", "down", "8", "Backspace", "left")
    expect(tab.button("Row 2, column 2: empty")).to_be_focused()
    tab.button("Done").press("Enter")
    tab.button("Share and more").press("Enter")
    tab.button("Choose new tiles").press("Enter")
    tab.press("left", "down", "4")
    assert figures(tab["#announcer"].text_content()) == [2, 2, 4]
    tab.press("down", "Enter")
    assert tab.cells == (2, *[0] * 11, 128, 4, 0, 0)
    tab.press("h")
    expect(tab["#hint[data-direction]"]).to_be_visible()
    tab.press("Escape")
    assert tab.moves == 0


def test_another_device_is_followed_through_a_mended_cell_and_into_another_tab(visit, new_tab):
    tab = visit("#study", **SMALL)
    tab.button("64").tap()
    for name in ("Clear", "Undo", "Follow a game on another device"):
        tab.click(name)
    expect(tab["#hint[data-direction]"]).to_be_visible()
    tab.click("Move right")
    for name in ("Row 3, column 3: empty", "Row 4, column 1: empty"):
        tab.button(name).tap()
    assert tab.seen_tiles() == (0, 0, 0, 64, *[0] * 8, 2, 0, 0, 0)
    tab.click("Set up")
    tab.click("8")
    tab.click("Done")
    expect(tab.button("Hint")).to_have_attribute("aria-pressed", "true")
    tab.click("Move down")
    assert sorted(filter(None, tab.cells)) == [2, 8, 64]
    tab.press("4", " ", "Escape")  # the last two would let the coach play, and drop the moves
    assert tab.moves == 1
    expect(tab["#game-name"]).to_contain_text("another device")
    expect(tab["#player-toggle"]).to_be_hidden()
    tab.assert_whole()
    other = new_tab(beside=tab).visit()
    other.menu("Resume following another device")
    assert other.position == tab.position
    other.press("up", "2")
    expect(tab["#move-count"]).to_have_text("2 moves")
    other.menu("Auto-play")
    expect(other["#game-name"]).to_have_text("Auto-play")
    assert tab.reload().moves == 2
