"""How games are put into words."""

from datetime import date

from twenty48.game.attempt import Attempt
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.rules import Direction, slide


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def day_name(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def place_name(place: Place) -> str:
    match place.kind:
        case "own":
            return "Your game"
        case "challenge":
            return f"Challenge “{place.seed}”"
        case "daily":
            return f"Daily, {day_name(place.day)}"
        case "practice":
            return "Practice"


def position_report(history: History) -> str:
    return f"Move {history.cursor}. Score {history.game.score}."


def move_report(before: History, move: Direction, after: History) -> str:
    """One move's result, short enough to listen to."""
    slid, game = slide(before.game.cells, move), after.game
    arrived = ((before.game.cells[old], slid.cells[new]) for old, new in slid.targets.items())
    made = sorted({new for old, new in arrived if new != old})
    dealt = next(cell for cell, tile in enumerate(game.cells) if tile != slid.cells[cell])
    row, column = divmod(dealt, game.size)
    merges = f" Made {', '.join(map(str, reversed(made)))}. Score {game.score}." if made else ""
    return f"{move.title()}.{merges} New {game.cells[dealt]} at row {row + 1}, column {column + 1}."


def result_text(attempt: Attempt) -> str:
    """A finished game in one line, to send to a friend."""
    result, game = attempt.result, attempt.history.game
    name = "" if result.kind == "own" else f" {place_name(attempt.place)}"
    return (
        f"twenty48{name} ({result.size}×{result.size}): {count(game.score, 'point')}"
        f" in {count(attempt.history.cursor, 'move')}, highest tile {max(game.cells)}"
        f"{', assisted' if result.assisted else ''}."
    )
