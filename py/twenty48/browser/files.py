"""Files on their way out of the browser, and in."""

import asyncio
from collections.abc import Awaitable

from pyodide.ffi import JsException, to_js

from js import URL, File, document, navigator
from twenty48.app import backup, bringing
from twenty48.app.app import App, Outcome
from twenty48.browser import device, share
from twenty48.browser.dom import by_id
from twenty48.game.records.dates import today
from twenty48.saving.export import MAX_FILE_BYTES
from twenty48.words import notices


def export(app: App) -> Awaitable[Outcome] | None:
    if (text := backup.exported(app)) is None:
        return None
    file = File.new(to_js([text]), f"twenty48-{today()}.json", type="application/json")
    files = to_js([file])
    # There, a download may save nothing and say nothing: WebKit bugs 236943 and 275288.
    if device.is_ios() and hasattr(navigator, "canShare") and navigator.canShare(files=files):
        return share.outcome(navigator.share(files=files), notices.SHARED_FILE, _not_shared)
    link = document.createElement("a")
    link.href, link.download = URL.createObjectURL(file), file.name
    link.click()
    asyncio.get_event_loop().call_later(60, URL.revokeObjectURL, link.href)
    app.cheer(notices.downloading(file.name))
    return None


def _not_shared(app: App) -> None:
    app.tell("data", notices.not_exported(notices.UNSHARED))


async def import_chosen() -> Outcome:
    picker = by_id("import-file")
    file = picker.files.item(0)
    picker.value = ""  # so that choosing the same file again is a change too
    if not file:
        return App.refresh
    try:
        # One byte past the limit is enough to refuse a file of any size.
        content = (await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()).to_bytes()
    except JsException:
        return lambda app: bringing.refuse(app, notices.UNREADABLE)
    return lambda app: bringing.bring(app, content)
