"""What the page says when something has gone wrong, or has been done."""

from twenty48.words.games import count

NOT_SAVING = "Storage is blocked or full, so nothing is being saved. You can play on."
_MAKING_ROOM = (
    "Make room deletes the replays of the older half of your past games, and keeps every score."
    " Export first to keep those replays in a file."
)
SHORT_OF_ROOM = f"Storage is nearly full. {_MAKING_ROOM}"
FULL = f"Storage is full, so nothing is being saved. {_MAKING_ROOM}"
NO_MOVES_TO_DROP = (
    "There are no old replays to delete."
    " To keep your games in a file, choose Your data in the menu, and then Export."
)
NEWER_SAVES = "A newer version of twenty48 has saved here, so this tab has stopped saving."
INSTALLED = (
    "This app keeps its own games, apart from Safari’s. To bring yours along,"
    " choose Your data and Export in the game’s menu in Safari, then import that file here."
)
READY_OFFLINE = "Ready to play offline."
COPIED = "Copied, with its link."
COPIED_POSITION = "Copied."
SHARED_FILE = "Your games were exported."
UNREADABLE = "the browser could not read it"
UNSHARED = "the share sheet did not take the file"

RELOAD, UPDATE, RETRY = "Reload", "Update", "Retry"
IMPORT, BRING_BACK = "Import", "Bring it back"
EXPORT, MAKE_ROOM = "Export", "Make room"

_COACH_FAILURES = {
    "not loaded": "The coach could not load. Its files may not have arrived: are you online?",
    "silent": "The coach stopped answering.",
    "outdated": "The coach needs the new version of the game.",
    "refused": "The coach cannot read this position.",
}


def coach_failed(cause: str) -> str:
    return f"{_COACH_FAILURES[cause]} Your game is not affected."


def set_aside(noun: str, cause: str) -> str:
    return f"A saved {noun} was set aside because {cause}."


def moves_dropped(games: int) -> str:
    return f"Deleted {count(games, 'old replay')}. All your scores are kept."


def bad_link(cause: str) -> str:
    return f"That link was not opened: {cause}. This is your own game."


def doubtful_seed(seed: str | None) -> str:
    return f"This challenge is “{seed}”. Its last mark may belong to the message that it came in."


def open_seed(seed: str | None) -> str:
    return f"Open “{seed}”"


def sentence(cause: str) -> str:
    return f"{cause[:1].upper()}{cause[1:]}."


def downloading(name: str) -> str:
    return f"Look for {name} in your downloads."


def not_exported(cause: str) -> str:
    return f"Nothing was exported: {cause}."


def not_imported(cause: str) -> str:
    return f"That file was not imported: {cause}. Nothing has changed."


def not_opened(cause: str) -> str:
    return f"That was not opened: {cause}."


def not_kept(cause: str) -> str:
    return f"This game is not kept in Recent games, because {cause}."


def not_brought_back(cause: str) -> str:
    return f"Your data was not brought back: {cause}. Nothing has changed."


def erased(outlasts_reload: bool) -> str:
    until = "close" if outlasts_reload else "reload or close"
    return f"All data was erased. You can bring it back until you {until} this tab."


def brought_back(beside_new_games: int) -> str:
    return "Your old games are back, in Recent games." if beside_new_games else "Your data is back."


def imported(games: int) -> str:
    if not games:
        return "No new games to import."
    return f"Imported {count(games, 'game')} into Recent games."


def moves_left_out(games: int) -> str:
    return f"There was no room for the moves of {count(games, 'game')}, only for the results."
