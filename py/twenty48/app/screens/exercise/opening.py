"""Opens a lesson or a puzzle."""

from contextlib import suppress

from twenty48.app.path import Path
from twenty48.app.screens.exercise.coached import Endgame, PuzzleTry
from twenty48.app.screens.exercise.drill import Drill
from twenty48.app.screens.exercise.screen import Exercise
from twenty48.game import problems
from twenty48.game.formats.links import Topic
from twenty48.game.history import History
from twenty48.game.problems import InputError
from twenty48.plan import HOMES
from twenty48.saving import fields
from twenty48.saving.library import Library
from twenty48.words.lessons import LESSONS


def exercise_on(library: Library, topic: Topic, note: fields.Data) -> Exercise | None:
    """As the note left it, or else afresh. None if no puzzle is waiting. Raises ValueError."""
    if (number := topic.lesson) is None:
        with suppress(ValueError):  # no note, or another release's
            return PuzzleTry.restored(note)
        return PuzzleTry.first(library)
    if number not in LESSONS:
        raise InputError(problems.NO_SUCH_LESSON.given(count=len(LESSONS)))
    kind = Endgame if LESSONS[number].is_endgame else Drill
    played = History.begin(LESSONS[number].task.start)
    with suppress(ValueError):
        home = HOMES[fields.number(note, "corner", len(HOMES) - 1)]
        return kind(number=number, home=home, played=played).as_noted(note)
    return kind(number=number, home=Path(library).diagnosis.home, played=played)
