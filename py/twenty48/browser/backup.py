"""Export, import and erase."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from twenty48.browser.parts.dates import today
from twenty48.browser.parts.dom import Event, by_id, close_dialogs, on, on_press, open_dialog
from twenty48.browser.parts.notices import notice, toast
from twenty48.game.saves import SaveError
from twenty48.game.session import Session
from twenty48.game.transfer import check_file_size, export_file, merge, read_file
from twenty48.game.wording import count


def watch_backup(session: Session, show_own_game: Callable[[], None]) -> None:
    picker = by_id("import-file")

    def export() -> None:
        link = document.createElement("a")
        blob = window.Blob.new(
            to_js([export_file(session.library)]), to_js({"type": "application/json"})
        )
        link.href, link.download = window.URL.createObjectURL(blob), f"twenty48-{today()}.json"
        link.click()
        asyncio.get_running_loop().call_later(60, window.URL.revokeObjectURL, link.href)
        close_dialogs()
        toast(f"Exported as {link.download}")

    async def import_file() -> None:
        file = picker.files.item(0)
        picker.value = ""  # so that choosing the same file again is a change too
        try:
            check_file_size(file.size)
            backup = read_file((await file.arrayBuffer()).to_bytes())
        except SaveError as error:
            notice(f"That file was not imported: {error}. Nothing has changed.")
        except JsException:
            notice("That file was not imported: the browser could not read it.")
        else:
            changed = merge(session.library, backup)
            show_own_game()
            toast(
                f"Imported {count(changed, 'game')} into Recent games."
                if changed
                else "No new games to import."
            )

    def picked(_: Event) -> object:
        return picker.files.length and asyncio.ensure_future(import_file())

    on_press("export", export)
    on_press("import", lambda: picker.click())
    on(picker, "change", picked)
    on_press("ask-erase", lambda: open_dialog("erase"))
    on_press("confirm-erase", session.erase, show_own_game, lambda: toast("All data was erased."))
