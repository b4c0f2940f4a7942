"""Plain play in words. MicroPython runs this too: see docs/starter.md."""

from datetime import date
from math import isqrt

from twenty48.game.cells import Cells
from twenty48.game.goals import MEDAL_TILES, goal_tile, is_worth_praise, medals_won
from twenty48.game.sliding import Direction, slide

OWN_GAME = "Your game"
WON, LOST = "You won!", "Game over"

_RULES_KNOWN = 64  # whoever has made this tile needs no reminder of the rules
_NEXT_MEDALS = ("bronze at {}", "silver at {}", "gold at {}")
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


def knows_the_rules(highest_tile: int) -> bool:
    return highest_tile >= _RULES_KNOWN


def tagline(cells: Cells, highest_tile: int, is_daily: bool) -> str:
    """`highest_tile` is from any of the player's games. Past the first moves there is no line."""
    lines = []
    if not knows_the_rules(highest_tile):
        lines.append(f"Join equal tiles to make {tile_to_make(cells)}.")
    if is_daily and not knows_the_rules(max(cells)):
        lines.append("Medals: bronze at {}, silver at {}, gold at {}.".format(*MEDAL_TILES))
    return " ".join(lines)


def notes(*facts: str) -> str:
    """Each is unbroken, so that one with no room goes whole."""
    return "".join(" " + f"· {fact}".replace(" ", "\xa0") for fact in facts if fact)


def goal_note(cells: Cells, is_daily: bool) -> str:
    medals = medals_won(max(cells))
    if is_daily and medals < len(MEDAL_TILES):
        return _NEXT_MEDALS[medals].format(MEDAL_TILES[medals])
    return f"goal {tile_to_make(cells)}"


def moves_made(moves: int) -> str:
    return count(moves, "move")


def refusal(direction: Direction, at_banner: bool) -> str:
    return "Press Keep Going." if at_banner else f"Nothing moves {direction}."


def first_tile(highest_before: int, highest: int, size: int) -> str:
    """A cheer, if the player's highest tile has risen to one that is worth it."""
    is_news = highest > highest_before and is_worth_praise(highest, size)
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
