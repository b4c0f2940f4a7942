"""The few DOM operations that the page needs."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy, is_none

Element = Any
Event = Any
Draw = Callable[[], None]

# Crossing into JavaScript is the cost of a move, so what is already on screen is not sent again.
_drawn: dict[tuple[str, str], str | None] = {}


@cache
def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


@cache
def _template(name: str) -> Element:
    return by_id(f"{name}-template").content.firstElementChild


def copy_of(name: str) -> Element:
    """A new element from `<template id="NAME-template">`."""
    return _template(name).cloneNode(True)


def closest(event: Event, selector: str) -> Element | None:
    target = event.target
    found = target.closest(selector) if hasattr(target, "closest") else None
    return None if is_none(found) else found


def on(
    target: Element, kind: str, handler: Callable[[Event], object], *, capture: bool = False
) -> None:
    def handle(event: Event) -> None:
        handler(event)  # dropping its result, which would be wrapped for JavaScript and leak

    target.addEventListener(kind, create_proxy(handle), capture)


def on_press(element_id: str, *steps: Callable[[], object]) -> None:
    """Run these in turn when a button is pressed, unless it is disabled."""

    def press(_: Event) -> None:
        if not _drawn.get((element_id, "aria-disabled")):
            for step in steps:
                step()

    on(by_id(element_id), "click", press)


def set_text(element_id: str, text: str) -> bool:
    """Whether that changed it."""
    if changed := _changes(element_id, "text", text):
        by_id(element_id).textContent = text
    return changed


def set_attribute(element_id: str, name: str, value: str | None) -> None:
    """Set it, or remove it if the value is None."""
    if _changes(element_id, name, value):
        if value is None:
            by_id(element_id).removeAttribute(name)
        else:
            by_id(element_id).setAttribute(name, value)


def show(element_id: str, shown: object) -> None:
    set_attribute(element_id, "hidden", None if shown else "")


def enable(element_id: str, enabled: object) -> None:
    # A button with `disabled` would swallow the keyboard's focus.
    set_attribute(element_id, "aria-disabled", None if enabled else "true")


def choose(group_id: str, value: object) -> None:
    """Check the radio button that has this value."""
    by_id(group_id).querySelector(f'[value="{value}"]').checked = True


def open_dialog(element_id: str) -> None:
    close_dialogs()
    by_id(element_id).showModal()
    by_id(element_id).scrollTop = 0


def close_dialogs() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()


def _changes(element_id: str, name: str, value: str | None) -> bool:
    key = (element_id, name)
    if key in _drawn and _drawn[key] == value:
        return False
    _drawn[key] = value
    return True
