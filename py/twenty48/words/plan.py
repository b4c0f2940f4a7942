"""The plan in words: each habit, and how well it is kept."""

from typing import NamedTuple

from twenty48.plan import Diagnosis, Slip, Standing
from twenty48.words import reasons
from twenty48.words.language import Plural, _, headed, percentage, sentences


class Words(NamedTuple):
    name: str
    advice: str
    praise: str
    question: str  # in a review, of a move that broke it
    evidence: str  # of how often it is kept


HABITS: dict[str, Words] = {
    "corner": Words(
        _("Keep your corner"),
        _(
            "Keep your largest tile in one corner, bring it back if it slips, and never swipe away"
            " from the row that it is in."
        ),
        _("Well done! You kept your corner, and did not grab points."),
        _("Move {number}: another move was better for your corner."),
        _("Your largest tile was in a corner on {percent} of moves."),
    ),
    "row": Words(
        _("Build your row"),
        _("Fill the row that starts at your corner with your biggest tiles, from large to small."),
        _("Well done! You kept your row, and did not grab points."),
        _("Move {number}: another move was better for your row."),
        _("When one swipe was better for your row, you found it {percent} of the time."),
    ),
    "merge": Words(
        _("Line up your merges"),
        _("When your row is safe, pick the swipe that scores most together with the next one."),
        _("Well spotted! You skipped a small merge to get a bigger one."),
        _("Move {number}: another move lined up more points."),
        _("When one swipe lined up more points, you found it {percent} of the time."),
    ),
    "order": Words(
        _("Make a snake"),
        _(
            "Where your row ends, turn back along the next row like a snake, still from large to"
            " small."
        ),
        _("Well done! You kept your snake, and did not grab points."),
        _("Move {number}: another move was better for your snake."),
        _("When one swipe was better for your snake, you found it {percent} of the time."),
    ),
    "ahead": Words(
        _("Keep a safe swipe"),
        _("Before you swipe, check that no new 2 could force you to swipe your row out of place."),
        _("Well spotted! The swipe with more points could have trapped you."),
        _("Move {number}: another move kept a safe swipe."),
        _("When a new 2 could have trapped you, you avoided it {percent} of the time."),
    ),
    "room": Words(
        _("Do not get stuck"),
        _("When the board is nearly full, pick the swipe that is least likely to end the game."),
        _("Well spotted! The swipe with more points was more likely to end the game."),
        _("Move {number}: another move was less likely to end the game."),
        _("When a swipe could have ended the game, you took the safest {percent} of the time."),
    ),
}


# The measures whose evidence is how often a habit was broken.
_NEEDLESS_SWIPES = {
    "away": _("You swiped away from your row for no good reason on {percent} of moves."),
    "slide": _("When your row had a gap, you slid it out of its corner on {percent} of moves."),
}


def slip_line(slip: Slip) -> str:
    return reasons.wrong(slip.reason)


hint_reason = reasons.right


def evidence(standing: Standing) -> str:
    moves = standing.moves
    if not moves.tested:
        return _("This habit has not come up yet.")
    kept = round(100 * moves.share)
    if moves.kept and moves.broken:  # rounding must not say "always" or "never"
        kept = max(1, min(kept, 99))
    if broken := _NEEDLESS_SWIPES.get(standing.measure):
        return broken.format(percent=percentage(100 - kept))
    return HABITS[standing.habit].evidence.format(percent=percentage(kept))


def how_kept(standing: Standing) -> str:
    """For the end of one game."""
    match standing.verdict:
        case "kept":
            return sentences(_("You kept this habit."), evidence(standing))
        case "lacking":
            return sentences(_("This habit needs more practice."), evidence(standing))
        case "untested":
            return _("You did not need this habit much in this game.")


def wins(diagnosis: Diagnosis) -> str:
    if diagnosis.games == diagnosis.wins == 1:
        return _("You made 2048 in your last game.")
    return Plural(
        "You made 2048 in {number} of your last {count} game.",
        "You made 2048 in {number} of your last {count} games.",
    ).format(diagnosis.games, number=diagnosis.wins)


def summary(diagnosis: Diagnosis) -> str:
    """Where the player stands."""
    if diagnosis.evidence:
        found = evidence(diagnosis.evidence)
        return found if diagnosis.games == 1 else headed(_("Recent games"), found)
    if diagnosis.stage == "wins":
        return wins(diagnosis)
    if diagnosis.stage == "keeps-all":
        return _("Your last games show no habit missing. Keep playing this way to make 2048.")
    return _("Play a game on the 4×4 board, and the coach will find a habit for you to work on.")
