"""The few DOM operations that the page needs. Text is always set as text, never as markup.

MicroPython runs this too: see docs/starter.md.
"""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from pyodide.ffi import create_proxy

from js import Element, Event, EventTarget, document

if TYPE_CHECKING:
    from page_ids import Id as Id
else:
    Id = str

E = TypeVar("E", bound=Event)

_DEAF_SECONDS = 0.4  # longer than a double tap, shorter than reading a button

# Crossing into JavaScript is the cost of a move, so what is already on screen is not sent again.
_drawn: dict[tuple[Id, str], object] = {}
_NEVER_DRAWN = object()
_deaf: dict[Id, asyncio.TimerHandle] = {}


def by_id(element_id: Id) -> Element:
    return _found(element_id)  # a cached function's arguments escape the type checker


@cache
def _found(element_id: str) -> Element:
    element = document.getElementById(element_id)
    assert element
    return element


@cache
def _model(template_id: Id) -> Element:
    return by_id(template_id).content.firstElementChild


def copy_of(template_id: Id) -> Element:
    return _model(template_id).cloneNode(True)


def with_text(tag: str, text: str) -> Element:
    element = document.createElement(tag)
    element.textContent = text
    return element


def closest(event: Event, selector: str) -> Element | None:
    try:
        return event.target.closest(selector) or None
    except AttributeError:  # the target is the document or the window
        return None


def on(target: EventTarget, kind: str, handler: Callable[[E], object]) -> None:
    """It captures, so it also hears events that do not bubble."""

    def handle(event: E) -> None:
        handler(event)  # dropping its result, which would be wrapped for JavaScript and leak

    target.addEventListener(kind, create_proxy(handle), True)


def changes(element_id: Id, aspect: str, value: object) -> bool:
    """Whether this differs from what was last drawn there. The caller then draws it."""
    old = _drawn.get((element_id, aspect), _NEVER_DRAWN)
    if old is value:
        return False
    _drawn[element_id, aspect] = value
    return old != value


def set_text(element_id: Id, text: str) -> bool:
    if changed := changes(element_id, "text", text):
        by_id(element_id).textContent = text
    return changed


def set_attribute(element_id: Id, name: str, value: str | None) -> None:
    """Set it, or remove it if the value is None."""
    if changes(element_id, name, value):
        if value is None:
            by_id(element_id).removeAttribute(name)
        else:
            by_id(element_id).setAttribute(name, value)


def show(element_id: Id, shown: object) -> None:
    set_attribute(element_id, "hidden", None if shown else "")


def enable(element_id: Id, enabled: object) -> None:
    # A button with `disabled` would swallow the keyboard's focus.
    set_attribute(element_id, "aria-disabled", None if enabled else "true")


def switch(button_id: Id, pressed: bool) -> None:
    set_attribute(button_id, "aria-pressed", "true" if pressed else "false")


def choose(group_id: Id, value: object) -> None:
    """Check the radio button that has this value."""
    by_id(group_id).querySelector(f'[value="{value}"]').checked = True


def means(region_id: Id, meaning: object, aspect: str = "meaning") -> None:
    """A press acts only on what the player saw: when a region's meaning changes, its controls
    ignore the pointer for a moment. css/base.css does the ignoring."""
    seen = (region_id, aspect) in _drawn
    if changes(region_id, aspect, meaning) and seen:
        deafen(region_id)


def deafen(region_id: Id) -> None:
    def hear() -> None:
        del _deaf[region_id]
        set_attribute(region_id, "data-deaf", None)

    if region_id in _deaf:
        _deaf[region_id].cancel()
    _deaf[region_id] = asyncio.get_event_loop().call_later(_DEAF_SECONDS, hear)
    set_attribute(region_id, "data-deaf", "")


def is_deaf(region_id: Id) -> bool:
    return region_id in _deaf
