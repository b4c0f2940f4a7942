"""The plan in words: each habit, why a move keeps or breaks it, and how well it is kept."""

from typing import NamedTuple

from twenty48.plan import Diagnosis, Habit, Reason, Slip, Standing
from twenty48.plan.reasons import Kind
from twenty48.plan.tallies import Measure
from twenty48.words.directions import WAY
from twenty48.words.language import Plural, _, headed, number, percentage, sentences


class Words(NamedTuple):
    name: str
    advice: str
    praise: str


HABITS: dict[Habit, Words] = {
    "corner": Words(
        _("Keep your corner"),
        _(
            "Keep your largest tile in one corner, bring it back if it slips, and never swipe away"
            " from the row that it is in."
        ),
        _("Well done! You kept your corner, and did not grab points."),
    ),
    "row": Words(
        _("Build your row"),
        _("Fill the row that starts at your corner with your biggest tiles, from large to small."),
        _("Well done! You kept your row, and did not grab points."),
    ),
    "merge": Words(
        _("Line up your merges"),
        _("When your row is safe, pick the swipe that scores most together with the next one."),
        _("Well spotted! You skipped a small merge to get a bigger one."),
    ),
    "order": Words(
        _("Make a snake"),
        _(
            "Where your row ends, turn back along the next row like a snake, still from large to"
            " small."
        ),
        _("Well done! You kept your snake, and did not grab points."),
    ),
    "ahead": Words(
        _("Keep a safe swipe"),
        _("Before you swipe, check that no new 2 could force you to swipe your row out of place."),
        _("Well spotted! The swipe with more points could have trapped you."),
    ),
    "room": Words(
        _("Do not get stuck"),
        _("When the board is nearly full, pick the swipe that is least likely to end the game."),
        _("Well spotted! The swipe with more points was more likely to end the game."),
    ),
}


class _Lines(NamedTuple):
    """`_filled` has the fields that they can use."""

    slip: str
    hint: str | Plural


_LINES: dict[Kind, _Lines] = {
    "keeps-corner": _Lines(
        _("That pulls your {tile} out of its corner. Swiping {better} keeps it there."),
        _("It keeps the {tile} in its corner."),
    ),
    "takes-corner": _Lines(
        _("Swiping {better} leaves your largest tile, the {tile}, in your corner."),
        _("It leaves the {tile} in your corner."),
    ),
    "nears-corner": _Lines(
        _("Swiping {better} leaves your {tile} just one swipe from your corner."),
        _("It leaves the {tile} one swipe from your corner."),
    ),
    "not-away": _Lines(
        _("Swiping {rival} pulls tiles away from your row. You could swipe {better}."),
        _("It pulls no tile away from your row."),
    ),
    "keeps-row": _Lines(
        _("That breaks up your row. Swiping {better} keeps more of it in order."),
        _("It keeps more of your row in order."),
    ),
    "builds-row": _Lines(
        _("Swiping {better} adds more to your row, in order from large to small."),
        _("It adds to your row, from large to small."),
    ),
    "merge": _Lines(
        _("Swiping {better} can score {score} in two swipes. Your move can score {rival_score}."),
        Plural(
            "It lines up {count} point in two swipes.", "It lines up {count} points in two swipes."
        ),
    ),
    "order": _Lines(
        _("Swiping {better} keeps more tiles in order in your snake, beside your row."),
        _("It leaves more in your snake, beside your row."),
    ),
    "ahead": _Lines(
        _("After that, a new 2 could leave you no safe swipe. Try swiping {better}."),
        _("It leaves a safe swipe wherever a 2 lands."),
    ),
    "room": _Lines(
        _("That has a {percent} chance of ending the game. Swiping {better} is safer."),
        _("It is less likely to end the game."),
    ),
}

_MEASURES_OF_SLIPS = ("away", "slide")  # their evidence is how often the habit was broken
_EVIDENCE: dict[Measure, str] = {
    "corner": _("Your largest tile was in a corner on {percent} of moves."),
    "away": _("You swiped away from your row for no good reason on {percent} of moves."),
    "slide": _("When your row had a gap, you slid it out of its corner on {percent} of moves."),
    "row": _("When one swipe was better for your row, you found it {percent} of the time."),
    "merge": _("When one swipe lined up more points, you found it {percent} of the time."),
    "order": _("When one swipe was better for your snake, you found it {percent} of the time."),
    "ahead": _("When a new 2 could have trapped you, you avoided it {percent} of the time."),
    "room": _("When a swipe could have ended the game, you took the safest {percent} of the time."),
}


def slip_line(slip: Slip) -> str:
    return _filled(_LINES[slip.reason.kind].slip, slip.reason)


def hint_reason(reason: Reason) -> str:
    return _filled(_LINES[reason.kind].hint, reason)


def praise(reason: Reason) -> str:
    return HABITS[reason.habit].praise


def evidence(standing: Standing) -> str:
    moves = standing.moves
    if not moves.tested:
        return _("This habit has not come up yet.")
    kept = round(100 * moves.share)
    if moves.kept and moves.broken:  # rounding must not say "always" or "never"
        kept = max(1, min(kept, 99))
    shown = 100 - kept if standing.measure in _MEASURES_OF_SLIPS else kept
    return _EVIDENCE[standing.measure].format(percent=percentage(shown))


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


def _filled(line: str | Plural, reason: Reason) -> str:
    """What a reason's figures mean depends on its kind, so each line names the meaning."""
    return line.format(
        better=WAY[reason.move],
        rival=WAY[reason.rival],
        tile=reason.figure,
        count=reason.figure,
        score=number(reason.figure),
        rival_score=number(reason.rival_figure),
        percent=percentage(reason.rival_figure),
    )
