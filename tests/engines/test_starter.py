"""The starter's hand-over, in each of the other engines."""

from functools import reduce

from tests.browser.tab import BLOCK_STORAGE
from tests.engines.webdriver import CELLS, wait_for
from tools.site.build import built_parts, write_site
from tools.site.pages import inline, source
from tools.site.release import PAGE, release
from twenty48 import Game

LINK = "#seed=kiwi"


def expect(page, state, *moves):
    wait_for(lambda: page.evaluate("document.body.dataset.state") == state)
    game = reduce(Game.play, moves, Game.new(4, "kiwi"))
    wait_for(lambda: tuple(page.evaluate(CELLS)) == game.cells, seconds=10)


def begin(page, host):
    """Play left and down on the starter."""
    page.go(host.url + LINK)
    expect(page, "early")
    page.press("a")
    page.drag("[aria-label='Move down']")
    expect(page, "early", "left", "down")


def test_in_mid_swipe_and_then_by_a_press(page, host, pyodide):
    begin(page, host)
    page.begin_drag("#board")
    pyodide.set()
    wait_for(lambda: page.evaluate("document.getElementById('loading-bar').value") > 0.899)
    held_at = page.evaluate("performance.now()")
    wait_for(lambda: page.evaluate("performance.now()") > held_at + 2000)  # longer than a pause
    assert page.evaluate("starter.isHoldingBack()")
    page.end_drag(across=80)
    expect(page, "early", "left", "down", "right")
    page.drag("#board", down=-80)
    expect(page, "early", "left", "down", "right", "up")
    page.drag("#undo")
    expect(page, "playing", "left", "down", "right")
    page.drag("#board", across=-80)
    expect(page, "playing", "left", "down", "right", "left")


def test_with_no_pause_and_then_offline(page, host, pyodide):
    begin(page, host)
    page.begin_drag("#board")
    pyodide.set()
    wait_for(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
    expect(page, "early", "left", "down")
    host.stop()
    page.reload()
    expect(page, "playing", "left", "down")


def test_with_a_second_tab(page, host, pyodide):
    """By keys alone: WebKit's driver hangs at a click in any tab but its first."""
    first = page.new_tab()
    page.go(host.url + LINK)
    expect(page, "early")
    page.press("a")
    page.press("s")
    page.new_tab()
    page.go(host.url + LINK)
    expect(page, "early", "left", "down")
    page.press("d")
    pyodide.set()
    expect(page, "playing", "left", "down", "right")
    page.press("w")
    page.switch_to(first)
    expect(page, "playing", "left", "down", "right", "up")
    assert page.evaluate("Object.keys(localStorage).filter(key => /:game:/.test(key)).length") == 1


def test_with_storage_blocked(page, host, pyodide, tmp_path):
    blocked = source(PAGE).replace("</title>", f"</title><script>{BLOCK_STORAGE}</script>")
    parts = built_parts() | {PAGE: inline(blocked).encode()}
    host.deploy(write_site(tmp_path / "site", release(parts)))
    begin(page, host)
    pyodide.set()
    expect(page, "playing", "left", "down")
    assert "nothing is being saved" in page.evaluate("document.body.innerText")


def test_with_the_link_cut(page, host, pyodide):
    begin(page, host)
    host.drop_link()
    expect(page, "failed", "left", "down")
    assert "saved" in page.evaluate("document.getElementById('failure').innerText")
    host.restore_link()
    page.reload()
    expect(page, "playing", "left", "down")
