"""What the page says when something has gone wrong, or has been done."""

from twenty48.game import problems
from twenty48.game.problems import InputError, Problem
from twenty48.words.language import Plural, _, number, pgettext, sentences

NOT_SAVING = _("Storage is blocked or full, so nothing is being saved. You can play on.")
_MAKING_ROOM = _(
    "Make room deletes the older half of your replays, but no score. Export first to keep a copy."
)
SHORT_OF_ROOM = sentences(_("Storage is nearly full."), _MAKING_ROOM)
FULL = sentences(_("Storage is full, so nothing is being saved."), _MAKING_ROOM)
NO_MOVES_TO_DROP = _(
    "There are no old replays to delete."
    " To keep your games in a file, choose Your data in the menu, and then Export."
)
NEWER_SAVES = _("A newer version of twenty48 has saved here, so this tab has stopped saving.")
INSTALLED = _(
    "This app keeps its own games, apart from Safari’s. To bring yours along,"
    " choose Your data and Export in the game’s menu in Safari, then import that file here."
)
READY_OFFLINE = _("Ready to play offline.")
COPIED = _("Copied, with its link.")
COPIED_POSITION = _("Copied.")
SHARED_FILE = _("Your games were exported.")
UNSHARED = _("Nothing was exported: the share sheet did not take the file.")
NO_LANGUAGE = _("That language could not be loaded: are you online? Nothing has changed.")
NEWER_LANGUAGE = _("That language needs the new version of the game.")
NOTHING_TO_ERASE = _("There was no data to erase.")
_UNCHANGED = _("Nothing has changed.")

NEW_VERSION = _("A new version is ready.")
RELOAD, UPDATE, RETRY = _("Reload"), _("Update"), _("Retry")
IMPORT, BRING_BACK = _("Import"), _("Bring it back")
READ_AS_TILES = _("Read it as tiles")
EXPORT, MAKE_ROOM = _("Export"), pgettext("in storage", "Make room")

_COACH_FAILURES = {
    "not loaded": _("The coach could not load. Its files may not have arrived: are you online?"),
    "silent": _("The coach stopped answering."),
    "outdated": _("The coach needs the new version of the game."),
    "refused": _("The coach cannot read this position."),
}
# By the prefix of a record's key. Any other is a game.
_SET_ASIDE = {
    "slot": _("A saved bookmark was set aside."),
    "seen": _("A saved list of games seen was set aside."),
    "best": _("A saved best score was set aside."),
    "race": _("A saved best time was set aside."),
    "dailies": _("A saved daily streak was set aside."),
    "learning": _("A saved set of lessons and puzzles was set aside."),
    "settings": _("A saved set of settings was set aside."),
    "": _("A saved record was set aside."),
}


def problem(found: Problem) -> str:
    facts = dict(found.facts)
    count = facts.pop("count", 0)
    if found.plural:
        return Plural(found.sentence, found.plural).format(count, **facts)
    return _(found.sentence).format(count=number(count), **facts)


def cause(error: ValueError) -> str:
    """An error of Python's own has only English, which would mean little to a player."""
    found = error.problems if isinstance(error, InputError) else [problems.UNREADABLE]
    return sentences(*map(problem, found))


def coach_failed(failure: str) -> str:
    return sentences(_COACH_FAILURES[failure], _("Your game is not affected."))


def set_aside(prefix: str, error: ValueError) -> str:
    return sentences(_SET_ASIDE.get(prefix, _("A saved game was set aside.")), cause(error))


def moves_dropped(games: int) -> str:
    return Plural(
        "Deleted {count} old replay. All your scores are kept.",
        "Deleted {count} old replays. All your scores are kept.",
    ).format(games)


def bad_link(error: ValueError) -> str:
    return sentences(_("That link was not opened."), cause(error))


def doubtful_seed(seed: str | None) -> str:
    said = _("This challenge is “{seed}”. Its last mark may belong to the message that it came in.")
    return said.format(seed=seed)


def open_seed(seed: str | None) -> str:
    return _("Open “{seed}”").format(seed=seed)


def downloading(name: str) -> str:
    return _("Look for {name} in your downloads.").format(name=name)


def not_exported(error: ValueError) -> str:
    return sentences(_("Nothing was exported."), cause(error))


def not_imported(error: ValueError) -> str:
    return sentences(_("That file was not imported."), cause(error), _UNCHANGED)


def not_opened(error: ValueError) -> str:
    return sentences(_("That was not opened."), cause(error))


def not_kept(error: ValueError) -> str:
    return sentences(_("This game is not kept in Recent games."), cause(error))


def not_brought_back(error: ValueError) -> str:
    return sentences(_("Your data was not brought back."), cause(error), _UNCHANGED)


def erased(outlasts_reload: bool) -> str:
    if outlasts_reload:
        return _("All data was erased. You can bring it back until you close this tab.")
    return _("All data was erased. You can bring it back until you reload or close this tab.")


def brought_back(beside_new_games: int) -> str:
    return (
        _("Your old games are back, in Recent games.")
        if beside_new_games
        else _("Your data is back.")
    )


def imported(games: int) -> str:
    if not games:
        return _("No new games to import.")
    return Plural(
        "Imported {count} game into Recent games.", "Imported {count} games into Recent games."
    ).format(games)


def moves_left_out(games: int) -> str:
    return Plural(
        "There was no room for the moves of {count} game, only for the results.",
        "There was no room for the moves of {count} games, only for the results.",
    ).format(games)
