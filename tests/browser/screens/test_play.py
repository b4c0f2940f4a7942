"""The player's own game: moves, undo, hints, a win and an ending."""

import json
import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.tab import (
    CLIPBOARD,
    NEARLY_LOST,
    NEARLY_WON,
    PHONE,
    SAVED,
    SMALLEST,
    WON_AND_LOST,
    board,
    copied,
)
from tests.games import played
from tools.site.release import WEIGHTS
from twenty48.game.cells import rows_from_cells
from twenty48.plan import STANDARD
from twenty48.words import endings, playing

HINT = "#hint[data-direction]"


def hint_at(tab, coach):
    """A newcomer has the standard home, until a win."""
    home = STANDARD if max(tab.cells) < 2048 else None
    return coach.hint(rows_from_cells(tab.cells), home=home)


def test_a_hint_shows_the_coachs_move_on_any_board_and_plays_nothing(new_tab, coach):
    tab = new_tab(viewport={"width": 320, "height": 568}).visit("#seed=kiwi")
    tab.play()
    position, box = tab.position, tab["#board"].bounding_box()
    assert not tab.page.workers
    tab.click("Hint")
    hint = hint_at(tab, coach)
    for shown in (HINT, "#best-move", "#pad [data-hinted]"):
        expect(tab[shown]).to_have_attribute("data-direction", hint.move)
    expect(tab["#hint"]).to_have_text(f"Swipe {hint.move} {hint.reason}")
    expect(tab["#rings > *"]).to_have_count(len(hint.cells))
    assert tab.position == position
    assert tab["#board"].bounding_box() == box
    expect(tab["#caption"]).to_contain_text("assisted")
    assert not tab.accessibility_faults()
    for link in (board(f"{2**65},{2**65},2,2"), "#seed=kiwi&size=3", "#seed=kiwi&size=8"):
        tab.follow(link)
        assert tab[f"{HINT}, #pad [data-hinted], #board .pointer[data-direction]"].count() == 0
        tab.press("left", "h")
        expect(tab[HINT]).to_have_attribute("data-direction", hint_at(tab, coach).move)
    expect(tab["#hint p"]).to_have_text(hint_at(tab, coach).reason)


def test_a_hint_for_a_board_that_has_gone_is_never_shown(visit, host, coach):
    host.held[WEIGHTS[0]] = release = threading.Event()
    tab = visit("#seed=kiwi")
    tab.page.evaluate(
        """() => {
            window.hints = [];
            new MutationObserver(() => window.hint && hints.push(hint.dataset.direction))
                .observe(message, { childList: true });
        }"""
    )
    tab.press("h")
    expect(tab["#progress"]).to_be_visible()
    tab.play(3)
    release.set()
    expect(tab["#progress"]).to_be_hidden()
    expect(tab["#caption"]).not_to_contain_text("assisted")
    tab.press("h")
    expect(tab[HINT]).to_be_visible()
    assert tab.page.evaluate("hints") == [hint_at(tab, coach).move]


def test_the_end_is_a_card_that_a_thumb_still_tapping_cannot_press(visit):
    game = played(1000)
    tab = visit("#seed=kiwi", **SMALLEST)
    tab.rush(map(game.move_at, range(game.cursor - 1)))
    tab.tap_twice(tab.button(f"Move {game.move_at(game.cursor - 1)}"))
    assert tab.state == "over"
    expect(tab["#banner"]).to_contain_text(f"{tab.score:,} points")
    expect(tab["#banner-tile"]).to_have_text(str(max(tab.cells)))
    expect(tab["#pad"]).to_be_hidden()
    board, banner = tab["#board"].bounding_box(), tab["#banner"].bounding_box()
    assert board["y"] + board["height"] <= banner["y"]
    assert tab["#game"].evaluate("game => [game.scrollWidth, game.offsetHeight]") == [320, 568]
    assert not tab.hearing().accessibility_faults() + tab.small_targets()
    tab.click("Undo")
    expect(tab["#pad"]).to_be_visible()


