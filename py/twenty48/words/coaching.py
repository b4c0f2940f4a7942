"""The coach's facts as sentences."""

from collections.abc import Mapping

from twenty48.game.rules import Direction
from twenty48.words.games import count

WAKING = "Waking the coach…"

_VERDICTS = {
    "forced": "was the only move",
    "best": "was the best move",
    "good": "was good",
    "inaccuracy": "was an inaccuracy",
    "mistake": "was a mistake",
    "blunder": "was a blunder",
}


def compared(values: Mapping[Direction, float], in_points: bool) -> dict[Direction, str]:
    """Each move, the best first, and how it compares with that one."""
    best, *others = sorted(values, key=values.__getitem__, reverse=True)
    losses = {move: _loss(values[best] - values[move], in_points) for move in others}
    return {best: "Best"} | losses


def _loss(loss: float, in_points: bool) -> str:
    if round(loss) == 0:
        return "Equal"
    if not in_points:
        return "Worse"
    return f"−{loss:,.0f}" if loss < 10_000 else f"−{loss / 1000:.0f}k"  # four must fit one line


def hint_note(moves: int, in_points: bool) -> str:
    if not in_points:
        return "The coach is weaker on this size"
    return (
        "It is the only move" if moves == 1 else "Points that each other move is expected to cost"
    )


def hint_report(comparisons: Mapping[Direction, str]) -> str:
    return "Hint: " + ", ".join(f"{move} {label}" for move, label in comparisons.items())


def progress(judged: int, moves: int) -> str:
    return f"Reviewing move {judged + 1:,} of {moves:,}"


def luck_name(luck: int) -> str:
    return "Bad luck cost" if luck < 0 else "Good luck gave"


def moments_title(moments: int) -> str:
    return "Key moves" if moments else "No faults found"


def moment_name(index: int, label: str) -> str:
    return f"Move {index + 1}, {label}"


def verdict(index: int | None, move: Direction, label: str) -> str:
    """Of a game's move or, with no index, of a second try."""
    whose = "Your try" if index is None else f"Move {index + 1:,}"
    return f"{whose}: {move} {_VERDICTS[label]}."


def better_move(move: Direction, cost: int) -> str:
    return f"{move.title()} was better by about {count(cost, 'point')}."
