"""Lessons and puzzles in words."""

from twenty48.game.rules import Direction
from twenty48.game.task import Task
from twenty48.plan import Home
from twenty48.words.directions import WAY
from twenty48.words.homes import corner_name
from twenty48.words.language import Plural, _, sentences

LESSON, PUZZLE = _("Lesson"), _("Puzzle")
PUZZLE_TITLE = _("From your reviews")
EXAMPLE, SECOND_TRY = _("Example"), _("Another try")
WRONG, OUT_OF_MOVES, RIGHT, PASSED = (
    _("Not that one."),
    _("Out of moves."),
    _("That’s it!"),
    _("Well done!"),
)
SLOWER = _("Those moves were good, but they did not get there. Look for a quicker way.")
LESSON_PASSED = _("You have passed this lesson.")
COUNT_RESTARTS = _("After a miss, the count starts again. Swipe to go on.")
CHAIN_HINT = _("It carries on the chain of merges.")
NEXT, NEXT_LESSON, NEXT_PUZZLE, FINISH = _("Next"), _("Next lesson"), _("Next puzzle"), _("Finish")

# By the side of the board that the row lies along, and the end that its corner is at.
_UPRIGHT_ROWS = {
    ("left", "up"): _("Your row runs down the left side."),
    ("left", "down"): _("Your row runs up the left side."),
    ("right", "up"): _("Your row runs down the right side."),
    ("right", "down"): _("Your row runs up the right side."),
}


def aim(task: Task, played: int) -> str:
    """For an endgame or a puzzle."""
    left = task.moves - played
    if not left:  # the coach has yet to answer
        return ""
    if not task.make:
        return _("Find a good move.")
    if played:
        allowed = Plural("You have {count} move left.", "You have {count} moves left.")
    else:
        allowed = Plural("You have {count} move.", "You have {count} moves.")
    return sentences(_("Make {tile}.").format(tile=task.make), allowed.format(left))


# The lessons up to 2048


def example_aim(task: Task, played: int) -> str:
    if not played:
        return _("Try it on the board.")
    said = Plural("Good. You have {count} swipe to go.", "Good. You have {count} swipes to go.")
    return said.format(task.moves - played)


def practice_step(step: int, steps: int) -> str:
    return _("Practice {number} of {total}").format(number=step, total=steps)


def practice_aim(home: Home, moves: int, played: int) -> str:
    if played:
        return _("Good. Now find the second swipe.")
    wanted = _("Find the best swipe.") if moves == 1 else _("Find the best two swipes.")
    if upright := _UPRIGHT_ROWS.get((home.edge, home.side)):  # nobody would call that a row unasked
        return sentences(wanted, upright)
    return sentences(wanted, _("Your corner is the {corner}.").format(corner=corner_name(home)))


def on_your_own(positions: int) -> str:
    return Plural(
        "Now solve {count} position with no help and no miss. Swipe to go on.",
        "Now solve {count} positions with no help and no miss. Swipe to go on.",
    ).format(positions)


def to_go(positions: int) -> str:
    return Plural(
        "Solve {count} more to pass. Swipe to go on.", "Solve {count} more to pass. Swipe to go on."
    ).format(positions)


def chain_broken(better: Direction) -> str:
    said = _("That does not carry on the chain of merges. Swiping {better} does.")
    return said.format(better=WAY[better])


def formation_broken(is_snake: bool) -> str:
    if is_snake:
        return _("That moves the row that holds your snake. Keep that row still.")
    return _("That pulls your largest tile out of its corner.")


# Puzzles


def puzzle_text(goal: int, tries: int, owed: int, is_aided: bool) -> str:
    seen = _("Here is this position again.") if tries else _("Your game went wrong here.")
    if is_aided:
        needed = _("After a miss or a hint, solve it twice more to clear it.")
    elif tries:
        needed = Plural(
            "Solve it once more without a hint to clear it.",
            "Solve it {count} more times without a hint to clear it.",
        ).format(owed)
    else:
        needed = _("Solve it once without a hint to clear it.")
    return sentences(seen, _("You are aiming for {tile}.").format(tile=goal), needed)


def puzzle_left(owed: int) -> str:
    if not owed:
        return _("This puzzle is cleared.")
    return Plural(
        "This puzzle will come back once more.", "This puzzle will come back {count} more times."
    ).format(owed)


# The list


def puzzles_note(waiting: int, any_made: bool) -> str:
    if waiting:
        return _("They come from the mistakes in your reviews.")
    if any_made:
        return _("You have solved them all. Review another game for more.")
    return _("Review a game, and your mistakes will come back here as puzzles.")
