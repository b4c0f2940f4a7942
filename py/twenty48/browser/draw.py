"""Makes the page show the app. It only writes: nothing is read back from the DOM."""

from js import Element, document, window
from twenty48.app import panels
from twenty48.app.app import App, Notice
from twenty48.app.view import BriefHint, ShownHint, View, announcement
from twenty48.browser import feedback, key_names, parts, scores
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
from twenty48.game.rules import Direction, Game
from twenty48.words import coaching, endings, games, playing
from twenty48.words.directions import WAY
from twenty48.words.language import sentences

_board = Board(by_id("board"))


def draw(app: App, before: View | None, shown: View) -> None:
    history = shown.history
    move = before.history.step_to(history) if before else None
    _board.draw(history, move)
    _draw_win(history.game if shown.won else None)
    _draw_marks(shown)
    home = app.screen.marked_home(app)
    set_attribute("home", "data-walls", home.name if home else None)
    _draw_settings(app)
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
    _draw_strip(app, shown)
    _draw_card(shown, just_played=bool(move))
    _draw_tools(shown)
    parts.named(app.screen.name).draw(app, app.screen)
    if changes("notices", "all", list(app.notices.items())):
        by_id("notices").replaceChildren(*map(_notice, app.notices, app.notices.values()))
        if app.notices:
            window.scrollTo(0, 0)
    if changes("feat", "game", history.start):
        by_id("feat").replaceChildren()
    if before:
        _tell_of_change(app, before, move, shown)
    means("page", (shown.layout, panels.controls_of(app.panel), list(app.notices.values())))
    set_attribute("page", "data-state", shown.state)


def _tell_of_change(app: App, before: View, move: Direction | None, shown: View) -> None:
    said = announcement(before, move, shown)
    if app.refused:
        _board.bump(app.refused)
        said = games.refusal(app.refused, at_banner=bool(shown.banner and not shown.banner.over))
    points = shown.history.game.score - before.history.game.score
    if move and not app.screen.is_auto_playing:
        feedback.after_move(app.library.settings(), points)
    if move and shown.layout == "play":
        if points:
            scores.show_points(points)
        medal = shown.medal if shown.medal != before.medal else ""
        if feat := medal or endings.feats(before.best, shown.best, shown.history.game.size):
            scores.show_feat(feat)
            said = sentences(feat, said)
    if said:
        by_id("announcer").textContent = said


def _draw_win(won: Game | None) -> None:
    if changes("game", "won", won):
        set_attribute("game", "data-won", "" if won else None)
        _board.crown(max(won.cells) if won else None)


def _draw_settings(app: App) -> None:
    settings = app.library.settings()
    theme = settings.theme
    set_attribute("root", "data-motion", settings.motion)
    set_attribute("root", "data-pad", settings.pad)
    if changes("root", "sound", settings.sound):
        feedback.speaker.switch(settings.sound == "on")
    if changes("root", "letters", settings.letters):
        key_names.draw(settings.letters)
    if changes("root", "theme", theme):
        set_attribute("root", "data-theme", theme)
        for meta in document.querySelectorAll("meta[name=theme-color]"):
            own = meta.getAttribute("data-theme")
            chosen = "all" if own == theme else "not all"
            meta.media = f"(prefers-color-scheme: {own})" if theme == "system" else chosen


def _draw_strip(app: App, shown: View) -> None:
    """The line above the board, where css/controls.css shows the first part that is not hidden."""
    habit, caution = shown.caution or (None, "")
    show("warning", caution)
    set_attribute("warning", "data-habit", habit)
    set_text("warning-text", caution)
    doing, done = shown.progress or ("", 0)
    if app.analysis.waking is not None and not shown.is_being_read:
        doing, done = coaching.WAKING, app.analysis.waking
    show("coach-progress", doing)
    set_text("coach-progress-label", doing)
    set_attribute("coach-progress-bar", "value", str(done))
    if changes("hint", "all", shown.hint):
        _draw_hint(shown.hint)
    heading, detail = shown.verdict or ("", "")
    show("verdict", heading)
    set_text("review-verdict", heading)
    set_text("review-detail", detail)
    show("advice", shown.advice)
    set_text("advice", shown.advice)
    show("today", shown.suggestion)
    set_text("today-label", shown.suggestion.label if shown.suggestion else "")
    show("update", app.update_ready and not app.notices.keys() & {"language", "coach"})
    show("loading", False)
    set_text("tagline", shown.tagline)
    if app.toast:
        by_id("toast").replaceChildren(with_text("p", app.toast))
    lines = (not caution, not doing, not shown.hint, not heading, shown.suggestion)
    means("strip", (shown.game_id, lines, app.update_ready))


