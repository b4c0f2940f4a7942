"""Every screen and every player."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import NEARLY_LOST, NEARLY_WON, PHONE, SAVED, WON_AND_LOST, board
from tests.games import link_to, played
from tools.site.node import ROOT

# Each screen, and the least that its board may measure.
SCREENS = {
    (320, 568): 285,
    (390, 844): 370,
    (568, 320): 230,
    (844, 390): 350,
    (1366, 650): 500,
    (1920, 1080): 680,
}
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
PARTS = ["#score", "#best", "#tools", "#board", "#pad"]


def every_tile(size):
    tiles = [str(2 ** (1 + index % 64)) for index in range(size**2)]
    return "#board=" + "/".join(
        ",".join(tiles[row : row + size]) for row in range(0, size**2, size)
    )


def contrast(*colours):
    """As WCAG defines it."""

    def linear(channel):
        return channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4

    def luminance(colour):
        red, green, blue = (linear(int(part) / 255) for part in re.findall(r"\d+", colour)[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def assert_fits(tab, parts):
    for part in parts:
        expect(tab[part]).to_be_in_viewport(ratio=0.999, timeout=2000)
    assert tab.scrolled == 0
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_scores_board_and_pad_fit_every_screen(visit):
    tab = visit()
    for (width, height), least in SCREENS.items():
        tab.page.set_viewport_size({"width": width, "height": height})
        assert_fits(tab, [*PARTS, "#to-how-to-play"])
        board_box, pad = tab["#board"].bounding_box(), tab["#pad"].bounding_box()
        assert board_box["width"] >= least
        assert (pad["y"] < board_box["y"] + board_box["height"]) == (height < 400)
        assert not tab.small_targets()


@pytest.mark.parametrize(
    ("width", "height", "text", "link"),
    [
        (360, 640, "125%", ""),
        (320, 454, "100%", ""),
        (280, 480, "100%", ""),
        (320, 568, "100%", "#bad"),
        (844, 390, "100%", "#bad"),
        (1366, 650, "100%", "#bad"),
    ],
)
def test_the_board_shrinks_for_large_text_a_small_screen_or_a_notice(
    visit, width, height, text, link
):
    tab = visit(link, viewport={"width": width, "height": height})
    tab.set_text_size(text)
    assert_fits(tab, PARTS)
    box = tab["#board"].bounding_box()
    assert box["width"] == pytest.approx(box["height"], abs=1)
    assert box["y"] + box["height"] <= (height if height < 400 else tab["#pad"].bounding_box()["y"])


def test_the_styles_need_nothing_newer_than_the_oldest_browsers():
    styles = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("css/*.css"))
    rules = re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)
    assert [newer for newer in (":has(", "light-dark(", "@scope", "&") if newer in rules] == []


def test_on_a_phone_with_room_the_board_keeps_clear_of_the_back_swipe(visit):
    box = visit(**PHONE)["#board"].bounding_box()
    assert box["x"] == 20
    assert box["width"] == 350


def test_banners_offers_and_replays_fit_the_smallest_screen_and_move_nothing(visit):
    tab = visit(**SMALL_PHONE)
    box = tab["#board"].bounding_box()
    for link in (NEARLY_WON, NEARLY_LOST, WON_AND_LOST, "#seed=" + "w" * 100):
        tab.follow(link)
        tab.press("left")
        assert tab["#board"].bounding_box() == pytest.approx(box, abs=0.5)
        tab.click("New Game")
        assert tab["#board"].bounding_box() == box
    tab.follow(link_to(played(20)))
    assert_fits(tab, [*PARTS, "#player", "#timeline", "#branching"])


def test_safe_areas_are_kept_clear(visit):
    tab = visit(viewport={"width": 844, "height": 390})
    tab.devtools(
        "Emulation.setSafeAreaInsetsOverride", insets={"left": 47, "right": 47, "bottom": 21}
    )
    for part in [*PARTS, "#open-menu"]:
        box = tab[part].bounding_box()
        assert 47 <= box["x"] <= box["x"] + box["width"] <= 844 - 47
        assert box["y"] + box["height"] <= 390 - 21 + 0.1


def test_a_seven_digit_score_fits_and_moves_nothing(visit):
    tab = visit(board("524288,524288,0,0"), **SMALL_PHONE)
    before = [tab[part].bounding_box() for part in PARTS]
    tab.press("left")
    assert tab.score == 1_048_576
    assert [tab[part].bounding_box() for part in PARTS] == before
    assert tab["#score"].evaluate("score => score.scrollWidth <= score.clientWidth")


def test_every_tile_has_its_own_look_and_a_legible_number_that_fits(visit):
    tab = visit(**SMALL_PHONE)
    for size in range(3, 9):
        tab.follow(every_tile(size))
        tab.settle()
        faces = tab["#board .face"].evaluate_all(
            """faces => faces.map(face => {
                const { color, backgroundColor, fontSize } = getComputedStyle(face);
                const shortened = getComputedStyle(face, "::before");
                const size = parseFloat(fontSize) || parseFloat(shortened.fontSize);
                const room = face.getBoundingClientRect().width;
                face.style.inset = "auto";
                return [color, backgroundColor, size, face.getBoundingClientRect().width / room];
            })"""
        )
        assert len(faces) == size**2
        for text, fill, font_size, fullness in faces:
            assert contrast(text, fill) >= 4.5
            assert font_size >= 11
            assert 0.1 < fullness < 0.95
    assert len({fill for _, fill, _, _ in faces[:17]}) == 17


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
    new = f"New {tab.cells[cell]} at row {cell // 4 + 1}, column {cell % 4 + 1}."
    expect(tab["#announcer"]).to_have_text(f"Left. Made 4. Score 4. {new}")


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


@pytest.mark.parametrize(
    "item", ["System", "Keyboard shortcuts", "Recent games", "Records", "Erase all"]
)
def test_no_dialog_has_an_accessibility_fault(visit, item):
    tab = visit(storage=SAVED, **SMALL_PHONE)
    tab.menu(item)
    assert not tab.accessibility_faults()
    assert not tab.small_targets()
    assert tab["dialog[open]"].evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")


def test_the_theme_follows_the_system_unless_chosen_and_then_needs_no_python(visit, host):
    tab = visit(color_scheme="dark")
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
    expect(tab.button("New Game")).to_have_css("font-size", "32px")
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tab.click("Move left")
    tab.click("Menu")
    assert tab["#menu"].evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
