"""The plan in words: each habit, why a move keeps or breaks it, and how well it is kept."""

from typing import NamedTuple

from twenty48.plan import Diagnosis, Habit, Reason, Slip, Standing
from twenty48.plan.reasons import Kind
from twenty48.plan.tallies import Measure


class Words(NamedTuple):
    name: str
    advice: str
    praise: str


HABITS: dict[Habit, Words] = {
    "corner": Words(
        "Keep your corner",
        "Keep your largest tile in one corner, bring it back if it slips, and never swipe away"
        " from the row that it is in.",
        "Well done! You kept your corner, and did not grab points.",
    ),
    "row": Words(
        "Build your row",
        "Fill the row that starts at your corner with your biggest tiles, from large to small.",
        "Well done! You kept your row, and did not grab points.",
    ),
    "merge": Words(
        "Line up your merges",
        "When your row is safe, pick the swipe that scores most together with the next one.",
        "Well spotted! You skipped a small merge to get a bigger one.",
    ),
    "order": Words(
        "Make a snake",
        "Where your row ends, turn back along the next row like a snake, still from large to"
        " small.",
        "Well done! You kept your snake, and did not grab points.",
    ),
    "ahead": Words(
        "Keep a safe swipe",
        "Before you swipe, check that no new 2 could force you to swipe your row out of place.",
        "Well spotted! The swipe with more points could have trapped you.",
    ),
    "room": Words(
        "Do not get stuck",
        "When the board is nearly full, pick the swipe that is least likely to end the game.",
        "Well spotted! The swipe with more points was more likely to end the game.",
    ),
}


class _Lines(NamedTuple):
    """{better} and {rival} are directions. The figures are those of a `Reason`."""

    slip: str
    hint: str


_LINES: dict[Kind, _Lines] = {
    "keeps-corner": _Lines(
        "That pulls your {figure} out of its corner. Swiping {better} keeps it there.",
        "Keeps the {figure} in its corner",
    ),
    "takes-corner": _Lines(
        "Swiping {better} leaves your largest tile, the {figure}, in your corner.",
        "Leaves the {figure} in your corner",
    ),
    "nears-corner": _Lines(
        "Swiping {better} leaves your {figure} just one swipe from your corner.",
        "Leaves the {figure} one swipe from your corner",
    ),
    "not-away": _Lines(
        "Swiping {rival} pulls tiles away from your row. You could swipe {better}.",
        "Pulls no tile away from your row",
    ),
    "keeps-row": _Lines(
        "That breaks up your row. Swiping {better} keeps more of it in order.",
        "Keeps more of your row in order",
    ),
    "builds-row": _Lines(
        "Swiping {better} adds more to your row, in order from large to small.",
        "Adds to your row, from large to small",
    ),
    "merge": _Lines(
        "Swiping {better} can score {figure} in two swipes. Your move can score {rival_figure}.",
        "Lines up {figure} points in two swipes",
    ),
    "order": _Lines(
        "Swiping {better} keeps more tiles in order in your snake, beside your row.",
        "Leaves more in your snake, beside your row",
    ),
    "ahead": _Lines(
        "After that, a new 2 could leave you no safe swipe. Try swiping {better}.",
        "Leaves a safe swipe wherever a 2 lands",
    ),
    "room": _Lines(
        "That has a {rival_figure}% chance of ending the game. Swiping {better} is safer.",
        "Is less likely to end the game",
    ),
}

_EVIDENCE: dict[Measure, str] = {
    "corner": "Your largest tile was in a corner on {kept}% of moves.",
    "away": "You swiped away from your row for no good reason on {broken}% of moves.",
    "slide": "When your row had a gap, you slid it out of its corner on {broken}% of moves.",
    "row": "When one swipe was better for your row, you found it {kept}% of the time.",
    "merge": "When one swipe lined up more points, you found it {kept}% of the time.",
    "order": "When one swipe was better for your snake, you found it {kept}% of the time.",
    "ahead": "When a new 2 could have trapped you, you avoided it {kept}% of the time.",
    "room": "When a swipe could have ended the game, you took the safest {kept}% of the time.",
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
        return "This habit has not come up yet."
    kept = round(100 * moves.share)
    if moves.kept and moves.broken:  # rounding must not say "always" or "never"
        kept = max(1, min(kept, 99))
    return _EVIDENCE[standing.measure].format(kept=kept, broken=100 - kept)


def how_kept(standing: Standing) -> str:
    """For the end of one game."""
    match standing.verdict:
        case "kept":
            return f"You kept this habit. {evidence(standing)}"
        case "lacking":
            return f"This habit needs more practice. {evidence(standing)}"
        case "untested":
            return "You did not need this habit much in this game."


def wins(diagnosis: Diagnosis) -> str:
    if diagnosis.games == diagnosis.wins == 1:
        return "You made 2048 in your last game."
    return f"You made 2048 in {diagnosis.wins} of your last {diagnosis.games} games."


def summary(diagnosis: Diagnosis) -> str:
    """Where the player stands."""
    if diagnosis.evidence:
        found = evidence(diagnosis.evidence)
        return found if diagnosis.games == 1 else f"Recent games: {found}"
    if diagnosis.stage == "wins":
        return wins(diagnosis)
    if diagnosis.stage == "keeps-all":
        return "Your last games show no habit missing. Keep playing this way to make 2048."
    return "Play a game on the 4×4 board, and the coach will find a habit for you to work on."


def _filled(line: str, reason: Reason) -> str:
    return line.format(
        better=reason.move,
        rival=reason.rival,
        figure=reason.figure,
        rival_figure=reason.rival_figure,
    )
