"""Puts "Keep my data" under the finger that pressed "Erase all", wherever the menu had that."""

from js import Event, window
from twenty48.browser.dom import by_id, closest, on


def watch_erase_button() -> None:
    on(window, "click", _measure)  # the window hears it first, while the menu is still open


def _measure(click: Event) -> None:
    """css/dialogs.css does the placing."""
    if button := closest(click, "#ask-erase"):
        box, style = button.getBoundingClientRect(), by_id("erase").style
        style.setProperty("--asked-height", f"{box.height}px")
        style.setProperty("--below-asked", f"{window.innerHeight - box.top - box.height}px")
