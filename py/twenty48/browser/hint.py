"""Hints: the coach's best move, and how the others compare."""

import asyncio

from twenty48.browser.parts.board import Board
from twenty48.browser.parts.coach_link import CoachLink, CoachUnavailableError
from twenty48.browser.parts.dom import (
    Draw,
    Element,
    by_id,
    copy_of,
    enable,
    on_press,
    set_attribute,
    set_text,
    show,
)
from twenty48.browser.parts.notices import announce
from twenty48.coach import NETWORK_SIZE
from twenty48.game.rules import Direction, Game
from twenty48.game.session import Session


class Hint:
    def __init__(self, session: Session, coach: CoachLink, board: Board, draw: Draw) -> None:
        self._session, self._coach, self._board, self._draw_page = session, coach, board, draw
        self._asked: Game | None = None
        self._asking: asyncio.Future[None] | None = None
        on_press("ask-hint", self.ask)

    def ask(self) -> None:
        if self._asked is None and self._hintable():
            self._asked = self._session.shown.game
            self._asking = asyncio.ensure_future(self._ask(self._asked))

    def draw(self) -> None:
        """Withdraw the hint, or the question, as soon as its board has gone."""
        game = self._hintable()
        enable("ask-hint", game)
        if self._asking and self._asked != game:
            self._asking.cancel()
            self._asked = self._asking = None
            self._point(None)

    def _hintable(self) -> Game | None:
        session = self._session
        return session.shown.game if session.state == "playing" and not session.replay else None

    async def _ask(self, game: Game) -> None:
        try:
            values = await self._coach.values(game.rows)
        except CoachUnavailableError as error:
            self._asked = self._asking = None
            error.report(retry=self.ask)
            return
        if self._session.accept_hint(game):
            self._show(values, on_home_ground=game.size == NETWORK_SIZE)
        self._draw_page()

    def _show(self, values: dict[Direction, float], on_home_ground: bool) -> None:
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        losses = [values[ranked[0]] - values[move] for move in ranked]
        labels = ["Best", *(_comparison(loss, on_home_ground) for loss in losses[1:])]
        by_id("hint-moves").replaceChildren(*map(_chip, ranked, labels))
        note = "Points that each other move is expected to cost"
        if len(ranked) == 1:
            note = "It is the only move"
        set_text("hint-note", note if on_home_ground else "The coach is weaker on this size")
        self._point(ranked[0])
        announce("Hint: " + ", ".join(map("{} {}".format, ranked, labels)))

    def _point(self, best: Direction | None) -> None:
        show("hint", best)
        set_attribute("hint", "data-direction", best)
        self._board.point(best)
        for button in by_id("pad").children:
            button.toggleAttribute("data-hinted", button.dataset.direction == best)


def _comparison(loss: float, in_points: bool) -> str:
    if round(loss) == 0:
        return "Equal"
    if not in_points:
        return "Worse"
    return f"−{loss:,.0f}" if loss < 10_000 else f"−{loss / 1000:.0f}k"  # four must fit one line


def _chip(move: Direction, label: str) -> Element:
    chip = copy_of("hint")
    chip.dataset.direction = move
    chip.querySelector("span").textContent = move
    chip.querySelector("b").textContent = label
    return chip
