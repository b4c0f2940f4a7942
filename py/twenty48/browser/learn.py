"""Draws a lesson or a puzzle, and the list of them."""

from js import Element
from twenty48.app.exercise import Exercise
from twenty48.app.exercise_view import instruction
from twenty48.app.learning import following
from twenty48.browser.dom import (
    by_id,
    changes,
    copy_of,
    means,
    set_text,
    show,
)
from twenty48.saving.library import Library
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS


def draw_exercise(exercise: Exercise, library: Library) -> None:
    result = exercise.result
    title, text = instruction(exercise)
    set_text("exercise-title", title)
    set_text("exercise-text", text)
    show("exercise-hint", result == "open")
    show("try-again", result == "missed")
    show("next-exercise", result == "passed")
    if result == "passed":
        onward = words.NEXT_LESSON if exercise.lesson else words.NEXT_PUZZLE
        set_text("next-exercise", onward if following(library, exercise) else words.FINISH)
    means("deck", result)
    if changes("exercise", "focus", (exercise.task, result)):
        if result == "open":
            by_id("board").focus(preventScroll=True)
        else:
            by_id("try-again" if result == "missed" else "next-exercise").focus(preventScroll=True)


def draw_list(library: Library) -> None:
    learning = library.learning()
    waiting, passed = len(learning.waiting()), learning.lessons & LESSONS.keys()
    show("solve-puzzles", waiting)
    set_text("solve-puzzles", words.solve(waiting))
    set_text("puzzles-note", words.puzzles_note(waiting, bool(learning.puzzles)))
    set_text("lessons-title", words.lessons_note(len(passed), len(LESSONS)))
    if changes("lesson-list", "passed", passed):
        upcoming = min(LESSONS.keys() - passed, default=0)
        items = (_item(number, number in passed, number == upcoming) for number in LESSONS)
        by_id("lesson-list").replaceChildren(*items)


def _item(number: int, passed: bool, upcoming: bool) -> Element:
    item = copy_of("lesson-template")
    button = item.firstElementChild
    button.value, button.className = str(number), "primary" * upcoming
    item.querySelector("b").textContent = str(number)
    item.querySelector("span").textContent = LESSONS[number].title
    item.querySelector("small").hidden = not passed
    return item
