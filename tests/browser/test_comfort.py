"""The menu, the settings, and what lies under the thumb."""

from playwright.sync_api import expect

from tests.browser.tab import SMALL, SMALLEST
from tests.games import played, with_games

CONTROLS = ":is(button, a, input, select):visible"
WATCH_FEEDBACK = """
window.felt = [];
navigator.vibrate = length => felt.push("buzz");
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { felt.push("tone"); start.call(this, time) };
"""


def choose(tab, setting, value):
    tab.click("Menu")
    tab.click("Settings")
    tab.hearing()[f"#{setting}-choice [value={value}]"].check()
    tab.press("Escape")


def test_the_first_screen_and_the_menu_are_light(visit):
    tab = visit(storage=with_games([played(1000)]).data, **SMALL)
    expect(tab["#today"]).to_contain_text("daily")
    assert tab[f"#game {CONTROLS}"].count() <= 10
    for name in ("Undo", "Hint"):
        assert tab.button(name).bounding_box()["y"] > 540
    tab.assert_whole()
    tab.click("Menu")
    assert tab[f"#menu {CONTROLS}"].count() <= 12
    for name in ("Race", "Board size", "Challenge a friend", "Study", "Settings", "Your data"):
        assert tab["dialog[open]"].evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
        tab.tap_twice(tab.button(name))
        expect(tab["dialog[open] h2"]).to_have_text(name)
        assert not tab.hearing().accessibility_faults() + tab.small_targets()
        tab.click("Back to the menu")
    tab.press("Escape")
    tab.tap_twice(tab["#today"])
    assert "#daily=" in tab.page.url
    tab.page.go_back()
    expect(tab["#game-name"]).to_have_text("Your game")


def test_the_end_is_a_card_that_a_thumb_still_tapping_cannot_press(visit):
    game = played(1000)
    tab = visit("#seed=kiwi", **SMALLEST)
    tab.press(*map(game.move_at, range(game.cursor - 1)))
    tab.tap_twice(tab.button(f"Move {game.move_at(game.cursor - 1)}"))
    assert tab.state == "over"
    expect(tab["#card-text"]).to_contain_text("% of moves")
    expect(tab["#pad"]).to_be_hidden()
    board, banner = tab["#board"].bounding_box(), tab["#banner"].bounding_box()
    assert board["y"] + board["height"] <= banner["y"]
    assert tab["#game"].evaluate("game => [game.scrollWidth, game.offsetHeight]") == [320, 568]
    assert not tab.hearing().accessibility_faults() + tab.small_targets()
    tab.click("Undo")
    expect(tab["#pad"]).to_be_visible()


def test_settings_are_off_until_chosen_and_are_kept(visit):
    tab = visit("#seed=kiwi", script=WATCH_FEEDBACK)
    tab.play(4)
    assert tab.page.evaluate("felt") == []
    for setting, value in [("sound", "on"), ("haptics", "on"), ("pad", "hidden")]:
        choose(tab, setting, value)
    tab.reload()
    expect(tab["#pad"]).to_be_hidden()
    tab["#board"].click()
    moves = tab.moves
    tab.play(4)
    assert tab.page.evaluate("felt") == ["tone", "buzz"] * (tab.moves - moves) != []


def test_the_letter_keys_are_wasd_or_hjkl_or_none(visit):
    tab = visit("#seed=kiwi")
    tab.press(*"asdw")
    by_wasd = tab.position
    tab.press("r")
    assert tab.moves == 0
    choose(tab, "letters", "hjkl")
    tab.press(*"sdwahjlk")
    assert tab.position == by_wasd
    choose(tab, "letters", "none")
    tab.press(*"wasdhjklur?")
    assert tab.position == by_wasd
    assert tab["dialog[open]"].count() == 0
    tab.press("Control+z")
    assert tab.moves == by_wasd[2] - 1
