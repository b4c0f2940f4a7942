"""A newcomer plays while Pyodide arrives, and the whole game then takes over."""

import json
import re
from functools import reduce

import pytest
from playwright.sync_api import expect

from tests.browser.releases import HINT, edited_site, tick_until
from tests.browser.tab import BLOCK_STORAGE, PHONE, SAVED, SWIPES
from tests.games import played
from tools.site.build import built_parts, write_site
from tools.site.release import (
    APP,
    STARTER,
    STARTER_FILES,
    STARTER_MODULE,
    STARTER_WASM,
    WASM,
    release,
)
from twenty48 import Game
from twenty48.coach import Coach

KIWI = Game.new(4, "kiwi")
MOVES = ["left", "down", "right", "up", "left", "down"]
# All that the page shows and says of the game, but for the tiles.
LOOKS = """() => ({
    text: [...document.querySelectorAll("#top, #words, #caption, .cells, #announcer")]
        .map(part => part.innerText),
    address: location.href,
    buttons: [...document.querySelectorAll("#game button")].map(button =>
        [button.id, button.getAttribute("aria-disabled"), button.getBoundingClientRect().toJSON()]),
    board: document.getElementById("board").getBoundingClientRect().toJSON(),
})"""
NOTE_STEPS = """window.steps = [];
    addEventListener("py:progress", event => steps.push(event.detail))"""
NOTE_STATES = """window.states = [];
    new MutationObserver(() => states.push(document.body.dataset.state))
        .observe(document, { subtree: true, attributeFilter: ["data-state"] })"""


def after(moves, game=KIWI):
    return reduce(Game.play, moves, game)


def wait_for_state(tab, state):
    expect(tab["body"]).to_have_attribute("data-state", state)
    return tab


def wait_for_download(tab):
    full = re.compile(r"^0\.(9|89999)")  # the rest of the bar is Python starting
    expect(tab["#loading-bar"]).to_have_attribute("value", full)


def press_history(tab, history):
    tab.rush(map(history.move_at, range(history.cursor)))


@pytest.fixture
def early(new_tab, pyodide):
    """Opens the game as a newcomer, and waits for the starter."""

    def visit(fragment="#seed=kiwi", **options):
        tab = new_tab(newcomer=True, **options)
        tab.page.goto(tab.url + fragment, wait_until="commit")
        return wait_for_state(tab, "early")

    return visit


def test_keys_pad_and_swipes_play_and_it_becomes_an_ordinary_game(early, pyodide):
    tab = early(**PHONE)
    tab.press("left", "s")
    tab.button("Move right").tap()
    tab.swipe(tab.centre("#board"), SWIPES["up"])
    tab.swipe(tab.centre("#new-game"), SWIPES["left"])  # neither a move nor a press
    tab.swipe(tab.centre("#board"), SWIPES["left"], tool="mouse")
    tab.press("down")
    game = after(MOVES)
    assert tab.seen_tiles() == game.cells
    assert tab.score == game.score > 0
    assert tab.best == game.score
    expect(tab["#announcer"]).to_contain_text("Down.")
    assert not tab.accessibility_faults()
    pyodide.set()
    assert tab.started().seen_tiles() == game.cells
    assert tab.best == game.score
    expect(tab["#game-notes"]).not_to_contain_text("assisted")
    tab.swipe(tab.centre("#board"), SWIPES["right"])
    assert tab.moves == len(MOVES) + 1
    tab.press("u", "u")
    assert tab.cells == after(MOVES[:-1]).cells
    tab.menu("Review this game")
    expect(tab["#game-name"]).to_have_text("Review")


@pytest.mark.parametrize(("fragment", "presses"), [("#daily", 0), ("#seed=two%20words&size=5", 8)])
def test_nothing_changes_when_the_whole_game_takes_over(early, pyodide, fragment, presses):
    tab = early(fragment)
    tab.play(presses)
    tab.page.evaluate("document.fonts.ready")
    tiles, looks = tab.seen_tiles(), tab.page.evaluate(LOOKS)
    pyodide.set()
    assert tab.started().seen_tiles() == tiles
    assert tab.page.evaluate(LOOKS) == looks


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Kiritimati", "2027-03-10"), ("Pacific/Pago_Pago", "2027-03-08")]
)
def test_the_daily_is_that_of_the_players_own_date(new_tab, pyodide, zone, day):
    tab = new_tab(newcomer=True, timezone_id=zone)
    tab.page.clock.set_system_time("2027-03-09T10:30:00Z")
    tab.page.goto(tab.url + "#daily")
    assert wait_for_state(tab, "early").cells == Game.new(4, f"daily {day}").cells
    assert tab.page.url.endswith(f"#daily={day}")


