"""Hints, chances and verdicts in words."""

from collections.abc import Mapping

from twenty48.game.rules import Direction

WAKING = "Waking the coach…"
WEAKER = "The coach is weaker on this size"

_VERDICTS = {
    "forced": "was the only move",
    "best": "was the best move",
    "good": "was as good as any",
    "inaccuracy": "was a small mistake",
    "mistake": "was a mistake",
    "blunder": "was a big mistake",
}


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def chance_of(goal: int) -> str:
    return f"Chance of {goal}" if goal else ""


def compared(chances: Mapping[Direction, float], goal: int) -> dict[Direction, str]:
    """What a hint shows of each move."""
    if goal:
        return {move: percent(chance) for move, chance in chances.items()}
    best, *others = chances
    return {best: "Best"} | {move: "Worse" if chances[move] < 1 else "Equal" for move in others}


def hint_report(comparisons: Mapping[Direction, str], goal: int, note: str) -> str:
    moves = ", ".join(f"{move} {label}" for move, label in comparisons.items())
    return f"Hint: {next(iter(comparisons))}. {note}. {chance_of(goal) or 'Moves'}: {moves}."


def verdict(whose: str, move: Direction, label: str) -> str:
    return f"{whose}: moving {move} {_VERDICTS[label]}."


def fell(goal: int, before: float, after: float) -> str:
    if percent(before) == percent(after):
        return ""
    return f"Your chance of {goal} fell from {percent(before)} to {percent(after)}."


def stood(goal: int, chance: float) -> str:
    return f"{chance_of(goal)}: {percent(chance)}."


def lead(goal: int, chance: float, next_best: float) -> str:
    return f"Chance of {goal}: {percent(chance)}. Other moves gave {percent(next_best)} at most."


def was_better(move: Direction) -> str:
    return f"Moving {move} was better."


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
