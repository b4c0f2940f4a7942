"""Replays, reviews, other tries, setting up, and bringing a game from elsewhere."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.tab import CLIPBOARD, PHONE, copied
from tests.games import given_game, link_to, played
from tools.games import verse_text
from tools.site.release import WEIGHTS
from twenty48 import Game, Replay
from twenty48.coach import Coach

GAME = played(90)
SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}


def at(cursor, history=GAME):
    game = history.seek(cursor).game
    return game.cells, game.score, cursor


def assert_whole(tab):
    """Nothing needs scrolling to, and anyone can use it."""
    tab.hearing()
    assert tab.page.evaluate("() => [game.scrollWidth, game.offsetHeight, scrollY]") == [
        360,
        640,
        0,
    ]
    assert tab["#board"].bounding_box()["width"] > 235
    assert not tab.accessibility_faults()
    assert not tab.small_targets()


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
    tab.hearing()["#player-speed"].select_option("Full speed")
    tab.click("Play")
    expect(tab["#move-count"]).to_have_text("Move 90 of 90")
    tab["#player-position"].fill("40")
    assert (tab.position, tab.best) == (at(40), 0)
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
    assert (tried[2] > 32, tab.seen_tiles()) == (True, tab.cells)
    assert_whole(tab)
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
    assert_whole(tab)
    assert tab.reload().cells == (0, 64, 64, *[0] * 6)
    tab.click("Done")
    assert tab.page.url.endswith("#study=0,64,64/0,0,0/0,0,0")
    tab.click("Choose new tiles")
    tab.swipe(tab.centre("#board"), (-70, 0))
    assert_whole(tab)
    for name in ("Row 3, column 3: empty", "Row 3, column 3: 2"):
        tab.button(name).tap()
    assert (tab.seen_tiles(), tab.score) == ((128, *[0] * 7, 4), 128)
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


def test_a_lost_game_is_reviewed_on_the_board_tried_again_and_recorded(visit):
    history = played(1000)
    moves = [history.move_at(index) for index in range(history.cursor)]
    review = Coach.load().review(Game.new(4, "kiwi"), moves)
    tab = visit("#seed=kiwi", **SMALL)
    tab.press(*moves)
    tab.tap_twice(tab.button("Review"))
    expect(tab["#review-accuracy"]).to_have_text(f"{review.accuracy:.0f}")
    assert tab.number("#review-cost") == round(review.cost / len(moves))
    assert tab.number("#review-luck") == round(abs(review.luck) / len(moves))
    counts = {label: tab.number(f"li[data-label={label}] b") for label in review.counts}
    assert counts == review.counts
    moments = tab["#review-moments button"]
    assert moments.all_text_contents() == [str(index + 1) for index in review.key_moments]

    index = review.key_moments[0]
    moment = review.moves[index]
    tab.hearing()
    moments.first.click()
    assert_whole(tab)
    for _ in range(2):
        expect(tab["#verdict"]).to_contain_text(f"Move {index + 1}: {moment.move}")
        expect(tab["#verdict"]).to_contain_text(f"{moment.reason} {moment.best.title()} was better")
        expect(tab["#best-move"]).to_have_attribute("data-direction", moment.best)
        assert tab.cells == history.seek(index).game.cells
        tab.reload()
    tab.click(f"Move {moment.best}")
    expect(tab["#verdict"]).to_have_text(f"Your try: {moment.best} was the best move.")
    tab.menu("Records")
    expect(tab["#accuracy-trend td:last-child"]).to_have_text(f"{review.accuracy:.0f}")
    expect(tab["#earlier-accuracy-trend"]).to_be_hidden()
    expect(tab["#habits-note"]).to_contain_text("review 11 more games")


def test_a_review_can_be_called_off_and_starts_from_the_recent_list(visit, host):
    host.held[WEIGHTS[0]] = release = threading.Event()
    tab = visit()
    tab.play(4)
    own_moves = tab.moves
    tab.press(*"u" * own_moves)  # undone moves are still the game's moves
    tab.follow(link_to(GAME))
    for pressed in ("true", "false"):
        tab.click("Review")
        expect(tab.button("Review")).to_have_attribute("aria-pressed", pressed)
    release.set()
    tab.menu("Recent games")
    tab.hearing()["#recent"].get_by_role("button", name="Review").click()
    expect(tab["#review-summary"]).to_be_visible()
    assert sum(map(int, tab["#review-counts b"].all_text_contents())) == own_moves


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
    assert (tab.position, tab.best) == (at(70, game), 0)


def test_a_refusal_stays_beside_the_text_and_a_pasted_board_opens(visit):
    tab = visit(**SMALL)
    tab.menu("Open a board or game")
    storage = tab.storage
    tab["#bring-text"].fill("<b>2</b> 2")
    tab.click("Open")
    expect(tab["#bring-refusal"]).to_contain_text("“<b>2<” is not a number")
    expect(tab["#bring-text"]).to_have_value("<b>2</b> 2")
    assert not tab.accessibility_faults()
    tab["#bring-text"].fill(tab["#bring code"].first.text_content())
    tab.click("Open")
    assert (tab.cells[-3:], tab.storage) == ((64, 32, 32), storage)
