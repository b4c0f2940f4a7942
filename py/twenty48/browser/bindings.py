"""A part of the page: the commands that its controls run, and how it is drawn."""

from collections.abc import Callable, Mapping
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

from twenty48.app.app import App, Command, S, Screen
from twenty48.browser.dom import Id
from twenty48.browser.keys import HINT_KEYS as HINT_KEYS
from twenty48.browser.keys import REDO_KEYS as REDO_KEYS
from twenty48.browser.keys import UNDO_KEYS as UNDO_KEYS
from twenty48.game.rules import DIRECTIONS

Choice = Callable[[App, str], object]

# Keys have the names that keys.py gives them. A swipe has its direction's name, like W A S D.
MOVES: dict[str, Command] = {
    prefix + direction: partial(App.move, direction=direction)
    for direction in DIRECTIONS
    for prefix in ("", "arrow")
}


class Part(NamedTuple):
    """A screen's or a panel's. `draw` is given the app, and that screen or panel."""

    draw: Callable[[App, Any], None] = lambda app, subject: None
    presses: Mapping[Id, Command] = MappingProxyType({})  # buttons
    choices: Mapping[Id, Choice] = MappingProxyType({})  # by the id of a control or its group
    keys: Mapping[str, Command] = MappingProxyType({})

    def over(self, other: "Part") -> "Part":
        """With the other's commands too, where it has none of its own."""
        return Part(
            self.draw,
            {**other.presses, **self.presses},
            {**other.choices, **self.choices},
            {**other.keys, **self.keys},
        )


def on_screen(kind: type[S], command: Callable[[S], Screen]) -> Command:
    return lambda app: app.act(kind, command)
