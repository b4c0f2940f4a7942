"""The ladder: the player's step, what to do next, and every step's lessons and practice."""

from js import Element
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.app.path import Path, puzzles_offer
from twenty48.browser.bindings import Part
from twenty48.browser.board import face
from twenty48.browser.dom import by_id, changes, copy_of, set_text, show
from twenty48.browser.panels.step import draw_step
from twenty48.game.formats.links import Topic
from twenty48.game.goals import STEPS
from twenty48.game.place import GUIDED, Place
from twenty48.game.records.ladder import practice_rates
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.words import learning, practice
from twenty48.words import path as words
from twenty48.words.lessons import LESSONS, TEACHING_ORDER
from twenty48.words.plan import IDEAS


def _draw(app: App, panel: str) -> None:
    path, learned = Path(app.library), app.library.learning()
    step, idea, offer = path.step, IDEAS[path.diagnosis.idea], path.next_offer
    draw_step("learn-standing", step)
    set_text("idea-name", words.idea_name(idea.name, is_diagnosed=bool(path.diagnosis.habit)))
    set_text("idea-advice", idea.advice)
    set_text("path-step", offer.label)
    set_text("play-guided", path.practice_offer.label)
    show("play-guided", not offer.is_practice)
    rates = [practice.rates(*practice_rates(path.results, goal)) for goal in STEPS]
    if changes("ladder", "all", (step, rates, learned.lessons)):
        rungs = (_rung(*each, path, learned.lessons) for each in zip(STEPS, rates, strict=True))
        by_id("ladder").replaceChildren(*rungs)
    puzzles = puzzles_offer(app.library)
    show("solve-puzzles", puzzles)
    set_text("solve-puzzles", puzzles.label if puzzles else "")
    set_text("puzzles-note", learning.puzzles_note(len(learned.waiting()), bool(learned.puzzles)))


def _rung(goal: int, rates: str, path: Path, passed: frozenset[int]) -> Element:
    rung, mark = copy_of("rung-template"), words.mark(goal, path.step)
    rung.toggleAttribute("data-present", goal == path.step.goal)
    rung.querySelector(".badge").append(face(goal))
    rung.querySelector("summary b").textContent = IDEAS[IDEA_OF_STEP[goal]].name
    rung.querySelector("summary small").textContent = mark
    button = rung.querySelector("button")
    button.value = f"practice {0 if goal == path.step.goal else goal}"
    button.textContent = practice.invitation(goal)
    rung.querySelector(".note").textContent = rates
    for number in TEACHING_ORDER:
        if LESSONS[number].step == goal:
            lesson = rung.querySelector("ol").appendChild(copy_of("lesson-template"))
            lesson.firstElementChild.value = f"lesson {number}"
            lesson.querySelector("span").textContent = LESSONS[number].title
            lesson.querySelector("small").hidden = number not in passed
    return rung


def _open(app: App, value: str) -> None:
    kind, number = value.split()
    link = Topic(int(number)) if kind == "lesson" else Place.guided(int(number))
    navigation.go(app, link, afresh=True)


PART = Part(
    _draw,
    presses={
        "path-step": navigation.take_step_on_path,
        "play-guided": lambda app: navigation.go(app, GUIDED, afresh=True),
        "solve-puzzles": lambda app: navigation.go(app, Topic()),
    },
    choices={"ladder": _open},
)
