"""The screen on which a position is set up."""

from functools import partial

from js import Element
from twenty48.app.app import App
from twenty48.app.screens.setup import Setup
from twenty48.browser.bindings import UNDO_KEYS, Part, on_screen
from twenty48.browser.board import face
from twenty48.browser.dom import by_id, changes, copy_of, enable
from twenty48.browser.picks import draw_picks

_PALETTE = [2**power for power in range(1, 18)]


def _draw(app: App, setup: Setup) -> None:
    game = setup.history.game
    by_id("setup-size").value = str(game.size)
    enable("setup-undo", len(setup.sheets) > 1)
    enable("setup-done", any(game.cells))
    enable("setup-follow", any(game.cells))
    if changes("palette", "tiles", _PALETTE):
        by_id("palette").append(*map(_palette_button, _PALETTE))
    draw_picks(game, range(len(game.cells)), setup.selected, takes_focus=True)


def _palette_button(tile: int) -> Element:
    button = copy_of("palette-template")
    button.value = str(tile)
    button.firstElementChild.append(face(tile))
    return button


PART = Part(
    _draw,
    presses={
        "setup-undo": on_screen(Setup, Setup.undone),
        "setup-clear": on_screen(Setup, Setup.cleared),
        "setup-done": lambda app: app.lead_on(Setup, Setup.done),
        "setup-follow": lambda app: app.lead_on(Setup, Setup.done_to_follow),
    },
    choices={
        "picks": lambda app, cell: app.act(Setup, lambda setup: setup.pick(int(cell))),
        "palette": lambda app, tile: app.act(Setup, lambda setup: setup.set_and_advance(int(tile))),
        "setup-size": lambda app, size: app.act(Setup, lambda setup: setup.resized(int(size))),
    },
    keys={
        **{key: on_screen(Setup, partial(Setup.type_digit, digit=key)) for key in "0123456789"},
        **dict.fromkeys(["backspace", "delete"], on_screen(Setup, lambda setup: setup.set(0))),
        **dict.fromkeys(UNDO_KEYS, on_screen(Setup, Setup.undone)),
    },
)
