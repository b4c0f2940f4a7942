"""The daily's medals and streak in words, and the line that offers what to do today."""

from datetime import date

from twenty48.game.goals import MEDAL_TILES, medals_won

NEXT_ON_PATH = "Take your next step to 2048"

_MEDALS = ("", "Bronze medal", "Silver medal", "Gold medal")
_MEDAL_SIGNS = ("", "🥉", "🥈", "🥇")


def medal(tile: int) -> str:
    return _MEDALS[medals_won(tile)]


def medal_won(tile: int) -> str:
    return f"{medal(tile)}!" if medal(tile) else ""


def result(tile: int) -> str:
    return medal_won(tile) or f"Bronze needs {MEDAL_TILES[0]}"


def shared_medal(tile: int) -> str:
    return f"{_MEDAL_SIGNS[medals_won(tile)]} {medal(tile)}".strip()


def streak(days: int) -> str:
    return f"{days:,}-day streak" if days else ""


def invitation(days: int) -> str:
    """To today's daily, for a player with a streak of so many days."""
    if days:
        return f"Play today’s daily to keep your {streak(days)}"
    return f"Today’s daily: make {MEDAL_TILES[0]} to win a medal"


def menu_note(days: int, is_done: bool) -> str:
    if not days:
        return "One game a day, the same for everyone."
    return f"{streak(days)}. {'Come back tomorrow!' if is_done else 'Play today to keep it.'}"


def month_name(day: date) -> str:
    return f"{day:%B} {day.year}"
