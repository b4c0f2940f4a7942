"""A press acts only on what the player saw."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, NEARLY_WON, PHONE, SAVED


@pytest.fixture(params=[(360, 740), (390, 720)], ids=str)
def phone(request):
    return PHONE | {"viewport": dict(zip(("width", "height"), request.param, strict=True))}


def test_a_double_tap_in_the_menu_is_one_tap(visit, phone):
    tab = visit(storage=SAVED, **phone)
    storage = tab.storage
    for item, dialog in [
        ("Erase all", "erase"),
        ("Recent games", "recent"),
        ("Records", "records"),
    ]:
        tab.tap_twice(tab.button("Menu"))
        tab.tap_twice(tab.button(item))
        expect(tab["dialog[open]"]).to_have_id(dialog)
        tab.press("Escape")
    tab.click("Menu")
    tab.tap_twice(tab.button("Close"))
    assert (tab["dialog[open]"].count(), tab.storage) == (0, storage)
    tab.click("Menu")
    tab.tap_twice(tab.button("Auto-play"))
    expect(tab.button("Pause")).to_be_visible()


def test_a_double_tap_on_a_banner_or_an_offer_is_one_tap(visit, phone):
    tab = visit(NEARLY_WON, **phone)
    tab.press("right")
    tab.click("New Game")
    tab.press("left")
    won = tab.position
    tab.tap_twice(tab.button("Keep Going"))
    assert (tab.state, tab.position) == ("playing", won)
    tab.follow(NEARLY_LOST)
    tab.press("left")
    tab.tap_twice(tab.button("Play again"))
    assert (tab.state, tab.moves) == ("playing", 0)
    tab.press("right")
    tab.click("New Game")
    tab.tap_twice(tab["#take-back"])
    assert tab.moves == 1


def test_no_control_takes_a_press_in_the_moment_that_it_appears(visit):
    tab = visit(NEARLY_WON, **PHONE)
    pressable = """([cause, selector]) => {
        document.querySelector(cause).click();
        const controls = [...document.querySelectorAll(selector)];
        const hears = control => getComputedStyle(control).pointerEvents !== "none";
        return [controls.length > 0, controls.some(hears)];
    }"""
    for cause, controls in [
        ("#pad [value=left]", "#banner button"),
        ("#new-game", "#offer button"),
        ("#open-menu", "#menu :is(button, input, label)"),
        ("#ask-erase", "#erase button"),
        ("#confirm-erase", ".notice button, #game button"),
        (".notice-close", "#game button"),
    ]:
        assert tab.hearing().page.evaluate(pressable, [cause, controls]) == [True, False], cause


def test_a_tap_on_a_toast_presses_nothing_under_it(visit):
    tab = visit("#seed=kiwi&size=3", permissions=["clipboard-write"], **PHONE)
    while tab.state != "over":
        tab.play()
    tab.page.evaluate(
        "document.styleSheets[0].insertRule('#toast p { animation: none !important }')"
    )
    tab.click("Share result")
    expect(tab["#toast"]).to_contain_text("Copied")
    tab.tap_twice(tab.button("Play again"))
    assert tab.state == "over"
    tab.click("Play again")
    assert tab.state == "playing"


def test_play_by_keys_leaves_no_button_armed(visit):
    tab = visit("#seed=kiwi")
    tab.click("New Game")
    tab.play()
    position = tab.position
    tab.press("Space", "Enter")
    assert tab.position == position


def test_a_held_enter_does_not_press_the_banner_that_it_brought(visit):
    tab = visit(NEARLY_WON)
    tab.button("Move left").focus()
    for _ in range(3):
        tab.page.keyboard.down("Enter")
    assert tab.state == "won"
    tab.page.keyboard.up("Enter")
    tab.press("Enter")
    assert tab.state == "playing"