def test_a_whole_game_is_played_scored_and_kept(new_tab):
    tab = new_tab().visit()
    assert tab.cells.count(0) == 14
    assert tab.score == 0
    assert tab.best == 0
    tab.page.evaluate(
        """() => { while (document.body.dataset.state === "playing")
            document.querySelectorAll("#pad button").forEach(button => button.click()) }"""
    )
    final = tab.position
    assert tab.state == "over"
    assert tab.best == tab.score > 0
    assert tab.seen_tiles() == tab.cells
    assert tab.reload().position == final
    assert tab.state == "over"
    tab.click("Play again")
    assert tab.score == 0
    assert tab.best == final[1]
    assert all(key.startswith("twenty48:") for key in tab.storage)


def test_new_game_twice_and_a_reload_can_be_taken_back(visit):
    tab = visit()
    tab.play(30)
    old = tab.position
    tab.button("New Game").dblclick()
    assert tab.moves == 0
    tab.reload().play(4)
    new = tab.position
    tab.hearing()["#take-back"].click()
    assert tab.position == old
    tab.hearing()["#take-back"].click()
    assert tab.position == new


def test_a_finished_game_that_is_resumed_offers_the_way_back(visit):
    tab = visit(storage=SAVED, viewport={"width": 320, "height": 568})
    tab.menu("4×4")
    tab.click("Play again")
    tab.play(30)
    running = tab.position
    tab.menu("Recent games")
    row = tab.hearing()["#recent li"].filter(has_text="2,936 points")
    row.locator("summary").click()
    row.get_by_text("Resume").click()
    assert tab.state == "over"
    assert tab.score == 2936
    tab.hearing()["#take-back"].click()
    assert tab.position == running


def test_the_win_is_announced_once_a_game(visit):
    tab = visit(board("1024,1024,0,0/1024,1024,0,0/0,0,0,0/512,512,512,512"))
    tab.press("left")
    won = tab.position
    tab.press("down")
    assert tab.reload().state == "won"
    assert tab.position == won
    tab.click("Keep Going")
    assert tab.reload().state == "playing"
    assert tab.position == won
    tab.press("left")
    assert tab.state == "playing"
    assert tab.cells[12] == 2048


def test_a_last_move_that_wins_says_both(visit):
    tab = visit(WON_AND_LOST)
    tab.press("left")
    assert tab.state == "over"
    expect(tab["#banner"]).to_have_text(f"{playing.WON} 2,048 points {endings.NO_MOVES}")
    expect(tab.button("Keep Going")).to_be_hidden()


def test_the_banner_leaves_the_final_board_in_view(visit):
    tab = visit(NEARLY_LOST, **PHONE)
    tab.press("left")
    tab.settle()
    banner, board_box = tab["#banner"].bounding_box(), tab["#board"].bounding_box()
    assert board_box["y"] + board_box["height"] <= banner["y"]


def test_back_and_rotation_keep_the_game(new_tab):
    tab = new_tab(**PHONE)
    tab.page.goto(tab.url + "guide.html")
    tab.visit().play()
    position = tab.position
    tab.page.go_back()
    tab.page.go_forward()
    tab.started().page.set_viewport_size({"width": 844, "height": 390})
    assert tab.position == position
    assert tab.seen_tiles() == position[0]


SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
_CELEBRATION = """() => document.getAnimations()
    .filter(animation => ["burst", "swell"].includes(animation.animationName)).length"""


def best(score, size=4, **more):
    return {f"best:{size}": json.dumps({"v": 1, "score": score} | more)}


def win(tab):
    """Gives the number of animations that celebrate it."""
    tab.follow(NEARLY_WON)
    return tab.page.evaluate(
        f"document.querySelector('#pad [value=left]').click(); ({_CELEBRATION})()"
    )


def test_a_win_crowns_its_tile_and_a_loss_leaves_only_the_top_tile_its_colour(visit):
    tab = visit()
    assert win(tab) == 3
    expect(tab["[data-crowned] .face:last-child"]).to_have_text("2048")
    expect(tab.button("Review")).to_be_visible()
    tab.click("Keep Going")
    expect(tab["[data-crowned], [data-won]"]).to_have_count(0)
    tab.follow(NEARLY_LOST)
    tab.press("left")
    expect(tab["[data-crowned] .face:last-child"]).to_have_text("256")
    expect(tab["[data-won]"]).to_have_count(0)
    tab.settle()
    colours = tab["#board .tile:not(.absorbed) > :last-child"].evaluate_all(
        "faces => faces.map(face => getComputedStyle(face).backgroundColor)"
    )
    assert sorted(Counter(colours).values()) == [1, 15]
    # The card has the score, and Best means nothing in practice.
    expect(tab["#score-box"]).to_have_css("opacity", "0")
    expect(tab["#best"]).to_be_hidden()
    assert (tab.score, tab.best) == (32, 0)


