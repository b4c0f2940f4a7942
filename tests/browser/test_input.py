import pytest
from playwright.sync_api import expect

from tests.browser.tab import ARROWS, NEARLY_LOST, NEARLY_WON, PHONE, SWIPES, board
from twenty48 import Game

KIWI = Game.new(4, "kiwi")
ROUND = ["left", "down", "right", "up"]
INPUTS = {
    "arrows": lambda tab, move: tab.press(move),
    "wasd": lambda tab, move: tab.press(dict(zip(ROUND, "asdw", strict=True))[move]),
    "pad": lambda tab, move: tab.button(f"Move {move}").tap(),
    "finger": lambda tab, move: tab.swipe(tab.centre("#board"), SWIPES[move]),
    "mouse": lambda tab, move: tab.swipe(tab.centre("#board"), SWIPES[move], tool="mouse"),
    "pen": lambda tab, move: tab.swipe(tab.centre("#board"), SWIPES[move], tool="pen"),
}


@pytest.mark.parametrize("name", INPUTS)
def test_every_input_plays_wins_and_loses_alike(visit, name):
    tab, game = visit("#seed=kiwi", **PHONE), KIWI
    for move in ROUND:
        INPUTS[name](tab, move)
        game = game.play(move)
        assert tab.cells == game.cells
        assert tab.score == game.score
    for link, state, button in [
        (NEARLY_WON, "won", "Keep Going"),
        (NEARLY_LOST, "over", "Play again"),
    ]:
        tab.follow(link)
        tab.hearing()
        INPUTS[name](tab, "left")
        assert tab.state == state
        expect(tab.button(button)).to_be_focused()
        tab.press("Enter")
        assert tab.state == "playing"


def test_what_is_not_a_swipe_makes_no_move_and_a_long_one_makes_one(visit):
    tab = visit(board("0,0,0,0/0,2,0,0"), **PHONE)
    centre = tab.centre("#board")
    for by in [(0, 0), (11, 0), (60, 61)]:
        tab.swipe(centre, by)
    tab.swipe(centre, (90, 0), fingers=2)
    assert tab.moves == 0
    tab.swipe(centre, (0, 400))  # ends well outside the board
    assert tab.moves == 1
    assert tab.cells[13] == 2


def test_a_slanted_swipe_still_moves(visit):
    tab = visit(board("0,0,0,0/0,2,0,0"), **PHONE)
    tab.swipe(tab.centre("#board"), (80, 50))
    assert tab.cells[7] == 2


@pytest.mark.parametrize("tool", ["touch", "mouse"])
def test_a_swipe_that_begins_on_a_button_is_not_a_press(visit, tool):
    tab = visit("#seed=kiwi", **PHONE)
    x, y = tab.centre("[aria-label='Move up']")
    tab.swipe((x + 15, y), (-30, 0), tool=tool)
    assert tab.cells == KIWI.play("left").cells
    x, y = tab.centre("#new-game")
    tab.swipe((x + 15, y), (-30, 0), tool=tool)
    assert tab.cells == KIWI.play("left").cells


def test_a_swipe_that_sets_off_with_a_hook_goes_where_it_ends(visit):
    tab = visit(board("0,0,0,0/0,2,0,0"), **PHONE)
    x, y = tab.centre("#board")
    for kind, across, down in [
        ("touchStart", 0, 0),
        ("touchMove", 9, -26),
        ("touchMove", 130, -40),
    ]:
        tab.devtools(
            "Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x + across, "y": y + down}]
        )
    tab.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    assert tab.cells[7] == 2
    assert tab.moves == 1


@pytest.mark.parametrize(
    ("area", "by"),
    [("#board", (150, 0)), ("#board", (0, -150)), ("#board", (120, 120)), ("#pad", (-150, 0))],
    ids=["across", "up", "diagonal", "on the pad"],
)
def test_the_tap_after_a_flick_acts(visit, area, by):
    tab = visit("#seed=kiwi", **PHONE)
    tab.press("left", "down")
    undo = tab.hearing().centre("#undo")
    tab.flick(tab.centre(area), by)
    moves = tab.moves
    tab.page.touchscreen.tap(*undo)
    assert tab.moves == moves - 1


