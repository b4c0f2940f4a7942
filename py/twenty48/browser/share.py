"""Sharing: by the share sheet where there is one, else by the clipboard."""

from asyncio import Future
from collections.abc import Awaitable

from pyodide.ffi import JsException

from js import location, navigator
from twenty48.app import panels
from twenty48.app.app import App, Command
from twenty48.browser.bindings import Part
from twenty48.browser.device import if_possible
from twenty48.browser.dom import by_id
from twenty48.game.records.attempt import Result
from twenty48.words import notices, sharing


def address_of(fragment: str) -> str:
    """Without the page's name, which may be that of one language's page."""
    folder = location.pathname.rpartition("/")[0]
    return f"{location.origin}{folder}/#{fragment}"


# The share sheet and the clipboard must be called during the press itself, not from a task.


def share(app: App, text: str, fragment: str) -> Awaitable[Command] | None:
    # One text, because Copy on the share sheet of iOS may drop a `url` that is given apart.
    message = f"{text}\n{address_of(fragment)}"
    app.close_panel()
    with if_possible:
        return outcome(navigator.share(text=message), "", _copy_by_hand(message))
    return copy(app, message, notices.COPIED)


def share_result(app: App, result: Result) -> Awaitable[Command] | None:
    return share(app, *sharing.result(result, app.library.streak_with(result)))


def copy(app: App, text: str, done: str = notices.COPIED_POSITION) -> Awaitable[Command] | None:
    app.close_panel()
    with if_possible:
        return outcome(navigator.clipboard.writeText(text), done, _copy_by_hand(text))
    _copy_by_hand(text)(app)
    return None


def _copy_by_hand(text: str) -> Command:
    return lambda app: app.open(panels.CopyByHand(text))


async def outcome(sending: Future[None], done: str, failed: Command) -> Command:
    try:
        await sending
    except JsException as error:
        if error.name != "AbortError":  # which is the player's own choice
            return failed
        done = ""
    return lambda app: app.cheer(done)


def _draw(app: App, panel: panels.CopyByHand) -> None:
    by_id("copy-text").value = panel.text
    by_id("copy-text").select()


PART = Part(_draw)
