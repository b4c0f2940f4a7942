"""On the smallest phones, whatever is said is said whole."""

import pytest
from playwright.sync_api import expect

from tests.browser.releases import HINT
from tests.browser.tab import SMALL, SMALLEST
from tests.games import link_to, played

pytestmark = pytest.mark.parametrize("phone", [SMALLEST, SMALL], ids=["320", "360"])

IS_IN_CAPTION = """notes => {
    const text = document.createRange();
    text.selectNodeContents(notes);
    const box = text.getBoundingClientRect(), caption = notes.parentNode.getBoundingClientRect();
    return box.right <= caption.right && box.bottom <= caption.bottom + 1;
}"""
# A list sizes itself to its longest choice when it is left to.
SPARE_WIDTH = """list => {
    const given = list.offsetWidth;
    list.style.cssText = "position: absolute; width: auto; max-width: none";
    const needed = list.offsetWidth;
    list.style.cssText = "";
    return given - needed;
}"""
SHOW_TOAST = """() => {
    const toast = document.createElement("p");
    toast.textContent = "Ready to play offline.";
    document.getElementById("toast").replaceChildren(toast);
    const { top, bottom } = toast.getBoundingClientRect();
    return { top, bottom };
}"""


def test_the_streak_is_whole_at_the_end_of_an_assisted_daily(new_tab, phone):
    tab = new_tab(**phone)
    tab.page.clock.set_system_time("2027-03-28T12:00:00")
    tab.visit("#daily").play(4)
    tab.press("u")
    while tab.state != "over":
        tab.play()
    expect(tab["#game-notes"]).to_contain_text("streak")
    assert tab["#game-notes"].evaluate(IS_IN_CAPTION)


def test_lists_show_every_choice_whole_in_text_that_ios_does_not_zoom_in_on(visit, phone):
    tab = visit(link_to(played(20)), **phone)
    assert tab["#player-speed"].evaluate(SPARE_WIDTH) >= 0
    assert not tab.small_targets()
    sizes = tab["select, textarea, input:not([type])"].evaluate_all(
        "all => all.map(field => parseFloat(getComputedStyle(field).fontSize))"
    )
    assert min(sizes) >= 16


def test_in_a_review_neither_a_toast_nor_a_hint_takes_anothers_room(visit, phone):
    tab = visit(link_to(played(1000)), **phone)
    tab.click("Review")
    expect(tab["#next-moment"]).to_be_enabled()
    tab.press("left")
    tab.laid_out()
    board, verdict = tab["#board"].bounding_box(), tab["#verdict"].bounding_box()
    toast = tab.page.evaluate(SHOW_TOAST)
    assert toast["top"] >= verdict["y"] + verdict["height"] - 0.5
    assert toast["bottom"] <= board["y"] + 0.5
    tab.press("h")
    expect(tab[HINT]).to_be_visible()
    tab.laid_out()
    assert tab["#board"].bounding_box() == board
