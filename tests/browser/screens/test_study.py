"""Replays, other tries and auto-play."""

from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, PHONE, SMALL, copied
from tests.games import link_to, played


def set_full_speed(tab):
    tab.click("Share and more")
    tab.hearing()["#player-speed"].select_option("Max")
    tab.click("Close")


def test_auto_play_plays_a_copy_and_stops_at_any_input(visit):
    tab = visit(**PHONE)
    tab.play(8)
    own = tab.position
    tab.menu("Study")
    expect(tab["#auto-play-note"]).to_be_visible()
    tab.click("Auto-play")
    expect(tab["#game-name"]).to_have_text("Auto-play")
    set_full_speed(tab)
    tab.click("Play")
    for stop in (lambda: tab.press("x"), tab["#board"].tap, lambda: tab.press("Space")):
        tab.page.wait_for_function(
            "moves => document.getElementById('player-position').value > moves", arg=tab.moves + 30
        )
        stop()
        assert tab.seen_tiles() == tab.cells
        tab.button("Play").tap()
    assert tab.score > tab.best
    tab.click("My game")
    expect(tab["#game-name"]).to_have_text("Your game")
    assert tab.position == own
    expect(tab["#caption"]).to_contain_text("assisted")


def test_auto_play_has_an_address(visit):
    tab = visit("#seed=kiwi")
    tab.menu("Auto-play")
    tab.page.wait_for_function("() => document.getElementById('player-position').max > 2")
    tab["#player-position"].focus()
    tab.press("x")
    expect(tab.button("Play")).to_be_visible()
    position = tab.position
    assert tab.reload().position == position
    tab.click("My game")
    for name in ("Auto-play", "Challenge “kiwi”"):
        tab.page.go_back()
        expect(tab["#game-name"]).to_have_text(name)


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
    set_full_speed(tab)
    tab.click("Play")
    expect(tab["#move-count"]).to_have_text("Move 90 of 90")
    tab["#player-position"].fill("40")
    assert tab.position == at(40)
    assert tab.best == 0
    tab.click("Share and more")
    tab.click("Share this replay")
    assert copied(tab).endswith(f"{link_to(GAME)}&move=40")
    tab.click("Share and more")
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
                seen.add(document.querySelector(`#progress progress`)?.value);
            }
            return seen.size;
        }""",
        link_to(played(20_000, size=8)),
    )
    assert seen > 3
    expect(tab["#move-count"]).to_have_text("Move 0 of 20,000")


def test_what_is_shared_is_what_is_on_screen_and_the_original_is_one_press_away(visit):
    tab = visit(link_to(GAME), **CLIPBOARD)
    tab["#player-position"].fill("30")
    move = next(move for move in GAME.seek(30).game.legal_moves if move != GAME.move_at(30))
    tab.click(f"Move {move}")
    tab.click("Share and more")
    tab.click("Share the original game")
    assert copied(tab).endswith(f"{link_to(GAME)}&move=30")
    tab.click("Share and more")
    tab.click("Share this replay")
    tried = tab.position
    tab.follow("#" + copied(tab).partition("#")[2])
    assert tab.position == tried
    expect(tab["#move-count"]).to_have_text("Move 31 of 31")
