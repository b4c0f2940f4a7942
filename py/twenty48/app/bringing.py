"""Pasted text or a file: an export is merged, and anything else is opened."""

from zlib import crc32

from twenty48.app import backup, panels
from twenty48.app.app import App
from twenty48.app.opening import Opening
from twenty48.app.study import Study
from twenty48.game.formats.reading import file_text, read_text, unquoted
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.attempt import Ending, Result, id_prefix
from twenty48.saving import export
from twenty48.saving.fields import SaveError
from twenty48.saving.kinds import GAME, Record
from twenty48.saving.merge import merge
from twenty48.saving.stored_game import Saved
from twenty48.words import notices


def bring(app: App, content: bytes) -> None:
    try:
        export.check_size(content)
        text = unquoted(file_text(content))
        if text.startswith("{"):
            backup.import_file(app, text.encode(errors="replace"))
            return
        target = read_text(text, dates.today())
    except ValueError as error:
        refuse(app, str(error))
        return
    if isinstance(target, Recording) and target.moves:
        app.open(panels.Bring(opening=Opening(target)))
    else:
        app.follow(target, text)


def refuse(app: App, cause: str) -> None:
    if isinstance(app.panel, panels.Bring):
        app.open(panels.Bring(refusal=notices.not_opened(cause)))
    else:
        app.tell("data", notices.not_imported(cause))


def open_further(app: App) -> None:
    if isinstance(app.panel, panels.Bring) and app.panel.opening:
        try:
            opened = app.panel.opening.advanced()
        except ValueError as error:
            refuse(app, str(error))
            return
        if isinstance(opened, Opening):
            app.open(panels.Bring(opening=opened))
        else:
            app.show(Study.of(opened).seek(0))
            _keep(app, opened)


def _keep(app: App, history: History) -> None:
    """In Recent games, unless it is there. As with any import, only if there is room."""
    start, recording, now = history.start, Recording.of(history), dates.now()
    copies = app.library.tries(start.size, start.seed)
    if any(saved.history and _holds(saved.history, history) for saved in copies):
        return
    game_id = f"{id_prefix(start.size, start.seed)}{crc32(repr(recording).encode()):08x}"
    end = Ending.of(history)
    result = Result(game_id, "outside", start.size, start.seed, now, now, end)
    saved = Saved(result._replace(score=end.score, tile=end.tile, moves=end.moves), history, True)
    try:
        merged = merge(app.library, {GAME.key(game_id): Record(saved, {})})
    except SaveError as error:
        app.tell("data", notices.not_kept(str(error)))
    else:
        if merged.without_moves:
            app.tell("data", notices.moves_left_out(merged.without_moves))


def _holds(game: History, part: History) -> bool:
    return game.seek(part.cursor).without_undone() == part
