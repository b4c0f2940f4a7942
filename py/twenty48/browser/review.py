"""Draws a review's chart and controls, and its takeaway."""

from js import document
from twenty48.app import walk
from twenty48.app.app import App
from twenty48.app.study import Study
from twenty48.browser.chart import draw_dots, draw_line
from twenty48.browser.dom import (
    Id,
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
from twenty48.game.rules import Direction
from twenty48.words import coaching
from twenty48.words import reviewing as words
from twenty48.words.habits import HABITS


def draw_review(study: Study) -> None:
    review, line, mode = study.review, study.line, _mode(study)
    set_attribute("page", "data-review", mode)
    set_attribute("review-chart", "data-charted", "" if mode and not study.branch else None)
    means("branching", (mode, not study.branch, study.choosing))
    means("compare", mode)
    means("pad", mode)
    means("moments", study.moment)
    # The button that was pressed may have gone with its row.
    if changes("page", "review mode", mode) and not document.activeElement.offsetParent:
        by_id("compare-before" if mode == "comparing" else "board").focus(preventScroll=True)
    if not mode:
        return
    if changes("review-chart", "all", (study.goal, study.judgements, review, line.moves)):
        _draw_chart(study)
    if changes("review-goal", "all", (study.goal, line.start, line.moves)):
        by_id("review-goal").replaceChildren(
            *(with_text("option", str(g)) for g in walk.goals(study))
        )
        by_id("review-goal").value = str(study.goal)
    set_attribute("review-cursor", "d", f"M{100 * line.cursor / len(line.moves):.2f} 0v100")
    if mode == "comparing" and (judgement := study.back_to_line().judgement):
        switch("compare-before", not (study.comparing or study.branch))
        _draw_choice("compare-played", judgement.move, study)
        _draw_choice("compare-better", judgement.best, study)
    is_last = bool(review) and walk.moment_beside(study, 1) is None
    enable("previous-moment", walk.moment_beside(study, -1) is not None)
    enable("next-moment", review)
    set_text("next-moment-label", words.TAKEAWAY if is_last else words.NEXT)
    set_text("review-level", _standing(study))
    set_text("review-whose", words.whose_chance(line.game.size, study.goal))


def _standing(study: Study) -> str:
    if not (review := study.review):
        return ""
    return words.standing(study.line.game.size, review.accuracy, review.goal, len(review.moves))


def _mode(study: Study) -> str | None:
    """Which controls css/review.css shows under the chart."""
    if not study.reviewing:
        return None
    if study.is_answering:
        return "comparing"
    if study.branch or study.is_asking:
        return "trying" if study.branch else "asking"
    is_fault = study.judgement and study.judgement.is_fault
    is_luck = study.moment and study.moment.kind == "luck"
    return "comparing" if is_fault and not (is_luck or study.playing) else "stepping"


def _draw_choice(button_id: Id, move: Direction, study: Study) -> None:
    switch(button_id, study.comparing == move)
    set_attribute(button_id, "data-direction", move)


def _draw_chart(study: Study) -> None:
    chart, judgements = by_id("review-chart"), study.judgements or ()
    chances = [judgement.chance for judgement in judgements]
    chances += [judgement.chance_after for judgement in judgements[-1:]]
    points = draw_line(chart, chances, ceiling=1, steps=len(study.line.moves))
    moments = study.review.moments if study.review else []
    for kind in ("fault", "luck", "find"):
        marked = [points[moment.cursor] for moment in moments if moment.kind == kind]
        draw_dots(chart.querySelector(f"[data-moment={kind}]"), marked)
    set_text("review-chart-name", coaching.chance_of(study.goal))


def draw_takeaway(app: App) -> None:
    if not (isinstance(study := app.screen, Study) and (review := study.review)):
        return
    habit, size = review.takeaway, study.line.game.size
    name, advice = (
        HABITS[habit] if habit else words.NO_HABIT if review.key_moments else words.FAULTLESS
    )
    set_text("takeaway-habit", name)
    set_text("takeaway-advice", advice)
    set_text("takeaway-cost", words.habit_cost(len(review.habits[habit])) if habit else "")
    show("takeaway-lesson", habit)
    show("takeaway-puzzles", app.library.learning().waiting())
    set_text("takeaway-accuracy", _standing(study))
    set_text("takeaway-luck", words.fortune(review.fortune))
    set_text("takeaway-whose", words.whose_chance(size, study.goal))
    for label, count in review.counts.items():
        by_id("review-counts").querySelector(f"[data-label={label}] b").textContent = f"{count:,}"
