"""Pasted text or a file: an export is merged, and anything else is opened."""

from functools import partial

from twenty48.app import backup, navigation, panels
from twenty48.app.app import App, Screen
from twenty48.app.screens.opening import Opening
from twenty48.app.screens.study.screen import Studying
from twenty48.game.formats.reading import file_text, is_json, read_text, unquoted
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.saving import export
from twenty48.saving.fields import SaveError
from twenty48.saving.merge import merge_outside_game
from twenty48.words import notices


def bring(app: App, content: bytes) -> None:
    app.notices.pop("brought", None)
    try:
        export.check_size(content)
        text = unquoted(file_text(content))
        if is_json(text):
            backup.import_file(app, text.encode(errors="replace"))
            return
        target = read_text(text, dates.today())
        if isinstance(target, Recording) and target.moves:
            refuse_late = partial(_refuse_late, app, app.screen, app.panel)
            app.show(Opening.of(target, partial(_study_and_keep, app), refuse_late))
        else:
            navigation.follow(app, target, text)
    except ValueError as error:
        refuse(app, error)


def refuse(app: App, error: ValueError) -> None:
    if isinstance(app.panel, panels.Bring):
        app.open(panels.Bring(refusal=notices.not_opened(error)))
    else:
        app.tell("brought", notices.not_imported(error))


def _study_and_keep(app: App, history: History) -> Studying:
    _keep(app, history.to_end())
    return Studying.at(history)


def _refuse_late(app: App, left: Screen, panel: panels.Panel | None, error: ValueError) -> None:
    """A long game's impossible move is found after the screen has changed."""
    app.screen, app.panel = left, panel
    refuse(app, error)


def _keep(app: App, history: History) -> None:
    """In Recent games, unless it is there. As with any import, only if there is room."""
    start = history.start
    copies = app.library.tries(start.size, start.seed)
    if any(saved.history and saved.history.holds(history) for saved in copies):
        return
    try:
        merged = merge_outside_game(app.library, history)
    except SaveError as error:
        app.tell("brought", notices.not_kept(error))
    else:
        if merged.without_moves:
            app.tell("brought", notices.moves_left_out(merged.without_moves))
