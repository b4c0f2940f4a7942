"""The review: its chart and controls, and its takeaway."""

from functools import partial

from js import document
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.app.screens import exercise
from twenty48.app.screens.review.screen import Reviewing, go_to_moment
from twenty48.app.screens.study.screen import Studying
from twenty48.browser.bindings import Part, on_screen
from twenty48.browser.chart import draw_dots, draw_line
from twenty48.browser.dom import (
    by_id,
    changes,
    enable,
    means,
    set_attribute,
    set_text,
    show,
    switch,
    with_text,
)
from twenty48.browser.screens import study
from twenty48.coach.review import Review
from twenty48.game.goals import has_chances
from twenty48.words import coaching
from twenty48.words import reviewing as words
from twenty48.words.habits import HABITS
from twenty48.words.lessons import LESSONS, TEACHING_ORDER


def _draw(app: App, screen: Reviewing) -> None:
    line, grading, row = screen.study.line, screen.grading(app), screen.row(app)
    study.draw_study(app, screen.study)
    switch("review-replay", True)
    set_text("back-to-line-label", words.GO_BACK)
    is_charted = has_chances(line.game.size, screen.goal) and not screen.study.branch
    set_attribute("review-chart", "data-charted", "" if is_charted else None)
    for region in ("branching", "compare", "pad", "player"):
        means(region, row, aspect="row")
    means("moments", screen.moment(app))
    means("tools", (screen.study.switches.hints, screen.name))
    # The button that was pressed may have gone with its row.
    if changes("page", "row", row) and not document.activeElement.offsetParent:
        by_id("compare-before" if row == "comparing" else "board").focus(preventScroll=True)
    if changes("review-chart", "all", (grading, len(grading.judgements))):
        _draw_chart(app, screen)
    if changes("review-goal", "all", grading):
        by_id("review-goal").replaceChildren(*(with_text("option", str(g)) for g in screen.goals))
        by_id("review-goal").value = str(screen.goal)
    set_attribute("review-cursor", "d", f"M{100 * line.cursor / len(line.moves):.2f} 0v100")
    if row == "comparing" and (judgement := screen.judgement(app)):
        switch("compare-before", screen.phase in ("browsing", "answered"))
        switch("compare-played", screen.phase == "played")
        switch("compare-better", screen.phase == "better")
        set_attribute("compare-played", "data-direction", judgement.move)
        set_attribute("compare-better", "data-direction", judgement.best)
    is_last = grading.review and screen.moment_beside(app, 1) is None
    enable("previous-moment", screen.moment_beside(app, -1) is not None)
    enable("next-moment", grading.review)
    set_text("next-moment-label", words.TAKEAWAY if is_last else words.NEXT)
    set_text("review-level", _standing(grading.review, line.game.size) if grading.review else "")
    set_text("review-whose", words.whose_chance(line.game.size, screen.goal))
    if app.panel == "takeaway" and grading.review:
        _draw_takeaway(app, grading.review, line.game.size)


def _standing(review: Review, size: int) -> str:
    return words.standing(size, review.accuracy, review.goal, len(review.moves))


def _draw_chart(app: App, screen: Reviewing) -> None:
    chart, grading = by_id("review-chart"), screen.grading(app)
    judgements = grading.judgements
    chances = [judgement.chance for judgement in judgements]
    chances += [judgement.chance_after for judgement in judgements[-1:]]
    points = draw_line(chart, chances, ceiling=1, steps=len(screen.study.line.moves))
    moments = grading.review.moments if grading.review else []
    for kind in ("fault", "luck", "find"):
        marked = [points[moment.cursor] for moment in moments if moment.kind == kind]
        draw_dots(chart.querySelector(f"[data-moment={kind}]"), marked)
    set_text("review-chart-name", coaching.chance_of(screen.goal))


def _draw_takeaway(app: App, review: Review, size: int) -> None:
    if habit := review.takeaway:
        name, advice = HABITS[habit]
    else:
        name, advice = words.NO_HABIT if review.key_moments else words.FAULTLESS
    set_text("takeaway-habit", name)
    set_text("takeaway-advice", advice)
    set_text("takeaway-cost", words.habit_cost(len(review.habits[habit])) if habit else "")
    show("takeaway-lesson", habit)
    show("takeaway-puzzles", app.library.learning().waiting())
    set_text("takeaway-accuracy", _standing(review, size))
    set_text("takeaway-luck", words.fortune(review.fortune))
    set_text("takeaway-whose", words.whose_chance(size, review.goal))
    for label, count in review.counts.items():
        by_id("review-counts").querySelector(f"[data-label={label}] b").textContent = f"{count:,}"


def _takeaway(app: App) -> str:
    review = app.screen.grading(app).review if isinstance(app.screen, Reviewing) else None
    return review.takeaway if review else ""


def _follow_better(app: App) -> None:
    app.act(Reviewing, lambda screen: screen.follow_better(app))


_previous, _next = partial(go_to_moment, way=-1), partial(go_to_moment, way=1)


def _take_lesson(app: App) -> None:
    number = next((n for n in TEACHING_ORDER if LESSONS[n].habit == _takeaway(app)), 1)
    app.show(exercise.Exercise.of_lesson(app.library, number))


PART = Part(
    _draw,
    presses={
        "review-replay": on_screen(Reviewing, lambda screen: Studying(screen.study.paused())),
        "show-answer": on_screen(Reviewing, lambda screen: screen.compare("answered")),
        "compare-before": on_screen(Reviewing, lambda screen: screen.compare("answered")),
        "compare-played": on_screen(Reviewing, lambda screen: screen.compare("played")),
        "compare-better": on_screen(Reviewing, lambda screen: screen.compare("better")),
        "follow-better": _follow_better,
        "previous-moment": _previous,
        "next-moment": _next,
        "takeaway-lesson": _take_lesson,
        "takeaway-puzzles": lambda app: exercise.solve_puzzles(app, _takeaway(app)),
        "takeaway-home": navigation.go_home,
    },
    choices={
        "review-goal": lambda app, goal: app.act(Reviewing, lambda each: each.aiming_at(int(goal)))
    },
    keys={"n": _next, "p": _previous},
).over(study.PART)
