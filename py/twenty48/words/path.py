"""The path to 2048 in words: its steps, and the guided game."""

from typing import Literal

from twenty48.plan import HABITS, Home, Stage
from twenty48.words import plan
from twenty48.words.directions import WAY
from twenty48.words.homes import corner_name
from twenty48.words.language import Plural, _

Mark = Literal["kept", "present", "open"]

MARKS: dict[Mark, str] = {"kept": _("Learned"), "present": _("Now"), "open": ""}
LESSON, GUIDED, PLAY = _("Take the lesson"), _("Play with the coach"), _("Play a game")
TAKE_BACK = _("Take it back")
ALL_HABITS = _("All six habits")
ALL_KEPT = _("You kept every habit that came up.")
PAST_THE_PLAN = _("You made 2048, so now you play on your own.")

_ALL_ADVICE = _("Play as you like. The coach speaks up when a move breaks one of the six habits.")


def solve(puzzles: int) -> str:
    return Plural("Solve {count} puzzle", "Solve {count} puzzles").format(puzzles)


def habit_name(habit: str) -> str:
    return plan.HABITS[habit].name if habit else ALL_HABITS


def standing_title(stage: Stage, habit: str) -> str:
    if habit:
        return habit_name(habit)
    return _("You can make 2048") if stage == "wins" else _("You keep all six habits")


def guided_advice(habit: str, home: Home) -> str:
    if habit == "corner":  # a newcomer needs the directions spelled out
        return _(
            "Keep your largest tile in the gold corner, {corner}."
            " Swiping {move} or {other} never pulls it out. Avoid {away}."
        ).format(
            corner=corner_name(home), move=WAY[home.side], other=WAY[home.edge], away=WAY[home.away]
        )
    return plan.HABITS[habit].advice if habit else _ALL_ADVICE


def taken_back(moves: int) -> str:
    said = Plural("You took back {count} move.", "You took back {count} moves.")
    return said.format(moves) if moves else ""


def what_comes_next(practised: str, was_kept: bool, upcoming: str) -> str:
    if not upcoming:
        return ""
    if upcoming != practised:
        return _("Next habit: {habit}.").format(habit=habit_name(upcoming))
    return _("Do it once more to move on.") if was_kept else ""


def place_on_path(habit: str) -> str:
    return _("Habit {number} of {total}").format(number=HABITS.index(habit) + 1, total=len(HABITS))
