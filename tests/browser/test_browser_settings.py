"""What a browser may do to the page: translate it, mirror it, recolour it or install it."""

from playwright.sync_api import expect

from tests.browser.tab import PHONE, board
from tests.games import link_to, played
from twenty48.words import games

# As Chrome does it: each text node that may be translated gives way to <font> elements.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        const parent = text.parentElement;
        if (!text.data.trim() || parent.translate === false || parent.matches("script")) continue;
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
        text.replaceWith(font);
    }
}"""


def test_on_a_translated_page_the_screen_readers_table_follows_the_game(visit):
    tab = visit("#seed=kiwi")
    tab.page.evaluate(TRANSLATE)
    tab.play()
    spoken = [text.strip("«»") for text in tab["#board td"].all_text_contents()]
    assert spoken == [str(tile or "empty") for tile in tab.cells]


def test_tiles_keys_codes_and_the_name_are_not_translated(visit):
    tab = visit("#seed=kiwi")
    tab.page.evaluate(TRANSLATE)
    assert tab["#message font"].count() > 0
    assert tab[":is(.face, .logo, code, #score, #best) font"].count() == 0
    assert tab["kbd"].get_by_text("W", exact=True).count() > 0


def test_right_to_left_the_board_and_its_arrows_keep_their_sides(visit):
    tab = visit(board("2,4,8,16/32,0,0,0"), **PHONE)
    tab.page.evaluate("document.dir = 'rtl'")

    def is_left_of(one, other):
        return tab.centre(one) < tab.centre(other)

    assert tab.seen_tiles() == tab.cells
    assert is_left_of("#board td >> nth=0", "#board td >> nth=1")
    assert is_left_of("#pad [value=left]", "#pad [value=right]")
    tab.follow(link_to(played(9)))
    assert is_left_of("#pad [value=left]", "#pad [value=right]")
    assert is_left_of("#player-back", "#player-forward")
    tab.menu("Set up a position")
    assert is_left_of("#picks button >> nth=0", "#picks button >> nth=1")


def test_automatic_dark_mode_leaves_the_light_theme_its_colours(visit):
    tab = visit(board("2,0,0,0"), color_scheme="dark")
    tab.menu("Light")
    tab.press("Escape")
    tab.settle()
    x, y = tab.centre("#board .face >> nth=0")
    beside_the_number = {"x": x - 35, "y": y, "width": 1, "height": 1}
    pixel = tab.page.screenshot(clip=beside_the_number)
    tab.devtools("Emulation.setAutoDarkModeOverride", enabled=True)
    assert tab.page.screenshot(clip=beside_the_number) == pixel


def test_in_forced_colours_only_what_is_chosen_is_ringed(visit):
    tab = visit(board("2,4,0,0"), forced_colors="active")
    ringed = """all => all.map(element => getComputedStyle(element))
        .filter(style => style.borderTopStyle !== "none" || style.outlineStyle !== "none").length"""
    tab.menu("Set up a position")
    assert tab["#picks button"].evaluate_all(ringed) == 1
    tab.click("Done")
    expect(tab["#study-hint"]).to_have_css("outline-style", "none")
    tab.press("h")
    expect(tab["#study-hint"]).to_have_css("outline-style", "solid")


def test_safari_on_a_mac_leads_from_export_to_import(visit):
    in_safari = visit(script="navigator.standalone = false")
    in_safari.menu("Your data")
    assert in_safari["#before-installing"].is_visible()
    in_the_dock = visit(script="navigator.standalone = true")
    expect(in_the_dock.notices).to_contain_text("Import")


def test_what_goes_to_a_share_sheet_has_the_link_in_its_text(visit):
    tab = visit("#seed=kiwi", script="navigator.share = async data => { window.shared = data }")
    tab.menu("Share as a challenge")
    assert tab.page.evaluate("shared") == {"text": f"{games.CHALLENGE}\n{tab.page.url}"}
