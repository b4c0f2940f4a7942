"""A lesson or a puzzle."""

from functools import partial

from twenty48.app.app import App
from twenty48.app.screens.exercise import Exercise, show_or_list
from twenty48.browser.bindings import HINT_KEYS, UNDO_KEYS, Part, on_screen
from twenty48.browser.dom import Id, by_id, changes, means, set_text, show
from twenty48.words import learning as words

_FOCUS: dict[str, Id] = {"open": "board", "missed": "try-again", "passed": "next-exercise"}


def _draw(app: App, exercise: Exercise) -> None:
    result = exercise.result
    title, text = exercise.instruction
    set_text("exercise-title", title)
    set_text("exercise-text", text)
    show("exercise-hint", result == "open")
    show("try-again", result == "missed")
    show("next-exercise", result == "passed")
    if result == "passed":
        onward = words.NEXT_LESSON if exercise.lesson else words.NEXT_PUZZLE
        set_text("next-exercise", onward if exercise.following(app.library) else words.FINISH)
    means("deck", result)
    if changes("exercise", "focus", (exercise.task, result)):
        by_id(_FOCUS[result]).focus(preventScroll=True)


def _go_on(app: App) -> None:
    if isinstance(app.screen, Exercise):
        show_or_list(app, app.screen.following(app.library))


_again = on_screen(Exercise, Exercise.again)
_hint = partial(App.ask_coach, kind=Exercise)

PART = Part(
    _draw,
    presses={
        "try-again": _again,
        "exercise-hint": _hint,
        "next-exercise": _go_on,
        "list-exercises": lambda app: app.open("learn"),
    },
    keys=dict.fromkeys(UNDO_KEYS, _again) | dict.fromkeys(HINT_KEYS, _hint),
)
