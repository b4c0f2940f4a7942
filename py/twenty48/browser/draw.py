"""Makes the page show the app. It only writes: nothing is read back from the DOM."""

from typing import TYPE_CHECKING

from js import Element, document, window
from twenty48.app import panels
from twenty48.app.app import App, Notice, Screen
from twenty48.app.exercise import Exercise
from twenty48.app.play import Play
from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.app.view import Banner, View, announcement, feats, pictured, view
from twenty48.browser import lazy
from twenty48.browser.board import Board
from twenty48.browser.dom import (
    Id,
    by_id,
    changes,
    copy_of,
    enable,
    means,
    set_attribute,
    set_text,
    show,
    with_text,
)
from twenty48.game.goals import can_review
from twenty48.game.notation import board_code
from twenty48.game.rules import Direction, Game

if TYPE_CHECKING:
    from twenty48.coach.hints import Hint

_board = Board(by_id("board"))


def draw(app: App, before: Screen | None) -> None:
    screen, shown = app.screen, view(app)
    history = pictured(screen)
    move = pictured(before).step_to(history) if before else None
    _board.draw(history, move)
    if app.refused:
        _board.bump(app.refused)
    _draw_win(history.game if shown.won else None)
    _draw_marks(shown, history.game.size)
    _draw_settings(app)
    _draw_number("score", history.game.score)
    _draw_number("best", shown.best)
    set_text("game-name", shown.name)
    set_text("game-notes", shown.notes)
    set_text("move-count", shown.moves)
    show("unsaved", not app.saving)
    set_attribute("page", "data-screen", type(screen).__name__.lower())
    set_attribute("page", "data-view", shown.kind)
    if not isinstance(screen, Study):
        set_attribute("page", "data-review", None)
    result = screen.result if isinstance(screen, Exercise) else None
    set_attribute("exercise", "data-result", result)
    set_attribute("game", "data-result", result)
    _draw_panel(app)
    # The control that led here may be gone, or may be the menu's button, which Space would press.
    if changes("board", "visit", (app.step, type(screen))) and before and app.panel is None:
        by_id("board").focus(preventScroll=True)
    _draw_strip(app, shown, moved=bool(move))
    match screen:
        case Play():
            _draw_play(screen, shown, before if move else None)
        case Study():
            lazy.study.draw_study(screen, app.speed)
        case Setup():
            lazy.study.draw_setup(screen)
        case Exercise():
            lazy.learn.draw_exercise(screen, app.library)
    if changes("notices", "all", list(app.notices.items())):
        by_id("notices").replaceChildren(*map(_notice, app.notices, app.notices.values()))
        if app.notices:
            window.scrollTo(0, 0)
    news = feats(before, screen) if before and move else ""
    if changes("feat", "game", history.start) or news:
        by_id("feat").replaceChildren(*[with_text("span", news)] if news else [])
    if before and (said := announcement(before, move, app, shown)):
        by_id("announcer").textContent = f"{news} {said}".lstrip()
    means("page", (type(screen), panels.meaning(app.panel), list(app.notices.values())))
    set_attribute("page", "data-state", shown.state)


def _draw_win(won: Game | None) -> None:
    if changes("game", "won", won):
        set_attribute("game", "data-won", "" if won else None)
        _board.crown(max(won.cells) if won else None)


def _draw_settings(app: App) -> None:
    _, theme, motion = app.library.settings()
    set_attribute("root", "data-motion", motion)
    if changes("root", "theme", theme):
        set_attribute("root", "data-theme", theme)
        for meta in document.querySelectorAll("meta[name=theme-color]"):
            own = meta.getAttribute("data-theme")
            chosen = "all" if own == theme else "not all"
            meta.media = f"(prefers-color-scheme: {own})" if theme == "system" else chosen


def _draw_number(element_id: Id, number: int) -> None:
    text = f"{number:,}"
    if set_text(element_id, text) and changes(element_id, "length", len(text)):
        by_id(element_id).style.setProperty("--length", len(text))


