"""Lessons and puzzles in words."""

from twenty48.game.task import Task
from twenty48.words.games import count

LESSON, PUZZLE = "Lesson", "Puzzle"
PUZZLE_TITLE = "From your reviews"
WRONG, OUT_OF_MOVES, PASSED = "Not that one.", "Out of moves.", "Well done!"
SLOWER = "Those moves were sound, but there is a quicker way."
NEXT_LESSON, NEXT_PUZZLE, FINISH = "Next lesson", "Next puzzle", "Finish"


def lesson_name(number: int, lessons: int) -> str:
    return f"{LESSON} {number} of {lessons}"


def no_such_lesson(lessons: int) -> str:
    return f"the lessons go from 1 to {lessons}"


def puzzle_text(goal: int, turned: bool) -> str:
    seen = "Here it is again, turned around." if turned else "The game went wrong here."
    return f"{seen} You are aiming for {goal}."


def aim(task: Task, played: int) -> str:
    left = task.moves - played
    if not left:  # the coach has yet to answer
        return ""
    if task.make:
        article = "an" if str(task.make).startswith("8") else "a"
        return (
            f"Make {article} {task.make}. You have {count(left, 'move')}{' left' * bool(played)}."
        )
    if task.moves == 1:
        return "Find a good move."
    return f"Play {count(left, 'more good move' if played else 'good move')}."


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
