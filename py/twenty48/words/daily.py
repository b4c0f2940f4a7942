"""The daily's medals and streak in words, and the line that offers what to do today."""

from twenty48.game.goals import MEDAL_TILES, medals_won
from twenty48.game.records.attempt import Result
from twenty48.words.language import Plural, _, sentences

NOT_IN_TIME = _("not played on its day")
CANNOT_COUNT = _("This game will not count for your streak.")
PLAY_TODAYS = sentences(CANNOT_COUNT, _("Play today’s daily."))
TODAYS = _("This is today’s daily.")

_MEDALS = ("", _("Bronze medal"), _("Silver medal"), _("Gold medal"))
_CHEERS = ("", _("Bronze medal!"), _("Silver medal!"), _("Gold medal!"))
_MEDAL_SIGNS = ("", "🥉", "🥈", "🥇")


def medal(tile: int) -> str:
    return _MEDALS[medals_won(tile)]


def medal_won(tile: int) -> str:
    return _CHEERS[medals_won(tile)]


def result(tile: int) -> str:
    return medal_won(tile) or _("Bronze needs {tile}").format(tile=MEDAL_TILES[0])


def shared_medal(tile: int) -> str:
    return f"{_MEDAL_SIGNS[medals_won(tile)]} {medal(tile)}".strip()


def lateness(played: Result) -> str:
    """Of a daily that made its largest tile when it no longer counted, or did not yet."""
    return NOT_IN_TIME if played.kind == "daily" and played.tile > played.tile_in_time else ""


def learn_to_make(goal: int) -> str:
    return _("Learn to make {tile}").format(tile=goal)


def streak(days: int) -> str:
    return Plural("{count}-day streak", "{count}-day streak").format(days) if days else ""


def invitation(days: int, goal: int) -> str:
    """To today's daily, for a player with a streak of so many days, on this step of the ladder."""
    if not days:
        tile = MEDAL_TILES[max(0, medals_won(goal) - 1)]
        return _("Today’s daily: make {tile} to win a medal").format(tile=tile)
    return Plural(
        "Play today’s daily to keep your {count}-day streak",
        "Play today’s daily to keep your {count}-day streak",
    ).format(days)


def menu_note(days: int, is_done: bool) -> str:
    if not days:
        return _("One game a day, the same for everyone.")
    so_far = Plural("{count}-day streak.", "{count}-day streak.").format(days)
    return sentences(so_far, _("Come back tomorrow!") if is_done else _("Play today to keep it."))