def test_other_visits_fetch_nothing_of_the_starter(new_tab, host, pyodide):
    links = ["seed=Kiwi", "seed=kiwi.", "seed=caf%C3%A9", "seed=a&size=9", "seed=" + "x" * 101]
    links += ["daily=2027-02-30", "lesson=1", "board=0000100022102655"]
    visits = [(link, {}) for link in links] + [("", SAVED), ("", {"probe:early:seed=kiwi": "{}"})]
    for link, storage in visits:
        tab = new_tab(newcomer=True, storage=storage)
        with tab.page.expect_request("**/pyodide.asm.wasm"):
            tab.page.goto(f"{tab.url}#{link}", wait_until="commit")
        tab.page.close()
        assert not host.asked & set(STARTER_FILES), link


def test_with_the_offline_copy_there_is_no_starter_even_if_nothing_is_saved(visit, host):
    tab = visit(newcomer=True, service_workers="allow", script=NOTE_STATES)
    assert tab.page.evaluate("states") == ["early", "playing"]
    tab.ready_offline()
    tab.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    host.stop()
    assert tab.reload().page.evaluate("states") == ["playing"]


def test_moves_survive_a_closed_tab_whichever_page_opens_next(early, new_tab, pyodide):
    first = early("")
    first.play(8)
    position = first.position
    second = new_tab(beside=first)
    first.page.close()
    second.page.goto(second.url)
    assert wait_for_state(second, "early").position == position
    second.play(8)
    position = second.position
    third = new_tab(beside=second)
    second.page.close()
    pyodide.set()
    third.visit("#lesson=1").follow("#")
    assert third.position == position


# The hand-over


def test_pyodide_does_not_start_under_a_thumb_however_long_it_stays(early, visit, pyodide):
    tab = early(script=NOTE_STEPS, **PHONE)
    x, y = tab.centre("#board")
    tab.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
    pyodide.set()
    wait_for_download(tab)
    visit()  # so there has been time to start
    assert "Loading files" not in tab.page.evaluate("steps")
    tab.devtools("Input.dispatchTouchEvent", type="touchMove", touchPoints=[{"x": x - 70, "y": y}])
    tab.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    assert tab.started().cells == after(["left"]).cells
    assert "Loading files" in tab.page.evaluate("steps")


def test_play_without_a_pause_is_neither_interrupted_nor_taken_for_a_stall(new_tab, pyodide):
    tab = new_tab(newcomer=True, script=NOTE_STEPS)
    tab.page.clock.install(time="2027-03-09T10:00:00Z")
    tab.page.goto(tab.url + "#seed=kiwi&size=8")
    wait_for_state(tab, "early")
    tab.page.clock.pause_at("2027-03-09T10:10:00Z")
    tab.play(1)
    pyodide.set()
    wait_for_download(tab)
    for _ in range(40):
        tab.play(2)
        tab.page.clock.run_for(1_000)
    assert "Loading files" not in tab.page.evaluate("steps")
    tab.page.clock.resume()
    assert tab.started().moves > 40


def test_a_move_at_each_step_of_the_hand_over_is_played_once(early, pyodide):
    tab = early()
    tab.page.evaluate(
        """() => {
            window.pressed = [];
            const press = () => {
                const key = ["Left", "Down", "Right", "Up"][pressed.length % 4];
                pressed.push(key.toLowerCase());
                const details = { key: `Arrow${key}`, bubbles: true };
                document.body.dispatchEvent(new KeyboardEvent("keydown", details));
            };
            for (const step of ["py:progress", "py:ready", "py:done"])
                addEventListener(step, () => setTimeout(press));
            new MutationObserver(press).observe(document.body, { attributeFilter: ["data-state"] });
        }"""
    )
    pyodide.set()
    pressed = tab.started().page.evaluate("pressed")
    assert len(pressed) > 4
    tab.play(4)  # which the starter must not hear
    assert tab.seen_tiles() == after([*pressed, "left", "down", "right", "up"]).cells
    assert not any(":early:" in key for key in tab.storage)


