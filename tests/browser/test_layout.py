"""Everything fits, on every size of screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.tab import (
    NEARLY_LOST,
    NEARLY_WON,
    PHONE,
    ROUND,
    SAVED,
    SMALLEST,
    WON_AND_LOST,
    board,
)
from tests.games import link_to, played
from tools.site.node import ROOT

# Each screen, and the least that its board may measure.
SCREENS = {
    (320, 568): 285,
    (390, 844): 350,
    (568, 320): 230,
    (844, 390): 350,
    (1366, 650): 500,
    (1920, 1080): 680,
}
SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
PARTS = ["#score", "#best", "#bar", "#board", "#pad"]


def every_tile(size):
    tiles = [str(2 ** (1 + index % 64)) for index in range(size**2)]
    return "#board=" + "/".join(
        ",".join(tiles[row : row + size]) for row in range(0, size**2, size)
    )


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


def test_the_board_is_smaller_for_large_text_or_a_small_screen(visit):
    tab = visit()
    for width, height, text in [(360, 640, "125%"), (320, 454, "100%"), (280, 480, "100%")]:
        tab.resize(width, height)
        tab.set_text_size(text)
        assert_fits(tab, PARTS)
        box = tab["#board"].bounding_box()
        assert box["width"] == pytest.approx(box["height"], abs=1)
        assert box["y"] + box["height"] <= tab["#pad"].bounding_box()["y"]


def test_the_longest_notices_move_no_board_and_leave_the_pad_in_reach_on_any_screen(visit):
    tab, boxes = visit(storage=SAVED), {}
    for screen in SCREENS:
        tab.resize(*screen)
        boxes[screen] = tab["#board"].bounding_box()
    tab.follow("#board=1,2,3/4")
    for notice in ("not a tile", "Make room"):
        expect(tab.notices).to_contain_text(notice)
        for screen, box in boxes.items():
            tab.resize(*screen)
            assert tab["#board"].bounding_box() == box
            assert not tab.page.evaluate(tour.MISFITS) + tab.small_targets(), screen
        tab.page.evaluate("localStorage.removeItem('twenty48:probe:reserve')")
        tab.fill_storage()
        tab.rush(ROUND * 30)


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
    assert_fits(tab, [*PARTS[2:], "#timeline"])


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


def test_every_tile_has_a_legible_number_that_fits(visit):
    tab = visit(**SMALL_PHONE)
    for size in range(3, 9):
        tab.follow(every_tile(size))
        tab.settle()
        faces = tab["#board .face"].evaluate_all(
            """faces => faces.map(face => {
                const { fontSize } = getComputedStyle(face);
                const shortened = getComputedStyle(face, "::before");
                const size = parseFloat(fontSize) || parseFloat(shortened.fontSize);
                const room = face.getBoundingClientRect().width;
                face.style.inset = "auto";
                return [size, face.getBoundingClientRect().width / room];
            })"""
        )
        assert len(faces) == size**2
        for font_size, fullness in faces:
            assert font_size >= 11
            assert 0.1 < fullness < 0.95


# A list sizes itself to its longest choice when it is left to.
SPARE_WIDTH = """list => {
    const given = list.offsetWidth;
    list.style.cssText = "position: absolute; width: auto; max-width: none";
    const needed = list.offsetWidth;
    list.style.cssText = "";
    return given - needed;
}"""


def test_lists_show_every_choice_whole_in_text_that_ios_does_not_zoom_in_on(visit):
    tab = visit(link_to(played(20)), **SMALLEST)
    tab.click("Share and more")
    tab.settle()
    assert tab["#player-speed"].evaluate(SPARE_WIDTH) >= 0
    assert not tab.small_targets()
    sizes = tab["select, textarea, input:not([type])"].evaluate_all(
        "all => all.map(field => parseFloat(getComputedStyle(field).fontSize))"
    )
    assert min(sizes) >= 16
