"""A press acts only on what the player saw."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, NEARLY_WON, PHONE, SAVED


@pytest.fixture(params=[(360, 740), (390, 720)], ids=str)
def phone(request):
    width, height = request.param
    return PHONE | {"viewport": {"width": width, "height": height}}


def test_a_double_tap_in_the_menu_is_one_tap(visit, phone):
    tab = visit(storage=SAVED, **phone)
    storage = tab.storage
    for item, dialog in [
        ("Erase all", "erase"),
        ("Recent games", "recent"),
        ("Records", "records"),
    ]:
        tab.tap_twice(tab.button("Menu"))
        if item == "Erase all":
            tab.tap_twice(tab.button("Your data"))
        tab.tap_twice(tab.button(item))
        expect(tab["dialog[open]"]).to_have_id(dialog)
        tab.press("Escape")
    tab.click("Menu")
    tab.tap_twice(tab.button("Close"))
    assert tab["dialog[open]"].count() == 0
    assert tab.storage == storage
    tab.menu("Study")
    tab.tap_twice(tab.button("Auto-play"))
    expect(tab.button("Pause")).to_be_visible()


def test_a_double_tap_on_a_banner_or_an_offer_is_one_tap(visit, phone):
    tab = visit(NEARLY_WON, **phone)
    tab.press("right")
    tab.click("New Game")
    tab.press("left")
    won = tab.position
    tab.tap_twice(tab.button("Keep Going"))
    assert tab.state == "playing"
    assert tab.position == won
    tab.follow(NEARLY_LOST)
    tab.press("left")
    tab.tap_twice(tab.button("Play again"))
    assert tab.state == "playing"
    assert tab.moves == 0
    tab.press("right")
    tab.click("New Game")
    tab.tap_twice(tab["#take-back"])
    assert tab.moves == 1


def test_no_control_takes_a_press_in_the_moment_that_it_appears(visit):
    tab = visit(NEARLY_WON, **PHONE)
    controls_hear = """([cause, selector]) => {
        document.querySelector(cause).click();
        const controls = [...document.querySelectorAll(selector)];
        return controls.map(control => getComputedStyle(control).pointerEvents !== "none");
    }"""
    for cause, controls in [
        ("#pad [value=left]", "#card button"),
        ("#new-game", "#take-back"),
        ("#open-menu", "#menu :is(button, input, label)"),
        ("[data-open=data]", "#data button"),
        ("#ask-erase", "#erase button"),
        ("#confirm-erase", "#game button"),
        ("#dismiss", "#game button"),
    ]:
        assert set(tab.hearing().page.evaluate(controls_hear, [cause, controls])) == {False}, cause


@pytest.mark.parametrize(
    ("device", "screens"),
    [
        (PHONE, [(320, 568), (568, 320), (768, 1024)]),
        ({}, [(500, 400), (1366, 650), (1920, 1080)]),
    ],
    ids=["touch", "mouse"],
)
def test_the_safe_answer_lies_wherever_erase_all_was(visit, device, screens):
    tab = visit(**device)
    spot_after_scrolling = """(button, edge) => {
        button.scrollIntoView({ block: edge });
        const { x, y, width, height } = button.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }"""
    name_at = "([x, y]) => document.elementFromPoint(x, y).textContent"
    for screen, (text_size, edge) in product(screens, [("100%", "end"), ("200%", "center")]):
        tab.resize(*screen)
        tab.set_text_size(text_size)
        tab["[data-open=data]"].dispatch_event("click")
        tab.hearing().settle()
        spot = tab["#ask-erase"].evaluate(spot_after_scrolling, edge)
        tab.page.mouse.click(*spot)
        tab.hearing()
        assert tab.page.evaluate(name_at, spot) == "Keep my data", (screen, text_size, edge)
        if text_size == "100%":
            expect(tab["#erase-text"]).to_be_in_viewport(ratio=0.99)
            expect(tab["#confirm-erase"]).to_be_in_viewport(ratio=0.99)
        tab.press("Escape")


def test_the_question_before_erasing_can_be_read_after_the_phone_is_turned(visit):
    tab = visit(**PHONE)
    tab.resize(768, 1024)
    tab.menu("Erase all")
    tab.resize(740, 460)
    for part in ("#erase-text", "#erase .primary"):
        expect(tab[part]).to_be_in_viewport(ratio=0.99)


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
