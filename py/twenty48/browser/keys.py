"""The keyboard, as names such as "arrowleft", "shift+u" or "ctrl+z" (Ctrl or Cmd). A is "left"."""

from collections.abc import Callable

from js import Element, KeyboardEvent, document
from twenty48.browser import scrolling
from twenty48.browser.dom import closest, on

# By position, so that they are the same four keys on every layout.
_WASD = {"KeyW": "up", "KeyD": "right", "KeyS": "down", "KeyA": "left"}
_TAKES_EVERY_KEY = "input:not([type=range]), textarea, select, dialog[open]"
_ALSO_TAKEN_BY = {" ": ", button, summary"} | dict.fromkeys(
    ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Home", "End"], ", input"
)


class Keys:
    """A key that is held keeps the meaning that it had when it went down."""

    def __init__(self, press: Callable[[str], bool]) -> None:
        """`press` is given a key's name, and says whether it is one of ours."""
        self._press = press
        self._was_for_game = True
        self._was_on: Element | None = None
        on(document, "keydown", self._down)

    def _down(self, event: KeyboardEvent) -> None:
        key = getattr(event, "key", "")  # autofill sends a keydown that has none
        held = key and event.repeat
        if key == "Enter":
            if held and event.target != self._was_on:
                event.preventDefault()
            elif not held:
                self._was_on = event.target
        if not key or event.altKey or (held and not self._was_for_game):
            return
        self._was_for_game = _is_for_game(event, key)
        if self._was_for_game and self._press(_name(event, key)):
            event.preventDefault()
            # Or Space would press a button that was clicked long ago.
            if armed := closest(event, "button:not(#banner *, #picks *, #deck > .primary)"):
                armed.blur()


def _is_for_game(event: KeyboardEvent, key: str) -> bool:
    if closest(event, _TAKES_EVERY_KEY + _ALSO_TAKEN_BY.get(key, "")):
        return False
    scrolls = key in ("ArrowUp", "ArrowDown", " ") and scrolling.is_scrolled()
    return not scrolls and scrolling.is_board_in_sight()


def _name(event: KeyboardEvent, key: str) -> str:
    control = "ctrl+" if event.ctrlKey or event.metaKey else ""
    if not control and (direction := _WASD.get(event.code)):
        return direction
    key = key.lower()
    if not key.isascii():  # a layout with no Latin letters: use the letter in that position
        key = event.code.removeprefix("Key").lower()
    return control + ("shift+" if event.shiftKey and key.isalpha() and len(key) == 1 else "") + key