def test_a_win_is_still_where_motion_is_unwanted(visit):
    tab = visit(reduced_motion="reduce")
    assert win(tab) == 0
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.menu("Off")
    assert win(tab) == 0
    expect(tab["[data-crowned]"]).to_have_count(1)


def test_a_new_best_is_shown_and_said_under_the_board_and_then_goes(visit):
    tab = visit(
        "#seed=kiwi",
        storage=best(200, tile=256, holder="old"),
        reduced_motion="reduce",
        **SMALL_PHONE,
    )
    game = played(1000)
    tab.rush(game.move_at(at) for at in range(game.cursor) if game.seek(at).game.score <= 200)
    mark = tab["#toast"]
    expect(mark).to_have_text(endings.NEW_BEST)
    expect(tab["#announcer"]).to_contain_text(endings.NEW_BEST)
    assert tab["#board"].bounding_box()["y"] + 285 < mark.bounding_box()["y"]
    assert not tab.accessibility_faults()
    expect(mark).to_have_count(0)


def test_a_dailys_end_moves_nothing_and_starts_a_streak(new_tab):
    tab = new_tab(storage=best(4000), **SMALL_PHONE, **CLIPBOARD)
    tab.page.clock.set_system_time("2026-12-31T12:00:00")  # another day's tiles may win a medal
    tab.visit("#daily")
    box = tab["#board"].bounding_box()
    tab.play_to_the_end()
    expect(tab["#banner-detail"]).to_contain_text("1-day streak")
    assert tab["#board"].bounding_box() == pytest.approx(box, abs=0.5)
    tab.click("Share result")
    _, ladder, _, link = copied(tab).splitlines()
    assert ladder.endswith(f"⬜ {max(tab.cells)}")
    assert link == tab.page.url
    tab.click("Menu")
    expect(tab["#daily-note"]).to_contain_text("1-day streak")


def test_undo_and_redo_by_every_means_and_after_a_reload(visit):
    tab = visit("#seed=kiwi")
    expect(tab.button("Undo")).to_be_disabled()
    positions = [tab.position]
    for move in ["left", "down", "right", "up", "left", "down"]:
        tab.press(move)
        positions.append(tab.position)
    tab.reload().click("Undo")
    tab.press("u", "Control+z", "Meta+z")
    tab.key_down(key="z", code="KeyW", ctrlKey=True)  # a French keyboard
    assert tab.position == positions[1]
    assert tab.seen_tiles() == positions[1][0]
    tab.reload().click("Redo")
    tab.press("Shift+U", "Control+Shift+Z", "Control+y")
    assert tab.position == positions[5]
    tab.press("down")
    assert tab.position == positions[6]
    expect(tab.button("Redo")).to_be_hidden()
    expect(tab["#caption"]).to_contain_text("assisted")


def test_a_lost_game_is_undone_and_its_tiles_slide_back(visit):
    tab = visit(NEARLY_LOST)
    start = tab.cells
    tab.press("left")
    tab.settle()
    running = tab.page.evaluate(
        """() => {
            document.getElementById("undo").click();
            return document.getAnimations().map(a => a.animationName ?? a.transitionProperty);
        }"""
    )
    assert {"transform", "part"} <= set(running)
    assert tab.state == "playing"
    assert tab.seen_tiles() == start


def test_each_size_has_its_own_game_best_and_goal(visit):
    tab, kept = visit(), {}
    for size in (3, 8, 4):
        tab.menu(f"{size}×{size}")
        assert len(tab.cells) == size**2
        assert tab.best == 0
        expect(tab["#rules"]).to_contain_text("256" if size == 3 else "2048")
        tab.play(8)
        kept[size] = (tab.position, tab.best)
    for size in (8, 3):
        tab.menu(f"{size}×{size}")
        assert (tab.position, tab.best) == kept[size]
    assert (tab.reload().position, tab.best) == kept[3]
