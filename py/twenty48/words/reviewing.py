"""A review's takeaway, key moves and details in words."""

from typing import Literal

from twenty48.game.goals import has_chances, is_coachs_own
from twenty48.game.rules import Direction
from twenty48.plan import Habit
from twenty48.words import plan
from twenty48.words.games import count

Gravity = Literal["setback", "turn", "fatal"]

REVIEW, FOUND, GO_BACK = "Review", "Well found", "Go back"
ASK = "Which way would you move now? Swipe or press an arrow to try it."
NEXT, FINISH = "Next", "Finish"
FAULTLESS = "No clear mistakes", "The coach found nothing to change in this game. Well played!"
NO_HABIT = "No habit to change", "There were some better moves, but no simple pattern in them."
AFTER_THE_GOAL = "The goal is already made here."

_QUESTIONS = {
    "setback": "Move {number:,}: there was a better move here.",
    "turn": "Move {number:,}: it began to go wrong here.",
    "fatal": "Move {number:,}: the game was lost here.",
}
_HABIT_QUESTIONS: dict[Habit, str] = {
    "corner": "Move {number:,}: another move was better for your corner.",
    "row": "Move {number:,}: another move was better for your row.",
    "merge": "Move {number:,}: another move lined up more points.",
    "order": "Move {number:,}: another move was better for your snake.",
    "ahead": "Move {number:,}: another move kept a safe swipe.",
    "room": "Move {number:,}: another move was less likely to end the game.",
}
_KIND_TILES = 1.5  # standard deviations


def progress(judged: int, moves: int) -> str:
    return f"Reviewing move {judged + 1:,} of {moves:,}"


def work_on(habit: Habit) -> str:
    return f"Work on this: {plan.HABITS[habit].name}"


def see(moments: int) -> str:
    return f"See {count(moments, 'move')}" if moments else "See moves"


def accuracy(out_of_100: float) -> str:
    return f"Accuracy {out_of_100:.0f} of 100"


def move_name(index: int) -> str:
    return f"Move {index + 1:,}"


def moment_of(number: int, moments: int) -> str:
    return f"key move {number} of {moments}"


def question(index: int, gravity: Gravity) -> str:
    return _QUESTIONS[gravity].format(number=index + 1)


def habit_question(index: int, habit: Habit) -> str:
    return _HABIT_QUESTIONS[habit].format(number=index + 1)


def better_later(move: Direction) -> str:
    return f"Moving {move} is better still, for a habit that you will learn later."


def board_after(move: Direction, is_better: bool) -> str:
    return f"{'Better' if is_better else 'Played'}: the board after moving {move}."


def coach_goes_on(move: Direction) -> str:
    return f"After moving {move}, the coach would go on like this."


def whose_chance(size: int, goal: int) -> str:
    if not has_chances(size, goal):
        return f"The chance of {goal} was never measured, so moves are only put in order."
    if is_coachs_own(size, goal):
        return f"The chance is the coach’s own, since so few ever make {goal}."
    return f"The chance is for someone who makes {goal} in half their games."


def habit_cost(faults: int) -> str:
    return f"This went wrong on {count(faults, 'move')}, and cost you more than anything else."


def fortune(deviations: float) -> str:
    if abs(deviations) < _KIND_TILES:
        return "Your luck with new tiles was ordinary."
    return f"You were {'lucky' if deviations > 0 else 'unlucky'} with the new tiles."
