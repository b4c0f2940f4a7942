"""Plain play in words. MicroPython runs this too: see docs/starter.md."""

from datetime import date
from math import isqrt

from twenty48.game.cells import Cells
from twenty48.game.goals import first_goal, goal_tile
from twenty48.game.sliding import Direction, slide

OWN_GAME = "Your game"
WON, LOST = "You won!", "Game over"

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MOVE_NAMES = {"up": "Up", "right": "Right", "down": "Down", "left": "Left"}


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def day_name(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def challenge_name(seed: str) -> str:
    return f"Challenge “{seed}”"


def daily_name(day: date) -> str:
    return f"Daily, {day_name(day)}"


def tile_to_make(cells: Cells) -> int:
    return max(goal_tile(isqrt(len(cells))), 2 * max(cells))


def tagline(goal: int) -> str:
    return f"Join equal tiles to make {goal}."


def notes(*facts: str) -> str:
    """Each is unbroken, so that one with no room goes whole."""
    return "".join(" " + f"· {fact}".replace(" ", "\xa0") for fact in facts if fact)


def goal_note(goal: int) -> str:
    return f"goal {goal}"


def moves_made(moves: int) -> str:
    return count(moves, "move")


def refusal(direction: Direction, at_banner: bool) -> str:
    return "Press Keep Going." if at_banner else f"Nothing moves {direction}."


def first_tile(highest_before: int, highest: int, size: int) -> str:
    """A cheer, if the player's highest tile has risen to one that is worth it."""
    is_news = highest > highest_before and 2 * highest >= first_goal(size)
    return f"Your first {highest}!" if is_news else ""


def move_report(before: Cells, move: Direction, after: Cells, score: int) -> str:
    """One move's result, short enough to listen to."""
    slid, size = slide(before, move), isqrt(len(after))
    arrived = ((before[old], slid.cells[new]) for old, new in slid.targets.items())
    made = sorted({new for old, new in arrived if new != old}, reverse=True)
    merges = f" Made {', '.join(map(str, made))}. Score {score}." if made else ""
    dealt = [
        f" New {tile} at row {cell // size + 1}, column {cell % size + 1}."
        for cell, tile in enumerate(after)
        if tile != slid.cells[cell]
    ]
    return f"{_MOVE_NAMES[move]}.{merges}{''.join(dealt)}"
