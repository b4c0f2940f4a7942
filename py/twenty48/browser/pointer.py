"""Swipes by finger, mouse or pen. MicroPython runs this too: see docs/starter.md."""

from collections.abc import Callable

from js import Event, PointerEvent, document
from twenty48.app.swipes import SHORTEST, swipe
from twenty48.browser import scrolling
from twenty48.browser.dom import closest, on

_SLIP = 10  # pixels: what the first finger of a pinch may travel before the second lands
_ACROSS, _UP_AND_DOWN = {"left", "right"}, {"up", "down"}


class Pointer:
    def __init__(self, move: Callable[[str], object]) -> None:
        self._move = move
        self._origin: tuple[float, float] | None = None  # until the gesture has been read
        self._playable: set[str] = set()  # the directions in which this gesture is a move
        self._travelled = 0.0
        self._is_ours = False  # and so not the browser's, to scroll or zoom by
        on(document, "pointerdown", self._down)
        on(document, "pointermove", self._track)
        on(document, "pointerup", self._track)
        on(document, "pointercancel", self._cancel)
        # A listener on the document may not prevent a touch, and would hold up all scrolling.
        for area in document.querySelectorAll(".swipe-area"):
            on(area, "touchmove", self._prevent_fling)

    def was_swipe(self, click: Event) -> bool:
        """Whether this click is only the end of a swipe."""
        travelled, self._travelled = self._travelled, 0
        # A click from a key or a screen reader has no count.
        return travelled >= SHORTEST and click.detail > 0

    def _down(self, event: PointerEvent) -> None:
        self._travelled, self._is_ours = 0, False
        if not event.isPrimary or event.button != 0:
            self._origin = None  # a second finger means a pinch
        elif closest(event, "#game") and not closest(event, "input, select"):
            self._origin = (event.clientX, event.clientY)
            self._playable = _playable_directions(event)

    def _track(self, event: PointerEvent) -> None:
        if self._origin is None:
            return
        start_x, start_y = self._origin
        across, down = event.clientX - start_x, event.clientY - start_y
        self._travelled = max(self._travelled, abs(across), abs(down))
        axis = _ACROSS if abs(across) > abs(down) else _UP_AND_DOWN
        self._is_ours = self._travelled > _SLIP and axis <= self._playable
        lifted = event.type == "pointerup"
        direction = swipe(across, down, lifted)
        if direction or lifted:
            self._origin = None
        if direction and direction in self._playable:
            self._move(direction)

    def _cancel(self, _: Event) -> None:
        self._origin, self._is_ours = None, False

    def _prevent_fling(self, event: Event) -> None:
        """Even where nothing may scroll, Chromium lets a flick coast on unseen, and spends the next
        tap on stopping it."""
        if self._is_ours and event.cancelable:
            event.preventDefault()


def _playable_directions(press: PointerEvent) -> set[str]:
    if not (closest(press, ".swipe-area") and scrolling.is_board_in_sight()):
        return set()
    if press.pointerType != "mouse" and scrolling.is_scrolled():
        return _ACROSS
    return _ACROSS | _UP_AND_DOWN
