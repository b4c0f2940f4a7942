"""Bringing a position or a game from elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, SMALL
from tests.games import given_game, played
from tools.games import verse_text
from twenty48 import Replay

GAME = played(90)


def at(cursor, history=GAME):
    game = history.seek(cursor).game
    return game.cells, game.score, cursor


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
    tab.hearing()["#recent summary"].click()
    expect(tab.button("Resume")).to_be_hidden()
    tab["#recent li > button"].click()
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
    expect(tab["#bring-refusal"]).to_be_empty()
    tab.click("Open")
    assert tab.cells[-3:] == (64, 32, 32)
    assert tab.storage == storage


def test_a_code_says_how_it_was_read_and_one_press_reads_it_as_tiles(visit):
    tab = visit("#study=100000001fff2fff", **SMALL)
    assert len({tile for tile in tab.cells if tile > 4}) == 6
    expect(tab.notices).to_contain_text("“f”")
    tab.follow("#board=0000/2000/4420/8842")
    assert tab.cells[-4:] == (256, 256, 16, 4)
    tab.click("Read it as tiles")
    assert tab.cells[-4:] == (8, 8, 4, 2)


def test_arabic_digits_stand_in_the_box_as_they_do_on_the_board(visit):
    tab, row = visit(locale="ar"), "\u0662 \u0664 \u0668"
    for button in ("#open-menu", "#menu [data-open=studies]", "#open-bring"):
        tab.hearing()[button].click()
    box, carets = tab["#bring-text"], []
    box.fill("\n".join([row] * 3))
    for x in range(4, 90, 6):
        box.click(position={"x": x, "y": 18})
        carets.append(box.evaluate("box => box.selectionStart"))
    assert carets == sorted(carets)
    assert len(set(carets)) > 3
    tab["#bring-form .primary"].click()
    assert tab.cells == (2, 4, 8) * 3
