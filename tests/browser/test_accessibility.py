"""Screen readers, contrast, themes and reduced motion."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, NEARLY_WON, SAVED, board
from tests.games import figures, link_to, played

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}


def test_a_screen_reader_gets_a_table_and_each_moves_result(visit):
    tab = visit(board("0,2,0,2"))
    nodes = tab.devtools("Accessibility.getFullAXTree")["nodes"]
    roles = [node["role"]["value"] for node in nodes if not node["ignored"]]
    assert roles.count("table") == 1
    assert roles.count("row") == 4
    assert roles.count("cell") == 16
    table = tab.page.get_by_role("table", name="Board")
    assert (
        table.get_by_role("row").first.get_by_role("cell").all_text_contents() == ["empty", "2"] * 2
    )
    tab.press("left")
    cell = next(index for index, tile in enumerate(tab.cells) if tile and index)
    expect(tab["#announcer"]).to_contain_text("left", ignore_case=True)
    made, score, *new = figures(tab["#announcer"].text_content())
    assert (made, score, new) == (4, 4, [tab.cells[cell], cell // 4 + 1, cell % 4 + 1])


def test_no_state_of_the_game_has_an_accessibility_fault(new_tab, pyodide):
    tab = new_tab(**SMALL_PHONE)
    tab.page.goto(tab.url, wait_until="domcontentloaded")
    assert not tab.accessibility_faults()
    pyodide.set()
    tab.started()
    for link in ("#seed=kiwi", NEARLY_WON, NEARLY_LOST, "#bad", link_to(played(9))):
        tab.follow(link)
        tab.press("left")
        assert not tab.accessibility_faults()
        assert not tab.small_targets()


@pytest.mark.parametrize("item", ["Keyboard shortcuts", "Erase all"])
def test_no_dialog_has_an_accessibility_fault(visit, item):
    tab = visit(storage=SAVED, **SMALL_PHONE)
    tab.menu(item)
    assert not tab.accessibility_faults()
    assert not tab.small_targets()
    assert tab["dialog[open]"].evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")


def test_the_theme_follows_the_system_unless_chosen_and_then_needs_no_python(new_tab):
    tab = new_tab(color_scheme="dark").visit()
    expect(tab["html"]).to_have_css("color-scheme", "dark")
    tab.menu("Light")
    expect(tab["html"]).to_have_css("color-scheme", "light only")
    tab.page.add_init_script(
        """new MutationObserver(() => {
            if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "";
        }).observe(document, { childList: true, subtree: true })"""
    )
    assert tab.reload().page.evaluate("firstTheme") == "light"


def test_animation_follows_reduced_motion_and_the_setting(visit):
    tab = visit(reduced_motion="reduce")
    tile = tab["#board .tile"].first
    expect(tile).to_have_css("transition-duration", "0s")
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.menu("Settings")
    for choice, duration in [("Slow", "0.18s"), ("Normal", "0.1s"), ("Off", "0s")]:
        tab.hearing()["#motion-choice"].get_by_text(choice).click()
        expect(tile).to_have_css("transition-duration", duration)
    tab.reload().play()
    expect(tile).to_have_css("transition-duration", "0s")
    assert tab.seen_tiles() == tab.cells


def test_forced_colours_outline_the_tiles_and_large_text_stays_on_the_page(visit):
    tab = visit(forced_colors="active", **SMALL_PHONE)
    expect(tab["#board .face"].first).to_have_css("border-top-style", "solid")
    tab.set_text_size("200%")
    expect(tab.button("New Game")).to_have_css("font-size", "28px")
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tab.click("Move left")
    tab.click("Menu")
    assert tab["#menu"].evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
