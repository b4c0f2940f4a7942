"""Joins the game's own keys, swipes and board to the starter's game."""

import json

from pyodide.ffi import create_proxy

from js import Event, StorageEvent, document, starter, window
from starter.game import EarlyGame
from twenty48.browser import scores, scrolling
from twenty48.browser.board import Board
from twenty48.browser.dom import (
    Id,
    by_id,
    changes,
    closest,
    enable,
    on,
    set_attribute,
    set_text,
    show,
)
from twenty48.browser.keys import HINT_KEYS, REDO_KEYS, RESTART_KEYS, UNDO_KEYS, Keys
from twenty48.browser.message import TOAST_SECONDS, draw_banner, say
from twenty48.browser.pointer import Pointer
from twenty48.game.sliding import DIRECTIONS, Direction, is_stuck
from twenty48.words import playing
from twenty48.words.language import sentences

_MOVES = {prefix + direction: direction for direction in DIRECTIONS for prefix in ("", "arrow")}
_BUTTONS: dict[Id, tuple[str, ...]] = {
    "undo": UNDO_KEYS,
    "redo": REDO_KEYS,
    "ask-hint": HINT_KEYS,
    "new-game": RESTART_KEYS,
    "open-keys": ("?",),
}
_BUTTON_BY_KEY = {key: button for button, keys in _BUTTONS.items() for key in keys}


class EarlyPage:
    def __init__(self) -> None:
        self._board = Board(by_id("board"))
        self._toast = ""
        self._load(starter.read())
        self._save()  # even with no move, so that the whole game shows the same two tiles
        self._draw()
        Keys(self._press_key, letters=lambda: "wasd")  # a newcomer has no settings
        self._pointer = Pointer(self._press_key)
        on(document, "click", self._click)
        on(window, "storage", self._hear_other_tab)
        scrolling.watch_scrolling()

    def _press_key(self, name: str) -> bool:
        if name in _MOVES:
            scrolling.show_game()
            self._move(_MOVES[name])
        elif name in _BUTTON_BY_KEY:
            starter.callWholeGame(by_id(_BUTTON_BY_KEY[name]))
        else:
            return False
        return True

    def _click(self, event: Event) -> None:
        if self._pointer.was_swipe(event):
            event.preventDefault()
        elif arrow := closest(event, "#pad button"):
            self._press_key(arrow.value)
        elif closest(event, "#to-game"):
            window.scrollTo(0, 0)
        elif closest(event, "#to-how-to-play"):
            event.preventDefault()  # following the link would replace a challenge's address
            scrolling.show_help()
        elif button := closest(event, "button[id]:not([aria-disabled=true])"):
            starter.callWholeGame(button)

    def _move(self, direction: Direction) -> None:
        self._catch_up()
        if self._ending() or not starter.mayMove(direction):
            return
        game = self._game
        before, old_score = game.cells, game.score
        if not game.play(direction):
            self._board.bump(direction)
            by_id("announcer").textContent = playing.refusal(direction, at_banner=False)
            return
        self._save()
        self._board.slide_forward(direction, game.cells)
        feat = "" if self._ending() else playing.first_tile(max(before), max(game.cells), game.size)
        if feat:
            self._toast = feat
            window.setTimeout(create_proxy(self._end_toast), 1000 * TOAST_SECONDS, None)
        self._draw()
        scores.show_points(game.score - old_score)
        report = playing.move_report(before, direction, game.cells, game.score)
        by_id("announcer").textContent = sentences(feat, report, self._ending())

    def _end_toast(self, _: Event) -> None:
        self._toast = ""
        self._draw()

    def _ending(self) -> str:
        if self._game.won:
            return playing.WON
        return playing.LOST if is_stuck(self._game.cells) else ""

    def _draw(self) -> None:
        """All but the board."""
        game = self._game
        scores.draw_scores(game.score, best=game.score)
        set_attribute("page", "data-view", game.kind)
        set_text("game-name", game.name)
        set_text("move-count", playing.moves_made(len(game.moves)))
        rules, medals, goal = playing.aim(game.cells, 0, is_daily=game.kind == "daily")
        set_text("game-notes", playing.notes(goal))
        line = ("rules" if rules else "tagline", rules, medals)
        if changes("message", "all", said := ("toast", self._toast, "") if self._toast else line):
            say(*said)
        show("unsaved", not starter.isSaving)
        enable("undo", game.moves)
        if ending := self._ending():
            _draw_card(ending, game)
            starter.callWholeGame()

    def _load(self, stored: str) -> None:
        self._game, self._stored = EarlyGame(starter.place, stored), stored
        self._board.lay_out(self._game.cells, dealt=False)

    def _save(self) -> None:
        self._stored = self._game.to_text()
        starter.write(self._stored)

    def _catch_up(self) -> None:
        """With the starter in another tab."""
        if (stored := starter.read()) != self._stored:
            self._load(stored)
            self._draw()

    def _hear_other_tab(self, event: StorageEvent) -> None:
        """Once the whole game has played on from these moves, only the whole game can follow."""
        self._catch_up()
        if event.key and event.key.startswith("twenty48:game:") and event.newValue:
            theirs = json.loads(event.newValue)
            is_this_game = theirs["seed"] == self._game.seed
            if is_this_game and not self._game.moves.startswith(theirs["play"]["moves"]):
                starter.giveWay()


def _draw_card(ending: str, game: EarlyGame) -> None:
    """In the pad's place. The whole game adds its details and buttons."""
    set_attribute("game", "data-ended", "")
    draw_banner(ending, "", game.won, max(game.cells), game.score)
    show("card", True)


def start() -> None:
    if not starter.isOff():  # the whole game may have been quicker
        EarlyPage()
        starter.begin()
