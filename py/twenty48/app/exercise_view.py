"""What a lesson or a puzzle says."""

from twenty48.app.exercise import Exercise
from twenty48.app.view import View
from twenty48.words import coaching, games
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS
from twenty48.words.reasons import KINDS


def exercise_view(exercise: Exercise, shown: View) -> View:
    name = words.lesson_name(exercise.lesson, len(LESSONS)) if exercise.lesson else words.PUZZLE
    return shown._replace(
        name=name,
        moves=games.moves_made(exercise.history),
        hint=exercise.hint,
        verdict=_verdict(exercise),
        tagline=words.aim(exercise.task, exercise.history.cursor),
        won=exercise.result == "passed",
    )


def instruction(exercise: Exercise) -> tuple[str, str]:
    """A title and a text."""
    if puzzle := exercise.puzzle:
        return words.PUZZLE_TITLE, words.puzzle_text(puzzle.goal, turned=bool(puzzle.tries % 8))
    return LESSONS[exercise.lesson][:2]


def _verdict(exercise: Exercise) -> tuple[str, str] | None:
    judgement = exercise.judgement
    if not judgement or exercise.result == "open":
        return None
    if exercise.result == "passed":
        habit = LESSONS[exercise.lesson].habit if exercise.lesson else ""
        is_apt = judgement.merit and habit in ("", KINDS[judgement.merit].habit)
        return words.PASSED, judgement.praise if is_apt else ""
    if not judgement.is_fault:
        return words.OUT_OF_MOVES, words.SLOWER
    fell = coaching.fell(judgement.goal, judgement.chance, judgement.chance_left)
    return words.WRONG, judgement.reason or coaching.sentences(
        coaching.was_better(judgement.best), fell
    )