def _draw_strip(app: App, shown: View, moved: bool) -> None:
    """The line above the board, where css/controls.css shows the first part that is not hidden."""
    screen = app.screen
    if changes("banner", "all", shown.banner):
        _draw_banner(shown.banner, moved)
    doing, done = shown.progress or ("", 0)
    show("coach-progress", doing)
    set_text("coach-progress-label", doing)
    set_attribute("coach-progress-bar", "value", str(done))
    if changes("hint", "all", shown.hint):
        _draw_hint(shown.hint)
    heading, detail = shown.verdict or ("", "")
    show("verdict", heading)
    set_text("review-verdict", heading)
    set_text("review-detail", detail)
    show("offer", shown.offer)
    set_text("take-back-label", shown.offer)
    show("take-back-beside", shown.offer and shown.banner)
    show("update", app.update_ready)
    show("loading", False)
    set_text("tagline", shown.tagline)
    if app.toast:
        by_id("toast").replaceChildren(with_text("p", app.toast))
    game_id = screen.slot.current if isinstance(screen, Play) else ""
    parts = (shown.banner, not doing, not shown.hint, not heading, shown.offer, app.update_ready)
    means("strip", (game_id, parts))
    means("beside", (shown.offer, shown.banner))


def _draw_marks(shown: View, size: int) -> None:
    if changes("spot", "cell", shown.spot):
        show("spot", shown.spot is not None)
        by_id("spot").style.cssText = "--y:{};--x:{}".format(*divmod(shown.spot or 0, size))
    set_attribute("best-move", "data-direction", shown.best_move)
    set_attribute("worse-move", "data-direction", shown.worse_move)
    if changes("pad", "hinted", shown.best_move):
        for button in by_id("pad").children:
            button.toggleAttribute("data-hinted", button.value == shown.best_move)


def _draw_banner(banner: Banner | None, just_played: bool) -> None:
    show("banner", banner)
    stamps = [with_text("span", banner.title)] if banner and not banner.won and just_played else []
    by_id("stamp").replaceChildren(*stamps)
    if banner:
        set_text("banner-title", banner.title)
        set_text("banner-detail", banner.detail)
        show("keep-going", not banner.over)
        show("play-again", banner.over)
        by_id("play-again" if banner.over else "keep-going").focus(preventScroll=not just_played)


def _draw_hint(hint: "Hint | None") -> None:
    show("hint", hint)
    set_attribute("hint", "data-direction", hint.move if hint else None)
    if hint:
        by_id("hint-moves").replaceChildren(*map(_chip, hint.labels, hint.labels.values()))
        set_text("hint-goal", hint.heading.replace("of ", "of\xa0"))
        set_text("hint-note", hint.reason)
        by_id("announcer").textContent = hint.spoken


def _chip(move: Direction, label: str) -> Element:
    chip = copy_of("hint-template")
    chip.setAttribute("data-direction", move)
    chip.querySelector("span").textContent = move
    chip.querySelector("b").textContent = label
    return chip


def _draw_play(play: Play, shown: View, moved_from: Screen | None) -> None:
    history, ended = play.history, shown.banner
    enable("undo", history.cursor)
    enable("redo", not history.at_end)
    enable("ask-hint", shown.state == "playing")
    show("review-game", ended and history.cursor and can_review(history.game.size))
    show("share-result", ended and play.place.kind != "practice")
    if moved_from and (points := history.game.score - moved_from.history.game.score):
        by_id("points").replaceChildren(with_text("span", f"+{points:,}"))


def _draw_panel(app: App) -> None:
    panel = app.panel
    name = "" if panel is None else type(panel).__name__.lower()
    opening, changed = changes("page", "dialog", name), changes("page", "panel", (name, panel))
    if opening:
        set_attribute("root", "data-dialog", name or None)
        for dialog in document.querySelectorAll("dialog[open]"):
            dialog.close()
        if new := document.getElementById(name):
            new.showModal()
            new.scrollTop = 0
    match panel:
        case panels.Menu():
            lazy.menu.draw(app)
        case panels.Recent() if changed:
            lazy.recent.draw(panel)
        case panels.Records() if changed:
            lazy.records.draw(panel, app.library)
        case panels.Bring() if changed:
            set_text("bring-refusal", panel.refusal)
            show("bring-progress", panel.opening)
            set_attribute("bring-progress", "value", str(panel.opening and panel.opening.progress))
            if opening:
                by_id("bring-text").value = ""
        case panels.More():
            enable("copy-code", board_code(app.screen.history.game.cells))
            enable("share-replay", app.screen.history.moves)
        case panels.Takeaway():
            lazy.review.draw_takeaway(app)
        case panels.Learn():
            lazy.learn.draw_list(app.library)
        case panels.Copy(text) if changed:
            by_id("copy-text").value = text
            by_id("copy-text").select()


def _notice(topic: str, notice: Notice) -> Element:
    element = copy_of("notice-template")
    element.firstElementChild.textContent = notice.text
    action, close = element.querySelectorAll("button")
    action.textContent, action.hidden = notice.label, not notice.action
    action.value, close.value = f"act {topic}", f"dismiss {topic}"
    return element
