"""Export, import, erase and making room, and what the player is told of each."""

from functools import partial

from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.saving import erasing, export
from twenty48.saving.fields import SaveError
from twenty48.saving.kinds import ERASED
from twenty48.saving.merge import Merged, merge
from twenty48.words import notices
from twenty48.words.language import sentences


def exported(app: App) -> str | None:
    """The file's text, unless it could not be whole."""
    app.panel = None
    try:
        return export.write_file(app.library.everything())
    except SaveError as error:
        app.tell("data", notices.not_exported(error), {notices.RELOAD: app.reload})
        return None


def import_file(app: App, content: bytes) -> None:
    """Raises SaveError, having changed nothing."""
    merged = merge(app.library, export.read_file(content))
    _report(app, merged, notices.imported(merged.games))


def erase(app: App) -> None:
    erasing.erase(app.library, app.tab)
    navigation.go(app, None)
    if app.tab.keys(ERASED):
        said = notices.erased(app.tab_outlasts_reload)
        app.tell("data", said, {notices.BRING_BACK: partial(bring_back, app)})
    else:
        app.tell("data", notices.NOTHING_TO_ERASE)


def bring_back(app: App) -> None:
    try:
        merged = erasing.bring_back(app.library, app.tab)
    except SaveError as error:
        app.tell("data", notices.not_brought_back(error))
    else:
        _report(app, merged, notices.brought_back(merged.games))


def _report(app: App, merged: Merged, done: str) -> None:
    navigation.go(app, None)
    app.notices.pop("data", None)
    if merged.without_moves:
        app.tell("data", sentences(done, notices.moves_left_out(merged.without_moves)))
    else:
        app.cheer(done)
