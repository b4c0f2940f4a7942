"""Dailies on days in a row."""

from datetime import date

Days = frozenset[date]  # those whose daily was finished in time


def streak_up_to(days: Days, last: date) -> int:
    numbers, length = {day.toordinal() for day in days}, 0
    while last.toordinal() - length in numbers:
        length += 1
    return length


def standing_streak(days: Days, today: date) -> int:
    """It lasts until a whole day has been missed."""
    return streak_up_to(days, today) or streak_up_to(days, today - date.resolution)
