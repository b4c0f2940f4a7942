"""The choice of language. js/language.js applies it, as the page reloads."""

import asyncio

from pyodide.ffi import JsException

from js import fetch, language, offline
from twenty48.app.app import App, Command
from twenty48.browser.bindings import Part
from twenty48.browser.dom import by_id, show
from twenty48.words import notices

_PATIENCE = 15  # seconds


def _draw(app: App, panel: str) -> None:
    chosen = app.library.settings().language
    for button in by_id("language-choice").children:
        button.setAttribute("aria-pressed", str(button.value == chosen).lower())
        button.setAttribute("aria-disabled", str(not _can_reload(app)).lower())
    show("language-unsaved", not _can_reload(app))


def _can_reload(app: App) -> bool:
    """Without losing anything."""
    return app.saving and app.tab_outlasts_reload


async def _choose(setting: str) -> Command:
    """Its file is fetched first, so that a player who is offline keeps the language they have."""

    def switch(app: App) -> None:
        app.library.change_settings(app.library.settings()._replace(language=setting))
        if _can_reload(app):
            language.forgetAddress()
            app.reload()

    path = language.pathFor(setting)
    if not path or await _arrives(path):
        return switch
    if await offline.isOutdated():
        return lambda app: app.tell(
            "language", notices.NEWER_LANGUAGE, {notices.UPDATE: lambda: switch(app)}
        )
    return lambda app: app.tell("language", notices.NO_LANGUAGE)


async def _arrives(path: str) -> bool:
    try:
        async with asyncio.timeout(_PATIENCE):
            response = await fetch(path)
            await response.text()
    except (JsException, TimeoutError):
        return False
    return response.ok


PART = Part(_draw, choices={"language-choice": lambda app, setting: _choose(setting)})
