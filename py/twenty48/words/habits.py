"""The habits that the coach's kinds of fault add up to."""

from typing import NamedTuple


class Habit(NamedTuple):
    name: str
    advice: str


HABITS = {
    "corner": Habit(
        "Keep your corner",
        "Use the two moves that leave your largest tile where it is. If it slips out, bring it"
        " back at once.",
    ),
    "row": Habit(
        "Guard your row",
        "Keep the row beside your largest tile full, from large to small, so that it cannot slide.",
    ),
    "order": Habit(
        "Keep large tiles together",
        "Grow each large tile beside the next larger one, and let no small tile in between.",
    ),
    "merge": Habit(
        "Line up your merges",
        "Bring equal tiles side by side, and look for a merge that leads to another.",
    ),
    "room": Habit(
        "Make room first",
        "When few cells are empty, slow down and take the move that frees the most.",
    ),
    "ahead": Habit(
        "Look one move ahead",
        "Before you swipe, picture the worst new tile, and check that you would have a safe move.",
    ),
}
