"""Pasted text and chosen files."""

from pyodide.ffi import JsException

from twenty48.app import bringing, panels
from twenty48.app.app import App, Command
from twenty48.browser.bindings import Part
from twenty48.browser.dom import by_id, set_text
from twenty48.game import problems
from twenty48.game.problems import InputError
from twenty48.saving.export import MAX_FILE_BYTES


def _draw(app: App, panel: panels.Bring) -> None:
    set_text("bring-refusal", panel.refusal)


async def _read_chosen_file() -> Command:
    picker = by_id("import-file")
    if not picker.files.length:  # not `if not file`: Pyodide takes an empty file to be false
        return App.refresh
    file = picker.files.item(0)
    picker.value = ""  # so that choosing the same file again is a change too
    try:
        # One byte past the limit is enough to refuse a file of any size.
        content = (await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()).to_bytes()
    except JsException:
        return lambda app: bringing.refuse(app, InputError(problems.UNREADABLE))
    return lambda app: bringing.bring(app, content)


PART = Part(
    _draw,
    presses={"bring-file": lambda app: by_id("import-file").click()},
    choices={
        "bring-text": lambda app, text: app.open(panels.Bring()),  # a refusal was of other text
        "bring-form": lambda app, text: bringing.bring(app, text.encode(errors="replace")),
        "import-file": lambda app, name: _read_chosen_file(),
    },
)
