"""Hints, chances and verdicts in words."""

from collections.abc import Mapping

from twenty48.game.rules import Direction

WAKING = "Waking the coach…"
RISKY = "Risky"

_VERDICTS = {
    "forced": "was the only move",
    "best": "was the best move",
    "good": "cost little or nothing",
    "off-plan": "cost little here, but it breaks a habit",
    "inaccuracy": "was a small mistake",
    "mistake": "was a mistake",
    "blunder": "was a big mistake",
}


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def as_shown(chance: float) -> float:
    """The chance, rounded so that `percent` reads it the same after it has been stored."""
    if 0 < chance < 0.005:
        return 0.001
    return 0.999 if 0.995 <= chance < 1 else round(chance, 2)


def chance_of(goal: int) -> str:
    return f"Chance of {goal}" if goal else ""


def in_percent(chances: Mapping[Direction, float]) -> dict[Direction, str]:
    return {move: percent(chance) for move, chance in chances.items()}


def in_order(chances: Mapping[Direction, float]) -> dict[Direction, str]:
    """Labels with no figure. The best move comes first."""
    best, *others = chances
    labels = {move: "Worse" if chances[move] < chances[best] else "Equal" for move in others}
    return {best: "Best"} | labels


def swipe(move: Direction) -> str:
    return f"Swipe {move}"


def brief_hint_report(move: Direction, reason: str) -> str:
    return f"Hint: {move}. {reason}."


def hint_report(move: Direction, reason: str, heading: str, labels: Mapping[Direction, str]) -> str:
    moves = ", ".join(f"{each} {label}" for each, label in labels.items())
    return f"{brief_hint_report(move, reason)} {heading or 'Moves'}: {moves}."


def verdict(whose: str, move: Direction, grade: str) -> str:
    return f"{whose}: moving {move} {_VERDICTS[grade]}."


def fell(goal: int, before: float | None, after: float | None) -> str:
    """Nothing, unless there are two figures and they show a fall."""
    if before is None or after is None or as_shown(after) >= as_shown(before):
        return ""
    return f"Your chance of {goal} fell from {percent(before)} to {percent(after)}."


def stood(goal: int, chance: float | None) -> str:
    return "" if chance is None else f"Chance of {goal}: {percent(chance)}."


def served(nearer_goal: int) -> str:
    return f"It was a good move on the way to {nearer_goal}."


def was_better(move: Direction) -> str:
    return f"Moving {move} was better."


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
