"""The keyboard, as names such as "arrowleft", "shift+u" or "ctrl+z" (Ctrl or Cmd). A is "left".

MicroPython runs this too: see docs/starter.md.
"""

from collections.abc import Callable

from js import Element, Event, KeyboardEvent, document
from twenty48.browser import scrolling
from twenty48.browser.dom import closest, on

UNDO_KEYS = ("u", "ctrl+z")
REDO_KEYS = ("shift+u", "ctrl+shift+z", "ctrl+y")
HINT_KEYS = ("h", "shift+h")
RESTART_KEYS = ("r",)

_WASD = {"KeyW": "up", "KeyD": "right", "KeyS": "down", "KeyA": "left"}
_HJKL = {"h": "left", "j": "down", "k": "up", "l": "right"}
_DIGITS = {f"{keys}{digit}": digit for keys in ("Digit", "Numpad") for digit in "0123456789"}
_SLIDER_KEYS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Home", "End")
_SCROLLING_KEYS = ("ArrowUp", "ArrowDown", " ")
_ASCII_END = 128

_TAKES_EVERY_KEY = "dialog[open], textarea, input:not([type=range])"
_CONTROLS = "button, select, input"
_MAY_USE_A_KEY = f"{_TAKES_EVERY_KEY}, {_CONTROLS}, summary"
# The page itself gives these the focus, so that Enter or Space takes the next step.
_NEXT_STEPS = "#card *, #picks *, #deck > .primary"


class Keys:
    """A control keeps the keys that it has a use for, unless it has the focus only because it was
    clicked. A key that is held keeps the meaning that it had when it went down."""

    def __init__(self, press: Callable[[str], bool], letters: Callable[[], str]) -> None:
        """`press` is given a key's name, and says whether it is one of ours. `letters` gives the
        setting for the letter keys."""
        self._press, self._letters = press, letters
        self._held_key_plays = True
        self._enter_target: Element | None = None
        self._clicked: Element | None = None
        on(document, "keydown", self._down)
        on(document, "pointerdown", self._note_click)

    def _note_click(self, event: Event) -> None:
        label = closest(event, "label")
        self._clicked = closest(event, "dialog") or label or closest(event, _CONTROLS)

    def _down(self, event: KeyboardEvent) -> None:
        key = getattr(event, "key", "")  # autofill sends a keydown that has none
        if key == "Tab":
            self._clicked = None
        elif key == "Enter":
            self._keep_enter_to_one_control(event)
        if not key or event.altKey or (event.repeat and not self._held_key_plays):
            return
        control = closest(event, _MAY_USE_A_KEY)  # mostly none, which spares every other question
        is_for_control = control and self._is_for(control, key)
        self._held_key_plays = not (is_for_control or _is_for_scrolling(key))
        if not self._held_key_plays:
            return
        name = _name(event, key, self._letters)
        if self._press(name) or name == " ":  # or Space would scroll the board away
            event.preventDefault()
            # Or Enter would press a button that was last wanted many moves ago.
            if control and control.matches(f":is({_CONTROLS}):not({_NEXT_STEPS})"):
                control.blur()

    def _keep_enter_to_one_control(self, event: KeyboardEvent) -> None:
        """A held Enter must not go on to press whatever takes the focus next."""
        if not event.repeat:
            self._enter_target = event.target
        elif event.target != self._enter_target:
            event.preventDefault()

    def _is_for(self, control: Element, key: str) -> bool:
        if control.closest(_TAKES_EVERY_KEY):
            return True
        if self._was_clicked(control):
            return False
        if control.matches("button, summary"):
            return key == " "
        if control.matches("[type=range]"):
            return key in _SLIDER_KEYS
        return True

    def _was_clicked(self, control: Element) -> bool:
        if not self._clicked or control.matches(_NEXT_STEPS):
            return False
        # A dialog that closes hands the focus back to the button that opened it.
        return self._clicked.matches("dialog") or self._clicked.contains(control)


def _is_for_scrolling(key: str) -> bool:
    if key in _SCROLLING_KEYS and scrolling.is_scrolled():
        return True
    return not scrolling.is_board_in_sight()


def _name(event: KeyboardEvent, key: str, letters: Callable[[], str]) -> str:
    """A key that the setting has switched off has none."""
    has_control = event.ctrlKey or event.metaKey
    if key.startswith("Arrow") and not has_control:  # the commonest keys need ask no more
        return key.lower()
    name = _in_latin(key, event.code, event.shiftKey).lower()
    if event.shiftKey and len(name) == 1 and name.isalpha():
        name = f"shift+{name}"
    if has_control:
        return f"ctrl+{name}"
    setting = letters()
    if setting == "wasd":
        return _WASD.get(event.code, name)
    if setting == "hjkl":
        return _HJKL.get(name, name)
    return "" if len(key) == 1 and name not in "0123456789 " else name


def _in_latin(key: str, code: str, shifted: bool) -> str:
    """What a key writes, or else what the key in its place writes on a US keyboard."""
    if len(key) == 1 and (digit := _digit(key)):
        return digit
    # AZERTY and Thai have other signs there. With Num Lock off, the number pad has named keys.
    if code in _DIGITS and len(key) == 1 and not shifted:
        return _DIGITS[code]
    if ord(key[0]) < _ASCII_END:
        return key
    if code == "Slash" and shifted:
        return "?"
    return code[len("Key") :] if code.startswith("Key") else key


def _digit(key: str) -> str | None:
    """The digit that a key writes, in whichever script."""
    try:
        return str(int(key))
    except ValueError:
        return None
