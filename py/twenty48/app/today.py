"""The one most useful thing to do now. Start-up shows it, so it seldom reads old games."""

from twenty48.app.view import Message
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.totals import Best, day_earned
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import BEST
from twenty48.words import daily as words
from twenty48.words.playing import knows_the_rules


def suggestion(stored: InProgress, has_ended: bool) -> Message | None:
    """None during play, and for a player who has only just met the game."""
    library, kind = stored.library, stored.place.kind
    if not has_ended and (stored.is_being_played or kind not in ("own", "daily")):
        return None
    daily, days = Place.daily(dates.today()), library.dailies()
    highest = (library.read(BEST, daily.size) or Best()).tile
    is_daily_due = daily.day not in days and stored.place != daily
    if is_daily_due and warning(stored) and not has_ended:
        return Message("suggestion", button=words.PLAY_TODAYS, link=daily)
    if not (days or knows_the_rules(max(highest, stored.best.tile))):
        return None
    if is_daily_due:
        invitation = words.invitation(len(library.streak()), library.goal())
        return Message("suggestion", button=invitation, link=daily)
    if kind == "own" and not has_ended:  # an ending has its own next step
        return Message("suggestion", button=words.learn_to_make(library.goal()))
    return None


def warning(stored: InProgress) -> str:
    """For a daily that can no longer earn its day, or cannot yet."""
    result = stored.attempt.result
    is_in_vain = result.kind == "daily" and not (
        result.is_in_time(dates.now()) or day_earned(result)
    )
    return words.CANNOT_COUNT if is_in_vain else ""
