"""The one most useful thing to do now. It reads no old games, since start-up shows it."""

from typing import Literal, NamedTuple

from twenty48.game.goals import goal_tile
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.totals import Best, standing_streak
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import BEST
from twenty48.words import daily as words
from twenty48.words.playing import knows_the_rules

_BREAK = 120_000  # milliseconds without a move, after which a game is no longer being played


class Suggestion(NamedTuple):
    label: str
    leads_to: Literal["daily", "path"]


def suggestion(stored: InProgress, has_ended: bool) -> Suggestion | None:
    """None during play, and for a player who has only just met the game."""
    library, result = stored.library, stored.attempt.result
    is_playing = result.moves and 0 <= dates.now() - result.updated < _BREAK
    if not has_ended and (is_playing or stored.place.kind != "own"):
        return None
    today = dates.today()
    daily = Place.daily(today)
    days, highest = library.dailies(), (library.read(BEST, daily.size) or Best()).tile
    if not (days or knows_the_rules(max(highest, stored.best.tile))):
        return None
    if today not in days and stored.place != daily:
        return Suggestion(words.invitation(standing_streak(days, today)), "daily")
    if highest < goal_tile(daily.size) and not has_ended:  # an ending has its own next step
        return Suggestion(words.NEXT_ON_PATH, "path")
    return None
