"""What a screen needs, beyond its address, to be the same after Reload, Back and Forward.

It is kept in the tab's storage, because Safari rations writes to the address.
"""

from contextlib import suppress
from typing import Any

from twenty48.app.exercise import Exercise, Round
from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.saving.fields import SaveError, field, from_text, matching, number, overlaid, to_text
from twenty48.saving.stored_game import read_history, write_history
from twenty48.saving.stored_learning import read_puzzles, write_puzzle

_SWITCHES = ("by_coach", "choosing", "hinting", "reviewing", "waiting", "answered")


def note(screen: Study | Setup | Exercise) -> str:
    if isinstance(screen, Exercise):
        puzzle = write_puzzle(screen.puzzle) if screen.puzzle else ""
        where = {"moves": screen.history.played, "puzzles": puzzle, "helped": screen.helped}
        return to_text(where | screen.round._asdict())
    if isinstance(screen, Setup):
        return to_text({"cells": screen.cells, "selected": screen.selected, "score": screen.score})
    branch = write_history(screen.branch) if screen.branch else ...
    switches = {name: getattr(screen, name) for name in _SWITCHES}
    place = {"cursor": screen.line.cursor, "branch": branch, "goal": screen.goal}
    return to_text(overlaid({"branch": {}}, place | switches))


def restored(screen: Study | Setup, text: str | None) -> Study | Setup:
    with suppress(SaveError):  # no note, or another release's
        data = from_text(text or "")
        if isinstance(screen, Setup):
            cells = tuple(field(data, "cells", list))
            return Setup(cells, number(data, "selected"), score=number(data, "score"))
        start, branch = screen.line.start, data.get("branch")
        switches: dict[str, Any] = {name: field(data, name, bool) for name in _SWITCHES}
        return screen.seek(number(data, "cursor"))._replace(
            branch=branch and read_history(branch, start.size, start.seed, start.dealt),
            goal=number(data, "goal"),
            **switches,
        )
    return screen


def restored_exercise(exercise: Exercise | None, text: str | None) -> Exercise | None:
    """Its moves are judged again. A puzzle comes from the note, since it may be solved by now."""
    with suppress(ValueError):  # no note, or a move that a later release's lesson does not allow
        data = from_text(text or "")
        for puzzle in read_puzzles(data):
            turn = Round(number(data, "began"), field(data, "habit", str))
            exercise = Exercise.of_puzzle(puzzle, turn)
        if exercise:
            history = exercise.history.extended(matching(data, "moves", "[urdl]*"))
            return exercise._replace(history=history, helped=field(data, "helped", bool))
    return exercise
