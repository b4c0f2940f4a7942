"""Lessons and puzzles in words."""

from twenty48.game.rules import Direction
from twenty48.game.task import Task
from twenty48.plan import Home
from twenty48.words.games import count

LESSON, PUZZLE = "Lesson", "Puzzle"
PUZZLE_TITLE = "From your reviews"
EXAMPLE, SECOND_TRY = "Example", "Another try"
WRONG, OUT_OF_MOVES, RIGHT, PASSED = "Not that one.", "Out of moves.", "That’s it!", "Well done!"
SLOWER = "Those moves were good, but they did not get there. Look for a quicker way."
LESSON_PASSED = "You have passed this lesson."
COUNT_RESTARTS = "After a miss, the count starts again. Swipe to go on."
CHAIN_HINT = "Carries on the chain of merges"
NEXT, NEXT_LESSON, NEXT_PUZZLE, FINISH = "Next", "Next lesson", "Next puzzle", "Finish"

_CORNERS = {0: "top left", 3: "top right", 12: "bottom left", 15: "bottom right"}
_AWAY_FROM = {"up": "down", "down": "up"}


def no_such_lesson(lessons: int) -> str:
    return f"the lessons go from 1 to {lessons}"


def aim(task: Task, played: int) -> str:
    """For an endgame or a puzzle."""
    left = task.moves - played
    if not left:  # the coach has yet to answer
        return ""
    if task.make:
        tile = f"an {task.make}" if str(task.make).startswith("8") else f"a {task.make}"
        if played:
            return f"Make {tile}. You have {count(left, 'move')} left."
        return f"Make {tile}. You have {count(left, 'move')}."
    return "Find a good move."


# The lessons up to 2048


def example_aim(task: Task, played: int) -> str:
    if not played:
        return "Try it on the board."
    return f"Good. You have {count(task.moves - played, 'swipe')} to go."


def practice_step(step: int, steps: int) -> str:
    return f"Practice {step} of {steps}"


def practice_aim(home: Home, moves: int, played: int) -> str:
    if played:
        return "Good. Now find the second swipe."
    wanted = "Find the best swipe." if moves == 1 else "Find the best two swipes."
    if home.edge in ("left", "right"):  # nobody would call that a row without being told
        return f"{wanted} Your row runs {_AWAY_FROM[home.side]} the {home.edge} side."
    return f"{wanted} Your corner is the {_CORNERS[home.corner]}."


def on_your_own(positions: int) -> str:
    return f"Now solve {positions} positions with no help and no miss. Swipe to go on."


def to_go(positions: int) -> str:
    return f"Solve {positions} more to pass. Swipe to go on."


def chain_broken(better: Direction) -> str:
    return f"That does not carry on the chain of merges. Swiping {better} does."


def formation_broken(is_snake: bool) -> str:
    if is_snake:
        return "That moves the row that holds your snake. Keep that row still."
    return "That pulls your largest tile out of its corner."


# Puzzles


def puzzle_text(goal: int, tries: int, owed: int, is_aided: bool) -> str:
    seen = "Here is this position again." if tries else "Your game went wrong here."
    if is_aided:
        needed = "After a miss or a hint, solve it twice more to clear it."
    elif tries:
        needed = f"Solve it {_times(owed)} more without a hint to clear it."
    else:
        needed = "Solve it once without a hint to clear it."
    return f"{seen} You are aiming for {goal}. {needed}"


def puzzle_left(owed: int) -> str:
    if not owed:
        return "This puzzle is cleared."
    return f"This puzzle will come back {_times(owed)} more."


def _times(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


# The list


def puzzles_note(waiting: int, any_made: bool) -> str:
    if waiting:
        return "They come from the mistakes in your reviews."
    if any_made:
        return "You have solved them all. Review another game for more."
    return "Review a game, and your mistakes will come back here as puzzles."


def lessons_note(passed: int, lessons: int) -> str:
    return f"Lessons: {passed} of {lessons} passed"
