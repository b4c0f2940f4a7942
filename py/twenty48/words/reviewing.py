"""A review's takeaway, key moves and details in words."""

from typing import Literal

from twenty48.game.goals import whose_chances
from twenty48.game.rules import Direction
from twenty48.words import plan
from twenty48.words.directions import WAY
from twenty48.words.language import Plural, _, number, pgettext

Gravity = Literal["setback", "turn", "fatal"]

REVIEW = pgettext("a screen’s name", "Review")
FOUND, GO_BACK = _("Well found"), _("Go back")
ASK = _("Which way would you move now? Swipe or press an arrow to try it.")
NEXT, FINISH = _("Next"), _("Finish")
FAULTLESS = (
    _("No clear mistakes"),
    _("The coach found nothing to change in this game. Well played!"),
)
NO_HABIT = (
    _("No habit to change"),
    _("There were some better moves, but no simple pattern in them."),
)
# For a strong player, by habit: what cost most in a game, and what to do about it.
CAUSES = {
    "corner": (
        _("The corner was lost"),
        _("Give up the corner only to survive, or to mend your row."),
    ),
    "row": (
        _("The row was open or blocked"),
        _("Keep your row full, and leave its smallest tile free to grow."),
    ),
    "merge": (
        _("Merges were left waiting"),
        _("As the board fills, line up the largest pair first."),
    ),
    "order": (
        _("Tiles were out of order"),
        _("Keep each tile next to its double, and shut no small tile in."),
    ),
    "ahead": (
        _("Forced moves were risked"),
        _("Check that no new tile can force your large tiles out of place."),
    ),
    "room": (
        _("The board ran out of room"),
        _("With few cells left, count the room two moves ahead."),
    ),
}
AFTER_THE_GOAL = _("The goal is already made here.")

_QUESTIONS = {
    "setback": _("Move {number}: there was a better move here."),
    "turn": _("Move {number}: it began to go wrong here."),
    "fatal": _("Move {number}: the game was lost here."),
}
_KIND_TILES = 1.5  # standard deviations


def progress(judged: int, moves: int) -> str:
    return _("Reviewing move {number} of {total}").format(
        number=number(judged + 1), total=number(moves)
    )


def work_on(habit: str) -> str:
    return _("Work on this: {habit}").format(habit=plan.HABITS[habit].name)


def see(moments: int) -> str:
    return (
        Plural("See {count} move", "See {count} moves").format(moments)
        if moments
        else _("See moves")
    )


def accuracy(out_of_100: float) -> str:
    return _("Accuracy {number} of 100").format(number=round(out_of_100))


def move_name(index: int) -> str:
    return _("Move {number}").format(number=number(index + 1))


def moment_of(moment: int, moments: int) -> str:
    return _("key move {number} of {total}").format(number=moment, total=moments)


def question(index: int, gravity: Gravity) -> str:
    return _QUESTIONS[gravity].format(number=number(index + 1))


def habit_question(index: int, habit: str) -> str:
    return plan.HABITS[habit].question.format(number=number(index + 1))


def better_later(move: Direction) -> str:
    said = _("Moving {move} is better still, for a habit that you will learn later.")
    return said.format(move=WAY[move])


def board_after(move: Direction, is_better: bool) -> str:
    if is_better:
        return _("Better: the board after moving {move}.").format(move=WAY[move])
    return _("Played: the board after moving {move}.").format(move=WAY[move])


def coach_goes_on(move: Direction) -> str:
    return _("After moving {move}, the coach would go on like this.").format(move=WAY[move])


def whose_chance(size: int, goal: int) -> str:
    if not (whose := whose_chances(size, goal)):
        said = _("The chance of {tile} was never measured, so moves are only put in order.")
    elif whose == "coach":
        said = _("The chance is the coach’s own, since so few ever make {tile}.")
    else:
        said = _("The chance is for someone who makes {tile} in half their games.")
    return said.format(tile=goal)


def habit_cost(faults: int) -> str:
    return Plural(
        "This went wrong on {count} move, and cost you more than anything else.",
        "This went wrong on {count} moves, and cost you more than anything else.",
    ).format(faults)


def fortune(deviations: float) -> str:
    if abs(deviations) < _KIND_TILES:
        return _("Your luck with new tiles was ordinary.")
    if deviations > 0:
        return _("You were lucky with the new tiles.")
    return _("You were unlucky with the new tiles.")
