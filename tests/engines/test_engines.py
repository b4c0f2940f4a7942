"""What a player does most, in each of the other engines."""

import json
import re

from tests.engines.webdriver import CELLS, wait_for
from tests.games import SAMPLES, link_to, played
from twenty48 import Game
from twenty48.coach import Coach

ARROW_LEFT = "\ue012"
# A driven browser has nowhere to save a download, so the file is read on its way there.
CATCH_DOWNLOAD = """(() => {
    window.URL.createObjectURL = file => {
        file.text().then(text => document.body.dataset.file = text);
        return "#";
    };
    window.HTMLAnchorElement.prototype.click = () => {};
})()"""
IS_GERMAN_KEPT = """navigator.serviceWorker.ready
    .then(() => caches.match("manifest.de.webmanifest", { ignoreVary: true })).then(Boolean)"""
FITS = "document.getElementById('pad').getBoundingClientRect().bottom <= innerHeight"


def test_start_keys_pad_swipe_reload_and_offline(page, host):
    game = Game.new(4, "kiwi")

    def expect(move=None):
        nonlocal game
        if move:
            assert move in game.legal_moves
            game = game.play(move)
        wait_for(lambda: page.evaluate("document.body.dataset.state") != "loading")
        assert page.evaluate("document.body.dataset.state") == "playing"
        wait_for(lambda: tuple(page.evaluate(CELLS)) == game.cells, seconds=10)

    page.go_without_starter(host.url, "#seed=kiwi")
    expect()
    assert page.evaluate(FITS)
    page.press(ARROW_LEFT)
    expect("left")
    page.press("s")
    expect("down")
    page.drag("[aria-label='Move right']")
    expect("right")
    page.drag("#board", down=-80)
    expect("up")
    wait_for(lambda: "offline" in page.evaluate("document.getElementById('message').textContent"))
    page.reload()
    expect()

    host.stop()
    page.reload()
    expect()
    page.press("a")
    expect("left")
    page.press("h")
    hint = wait_for(lambda: page.evaluate("document.getElementById('hint')?.dataset.direction"))
    assert hint in game.legal_moves


def test_menu_review_export_and_import(page, host):
    history = played(1000)
    moves = map(history.move_at, range(history.cursor))
    accuracy = Coach.load().review(history.start, moves).accuracy

    def text(element_id):
        return page.evaluate(f"document.getElementById('{element_id}').textContent")

    page.go(host.url + link_to(history))
    wait_for(lambda: page.evaluate("document.body.dataset.state") == "playing")
    page.click("#review-replay")
    wait_for(lambda: re.search(r"\d", text("next-moment")))
    page.click("#open-details")
    assert wait_for(lambda: text("review-accuracy")) == f"Accuracy {accuracy:.0f} of 100"
    page.click("#every-move")

    page.click("#open-menu")
    page.click("[data-open=sizes]")
    page.click("#size-choice label:nth-of-type(3)")
    wait_for(lambda: len(page.evaluate(CELLS)) == 25)
    assert page.evaluate("document.querySelector('dialog[open]')") is None

    page.choose_file("#import-file", SAMPLES / "export-v1.json")
    wait_for(lambda: text("move-count") == "149 moves")

    page.evaluate(CATCH_DOWNLOAD)
    page.click("#open-menu")
    page.click("[data-open=data]")
    page.click("#export")
    exported = json.loads(wait_for(lambda: page.evaluate("document.body.dataset.file")))
    assert sum(game["moves"] > 0 for game in exported["content"]["games"]) == 6


def test_a_language_in_the_starter_and_another_by_the_setting_offline(page, host, pyodide):
    def is_playing_in(tag):
        return page.evaluate(f"!!document.querySelector('[lang={tag}] > [data-state=playing]')")

    page.go(host.url + "index.ar.html")
    wait_for(lambda: page.evaluate("document.body.dataset.state") == "early")
    assert "2048" in (arabic := page.evaluate("document.getElementById('message').innerText"))
    assert not re.search("[a-z]", arabic)
    pyodide.set()
    wait_for(lambda: is_playing_in("ar"))
    cells = page.evaluate(CELLS)
    for button in ("#open-menu", "[data-open=settings]", "#open-languages", "[value=de]"):
        page.click(button)
    wait_for(lambda: is_playing_in("de"))
    wait_for(lambda: page.evaluate(IS_GERMAN_KEPT))
    host.stop()
    page.reload()
    wait_for(lambda: is_playing_in("de"))
    assert page.evaluate(CELLS) == cells
    assert page.evaluate("document.getElementById('move-count').textContent") == "0 Züge"
