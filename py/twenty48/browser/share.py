"""Sharing: by the share sheet where there is one, else by the clipboard."""

from asyncio import Future
from collections.abc import Awaitable

from pyodide.ffi import JsException

from js import location, navigator
from twenty48.app import panels
from twenty48.app.app import App, Outcome
from twenty48.words import notices


def share(app: App, text: str, fragment: str) -> Awaitable[Outcome] | None:
    url = f"{location.origin}{location.pathname}#{fragment}"
    by_hand, app.panel = panels.Copy(f"{text}\n{url}"), None
    # Both calls must be made during the press itself, not from a task.
    if hasattr(navigator, "share"):
        return outcome(navigator.share(text=text, url=url), "", lambda app: app.open(by_hand))
    if hasattr(navigator, "clipboard"):
        copying = navigator.clipboard.writeText(by_hand.text)
        return outcome(copying, notices.COPIED, lambda app: app.open(by_hand))
    app.open(by_hand)
    return None


async def outcome(sending: Future[None], done: str, failed: Outcome) -> Outcome:
    try:
        await sending
    except JsException as error:
        if error.name != "AbortError":  # which is the player's own choice
            return failed
        done = ""
    return lambda app: app.cheer(done)
