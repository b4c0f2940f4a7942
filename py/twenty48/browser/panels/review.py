"""The review panel."""

from js import Element
from twenty48.app import panels
from twenty48.browser.board import Board
from twenty48.browser.dom import by_id, changes, copy_of, enable, set_attribute, set_text, show
from twenty48.browser.panels.chart import draw_dots, draw_line
from twenty48.coach.review import FAULTS, Review
from twenty48.words import coaching

_board = Board(by_id("review-board"))


def draw(panel: panels.Review) -> None:
    judged, moves = len(panel.judgements), panel.history.cursor
    show("review-running", not panel.done)
    show("review-body", panel.done)
    set_text("review-status", coaching.progress(judged, moves))
    set_attribute("review-progress", "value", str(judged / moves) if judged else None)
    if changes("review", "judgements", panel.judgements) and panel.done:
        _draw_summary(Review(panel.judgements))
        by_id("review-title").focus()
    if panel.done:
        _draw_moment(panel)


def _draw_summary(review: Review) -> None:
    chart, moves = by_id("review-chart"), review.moves
    set_text("review-accuracy", str(round(review.accuracy)))
    set_text("review-cost", f"{review.cost / len(moves):,.0f}")
    set_text("review-luck-name", coaching.luck_name(review.luck))
    set_text("review-luck", f"{abs(review.luck) / len(moves):,.0f}")
    for label, count in review.counts.items():
        by_id("review-counts").querySelector(f"[data-label={label}] b").textContent = f"{count:,}"
    outlooks = [move.outlook for move in moves]
    points = draw_line(chart, outlooks, max(outlooks))
    for label in FAULTS:
        marked = [point for point, move in zip(points, moves, strict=True) if move.label == label]
        draw_dots(chart.querySelector(f"[data-label={label}]"), marked)
    moments = review.key_moments
    set_text("review-moments-title", coaching.moments_title(len(moments)))
    by_id("review-moments").replaceChildren(*(_moment(i, moves[i].label) for i in moments))
    set_attribute("review-position", "max", str(len(moves) - 1))


def _moment(index: int, label: str) -> Element:
    button = copy_of("moment-template")
    button.value, button.textContent = str(index), f"{index + 1:,}"
    button.setAttribute("data-label", label)
    button.setAttribute("aria-label", coaching.moment_name(index, label))
    return button


def _draw_moment(panel: panels.Review) -> None:
    index, played, position = panel.chosen, panel.judgements[panel.chosen], panel.position
    by_id("review-position").value = str(index)
    set_attribute("review-position", "aria-valuetext", coaching.moment_name(index, played.label))
    set_attribute("review-cursor", "d", f"M{100 * index / max(len(panel.judgements) - 1, 1)} 0v100")
    for button in by_id("review-moments").children:
        button.setAttribute("aria-pressed", str(button.value == str(index)).lower())
    legal_moves = panel.history.seek(index).game.legal_moves
    enable("try-up", "up" in legal_moves)
    enable("try-right", "right" in legal_moves)
    enable("try-down", "down" in legal_moves)
    enable("try-left", "left" in legal_moves)
    enable("review-play-on", not position.game.over)
    _board.draw(position)
    shown = panel.verdict or played
    worse = shown.best != shown.move
    _board.point(None if panel.verdict else played.best)
    set_attribute(
        "review-played", "data-direction", played.move if worse and shown is played else None
    )
    set_text(
        "review-verdict",
        coaching.verdict(None if panel.verdict else index, shown.move, shown.label),
    )
    set_text(
        "review-detail", f"{shown.reason} {coaching.better_move(shown.best, shown.cost) * worse}"
    )
