"""The path: where the player stands among the habits and lessons, and what to do next."""

from js import Element
from twenty48 import plan
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.app.path import Path, puzzles_step
from twenty48.browser.bindings import Part
from twenty48.browser.dom import by_id, changes, copy_of, set_text, show
from twenty48.game.formats.links import Topic
from twenty48.game.place import GUIDED
from twenty48.words import learning
from twenty48.words import path as words
from twenty48.words import plan as plan_words
from twenty48.words.lessons import LESSONS, TEACHING_ORDER


def _draw(app: App, panel: str) -> None:
    path = Path(app.library)
    diagnosis, habit, step = path.diagnosis, path.habit, path.next_step
    set_text("standing-place", words.place_on_path(habit) if habit else "")
    set_text("standing-habit", words.standing_title(diagnosis.stage, habit))
    set_text("standing-advice", plan_words.HABITS[habit].advice if habit else "")
    set_text("standing-evidence", plan_words.summary(diagnosis))
    set_text("path-step", step.label)
    show("play-guided", step.link != GUIDED)
    if changes("habit-list", "marks", marks := path.marks):
        by_id("habit-list").replaceChildren(*map(_habit_item, marks, marks.values()))
    learned, puzzles = app.library.learning(), puzzles_step(app.library)
    show("solve-puzzles", puzzles and puzzles != step)
    set_text("solve-puzzles", puzzles.label if puzzles else "")
    set_text("puzzles-note", learning.puzzles_note(len(learned.waiting()), bool(learned.puzzles)))
    passed = learned.lessons & LESSONS.keys()
    set_text("lessons-title", learning.lessons_note(len(passed), len(LESSONS)))
    if changes("lesson-list", "passed", passed):
        items = (_lesson_item(number, number in passed) for number in TEACHING_ORDER)
        by_id("lesson-list").replaceChildren(*items)


def _habit_item(habit: str, mark: words.Mark) -> Element:
    item = copy_of("path-template")
    item.setAttribute("data-mark", mark)
    item.querySelector("b").textContent = str(plan.HABITS.index(habit) + 1)
    item.querySelector("span").textContent = plan_words.HABITS[habit].name
    item.querySelector("small").textContent = words.MARKS[mark]
    item.querySelector("p").textContent = plan_words.HABITS[habit].advice
    return item


def _lesson_item(number: int, passed: bool) -> Element:
    item = copy_of("lesson-template")
    item.firstElementChild.value = str(number)
    item.querySelector("span").textContent = LESSONS[number].title
    item.querySelector("small").hidden = not passed
    return item


PART = Part(
    _draw,
    presses={
        "path-step": navigation.take_step_on_path,
        "play-guided": lambda app: navigation.go(app, GUIDED, afresh=True),
        "solve-puzzles": lambda app: navigation.go(app, Topic()),
    },
    choices={"lesson-list": lambda app, number: navigation.go(app, Topic(int(number)))},
)
