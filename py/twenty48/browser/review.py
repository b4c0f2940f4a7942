"""The review panel: the coach's verdict on a whole game, and second tries at its moves."""

import asyncio
from collections.abc import Callable, Iterator
from itertools import islice

from twenty48.browser.parts.board import Board
from twenty48.browser.parts.chart import Point, draw_dots, draw_line
from twenty48.browser.parts.coach_link import CoachLink, CoachUnavailableError, Turn
from twenty48.browser.parts.dom import (
    Element,
    Event,
    by_id,
    closest,
    copy_of,
    enable,
    on,
    on_press,
    open_dialog,
    set_attribute,
    set_text,
    show,
)
from twenty48.coach.review import FAULTS, Judgement, Review
from twenty48.game.history import History
from twenty48.game.rules import Direction, Game
from twenty48.game.session import Session
from twenty48.game.wording import count

_BATCH = 25  # moves a question: progress shows, and Cancel is prompt
_VERDICTS = {
    "forced": "was the only move",
    "best": "was the best move",
    "good": "was good",
    "inaccuracy": "was an inaccuracy",
    "mistake": "was a mistake",
    "blunder": "was a blunder",
}


class ReviewPanel:
    _history: History  # the game under review
    _shown: History  # the chosen position, or the one after a second try
    _review: Review
    _points: list[Point]

    def __init__(
        self, session: Session, coach: CoachLink, practise: Callable[[Game], None]
    ) -> None:
        self._session, self._coach = session, coach
        self._board = Board(by_id("review-board"))
        self._task: asyncio.Future[None] | None = None
        on(by_id("review"), "close", lambda event: None if event.target.open else self._cancel())
        on(by_id("review-position"), "input", lambda event: self._choose(int(event.target.value)))
        on(by_id("review-moments"), "click", self._press_moment)
        on(by_id("review-tries"), "click", self._press_try)
        on_press("review-play-on", lambda: practise(self._shown.game))

    def open(self, history: History) -> None:
        """Review the moves before the cursor."""
        self._cancel()
        show("review-running", True)
        show("review-body", False)
        set_text("review-status", "Waking the coach…")
        by_id("review-progress").removeAttribute("value")
        open_dialog("review")
        self._task = asyncio.ensure_future(self._judge_game(history))

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _judge_game(self, history: History) -> None:
        judgements: list[Judgement] = []
        turns = _turns(history)
        try:
            while batch := list(islice(turns, _BATCH)):
                judgements += await self._coach.judge(batch)
                set_text("review-status", f"Move {len(judgements):,} of {history.cursor:,}")
                by_id("review-progress").value = len(judgements) / history.cursor
        except CoachUnavailableError as error:
            error.report(retry=lambda: self.open(history))
            return
        self._history, self._review = history, Review(judgements)
        self._session.record_accuracy(history, round(self._review.accuracy, 1))
        self._draw_summary()
        show("review-running", False)
        show("review-body", True)
        by_id("review-title").focus()

    def _draw_summary(self) -> None:
        review, chart = self._review, by_id("review-chart")
        set_text("review-accuracy", f"{review.accuracy:.0f}")
        set_text("review-cost", f"{review.cost / len(review.moves):,.0f}")
        set_text("review-luck-name", "New tiles took" if review.luck < 0 else "New tiles gave")
        set_text("review-luck", f"{abs(review.luck) / len(review.moves):,.0f}")
        for label, moves in review.counts.items():
            by_id("review-counts").querySelector(
                f"[data-label={label}] b"
            ).textContent = f"{moves:,}"
        outlooks = [move.outlook for move in review.moves]
        self._points = draw_line(chart, outlooks, max(outlooks))
        for label in FAULTS:
            marked = zip(self._points, review.moves, strict=True)
            points = [point for point, move in marked if move.label == label]
            draw_dots(chart.querySelector(f"[data-label={label}]"), points)
        moments = review.key_moments
        set_text(
            "review-moments-title", "Key moments, by move number" if moments else "No faults found"
        )
        by_id("review-moments").replaceChildren(*map(self._moment_button, moments))
        by_id("review-position").max = len(review.moves) - 1
        self._choose(max(moments, key=lambda index: review.moves[index].cost, default=0))

    def _moment_button(self, index: int) -> Element:
        button, label = copy_of("moment"), self._review.moves[index].label
        button.value, button.dataset.label, button.textContent = index, label, f"{index + 1:,}"
        button.setAttribute("aria-label", f"Move {index + 1}, {label}")
        return button

    def _press_moment(self, event: Event) -> None:
        if button := closest(event, "button"):
            self._choose(int(button.value))

    def _choose(self, index: int) -> None:
        judgement, position = self._review.moves[index], self._history.seek(index)
        slider = by_id("review-position")
        slider.value = index
        slider.setAttribute("aria-valuetext", f"Move {index + 1}, {judgement.label}")
        by_id("review-cursor").setAttribute("d", f"M{self._points[index][0]:.1f} 0v100")
        for button in by_id("review-moments").children:
            button.setAttribute("aria-pressed", str(int(button.value) == index).lower())
        legal_moves = position.game.legal_moves
        for button in by_id("review-tries").children:
            enable(button.id, button.dataset.direction in legal_moves)
        self._show(position, f"Move {index + 1:,}: {judgement.move}", judgement)
        self._point(judgement.best, judgement.move)

    def _press_try(self, event: Event) -> None:
        if button := closest(event, "button:not([aria-disabled])"):
            index = int(by_id("review-position").value)
            self._choose(index)
            self._task = asyncio.ensure_future(self._try(self._shown, button.dataset.direction))

    async def _try(self, position: History, move: Direction) -> None:
        after = position.play(move)
        try:
            (judgement,) = await self._coach.judge([(position.game.rows, move, after.game.rows)])
        except CoachUnavailableError as error:
            error.report(retry=lambda: self.open(self._history))
            return
        if self._shown is position:
            self._show(after, f"Your try: {move}", judgement)
            self._point(None, None)

    def _point(self, best: Direction | None, played: Direction | None) -> None:
        self._board.point(best)
        set_attribute("review-played", "data-direction", None if played == best else played)

    def _show(self, position: History, heading: str, judgement: Judgement) -> None:
        self._shown = position
        self._board.draw(position)
        enable("review-play-on", not position.game.over)
        set_text("review-verdict", f"{heading} {_VERDICTS[judgement.label]}.")
        better = f"{judgement.best.title()} was better by about {count(judgement.cost, 'point')}."
        set_text(
            "review-detail",
            f"{judgement.reason} {better if judgement.best != judgement.move else ''}",
        )


def _turns(history: History) -> Iterator[Turn]:
    game = history.start
    for index in range(history.cursor):
        before, move = game, history.move_at(index)
        game = game.play(move)
        yield before.rows, move, game.rows
