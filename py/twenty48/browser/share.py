"""Sharing: by the share sheet where there is one, else by the clipboard."""

from asyncio import Future
from collections.abc import Awaitable

from pyodide.ffi import JsException

from js import location, navigator
from twenty48.app import panels
from twenty48.app.app import App, Outcome
from twenty48.words import notices


def address_of(fragment: str) -> str:
    return f"{location.origin}{location.pathname}#{fragment}"


# The share sheet and the clipboard must be called during the press itself, not from a task.


def share(app: App, text: str, fragment: str) -> Awaitable[Outcome] | None:
    # One text, because Copy on the share sheet of iOS may drop a `url` that is given apart.
    message = f"{text}\n{address_of(fragment)}"
    if not hasattr(navigator, "share"):
        return copy(app, message, notices.COPIED)
    app.close_panel()
    return outcome(navigator.share(text=message), "", lambda app: app.open(panels.Copy(message)))


def copy(app: App, text: str, done: str = notices.COPIED_POSITION) -> Awaitable[Outcome] | None:
    if not hasattr(navigator, "clipboard"):
        app.open(panels.Copy(text))
        return None
    app.close_panel()
    return outcome(
        navigator.clipboard.writeText(text), done, lambda app: app.open(panels.Copy(text))
    )


async def outcome(sending: Future[None], done: str, failed: Outcome) -> Outcome:
    try:
        await sending
    except JsException as error:
        if error.name != "AbortError":  # which is the player's own choice
            return failed
        done = ""
    return lambda app: app.cheer(done)
