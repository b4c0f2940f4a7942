"""Replays, other tries, setting up, and bringing a game from elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, SMALL, copied
from tests.games import given_game, link_to, played
from tools.games import verse_text
from twenty48 import Replay

GAME = played(90)


def at(cursor, history=GAME):
    game = history.seek(cursor).game
    return game.cells, game.score, cursor


def test_a_replay_plays_steps_seeks_and_turns_into_practice(visit):
    tab = visit(link_to(GAME), **CLIPBOARD)
    assert tab.position == at(0)
    tab.click("Step forward")
    tab.press("End", "Home", "right", "right", "right", "left")
    assert tab.position == at(2)
    tab.click("Play")
    tab.page.wait_for_function("() => document.getElementById('player-position').value > 3")
    tab.press("Space")
    assert tab.position == at(tab.moves)
    tab.hearing()["#player-speed"].select_option("Max")
    tab.click("Play")
    expect(tab["#move-count"]).to_have_text("Move 90 of 90")
    tab["#player-position"].fill("40")
    assert tab.position == at(40)
    assert tab.best == 0
    tab.click("Share and more")
    tab.click("Share this replay")
    assert copied(tab).endswith(link_to(GAME))
    tab.click("Play from here")
    expect(tab["#game-name"]).to_have_text("Practice")
    assert tab.position == (*at(40)[:2], 0)
    tab.page.go_back()
    expect(tab["#move-count"]).to_have_text("Move 40 of 90")
    assert tab.reload().position == at(40)


def test_space_plays_a_replay_that_was_opened_from_the_menu(visit):
    tab = visit()
    tab.play()
    tab.menu("Watch replay")
    tab.press("Space")
    expect(tab["#move-count"]).not_to_contain_text("Move 0 ")
    assert tab["dialog[open]"].count() == 0


def test_another_move_is_followed_survives_reload_and_back_and_is_left_in_one_press(visit):
    tab = visit(link_to(GAME), **SMALL)
    tab["#player-position"].fill("30")
    game = GAME.seek(30).game
    move = next(move for move in game.legal_moves if move != GAME.move_at(30))
    tab.click(f"Move {move}")
    assert tab.cells in [after.cells for _, after in game.outcomes(move)]
    tab.play(4)
    tried = tab.position
    assert tried[2] > 32
    assert tab.seen_tiles() == tab.cells
    tab.assert_whole()
    tab.reload().click("My game")
    tab.page.go_back()
    expect(tab["#game-name"]).to_have_text("Your try")
    assert tab.position == tried
    tab.tap_twice(tab.button("Back to the replay"))
    assert tab.position == at(30)
    expect(tab["#game-name"]).to_have_text("Replay")


def test_the_page_stays_alive_while_a_long_replay_opens(visit):
    tab = visit()
    seen = tab.page.evaluate(
        """async hash => {
            const seen = new Set();
            location.hash = hash;
            while (document.body.dataset.screen !== "study") {
                await new Promise(requestAnimationFrame);
                seen.add(document.getElementById("coach-progress-bar").value);
            }
            return seen.size;
        }""",
        link_to(played(20_000, size=8)),
    )
    assert seen > 3
    expect(tab["#move-count"]).to_have_text("Move 0 of 20,000")


def test_a_position_is_set_up_by_taps_followed_with_chosen_tiles_and_copied(visit):
    tab = visit(**SMALL, **CLIPBOARD)
    tab.menu("Set up a position")
    tab.hearing()["#setup-size"].select_option("3×3")
    tab.click("Clear")
    expect(tab.button("Done")).to_be_disabled()
    for name in ("Row 1, column 2: empty", "64", "64"):
        tab.button(name).tap()
    tab.assert_whole()
    assert tab.reload().cells == (0, 64, 64, *[0] * 6)
    tab.click("Done")
    assert tab.page.url.endswith("#study=0,64,64/0,0,0/0,0,0")
    tab.click("Choose new tiles")
    tab.swipe(tab.centre("#board"), (-70, 0))
    tab.assert_whole()
    for name in ("Row 3, column 3: empty", "Row 3, column 3: 2"):
        tab.button(name).tap()
    assert tab.seen_tiles() == (128, *[0] * 7, 4)
    assert tab.score == 128
    for item, text in [
        ("board code", "700000002"),
        ("link", "#study=128,0,0/0,0,0/0,0,4&score=128"),
    ]:
        tab.click("Share and more")
        assert not tab.accessibility_faults()
        tab.click(f"Copy its {item}")
        tab.page.wait_for_function("() => !document.querySelector('dialog[open]')")
        assert copied(tab).endswith(text)


def test_the_same_by_keys_alone(visit):
    tab = visit("#study")
    tab.press("right", "6", "right", "6", "4", "down", "8", "Backspace", "left")
    expect(tab.button("Row 2, column 2: empty")).to_be_focused()
    tab.button("Done").press("Enter")
    tab.button("Choose new tiles").press("Enter")
    tab.press("left", "down", "4")
    expect(tab["#announcer"]).to_have_text("Row 2, column 2: 4")
    tab.press("down", "Enter")
    assert tab.cells == (2, *[0] * 11, 128, 4, 0, 0)
    tab.press("h")
    expect(tab["#hint[data-direction]"]).to_be_visible()
    tab.press("Escape")
    assert tab.moves == 0


@pytest.mark.parametrize("how", ["pasted", "chosen", "imported"])
def test_a_2048verse_replay_is_watched_shared_and_found_again(visit, how):
    game, tab = given_game(70), visit(**CLIPBOARD)
    file = {"name": "a.vrs", "mimeType": "", "buffer": verse_text(game).encode("latin-1")}
    tab.menu("Import" if how == "imported" else "Open a board or game")
    if how == "pasted":
        tab["#bring-text"].fill(verse_text(game))
        tab.click("Open")
    else:
        tab["#import-file"].set_input_files(file)
    expect(tab["#move-count"]).to_have_text("Move 0 of 70")
    assert Replay.read(tab.page.url).history == game
    tab.click("My game")
    tab.menu("Recent games")
    expect(tab["#recent li"]).to_contain_text("From elsewhere")
    expect(tab.button("Resume")).to_be_hidden()
    tab.click("Watch")
    tab.press("End")
    assert tab.position == at(70, game)
    assert tab.best == 0


def test_a_refusal_stays_beside_the_text_and_a_pasted_board_opens(visit):
    tab = visit(**SMALL)
    tab.menu("Open a board or game")
    storage = tab.storage
    tab["#bring-text"].fill("2 &lt;2 2")
    tab.click("Open")
    expect(tab["#bring-refusal"]).to_contain_text("“&lt” is not a number")
    expect(tab["#bring-text"]).to_have_value("2 &lt;2 2")
    assert not tab.accessibility_faults()
    tab["#bring-text"].fill(tab["#bring code"].first.text_content())
    tab.click("Open")
    assert tab.cells[-3:] == (64, 32, 32)
    assert tab.storage == storage


def test_another_device_is_followed_through_a_wrong_tile_and_a_mended_cell(visit):
    tab = visit("#study", **SMALL)
    tab.button("64").tap()
    for name in ("Clear", "Undo", "Follow a game on another device"):
        tab.click(name)
    expect(tab["#hint[data-direction]"]).to_be_visible()
    tab.click("Move right")
    for name in ("Row 3, column 3: empty", "Row 4, column 1: empty"):
        tab.button(name).tap()
    assert tab.seen_tiles() == (0, 0, 0, 64, *[0] * 8, 2, 0, 0, 0)
    tab.click("Set up")
    tab.click("8")
    tab.click("Done")
    for name in ("Hint", "Choose new tiles"):
        expect(tab.button(name)).to_have_attribute("aria-pressed", "true")
    tab.click("Move down")
    assert sorted(filter(None, tab.cells)) == [2, 8, 64]


def test_during_a_try_the_whole_game_is_shared_as_it_was_played(visit):
    tab = visit(link_to(GAME), **CLIPBOARD)
    tab["#player-position"].fill("30")
    move = next(move for move in GAME.seek(30).game.legal_moves if move != GAME.move_at(30))
    tab.click(f"Move {move}")
    tab.click("Share and more")
    tab.click("Share this replay")
    assert copied(tab).endswith(link_to(GAME))
    tab.click("Share and more")
    tab.click("Share it with the other moves")
    assert Replay.read(copied(tab)).end.cells == tab.cells


def test_an_endgame_tools_code_opens_and_says_how_it_was_read(visit):
    tab = visit("#study=100000001fff2fff")
    assert len({tile for tile in tab.cells if tile > 4}) == 6
    expect(tab.notices).to_contain_text("“f”")