def test_the_tap_after_a_flick_acts_though_the_tile_under_the_finger_has_gone(visit):
    tab = visit(board("0,0,0,0/0,2,2,0"), **PHONE)
    tab.press("left")
    tab.settle()
    undo = tab.hearing().centre("#undo")
    tab.flick(tab.centre("#board td >> nth=4"), (150, 0))
    tab.page.touchscreen.tap(*undo)
    assert tab.moves == 1


def test_two_fingers_on_the_board_zoom(visit):
    tab = visit("#seed=kiwi", **PHONE)
    x, y = tab.centre("#board")
    for kind, apart in [("touchStart", 20), *(("touchMove", gap) for gap in range(30, 150, 20))]:
        fingers = [{"x": x - apart, "y": y, "id": 0}, {"x": x + apart, "y": y, "id": 1}]
        tab.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
    tab.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    tab.page.wait_for_function("() => visualViewport.scale > 1.5")
    assert tab.moves == 0


def test_wasd_goes_by_position(visit):
    tab, game = visit("#seed=kiwi"), KIWI
    for move, key, code, shift in [
        ("left", "A", "KeyA", False),
        ("down", "S", "KeyS", True),
        ("up", "z", "KeyW", False),
        ("right", "\u0432", "KeyD", False),
    ]:
        assert not tab.key_down(key=key, code=code, shiftKey=shift)
        game = game.play(move)
        assert tab.cells == game.cells


def test_shortcuts_fields_and_dialogs_keep_their_keys(visit):
    tab = visit("#seed=kiwi")
    for modifier in ("ctrlKey", "altKey", "metaKey"):
        assert tab.key_down(key="s", code="KeyS", **{modifier: True})
        assert tab.key_down(key="ArrowLeft", code="ArrowLeft", **{modifier: True})
    tab.menu("Challenge a friend")
    tab.press("left", "s")
    tab["#seed-text"].press_sequentially("wasdu")
    expect(tab["#seed-text"]).to_have_value("wasdu")
    assert tab.moves == 0


def test_thirty_keys_at_once_are_all_played_and_drawn(visit):
    tab, game = visit("#seed=kiwi"), KIWI
    moves = [*ROUND, "down", "left"] * 5
    blank_tiles = tab.page.evaluate(
        """async keys => {
            let blank = 0;
            for (const [turn, key] of keys.entries()) {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                if (turn % 2) await new Promise(requestAnimationFrame);
                const older = "#board .tile:not(.absorbed):not(:last-child)";
                const tiles = [...document.querySelectorAll(older)];
                blank += tiles.filter(tile => getComputedStyle(tile.firstChild).opacity === "0"
                    && getComputedStyle(tile.lastChild).opacity === "0").length;
            }
            return blank;
        }""",
        [ARROWS[move] for move in moves],
    )
    for move in moves:
        game = game.play(move)
    assert blank_tiles == 0
    assert tab.cells == tab.seen_tiles() == game.cells


def test_a_move_slides_pops_deals_and_scores_by_css(visit):
    tab = visit(board("0,2,0,2"))
    running = tab.page.evaluate(
        """() => {
            document.querySelector("[aria-label='Move left']").click();
            return document.getAnimations().map(a => a.animationName ?? a.transitionProperty);
        }"""
    )
    assert {"transform", "pop", "appear", "float-up"} <= set(running)


def test_a_press_that_moves_nothing_gets_a_cue(visit):
    tab = visit(board("2,4,0,0"))
    tab.press("left")
    expect(tab["#board .bump"]).to_have_attribute("data-direction", "left")
    expect(tab["#announcer"]).to_have_text("Nothing moves left.")
    assert tab.moves == 0


def test_fast_taps_are_one_move_each_and_neither_zoom_nor_select(visit):
    tab, game = visit("#seed=kiwi", **PHONE), KIWI
    for move in ["left", "left", "down", "down", "right", "right"]:
        tab.page.touchscreen.tap(*tab.centre(f"#pad [data-direction={move}]"))
        game = game.play(move)
    assert tab.cells == game.cells
    assert tab.page.evaluate("visualViewport.scale") == 1
    assert tab.page.evaluate("String(getSelection())") == ""
