"""One visit, from start to offline play, in each of the other engines."""

import pytest

from tests.engines.webdriver import Page, firefox, wait_for, webkit
from twenty48 import Game

ARROW_LEFT = "\ue012"
CELLS = "[...document.querySelectorAll('#board [data-cell]')].map(cell => +cell.dataset.cell)"
FITS = "document.getElementById('pad').getBoundingClientRect().bottom <= innerHeight"


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_start_keys_pad_swipe_reload_and_offline(engine, host, tmp_path):
    game = Game.new(4, "kiwi")

    def expect(move=None):
        nonlocal game
        if move:
            assert move in game.legal_moves
            game = game.play(move)
        wait_for(lambda: page.evaluate("document.body.dataset.state") != "loading")
        assert page.evaluate("document.body.dataset.state") == "playing"
        wait_for(lambda: tuple(page.evaluate(CELLS)) == game.cells, seconds=10)

    with engine(tmp_path) as send:
        page = Page(send)
        page.go(host.url + "#seed=kiwi")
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
        wait_for(lambda: "offline" in page.evaluate("document.getElementById('toast').textContent"))
        page.reload()
        expect()

        host.stop()
        page.reload()
        expect()
        page.press("a")
        expect("left")
        page.press("h")
        hint = wait_for(lambda: page.evaluate("document.getElementById('hint').dataset.direction"))
        assert hint in game.legal_moves
