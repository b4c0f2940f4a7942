"""Swipes by finger, mouse or pen, and the arrow pad."""

from collections.abc import Callable

from pyscript import document

from twenty48.browser.parts.dom import Event, by_id, closest, on
from twenty48.game.rules import Direction

_SHORTEST_SWIPE = 24  # pixels
# How many times longer along one axis than the other a swipe must be. One that is this plain
# moves at once; a slanted one waits for the finger to lift; a diagonal is ignored.
_PLAIN, _SLANTED = 2.5, 1.25


class Pointer:
    def __init__(self, move: Callable[[Direction], None]) -> None:
        self._move = move
        self._origin: tuple[float, float] | None = None
        self._may_move = False
        self._travelled = False
        on(document, "pointerdown", self._down)
        on(document, "pointermove", lambda event: self._track(event, _PLAIN))
        on(document, "pointerup", self._up)
        on(document, "pointercancel", self._end)
        on(document, "click", self._refuse_click_after_swipe, capture=True)
        on(by_id("pad"), "click", self._press_pad)

    def _down(self, event: Event) -> None:
        self._travelled = False
        if not event.isPrimary or event.button != 0:
            self._origin = None  # a second finger means a pinch
        elif closest(event, "#game") and not closest(event, "input, select"):
            self._origin = (event.clientX, event.clientY)
            self._may_move = closest(event, ".swipe-area") is not None

    def _track(self, event: Event, clarity: float) -> None:
        if self._origin is None:
            return
        across, down = event.clientX - self._origin[0], event.clientY - self._origin[1]
        longer, shorter = max(abs(across), abs(down)), min(abs(across), abs(down))
        if longer < _SHORTEST_SWIPE:
            return
        self._travelled = True
        if self._may_move and longer >= clarity * shorter:
            self._origin = None
            if abs(across) > abs(down):
                self._move("right" if across > 0 else "left")
            else:
                self._move("down" if down > 0 else "up")

    def _up(self, event: Event) -> None:
        self._track(event, _SLANTED)
        self._end(event)

    def _end(self, _: Event) -> None:
        self._origin = None

    def _refuse_click_after_swipe(self, event: Event) -> None:
        # A click from the keyboard or a screen reader has no click count.
        if self._travelled and event.detail:
            event.preventDefault()
            event.stopPropagation()
        self._travelled = False

    def _press_pad(self, event: Event) -> None:
        if button := closest(event, "[data-direction]"):
            self._move(button.dataset.direction)
