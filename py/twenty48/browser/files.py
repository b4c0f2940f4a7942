"""An export, on its way out of the browser."""

import asyncio
from collections.abc import Awaitable

from pyodide.ffi import to_js

from js import URL, File, document, navigator
from twenty48.app import backup
from twenty48.app.app import App, Command
from twenty48.browser import device, share
from twenty48.game.records.dates import today
from twenty48.words import notices


def export(app: App) -> Awaitable[Command] | None:
    if (text := backup.exported(app)) is None:
        return None
    file = File.new(to_js([text]), f"twenty48-{today()}.json", type="application/json")
    files = to_js([file])
    # There, a download may save nothing and say nothing: WebKit bugs 236943 and 275288.
    with device.if_possible:
        if device.is_ios() and navigator.canShare(files=files):
            return share.outcome(navigator.share(files=files), notices.SHARED_FILE, _not_shared)
    link = document.createElement("a")
    link.href, link.download = URL.createObjectURL(file), file.name
    link.click()
    asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, link.href)
    app.cheer(notices.downloading(file.name))
    return None


def _not_shared(app: App) -> None:
    app.tell("data", notices.UNSHARED)
