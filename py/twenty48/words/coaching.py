"""Hints, chances and verdicts in words."""

from collections.abc import Mapping

from twenty48.game.goals import exact_tile
from twenty48.game.rules import Direction
from twenty48.words.directions import WAY
from twenty48.words.language import _, headed, labelled, listed, percentage, pgettext, sentences

WAKING = _("Waking the coach…")
RISKY = pgettext("a move", "Risky")

_VERDICTS = {
    "forced": _("Moving {move} was the only move."),
    "best": _("Moving {move} was the best move."),
    "good": _("Moving {move} cost little or nothing."),
    "off-plan": _("Moving {move} cost little here, but it breaks a habit."),
    "inaccuracy": _("Moving {move} was a small mistake."),
    "mistake": _("Moving {move} was a mistake."),
    "blunder": _("Moving {move} was a big mistake."),
}
# By whose figures they are. The book's are of a small tile, whatever that then makes.
_CHANCES = {
    "player": _("Player’s chance of {tile}"),
    "coach": _("Coach’s chance of {tile}"),
    "exact": _("Exact chance of a new {tile}"),
}
_FALLS = {
    "player": _("A player’s chance of {tile} fell from {before} to {after}."),
    "coach": _("The coach’s chance of {tile} fell from {before} to {after}."),
    "exact": _("The exact chance of a new {tile} fell from {before} to {after}."),
}


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.005:
        return f"<{percentage(1)}"
    return f">{percentage(99)}" if 0.995 <= chance < 1 else percentage(round(100 * chance))


def as_shown(chance: float) -> float:
    """The chance, rounded so that `percent` reads it the same after it has been stored."""
    if 0 < chance < 0.005:
        return 0.001
    return 0.999 if 0.995 <= chance < 1 else round(chance, 2)


def roughly(chance: float) -> str:
    """For an estimate that stands among exact figures."""
    return f"≈{percentage(round(100 * chance))}"


def chance_of(whose: str, goal: int) -> str:
    return _CHANCES[whose].format(tile=_tile(whose, goal)) if whose else ""


def in_percent(chances: Mapping[Direction, float]) -> dict[Direction, str]:
    return {move: percent(chance) for move, chance in chances.items()}


def in_order(chances: Mapping[Direction, float]) -> dict[Direction, str]:
    """Labels with no figure. The best move comes first."""
    best, *others = chances
    worse, equal = pgettext("a move", "Worse"), pgettext("a move", "Equal")
    labels = {move: worse if chances[move] < chances[best] else equal for move in others}
    return {best: pgettext("a move", "Best")} | labels


def swipe(move: Direction) -> str:
    return _("Swipe {move}").format(move=WAY[move])


def hint_report(move: Direction, reason: str, heading: str, labels: Mapping[Direction, str]) -> str:
    moves = [f"{WAY[each]} {label}" for each, label in labels.items()]
    figures = labelled(heading or _("Moves"), listed(moves)) if moves else ""
    return sentences(_("Hint: {move}.").format(move=WAY[move]), reason, figures)


def grade(move: Direction, label: str) -> str:
    return _VERDICTS[label].format(move=WAY[move])


def verdict(whose: str, move: Direction, label: str) -> str:
    return headed(whose, grade(move, label))


def fell(whose: str, goal: int, before: float | None, after: float | None) -> str:
    """Nothing, unless there are two figures and they show a fall."""
    if before is None or after is None or as_shown(after) >= as_shown(before):
        return ""
    return _FALLS[whose].format(
        tile=_tile(whose, goal), before=percent(before), after=percent(after)
    )


def stood(whose: str, goal: int, chance: float | None) -> str:
    if chance is None:
        return ""
    # Translators: {chance} is a heading, such as "Coach’s chance of 32768".
    return _("{chance}: {percent}.").format(chance=chance_of(whose, goal), percent=percent(chance))


def served(nearer_goal: int) -> str:
    return _("It was a good move on the way to {tile}.").format(tile=nearer_goal)


def was_better(move: Direction) -> str:
    return _("Moving {move} was better.").format(move=WAY[move])


def _tile(whose: str, goal: int) -> int:
    return exact_tile(goal) if whose == "exact" else goal