def _draw_tools(shown: View) -> None:
    show("offer", shown.offer)
    set_text("take-back-label", shown.offer)
    means("offer", (shown.game_id, shown.offer))
    show("to-how-to-play", not (shown.offer or shown.suggestion))
    set_attribute("clock", "data-ms", str(shown.clock.at_last_move) if shown.clock else None)
    if shown.clock:
        scores.draw_figure("clock", shown.clock.text)


def _draw_marks(shown: View) -> None:
    size = shown.history.game.size
    best, worse = (shown.hint.move, None) if shown.hint else (shown.best_move, shown.worse_move)
    rings = shown.hint.cells if shown.hint else shown.rings
    if changes("rings", "cells", (size, rings)):
        by_id("rings").replaceChildren(*(_ring(*divmod(cell, size)) for cell in rings))
    set_attribute("best-move", "data-direction", best)
    set_attribute("worse-move", "data-direction", worse)
    if changes("pad", "hinted", best):
        for button in by_id("pad").children:
            button.toggleAttribute("data-hinted", button.value == best)


def _ring(row: int, column: int) -> Element:
    ring = document.createElement("div")
    ring.style.cssText = f"grid-area:{row + 1}/{column + 1}"
    return ring


def _draw_card(shown: View, just_played: bool) -> None:
    banner, card = shown.banner, shown.card
    show("card", banner or card)
    set_attribute("game", "data-ended", "" if banner else None)
    set_text("card-text", card.text if card else "")
    show("next-step", card and card.step)
    set_text("next-step", card.step.label if card and card.step else "")
    show("banner", banner)
    set_text("banner-title", banner.title if banner else "")
    set_text("banner-detail", banner.detail if banner else "")
    show("keep-going", banner and not banner.over)
    show("play-again", banner and banner.over)
    ending = (shown.game_id, banner.title, banner.over) if banner else None
    means("card", (ending, shown.layout))
    if changes("banner", "ending", ending):
        is_lost = banner and not banner.won and just_played
        by_id("stamp").replaceChildren(*([with_text("span", playing.LOST)] if is_lost else []))
        if banner:
            way_on = by_id("play-again" if banner.over else "keep-going")
            way_on.focus(preventScroll=not just_played)
    means("pad", not (banner or card), aspect="card")


def _draw_hint(hint: ShownHint | None) -> None:
    show("hint", hint)
    set_attribute("hint", "data-direction", hint.move if hint else None)
    if hint:
        says_its_way = isinstance(hint, BriefHint)
        chips = (_chip(move, label, says_its_way) for move, label in hint.labels.items())
        by_id("hint-moves").replaceChildren(*chips)
        set_text("hint-goal", hint.heading)
        set_text("hint-note", hint.reason)


def _chip(move: Direction, label: str, says_its_way: bool) -> Element:
    chip = copy_of("hint-template")
    chip.setAttribute("data-direction", move)
    chip.querySelector("span").textContent = "" if says_its_way else WAY[move]
    chip.querySelector("b").textContent = label
    return chip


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


def _notice(topic: str, notice: Notice) -> Element:
    element = copy_of("notice-template")
    element.firstElementChild.textContent = notice.text
    close = element.querySelector("button")
    close.value = f"|{topic}"
    for index, label in enumerate(notice.buttons):
        button = with_text("button", label)
        button.type, button.className, button.value = "button", "notice-action", f"{index}|{topic}"
        close.before(button)
    return element
