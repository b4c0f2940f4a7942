"""localStorage and sessionStorage, as the Store that saving asks for."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import Literal

from pyodide.ffi import to_js

from js import JSON, Event, Object, Storage, StorageEvent, TextDecoder, window
from twenty48.browser.device import if_possible
from twenty48.browser.dom import on

# On GitHub Pages, all of an owner's sites share one origin and so one localStorage.
PREFIX = "twenty48:"

_LONG = 4000  # characters


class BrowserStore:
    def __init__(self, name: Literal["localStorage", "sessionStorage"]) -> None:
        self._name = name

    @cached_property
    def _storage(self) -> Storage:
        storage: Storage = getattr(window, self._name)  # raises where storage is blocked
        return storage

    def get(self, key: str) -> str | None:
        with if_possible:
            text = self._storage.getItem(PREFIX + key)
            return text if isinstance(text, str) else None
        return None

    def put(self, key: str, text: str | None) -> bool:
        with if_possible:
            if text is None:
                self._storage.removeItem(PREFIX + key)
            else:
                self._storage.setItem(PREFIX + key, text if len(text) < _LONG else _in_bulk(text))
            return True
        return False

    # These two cross from JavaScript once, as JSON, not once for each of thousands of games.

    def keys(self, prefix: str) -> list[str]:
        with if_possible:
            keys = json.loads(JSON.stringify(Object.keys(self._storage)))
            return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix)]
        return []

    def items(self, prefix: str) -> dict[str, str]:
        keys = [PREFIX + key for key in self.keys(prefix)]
        stored = (
            json.loads(JSON.stringify(self._storage, JSON.parse(json.dumps(keys)))) if keys else {}
        )
        return {key.removeprefix(PREFIX): text for key, text in stored.items()}


def _in_bulk(text: str) -> object:
    """Something that JavaScript reads as this text. Pyodide would copy it a character at a time."""
    decoder, carrier = TextDecoder.new(), Object.new()
    carrier.toString = decoder.decode.bind(decoder, to_js(text.encode(errors="replace")))
    return carrier


def watch_other_tabs(changed: Callable[[str], None]) -> None:
    """Call `changed` with each key that another tab writes, or "" if any may have changed."""

    def stored(event: StorageEvent) -> None:
        if (key := event.key or PREFIX).startswith(PREFIX):
            changed(key.removeprefix(PREFIX))

    def shown(event: Event) -> None:
        if event.persisted:  # it heard nothing while it was in the back/forward cache
            changed("")

    on(window, "storage", stored)
    on(window, "pageshow", shown)
