"""Lessons and puzzles in words."""

from twenty48.game.rules import Direction
from twenty48.game.task import Task
from twenty48.plan import Home
from twenty48.words.games import count

LESSON, PUZZLE = "Lesson", "Puzzle"
PUZZLE_TITLE = "From your reviews"
EXAMPLE, SECOND_TRY = "Example", "Another try"
WRONG, OUT_OF_MOVES, RIGHT, PASSED = "Not that one.", "Out of moves.", "That’s it!", "Well done!"
SLOWER = "Those moves were sound, but they did not get there. Look for a quicker way."
LESSON_PASSED = "You have passed this lesson."
CHAIN_HINT = "Carries on the chain of merges"
NEXT, NEXT_LESSON, NEXT_PUZZLE, FINISH = "Next", "Next lesson", "Next puzzle", "Finish"

_CORNERS = {0: "top left", 3: "top right", 12: "bottom left", 15: "bottom right"}
_EDGES = {"up": "top", "right": "right side", "down": "bottom", "left": "left side"}


def no_such_lesson(lessons: int) -> str:
    return f"the lessons go from 1 to {lessons}"


def aim(task: Task, played: int) -> str:
    left = task.moves - played
    if not left:
        return ""
    if task.make:
        tile = f"an {task.make}" if str(task.make).startswith("8") else f"a {task.make}"
        if played:
            return f"Make {tile}. You have {count(left, 'move')} left."
        return f"Make {tile}. You have {count(left, 'move')}."
    if task.moves == 1:
        return "Find a good move."
    return f"Play {count(left, 'more good move' if played else 'good move')}."


# The lessons up to 2048


def example_aim(task: Task, played: int) -> str:
    return "Try it on the board." if task.moves == 1 else aim(task, played)


def practice_step(step: int, steps: int) -> str:
    return f"Practice {step} of {steps}"


def practice_aim(home: Home, moves: int, played: int) -> str:
    if played:
        return "Good. Now find the second swipe."
    corner, edge = _CORNERS[home.corner], _EDGES[home.edge]
    wanted = "Find the best swipe." if moves == 1 else "Find the best two swipes."
    return f"Your corner is the {corner}, and your row runs along the {edge}. {wanted}"


def on_your_own(in_a_row: int) -> str:
    return f"Now get {in_a_row} right in a row, with no help. Swipe to go on."


def count_restarts(in_a_row: int) -> str:
    return f"You need {in_a_row} in a row, so the count starts again. Swipe to go on."


def to_go(positions: int) -> str:
    return f"Get {positions} more right to pass. Swipe to go on."


def chain_broken(better: Direction) -> str:
    return f"That does not carry on the chain of merges. Swiping {better} does."


def formation_broken(is_snake: bool) -> str:
    if is_snake:
        return "That moves the row that holds your snake. Keep it still, from its corner."
    return "That pulls your largest tile out of its corner, which the whole block leans on."


def hint_label(move: Direction) -> str:
    return f"Swipe {move}"


def hint_report(move: Direction, reason: str) -> str:
    return f"Hint: {move}. {reason}."


# Puzzles


def puzzle_text(goal: int, tries: int, owed: int) -> str:
    seen = "Here is this position again." if tries else "Your game went wrong here."
    if not tries:
        needed = "Solve it once without a hint to clear it."
    else:
        needed = f"Solve it {_times(owed)} more without a hint to clear it."
    return f"{seen} You are aiming for {goal}. {needed}"


def puzzle_left(owed: int) -> str:
    if not owed:
        return "This puzzle is cleared."
    return f"It will come back: solve it {_times(owed)} more."


def _times(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


# The list


def solve(puzzles: int) -> str:
    return f"Solve {count(puzzles, 'puzzle')}"


def puzzles_note(waiting: int, any_made: bool) -> str:
    if waiting:
        return "They come from the mistakes in your reviews."
    if any_made:
        return "You have solved them all. Review another game for more."
    return "Review a game, and your mistakes will come back here as puzzles."


def lessons_note(passed: int, lessons: int) -> str:
    return f"Lessons: {passed} of {lessons} passed"