def test_a_swipe_that_begins_while_python_is_starting_is_played_once(early, host, pyodide):
    tab = early()
    # The mouse goes down on the board at the last moment: when main.py has just run.
    tab.page.evaluate(
        """() => {
            window.point = (kind, clientX) => document.getElementById("board").dispatchEvent(
                new PointerEvent(kind, { clientX, bubbles: true, isPrimary: true }));
            addEventListener("py:done", () => (window.isDown = point("pointerdown", 200)));
        }"""
    )
    pyodide.set()
    tab.page.wait_for_function("() => window.isDown")
    for _ in range(5):
        tab.laid_out()
    assert tab.state == "early"
    tab.page.evaluate("point('pointerup', 100)")
    assert tab.started().cells == after(["left"]).cells


def test_a_press_shows_that_it_waits_and_then_acts_once(early, pyodide):
    tab = early()
    tab.press(*MOVES)
    expect(tab["#loading"]).to_be_hidden()
    tab.click("Undo")
    tab.click("Undo")
    tab.press("u", "h")
    waiting = tab["[aria-busy=true]"]
    expect(waiting).to_have_text(["Undo", "Hint"])
    expect(tab["#loading"]).to_be_visible()
    pyodide.set()
    expect(tab[HINT]).to_be_visible()
    assert tab.cells == after(MOVES[:-1]).cells
    expect(waiting).to_have_count(0)


def test_playing_on_withdraws_a_new_game_that_still_waits_but_not_the_menu(early, pyodide):
    tab = early()
    tab.click("New Game")
    tab.press(*MOVES)
    expect(tab["#loading"]).to_be_hidden()
    tab.click("Menu")
    tab.press("right")
    pyodide.set()
    expect(tab["#menu"]).to_be_visible()
    assert tab.cells == after([*MOVES, "right"]).cells


def test_once_pyodide_is_here_a_press_and_the_moves_after_it_keep_their_order(early, pyodide):
    tab = early()
    tab.press(*MOVES)
    tab["#board"].dispatch_event("pointerdown", {"pointerId": 7})
    pyodide.set()
    wait_for_download(tab)
    tab.press("u", "right")
    tab["#board"].dispatch_event("pointercancel", {"pointerId": 7})
    assert tab.started().cells == after([*MOVES[:-1], "right"]).cells


def test_links_work_and_the_game_is_still_there(early, pyodide):
    tab = early()
    tab.press(*MOVES)
    tab["#to-how-to-play"].click()
    expect(tab["#how-to-play"]).to_be_in_viewport()
    assert tab.state == "early"
    tab["a[href='#lesson=1']"].click()
    expect(tab["#loading"]).to_be_in_viewport()
    tab.press("right")
    pyodide.set()
    expect(tab["#exercise"]).to_have_attribute("data-result", "open")
    tab.page.go_back()
    expect(tab["#game-name"]).to_contain_text("kiwi")
    assert tab.cells == after(MOVES).cells


def test_a_game_that_ends_says_so_and_gets_its_banner(early, pyodide):
    tab, history = early("#seed=kiwi&size=3"), played(1000, size=3)
    press_history(tab, history)
    expect(tab["#announcer"]).to_contain_text("Game over")
    tab.settle()
    assert tab["#banner"].inner_text().split() == [f"{tab.score:,}", "points", "Game", "over"]
    expect(tab["#pad"]).to_be_hidden()
    expect(tab["#loading"]).to_be_visible()
    pyodide.set()
    assert tab.started().state == "over"
    assert tab.best == history.game.score
    expect(tab.button("Review")).to_be_visible()


def test_a_first_tile_is_cheered_and_a_win_stops_play(early, pyodide):
    game, moves, coach = Game.new(3, "kiwi"), [], Coach.load()
    while not game.won:
        moves.append(coach.best_move(game.rows))
        game = game.play(moves[-1])
    tab = early("#seed=kiwi&size=3")
    tab.rush(moves)
    expect(tab["#toast"]).to_contain_text("128")
    expect(tab["#banner"]).to_contain_text("won")
    tab.play(4)
    pyodide.set()
    assert tab.started().state == "won"
    assert tab.cells == game.cells


# Other tabs, and storage


def test_two_starters_follow_one_game_and_leave_one(early, pyodide):
    first = early("")
    second = early("", beside=first)
    for tab, other in [(first, second), (second, first)]:
        tab.play(4)
        expect(other["#move-count"]).to_have_text(tab["#move-count"].text_content())
    position = second.position
    pyodide.set()
    assert first.started().position == position
    assert second.started().position == position
    assert sum(key.startswith("twenty48:game:") for key in first.storage) == 1


