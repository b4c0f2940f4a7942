"""The keyboard."""

from collections.abc import Callable, Mapping

from pyscript import document, window

from twenty48.browser.parts.dom import Event, by_id, on
from twenty48.game.rules import Direction

_ARROWS: dict[str, Direction] = {
    "ArrowUp": "up",
    "ArrowRight": "right",
    "ArrowDown": "down",
    "ArrowLeft": "left",
}
# By position, so that they are the same four keys on every layout.
_WASD: dict[str, Direction] = {"KeyW": "up", "KeyD": "right", "KeyS": "down", "KeyA": "left"}
_FIELDS = ("input", "textarea", "select")


def watch_keys(
    move: Callable[[Direction], None], shortcuts: Mapping[str, Callable[[], object]]
) -> None:
    """`shortcuts` are named as in "shift+u" or "ctrl+z", where ctrl stands for Cmd too."""

    def pressed(event: Event) -> None:
        # Autofill sends a keydown that has no key.
        if not hasattr(event, "key") or event.altKey or not _keys_are_for_game():
            return
        direction = _ARROWS.get(event.key) or _WASD.get(event.code)
        if direction and not (event.ctrlKey or event.metaKey):
            event.preventDefault()
            move(direction)
        elif shortcut := shortcuts.get(_name(event)):
            event.preventDefault()
            shortcut()

    on(document, "keydown", pressed)


def _keys_are_for_game() -> bool:
    if document.querySelector("dialog[open]") or document.activeElement.localName in _FIELDS:
        return False
    board = by_id("board").getBoundingClientRect()
    return bool(-board.height / 2 < board.top < window.innerHeight)


def _name(event: Event) -> str:
    key: str = event.key.lower()
    if not key.isascii():  # a layout with no Latin letters: use the letter in that position
        key = event.code.removeprefix("Key").lower()
    control = "ctrl+" if event.ctrlKey or event.metaKey else ""
    shift = "shift+" if event.shiftKey and key.isalpha() else ""
    return control + shift + key
