"""The menu and the settings."""

from playwright.sync_api import expect

from tests.browser.tab import PHONE, SMALL
from tests.games import played, with_games

CONTROLS = ":is(button, a, input, select):visible"
WATCH_FEEDBACK = """
window.felt = [];
navigator.vibrate = length => felt.push("buzz");
const resume = AudioContext.prototype.resume;
AudioContext.prototype.resume = function () { return resume.call(window.audio = this) };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { felt.push("tone"); start.call(this, time) };
"""


def test_the_first_screen_and_the_menu_are_light(visit):
    tab = visit(storage=with_games([played(1000)]).data, **SMALL)
    expect(tab["#suggestion button"]).to_contain_text("daily")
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
    tab.tap_twice(tab["#suggestion button"])
    assert "#daily=" in tab.page.url
    tab.page.go_back()
    expect(tab["#game-name"]).to_have_text("Your game")


def test_settings_are_off_until_chosen_and_are_kept(visit):
    tab = visit("#seed=kiwi", script=WATCH_FEEDBACK, **PHONE)
    tab.play(4)
    assert tab.page.evaluate("felt") == []
    for setting, value in [("sound", "on"), ("haptics", "on"), ("pad", "hidden")]:
        tab.set(setting, value)
    tab.reload()
    expect(tab["#pad"]).to_be_hidden()
    tab["#board"].click()
    tab.page.wait_for_function("() => audio.state === 'running'")
    moves = tab.moves
    tab.play(4)
    assert tab.page.evaluate("felt") == ["tone", "buzz"] * (tab.moves - moves) != []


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


def test_arrow_keys_pass_through_the_sizes_and_escape_closes_the_menu(visit):
    tab = visit()
    tab.menu("Board size")
    tab["#size-choice :checked"].focus()
    tab.press("right", "right")
    assert len(tab.cells) == 36
    tab.press("Escape")
    tab.play(4)
    assert tab.moves > 1


def test_the_keys_are_one_press_away(visit):
    tab = visit()
    tab.press("?")
    expect(tab[".keys"]).to_be_in_viewport()
