"""Swipes by finger, mouse or pen."""

from collections.abc import Callable

from js import Event, PointerEvent, document
from twenty48.app.swipes import SHORTEST, swipe
from twenty48.browser import scrolling
from twenty48.browser.dom import closest, on


class Pointer:
    def __init__(self, move: Callable[[str], object]) -> None:
        self._move = move
        self._origin: tuple[float, float] | None = None
        self._may_move = self._may_scroll = self._travelled = False
        on(document, "pointerdown", self._down)
        on(document, "pointermove", self._track)
        on(document, "pointerup", self._track)
        on(document, "pointercancel", self._cancel)

    def was_swipe(self, click: Event) -> bool:
        """Whether this click is only the end of a swipe."""
        travelled, self._travelled = self._travelled, False
        return travelled and click.detail > 0  # one from a key or a screen reader has no count

    def _down(self, event: PointerEvent) -> None:
        self._travelled = False
        if not event.isPrimary or event.button != 0:
            self._origin = None  # a second finger means a pinch
        elif closest(event, "#game") and not closest(event, "input, select"):
            self._origin = (event.clientX, event.clientY)
            self._may_move = bool(closest(event, ".swipe-area")) and scrolling.is_board_in_sight()
            self._may_scroll = event.pointerType != "mouse" and scrolling.is_scrolled()

    def _track(self, event: PointerEvent) -> None:
        if self._origin is None:
            return
        across, down = event.clientX - self._origin[0], event.clientY - self._origin[1]
        self._travelled |= max(abs(across), abs(down)) >= SHORTEST
        lifted = event.type == "pointerup"
        direction = swipe(across, down, lifted)
        if direction or lifted:
            self._origin = None
        if direction and self._may_move and not (self._may_scroll and direction in ("up", "down")):
            self._move(direction)

    def _cancel(self, _: Event) -> None:
        self._origin = None
