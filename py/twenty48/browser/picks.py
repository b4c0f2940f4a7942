"""A button over each cell of the board, for the screens that place tiles."""

from collections.abc import Sequence

from twenty48.browser.dom import by_id, changes, copy_of, show
from twenty48.game.rules import Game
from twenty48.words import studying


def draw_picks(game: Game, free: Sequence[int], selected: int, takes_focus: bool) -> None:
    """The keyboard's focus can follow the selected cell."""
    picks = by_id("picks")
    show("picks", free)
    if changes("picks", "size", game.size):
        picks.replaceChildren(*(copy_of("pick-template") for _ in game.cells))
    if free and changes("picks", "all", (game.cells, free, selected)):
        for cell, button in enumerate(picks.children):
            button.value = str(cell)
            button.setAttribute("aria-label", studying.cell_name(game, cell))
            button.setAttribute("tabindex", 0 if cell == selected else -1)
            button.setAttribute("aria-disabled", str(cell not in free).lower())
    if changes("picks", "focus", selected if takes_focus else None) and takes_focus:
        picks.querySelector("[tabindex='0']").focus(preventScroll=True)