def test_the_whole_game_follows_a_starter_which_gives_way_once_it_is_behind(early, pyodide):
    first = early()
    first.press(*MOVES[:2])
    first["#board"].dispatch_event("pointerdown", {"pointerId": 7})  # which keeps it early
    second = early(beside=first)
    pyodide.set()
    second.started()
    first.press(*MOVES[2:4])
    expect(second["#move-count"]).to_have_text("4 moves")
    assert first.state == "early"
    second.press(*MOVES[4:])
    assert first.started().cells == after(MOVES).cells
    expect(first["#take-back"]).to_be_hidden()


def test_with_storage_blocked_the_moves_are_handed_over_all_the_same(early, pyodide):
    tab = early(script=BLOCK_STORAGE)
    tab.press(*MOVES)
    expect(tab["#unsaved"]).to_be_visible()
    pyodide.set()
    assert tab.started().cells == after(MOVES).cells
    expect(tab.notices).to_contain_text("nothing is being saved")


# Failures


@pytest.mark.parametrize(
    ("fault", "path"),
    [
        ("missing", STARTER_MODULE),
        ("cut", STARTER_WASM),
        ("missing", STARTER),
        ("stalled", STARTER_WASM),
    ],
)
def test_without_the_starters_files_the_page_loads_as_ever(new_tab, host, errors, fault, path):
    getattr(host, fault).add(path)
    tab = new_tab(newcomer=True, script=NOTE_STATES).visit("#seed=kiwi")
    assert tab.page.evaluate("states") == ["playing"]
    errors.clear()


@pytest.mark.parametrize("path", [STARTER_WASM, STARTER])
def test_a_starter_that_cannot_run_leaves_the_page_to_load(new_tab, host, tmp_path, errors, path):
    host.deploy(write_site(tmp_path, release(built_parts() | {path: b"nonsense"})))
    tab = new_tab(newcomer=True, script=NOTE_STATES).visit("#seed=kiwi")
    assert tab.page.evaluate("states") == ["playing"]
    errors.clear()


def test_damaged_early_moves_are_set_aside_by_the_whole_game(visit, errors):
    tab = visit(newcomer=True, storage={"probe:early:own=4": json.dumps({"v": 1, "moves": "x"})})
    expect(tab.notices).to_contain_text("set aside")
    errors.clear()


def test_an_error_in_mid_game_leaves_the_page_loading_and_the_moves_kept(early, pyodide, errors):
    tab = early()
    tab.press(*MOVES[:-1])
    tab["#board .tiles"].evaluate("layer => layer.append = () => { delete layer.append; oops() }")
    tab.press(MOVES[-1])
    assert tab.state == "loading"
    expect(tab["#loading"]).to_be_visible()
    tab.press("right")
    pyodide.set()
    assert tab.started().seen_tiles() == after(MOVES).cells
    errors.clear()


def test_when_the_link_is_cut_the_player_is_told_and_trying_again_finds_the_moves(
    early, host, errors
):
    tab = early()
    tab.press(*MOVES)
    host.drop_link()
    expect(wait_for_state(tab, "failed")["#failure"]).to_contain_text("saved")
    host.restore_link()
    with tab.page.expect_navigation():
        tab["#retry"].click()
    assert tab.started().cells == after(MOVES).cells
    errors.clear()


def test_a_stall_of_pyodide_is_told_too(new_tab, host, errors):
    host.stalled.add(WASM)
    tab = new_tab(newcomer=True)
    tab.page.clock.install()
    tab.page.goto(tab.url)
    wait_for_state(tab, "early")
    tick_until(tab, lambda: tab.state == "failed")
    expect(tab["#failure"]).not_to_contain_text("saved")
    errors.clear()


@pytest.mark.parametrize("edit", [{"py/main.py": "\n)"}, {APP: "x" * 100_000}])
def test_an_error_in_the_whole_game_is_told_too(early, host, pyodide, tmp_path, errors, edit):
    host.deploy(edited_site(tmp_path, edit))
    tab = early()
    tab.press(*MOVES)
    pyodide.set()
    expect(wait_for_state(tab, "failed")["#failure"]).to_contain_text("saved")
    errors.clear()
