"""The review: its controls, its chart and its details."""

from collections.abc import Callable

from js import document
from twenty48.app import navigation, path
from twenty48.app.app import App, Command, Screen
from twenty48.app.screens.review.screen import Reviewing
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
from twenty48.game.formats.links import Topic
from twenty48.game.goals import whose_chances
from twenty48.words import coaching
from twenty48.words import reviewing as words
from twenty48.words.language import number


def _draw(app: App, screen: Reviewing) -> None:
    row, review = screen.row(app), screen.grading(app).review
    study.draw_study(app, screen.study)
    set_text("back-to-line", words.GO_BACK)
    for region in ("timeline", "compare", "steering"):
        means(region, row, aspect="row")
    means("moments", (screen.moment, screen.scope, row == "asking"))
    if row == "comparing" and (judgement := screen.judgement(app)):
        switch("compare-before", screen.phase in ("browsing", "answered"))
        switch("compare-played", screen.phase == "played")
        switch("compare-better", screen.phase == "better")
        set_attribute("compare-played", "data-direction", judgement.move)
        set_attribute("compare-better", "data-direction", judgement.better)
    leads = screen.leads_with_sequel(app)
    set_attribute("follow-better", "class", "primary" if leads else None)
    set_attribute("next-moment", "class", None if leads else "primary")
    label = words.NEXT if screen.later_moments else words.FINISH
    set_text("next-moment", words.see(len(screen.moments)) if screen.is_at_takeaway else label)
    show("next-moment", screen.moments or not (review and screen.is_at_takeaway))
    enable("next-moment", review)
    # The button that was pressed may have gone with its row.
    if changes("page", "row", row) and not document.activeElement.offsetParent:
        by_id("compare-before" if row == "comparing" else "board").focus(preventScroll=True)
    if screen.scope == "every-move":
        _draw_chart(app, screen)
    if app.panel == "details":
        _draw_details(app, screen)


def _draw_chart(app: App, screen: Reviewing) -> None:
    chart, line, grading = by_id("review-chart"), screen.study.line, screen.grading(app)
    whose = whose_chances(line.game.size, screen.goal)
    is_charted = whose and not screen.study.branch
    set_attribute("review-chart", "data-charted", "" if is_charted else None)
    set_attribute("review-cursor", "d", f"M{100 * line.cursor / len(line.moves):.2f} 0v100")
    if changes("review-chart", "all", (grading, len(grading.judgements), screen.moments)):
        chances = [judgement.chance for judgement in grading.judgements]
        chances += [judgement.chance_after for judgement in grading.judgements[-1:]]
        points = draw_line(chart, chances, ceiling=1, steps=len(line.moves))
        draw_dots(by_id("review-marks"), [points[moment.move] for moment in screen.moments])
        set_text("review-chart-name", coaching.chance_of(whose, screen.goal))


def _draw_details(app: App, screen: Reviewing) -> None:
    grading, line = screen.grading(app), screen.study.line
    if changes("review-goal", "all", grading):
        by_id("review-goal").replaceChildren(*(with_text("option", str(g)) for g in screen.goals))
        for option, goal in zip(by_id("review-goal").children, screen.goals, strict=True):
            option.value = str(goal)  # a browser's translation may change its text
        by_id("review-goal").value = str(screen.goal)
    set_text("review-whose", words.whose_chance(line.game.size, screen.goal))
    set_attribute("details", "data-judged", "" if grading.review else None)
    if review := grading.review:
        set_text("review-accuracy", words.accuracy(review.accuracy))
        set_text("review-luck", words.fortune(review.fortune))
        for label, count in review.counts.items():
            by_id("details").querySelector(f"[data-label={label}] b").textContent = number(count)
    else:
        set_text("review-accuracy", words.progress(len(grading.judgements), len(line.moves)))
    puzzles = path.puzzles_offer(app.library)
    show("review-puzzles", puzzles)
    set_text("review-puzzles", puzzles.label if puzzles else "")
    show("every-move", screen.scope == "key-moves")


def _follow_better(app: App) -> None:
    app.act(Reviewing, lambda screen: screen.follow_better(app))


def _from_panel(command: Callable[[Reviewing], Screen]) -> Command:
    def run(app: App) -> None:
        app.act(Reviewing, command)
        app.close_panel()

    return run


_previous = on_screen(Reviewing, Reviewing.previous_moment)
_next = on_screen(Reviewing, Reviewing.next_moment)

PART = Part(
    _draw,
    presses={
        "leave-review": _from_panel(lambda screen: Studying(screen.study.paused())),
        "more-previous": _from_panel(Reviewing.previous_moment),
        "show-answer": on_screen(Reviewing, lambda screen: screen.compare("answered")),
        "compare-before": on_screen(Reviewing, lambda screen: screen.compare("answered")),
        "compare-played": on_screen(Reviewing, lambda screen: screen.compare("played")),
        "compare-better": on_screen(Reviewing, lambda screen: screen.compare("better")),
        "follow-better": _follow_better,
        "previous-moment": _previous,
        "next-moment": _next,
        "open-details": lambda app: app.open("details"),
        "every-move": lambda app: app.lead_on(Reviewing, Reviewing.every_move),
        "review-puzzles": lambda app: navigation.go(app, Topic()),
    },
    choices={
        "review-goal": lambda app, goal: app.act(Reviewing, lambda each: each.aiming_at(int(goal)))
    },
    keys={"n": _next, "p": _previous},
).over(study.PART)
