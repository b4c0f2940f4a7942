"""The path to 2048 in words: its steps, and the guided game."""

from typing import Literal

from twenty48.game.rules import Direction
from twenty48.plan import HABITS, Habit, Home, Stage
from twenty48.words import plan
from twenty48.words.games import count

Mark = Literal["kept", "present", "open"]

MARKS: dict[Mark, str] = {"kept": "Learned", "present": "Now", "open": ""}
LESSON, GUIDED, PLAY = "Take the lesson", "Play with the coach", "Play a game"
ALL_HABITS = "All six habits"
ALL_KEPT = "You kept every habit that came up."
PAST_THE_PLAN = "You made 2048, so now you play on your own."

_ALL_ADVICE = "Play as you like. The coach speaks up when a move breaks one of the six habits."
_WALLS = {"up": "top", "down": "bottom", "left": "left", "right": "right"}


def solve(puzzles: int) -> str:
    return f"Solve {count(puzzles, 'puzzle')}"


def habit_name(habit: Habit | None) -> str:
    return plan.HABITS[habit].name if habit else ALL_HABITS


def standing_title(stage: Stage, habit: Habit | None) -> str:
    if habit:
        return habit_name(habit)
    return "You can make 2048" if stage == "wins" else "You keep all six habits"


def guided_advice(habit: Habit | None, home: Home) -> str:
    if habit == "corner":  # a newcomer needs the directions spelled out
        return (
            f"Keep your largest tile in the gold corner, {corner_name(home)}. Swiping"
            f" {home.side} or {home.edge} never pulls it out. Avoid {home.away}."
        )
    return plan.HABITS[habit].advice if habit else _ALL_ADVICE


def corner_name(home: Home) -> str:
    walls = sorted(home, key=lambda wall: wall in ("left", "right"))
    return " ".join(_WALLS[wall] for wall in walls)


def try_instead(move: Direction) -> str:
    return f"Try swiping {move}."


def taken_back(moves: int) -> str:
    return f"You took back {count(moves, 'move')}." if moves else ""


def what_comes_next(practised: Habit | None, was_kept: bool, upcoming: Habit | None) -> str:
    if upcoming is None:
        return ""
    if upcoming != practised:
        return f"Next habit: {habit_name(upcoming)}."
    return "Do it once more to move on." if was_kept else ""


def place_on_path(habit: Habit) -> str:
    return f"Habit {HABITS.index(habit) + 1} of {len(HABITS)}"
