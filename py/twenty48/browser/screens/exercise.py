"""A lesson or a puzzle."""

from functools import partial

from twenty48.app.app import App, Command
from twenty48.app.navigation import go_on
from twenty48.app.screens.exercise.screen import Exercise
from twenty48.browser.bindings import HINT_KEYS, MOVES, UNDO_KEYS, Part, on_screen
from twenty48.browser.dom import Id, by_id, changes, is_deaf, means, set_attribute, set_text, show


def _draw(app: App, exercise: Exercise) -> None:
    result, is_between = exercise.result, exercise.is_between_positions
    leads_on = is_between or result == "passed"
    set_text("exercise", exercise.instruction[0])
    set_attribute("game", "data-solved", "" if is_between else None)
    show("exercise-hint", exercise.offers_hint)
    show("try-again", result == "missed")
    show("next-exercise", leads_on)
    if leads_on:
        set_text("next-exercise", exercise.following(app.library)[0])
    means("deck", (result, is_between))
    focus: Id = "try-again" if result == "missed" else "board"
    if leads_on:
        focus = "next-exercise"
    if changes("exercise", "focus", (exercise.history.start, focus)):
        by_id(focus).focus(preventScroll=True)


def _once_seen(move: Command) -> Command:
    """A second swipe in a hurry must not take away a result that has only just been drawn."""

    def command(app: App) -> None:
        is_between = isinstance(app.screen, Exercise) and app.screen.is_between_positions
        if not (is_between and is_deaf("deck")):
            move(app)

    return command


_again = on_screen(Exercise, lambda exercise: exercise.again())
_hint = partial(App.ask_coach, kind=Exercise)

PART = Part(
    _draw,
    presses={
        "try-again": _again,
        "exercise-hint": _hint,
        "next-exercise": go_on,
        "list-exercises": lambda app: app.open("learn"),
    },
    keys={key: _once_seen(move) for key, move in MOVES.items()}
    | dict.fromkeys(UNDO_KEYS, _again)
    | dict.fromkeys(HINT_KEYS, _hint),
)
