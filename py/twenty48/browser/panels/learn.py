"""The list of lessons, and the way to the puzzles."""

from js import Element
from twenty48.app.app import App
from twenty48.app.screens.exercise import Exercise, solve_puzzles
from twenty48.browser.bindings import Part
from twenty48.browser.dom import by_id, changes, copy_of, set_text, show
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS


def _draw(app: App, panel: str) -> None:
    learning = app.library.learning()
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
    button.value, button.className = str(number), "primary" if upcoming else ""
    item.querySelector("b").textContent = str(number)
    item.querySelector("span").textContent = LESSONS[number].title
    item.querySelector("small").hidden = not passed
    return item


PART = Part(
    _draw,
    presses={"solve-puzzles": solve_puzzles},
    choices={
        "lesson-list": lambda app, number: app.show(Exercise.of_lesson(app.library, int(number)))
    },
)
