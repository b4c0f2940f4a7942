"""Choosing a move by the plan: each habit in turn keeps only the moves that it likes most."""

from collections.abc import Collection

from twenty48.game.cells import Cells
from twenty48.game.rules import DIRECTIONS, Direction
from twenty48.plan.habits import HABITS, Habit
from twenty48.plan.home import STANDARD, Home
from twenty48.plan.ideas import IDEAS, check_idea
from twenty48.plan.reason import Choice, Option, Reason, options_on


def in_priority(habits: Collection[str] = HABITS) -> list[Habit]:
    return sorted((IDEAS[check_idea(name)] for name in habits), key=lambda habit: habit.priority)


def narrowed(options: list[Option], habits: Collection[str] = HABITS) -> list[Option]:
    for habit in in_priority(habits):
        options = habit.liked(options)
    return options


def preferred(
    cells: Cells,
    home: Home = STANDARD,
    habits: Collection[str] = HABITS,
    among: Collection[Direction] = DIRECTIONS,
) -> tuple[Direction, ...]:
    """The legal moves, of those given, that these habits leave."""
    options = narrowed(options_among(cells, home, among), habits)
    return tuple(home.turn_move(option.move) for option in options)


def reason_for(
    cells: Cells,
    move: Direction,
    home: Home = STANDARD,
    among: Collection[Direction] = DIRECTIONS,
) -> Reason | None:
    """The habit that had the last word for this move, of those given.

    None if the plan would not choose the move from them, or cannot tell them apart.
    """
    options, last_word = options_among(cells, home, among), None
    for habit in in_priority():
        liked = habit.liked(options)
        if len(liked) < len(options):
            last_word = habit, next(option for option in options if option not in liked)
        options = liked
    chosen = next((option for option in options if home.turn_move(option.move) == move), None)
    if not (chosen and last_word):
        return None
    habit, worse = last_word
    return habit.reason(Choice(home.unturn_board(cells), chosen, worse), home)


def options_among(cells: Cells, home: Home, among: Collection[Direction]) -> list[Option]:
    """As they look from the standard home."""
    options = options_on(home.unturn_board(cells))
    return [option for option in options if home.turn_move(option.move) in among]
