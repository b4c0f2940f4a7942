"""Which keys are the game's, and what they are called on any layout."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import ARROWS, NEARLY_WON, ROUND, board
from tests.games import link_to, played
from twenty48 import Game


def test_the_letter_keys_are_wasd_or_hjkl_or_none(visit):
    tab = visit("#seed=kiwi")
    assert tab["#ask-hint"].get_attribute("title") == "Hint (H)"
    tab.press(*"asdw")
    by_wasd = tab.position
    tab.press("r")
    assert tab.moves == 0
    tab.set("letters", "hjkl")
    assert tab["#ask-hint"].get_attribute("title") == "Hint (Shift+H)"
    listed = set(tab["#keys kbd"].all_text_contents())
    assert listed & {"H", "Shift+H", "W A S D", "H J K L"} == {"Shift+H", "H J K L"}
    tab.press(*"sdwahjlk")
    assert tab.position == by_wasd
    tab.set("letters", "none")
    assert tab["#new-game"].get_attribute("title") == "New Game"
    tab.press(*"wasdhjklur?")
    assert tab.position == by_wasd
    assert tab["dialog[open]"].count() == 0
    tab.press("Control+z")
    assert tab.moves == by_wasd[2] - 1


REPLAY = link_to(played(20))
# What the keys in the places of 1 to 9 and 0 write, without Shift.
DIGIT_ROWS = {"AZERTY": "&é\"'(-è_çà", "Thai": "ๅ/-ภถุึคตจ", "Persian": "۱۲۳۴۵۶۷۸۹۰"}


def test_space_during_play_does_nothing(visit):
    tab = visit("#seed=kiwi")
    assert not tab.key_down(key=" ", code="Space")
    tab.press("left", "down", "right")
    tab.click("Undo")
    tab.press("Space")
    assert tab.moves == 2
    tab.click("Menu")
    tab.click("Close")
    tab.press("Space")
    expect(tab["#menu"]).to_be_hidden()
    assert tab.scrolled == 0


def test_space_presses_a_button_that_was_tabbed_to_or_that_the_game_led_to(visit):
    tab = visit(NEARLY_WON)
    tab.click("Move left")
    tab.press("Space")
    assert tab.state == "playing"
    tab.click("Undo")
    tab.press("Tab", "Space")
    assert tab.moves == 1
    tab.press("Shift+Tab", "Space")
    assert tab.moves == 0


def test_the_text_can_still_be_reached_and_read_by_keys(visit):
    tab = visit("#seed=kiwi")
    for key in ("PageDown", "End"):
        assert tab.key_down(key=key, code=key)
    tab.scroll_to(900)
    assert tab.key_down(key=" ", code="Space")


def test_after_a_speed_is_chosen_by_pointer_the_keys_play(visit):
    tab = visit(REPLAY)
    tab.click("Share and more")
    tab.hearing().choose("#player-speed", "Slow")
    tab.click("Close")
    tab.press("right", "right")
    assert tab.moves == 2
    tab.press("Space")
    expect(tab.button("Pause")).to_be_visible()


def test_after_the_slider_is_clicked_the_keys_play(visit):
    tab = visit(REPLAY)
    tab.hearing()["#player-position"].click()
    move = next(
        move
        for move in played(20).seek(tab.moves).game.legal_moves
        if move in ("up", "down") and move != played(20).move_at(tab.moves)
    )
    tab.press(move)
    expect(tab["#back-to-line"]).to_be_visible()


def test_after_a_size_is_chosen_by_pointer_digits_set_a_tile(visit):
    tab = visit(board("0,0,0,2"))
    tab.menu("Set up a position")
    tab.hearing().choose("#setup-size", "5×5")
    tab.press("8")
    assert len(tab.cells) == 25
    assert 8 in tab.cells


def test_controls_that_were_tabbed_to_keep_their_keys(visit):
    tab = visit(REPLAY)
    tab.click("Step forward")
    tab.press("Shift+Tab", "up", "up")
    assert tab.moves == 3
    expect(tab["#back-to-line"]).to_be_hidden()


def test_the_editor_takes_digits_on_any_layout(visit):
    tab = visit(board("0,0,0,2"))
    tab.menu("Set up a position")
    presses = {
        layout: [(row[int(digit) - 1], f"Digit{digit}") for digit in "1024"]
        for layout, row in DIGIT_ROWS.items()
    }
    presses["Persian number pad"] = [("۱۲۳۴۵۶۷۸۹۰"[int(d) - 1], f"Numpad{d}") for d in "1024"]
    for count, (layout, keys) in enumerate(presses.items()):
        tab.hearing()["#picks button"].nth(4 + count).click()
        for key, code in keys:
            tab.key_down(key=key, code=code)
        assert tab.cells[4 + count] == 1024, layout


def test_with_num_lock_off_the_number_pad_is_arrows(visit):
    tab = visit(board("0,0,0,2"))
    tab.key_down(key="ArrowLeft", code="Numpad4")
    assert tab.cells[0] == 2


@pytest.mark.parametrize(
    ("undo", "redo", "hint", "help_key", "help_code"),
    [
        pytest.param("ี", "๊", "้", "ฦ", "Slash", id="Thai"),
        pytest.param("ع", "َ", "ا", "؟", "Slash", id="Persian"),  # noqa: RUF001
        pytest.param("г", "Г", "р", "?", "Digit7", id="Russian"),  # noqa: RUF001
    ],
)
def test_letters_and_help_work_without_latin_letters(visit, undo, redo, hint, help_key, help_code):
    tab = visit("#seed=kiwi")
    tab.press("left")
    tab.key_down(key=undo, code="KeyU")
    assert tab.moves == 0
    tab.key_down(key=redo, code="KeyU", shiftKey=True)
    assert tab.moves == 1
    assert not tab.key_down(key=hint, code="KeyH")
    tab.key_down(key=help_key, code=help_code, shiftKey=True)
    assert tab["#keys"].is_visible()


KIWI = Game.new(4, "kiwi")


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
