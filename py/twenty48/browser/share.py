"""Sharing: by the share sheet where there is one, else by the clipboard."""

import asyncio

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from twenty48.browser.parts.dom import by_id, close_dialogs, on_press, open_dialog
from twenty48.browser.parts.notices import toast
from twenty48.game.links import replay_fragment
from twenty48.game.place import Place
from twenty48.game.session import Session
from twenty48.game.wording import count, result_text


def watch_sharing(session: Session) -> None:
    def challenge() -> str:
        start = session.shown.start
        daily = session.view == "daily"
        return (session.place if daily else Place("challenge", start.size, start.seed)).fragment

    def share_replay() -> None:
        whole = session.shown.to_end()
        _share(f"A game of twenty48: {count(whole.game.score, 'point')}.", replay_fragment(whole))

    on_press("share-challenge", lambda: _share("Try this game of twenty48.", challenge()))
    on_press("share-result", lambda: _share(result_text(session.attempt), challenge()))
    on_press("share-replay", share_replay)


def _share(text: str, fragment: str) -> None:
    close_dialogs()
    url = f"{window.location.origin}{window.location.pathname}#{fragment}"
    navigator, message = window.navigator, f"{text}\n{url}"

    def finished(sending: asyncio.Future[None]) -> None:
        error = sending.exception()
        if error is None and not has_sheet:
            toast("Copied, with its link.")
        elif isinstance(error, JsException) and error.name != "AbortError":
            _show_to_copy(message)

    # Both calls must be made during the press itself, not from a task.
    if has_sheet := hasattr(navigator, "share"):
        navigator.share(to_js({"text": text, "url": url})).add_done_callback(finished)
    elif hasattr(navigator, "clipboard"):
        navigator.clipboard.writeText(message).add_done_callback(finished)
    else:
        _show_to_copy(message)


def _show_to_copy(message: str) -> None:
    by_id("copy-text").value = message
    open_dialog("copy")
    by_id("copy-text").select()
