"""Makes the page show the app. It only writes: nothing is read back from the DOM."""

from js import Element, document
from twenty48.app import panels
from twenty48.app.app import App
from twenty48.app.view import Message, View, announcement
from twenty48.browser import feedback, key_names, parts, scores, scrolling
from twenty48.browser.board import Board
from twenty48.browser.dom import (
    by_id,
    changes,
    copy_of,
    means,
    set_attribute,
    set_text,
    show,
    with_text,
)
from twenty48.browser.message import draw_banner, say
from twenty48.game.rules import Direction
from twenty48.saving.kinds import Settings
from twenty48.words import games
from twenty48.words.directions import WAY

_board = Board(by_id("board"))
_OFFER_IN_FULL = 8  # moves, after which only its icon shows


def draw(app: App, before: View | None, shown: View) -> None:
    history = shown.history
    move = before.history.step_to(history) if before else None
    _board.draw(history, move)
    _draw_marks(shown)
    set_attribute("home", "data-walls", app.marked_home.name if app.marked_home else None)
    if changes("root", "settings", settings := app.library.settings()):
        _draw_settings(settings)
    scores.draw_scores(history.game.score, shown.best.score)
    set_text("game-name", shown.name)
    set_text("game-notes", shown.notes)
    set_text("move-count", shown.moves)
    show("unsaved", not app.saving)
    set_attribute("page", "data-screen", shown.layout)
    set_attribute("page", "data-view", shown.kind)
    set_attribute("page", "data-review", shown.row)
    set_attribute("game", "data-result", shown.result)
    set_attribute("exercise", "data-result", shown.result)
    _draw_panel(app)
    # The control that led here may be gone, or may be the menu's button, which Space would press.
    if changes("board", "visit", (app.entry, shown.layout)) and before and not app.panel:
        by_id("board").focus(preventScroll=True)
    if changes("message", "all", shown.message):
        _draw_message(shown.message)
    show("loading", False)
    if changes("banner", "all", (shown.game_id, (shown.banner or shown.won) and shown)):
        _draw_ending(shown, just_played=bool(move))
    _draw_tools(shown)
    parts.named(app.screen.name).draw(app, app.screen)
    if before:
        _tell_of_change(app, settings, before, move, shown)
    means("page", (shown.layout, panels.controls_of(app.panel), list(app.notices.values())))
    set_attribute("page", "data-state", shown.state)


def _tell_of_change(
    app: App, settings: Settings, before: View, move: Direction | None, shown: View
) -> None:
    said = announcement(before, move, shown)
    if app.refused:
        _board.bump(app.refused)
        said = games.refusal(app.refused, at_banner=bool(shown.banner and not shown.banner.over))
    points = shown.history.game.score - before.history.game.score
    if move and not app.screen.is_auto_playing:
        feedback.after_move(settings, points)
    if move and shown.layout == "play":
        scores.show_points(points)
    if said:
        by_id("announcer").textContent = said


def _draw_settings(settings: Settings) -> None:
    theme = settings.theme
    set_attribute("root", "data-motion", settings.motion)
    set_attribute("root", "data-pad", settings.pad)
    feedback.speaker.switch(settings.sound == "on")
    key_names.draw(settings.letters)
    set_attribute("root", "data-theme", theme)
    for meta in document.querySelectorAll("meta[name=theme-color]"):
        own = meta.getAttribute("data-theme")
        chosen = "all" if own == theme else "not all"
        meta.media = f"(prefers-color-scheme: {own})" if theme == "system" else chosen


def _draw_message(message: Message | None) -> None:
    means("message", message and (message.button, message.link, message.kind == "notice"))
    message = message or Message("tagline")
    element = say(message.kind, message.heading, message.detail)
    element.querySelector("ol").append(*(_figure(*each) for each in message.figures))
    button = element.querySelector("button")
    button.value, button.textContent = message.kind, message.button
    for name, fact in (("data-habit", message.habit), ("data-direction", message.move)):
        if fact:
            element.setAttribute(name, fact)
    if message.done is not None:
        element.querySelector("progress").setAttribute("value", message.done)
    if message.kind == "notice":
        _make_notice(element, message.choices)


def _make_notice(message: Element, choices: tuple[str, ...]) -> None:
    message.setAttribute("role", "alert")
    for label in choices:
        button = message.appendChild(with_text("button", label))
        button.type, button.value = "button", label
    add = message.append if choices else message.prepend
    add(copy_of("dismiss-template"))
    scrolling.show_game()


def _figure(move: Direction, label: str) -> Element:
    figure = copy_of("figure-template")
    figure.setAttribute("data-direction", move)
    figure.querySelector("span").textContent = WAY[move]
    figure.querySelector("b").textContent = label
    return figure


def _draw_tools(shown: View) -> None:
    show("take-back", shown.offer)
    set_text("take-back-label", shown.offer)
    is_in_full = shown.offer and shown.history.cursor < _OFFER_IN_FULL and not shown.banner
    set_attribute("bar", "data-offering", "" if is_in_full else None)
    means("bar", (shown.offer and shown.game_id, shown.offer, not shown.banner))
    set_attribute("clock", "data-ms", str(shown.clock.at_last_move) if shown.clock else None)
    if shown.clock:
        scores.draw_figure("clock", shown.clock.text)


def _draw_marks(shown: View) -> None:
    size, rings, best = shown.history.game.size, shown.rings, shown.best_move
    if changes("rings", "cells", (size, rings)):
        by_id("rings").replaceChildren(*(_ring(*divmod(cell, size)) for cell in rings))
    set_attribute("best-move", "data-direction", best)
    set_attribute("worse-move", "data-direction", shown.worse_move)
    if changes("pad", "hinted", best):
        for button in by_id("pad").children:
            button.toggleAttribute("data-hinted", button.value == best)


def _ring(row: int, column: int) -> Element:
    ring = document.createElement("div")
    ring.style.cssText = f"grid-area:{row + 1}/{column + 1}"
    return ring


def _draw_ending(shown: View, just_played: bool) -> None:
    banner, game = shown.banner, shown.history.game
    set_attribute("game", "data-won", "" if shown.won else None)
    _board.crown(max(game.cells) if banner or shown.won else None)
    set_attribute("game", "data-ended", "" if banner else None)
    ending = (shown.game_id, banner.title, banner.over) if banner else None
    means("card", ending)
    means("deck", not banner, aspect="ending")
    show("card", banner)
    if banner:
        is_title_first = shown.won or shown.kind == "guided"
        draw_banner(banner.title, banner.detail, is_title_first, max(game.cells), game.score)
        show("keep-going", not banner.over)
        show("play-again", banner.over)
    if changes("banner", "ending", ending) and banner:
        by_id("play-again" if banner.over else "keep-going").focus(preventScroll=not just_played)


def _draw_panel(app: App) -> None:
    name = panels.name_of(app.panel)
    if changes("page", "dialog", name):
        set_attribute("root", "data-dialog", name or None)
        for dialog in document.querySelectorAll("dialog[open]"):
            dialog.close()
        if new := document.getElementById(name):
            new.showModal()
            new.scrollTop = 0
    # One with a state of its own shows only that, and is costly to draw.
    if changes("page", "panel", app.panel) or isinstance(app.panel, str):
        parts.named(name).draw(app, app.panel)
