"""localStorage, as the Store that the game asks for."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import is_none

from twenty48.browser.parts.dom import Event, on

# On GitHub Pages, all of an owner's sites share one origin and so one localStorage.
PREFIX = "twenty48:"


@cache
def _storage() -> Any:
    return window.localStorage  # raises where storage is blocked


class LocalStore:
    def get(self, key: str) -> str | None:
        try:
            text = _storage().getItem(PREFIX + key)
        except JsException:
            return None
        return None if is_none(text) else str(text)

    def put(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                _storage().removeItem(PREFIX + key)
            else:
                _storage().setItem(PREFIX + key, text)
        except JsException:
            return False
        return True

    # These two cross from JavaScript once, as JSON, not once for each of thousands of games.

    def keys(self, prefix: str) -> list[str]:
        try:
            keys = json.loads(window.JSON.stringify(window.Object.keys(_storage())))
        except JsException:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + prefix)]

    def items(self, prefix: str) -> dict[str, str]:
        keys = self.keys(prefix)
        if not keys:
            return {}
        wanted = window.JSON.parse(json.dumps([PREFIX + key for key in keys]))
        stored = json.loads(window.JSON.stringify(_storage(), wanted))
        return {key.removeprefix(PREFIX): text for key, text in stored.items()}


def watch_other_tabs(changed: Callable[[str], None]) -> None:
    """Call `changed` with each key that another tab writes, or "" if any may have changed."""

    def stored(event: Event) -> None:
        key = PREFIX if is_none(event.key) else event.key
        if key.startswith(PREFIX):
            changed(key.removeprefix(PREFIX))

    on(window, "storage", stored)
    # A page that comes back from the back/forward cache heard nothing while it was there.
    on(window, "pageshow", lambda event: changed("") if event.persisted else None)
