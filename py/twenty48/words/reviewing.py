"""A review's moments and its takeaway in words."""

from bisect import bisect
from typing import Literal

from twenty48.game.goals import first_goal, has_chances, is_coachs_own
from twenty48.game.rules import Direction
from twenty48.words.games import count

Gravity = Literal["setback", "turn", "fatal"]

REVIEW, FOUND, GO_BACK = "Review", "Well found", "Go back"
ASK = "Which way would you move now? Swipe or press an arrow to try it."
NEXT, TAKEAWAY = "Next", "Takeaway"
FAULTLESS = "No clear mistakes", "The coach found nothing to change in this game. Well played!"
NO_HABIT = "No habit to change", "There were some better moves, but no simple pattern in them."
AFTER_THE_GOAL = "The goal is already made here."

_QUESTIONS = {
    "setback": "Move {number:,}: there was a better move here.",
    "turn": "Move {number:,}: it began to go wrong here.",
    "fatal": "Move {number:,}: the game was lost here.",
}
_BAD_LUCK = {
    "setback": "Move {number:,}: bad luck.",
    "turn": "Move {number:,}: it began to go wrong here, by bad luck.",
    "fatal": "Move {number:,}: the game was lost here, by bad luck.",
}
# The accuracies between model players who reach each goal half the time.
_LEVELS = {3: (40, 62, 85), 4: (25, 38, 56, 78, 93)}
_KIND_TILES = 1.5  # standard deviations


def progress(judged: int, moves: int) -> str:
    return f"Reviewing move {judged + 1:,} of {moves:,}"


def move_name(index: int) -> str:
    return f"Move {index + 1:,}"


def moment_of(number: int, moments: int) -> str:
    return f"key move {number} of {moments}"


def accuracy_note(accuracy: float) -> str:
    return f"accuracy {accuracy:.0f}"


def question(index: int, gravity: Gravity) -> str:
    return _QUESTIONS[gravity].format(number=index + 1)


def bad_luck(index: int, gravity: Gravity) -> str:
    return _BAD_LUCK[gravity].format(number=index + 1)


def unkind_tile(tile: int) -> str:
    return f"Your move was fine, but the ringed {tile} came in a bad place."


def best_find(index: int, move: Direction) -> str:
    return f"{move_name(index)}: moving {move} was well spotted."


def board_after(move: Direction, is_better: bool) -> str:
    return f"{'Better' if is_better else 'Played'}: the board after moving {move}."


def coach_goes_on(move: Direction) -> str:
    return f"After moving {move}, the coach would go on like this."


def standing(size: int, accuracy: float, goal: int, moves: int) -> str:
    """A game says nothing of levels beyond the goal that it was played for."""
    first, limits = first_goal(size), _LEVELS[size]
    if moves < first // 6:
        return f"Accuracy {accuracy:.0f} of 100, in too few moves to show your level."
    step = bisect(limits, round(accuracy))
    tile = first // 2 << step
    level = f"{min(tile, goal)} or more" if tile > goal or step == len(limits) else tile
    return f"Accuracy {accuracy:.0f} of 100: like a player who often makes {level}."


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
