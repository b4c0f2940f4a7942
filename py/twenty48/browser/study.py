"""Draws the controls of the study and set-up screens."""

from js import Element
from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.browser.board import face
from twenty48.browser.dom import (
    by_id,
    changes,
    copy_of,
    enable,
    means,
    set_attribute,
    set_text,
    show,
    switch,
)
from twenty48.browser.review import draw_review
from twenty48.game.goals import can_review
from twenty48.game.rules import Game
from twenty48.words import studying

_PALETTE = [2**power for power in range(1, 18)]


def draw_study(study: Study, speed: float) -> None:
    history, line = study.history, study.line
    can_move = not (history.game.over or study.placing)
    reviewable = line.moves and can_review(line.game.size)
    switch("study-hint", study.hinting)
    switch("review-replay", study.reviewing)
    switch("choose-tiles", study.choosing)
    show("review-replay", reviewable)
    show("edit-position", not reviewable)
    enable("play-from-here", can_move)
    _draw_player(study, speed)
    show("back-to-line", study.branch)
    set_text("back-to-line-label", studying.back_to_line(line, study.reviewing))
    show("coach-plays", not study.branch)
    enable("coach-plays", can_move)
    draw_review(study)
    _draw_picks(history.game, study.free_cells, study.selected, takes_focus=study.placing)
    means("tools", (study.hinting, study.reviewing))


def draw_setup(setup: Setup) -> None:
    game = setup.history.game
    by_id("setup-size").value = str(game.size)
    enable("setup-done", any(game.cells))
    if changes("palette", "tiles", _PALETTE):
        by_id("palette").append(*map(_palette_button, _PALETTE))
    _draw_picks(game, list(range(len(game.cells))), setup.selected, takes_focus=True)


def _draw_player(study: Study, speed: float) -> None:
    history = study.history
    set_attribute("player-position", "max", str(len(history.moves)))
    set_attribute("player-position", "aria-valuetext", studying.move_of(history))
    by_id("player-position").value = str(history.cursor)
    by_id("player-speed").value = f"{speed:g}"
    set_attribute("player-toggle", "aria-label", studying.PAUSE if study.playing else studying.PLAY)
    set_attribute("player-toggle-icon", "href", "#icon-pause" if study.playing else "#icon-play")
    enable("player-back", history.cursor)
    enable("player-forward", not history.at_end)
    means("player", (study.playing, study.is_asking))


def _draw_picks(game: Game, free: list[int], selected: int, takes_focus: bool) -> None:
    """A button over each cell. The keyboard's focus follows the selected one."""
    picks = by_id("picks")
    show("picks", free)
    if changes("picks", "size", game.size):
        picks.replaceChildren(*(copy_of("pick-template") for _ in game.cells))
    if changes("picks", "all", free and (game.cells, free, selected)) and free:
        for cell, button in enumerate(picks.children):
            button.value = str(cell)
            button.setAttribute("aria-label", studying.cell_name(game, cell))
            button.setAttribute("tabindex", 0 if cell == selected else -1)
            button.setAttribute("aria-disabled", str(cell not in free).lower())
    if changes("picks", "focus", takes_focus and selected + 1) and takes_focus:
        picks.querySelector("[tabindex='0']").focus(preventScroll=True)


def _palette_button(tile: int) -> Element:
    button = copy_of("palette-template")
    button.value = str(tile)
    button.firstElementChild.append(face(tile))
    return button
