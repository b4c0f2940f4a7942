"""Playback. Auto-play is a replay whose next move, at its end, comes from the coach."""

import asyncio
import time
from collections.abc import Callable

from pyscript import document

from twenty48.browser.parts.coach_link import CoachLink, CoachUnavailableError
from twenty48.browser.parts.dom import (
    Draw,
    Event,
    by_id,
    closest,
    enable,
    on,
    on_press,
    set_attribute,
)
from twenty48.browser.parts.notices import announce
from twenty48.coach import NETWORK_SIZE
from twenty48.game.history import History
from twenty48.game.session import Session
from twenty48.game.wording import position_report

_FRAME = 1 / 30  # seconds: however fast the moves come, the page is drawn no oftener
_MOVES_A_FRAME = 20  # of a recorded game at full speed
_QUICK_DEPTH = 2  # the coach's look-ahead at full speed
_SELECT_KEYS = ("", "Enter", "ArrowUp", "ArrowDown")  # "" is a press by pointer
_TAKES_SPACE = "button, select, summary, dialog"


class Player:
    def __init__(
        self, session: Session, coach: CoachLink, draw: Draw, add_step: Callable[[], None]
    ) -> None:
        self._session, self._coach, self._draw_page = session, coach, draw
        self._add_step = add_step
        self._playing: asyncio.Future[None] | None = None
        self._last_shown: History | None = None
        on_press("player-toggle", self.toggle)
        on_press("player-back", lambda: self.step(-1))
        on_press("player-forward", lambda: self.step(1))
        on(by_id("player-position"), "input", lambda event: self._seek(int(event.target.value)))
        on(document, "keydown", self._hear_key, capture=True)
        on(document, "pointerdown", self._stop_coach, capture=True)

    def start_auto_play(self) -> None:
        if not self._session.coach_plays:
            self._add_step()
        self._session.hand_copy_to_coach()
        self._draw_page()
        self.toggle()
        by_id("player-toggle").focus()

    def toggle(self) -> None:
        replay = self._session.replay
        if self._playing:
            self.pause()
        elif replay:
            if self._is_finished():
                self._session.seek(0)
            self._last_shown = self._session.replay
            self._playing = asyncio.ensure_future(self._play())
            self._draw_page()

    def pause(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None
            self._draw_page()

    def step(self, moves: int) -> None:
        self._seek(self._session.shown.cursor + moves)
        announce(position_report(self._session.shown))

    def draw(self) -> None:
        replay = self._session.replay
        if self._playing and replay is not self._last_shown:  # something else took the screen
            self._playing.cancel()
            self._playing = None
        if replay:
            set_attribute("player-position", "max", str(len(replay.moves)))
            by_id("player-position").value = replay.cursor
            set_attribute("player-toggle", "aria-label", "Pause" if self._playing else "Play")
            set_attribute(
                "player-toggle-icon", "href", "#icon-pause" if self._playing else "#icon-play"
            )
            enable("player-back", replay.cursor)
            enable("player-forward", not replay.at_end)
            enable("play-from-here", not replay.game.over)
            enable("review-replay", replay.moves and replay.game.size == NETWORK_SIZE)

    def _seek(self, cursor: int) -> None:
        self._session.seek(cursor)
        self._draw_page()

    def _is_finished(self) -> bool:
        shown = self._session.shown
        return shown.at_end and (shown.game.over or not self._session.coach_plays)

    async def _play(self) -> None:
        drawn_at = 0.0
        try:
            while not self._is_finished():
                began, interval = time.monotonic(), 1 / float(by_id("player-speed").value)
                recorded = not self._session.shown.at_end
                await self._advance(full_speed=not interval)
                self._last_shown = self._session.replay
                if recorded or time.monotonic() - drawn_at >= _FRAME:
                    self._draw_page()
                    drawn_at = time.monotonic()
                if recorded or interval:
                    await asyncio.sleep(max(interval, _FRAME) - (time.monotonic() - began))
        except CoachUnavailableError as error:
            error.report(retry=self.toggle)
        self._playing = None
        self._draw_page()

    async def _advance(self, full_speed: bool) -> None:
        shown = self._session.shown
        if shown.at_end:
            values = await self._coach.values(shown.game.rows, _QUICK_DEPTH if full_speed else None)
            self._session.play_for_coach(max(values, key=values.__getitem__))
        else:
            self._session.seek(shown.cursor + (_MOVES_A_FRAME if full_speed else 1))

    def _hear_key(self, event: Event) -> None:
        self._stop_coach(event)
        if self._session.replay and event.key == " " and not closest(event, _TAKES_SPACE):
            event.preventDefault()
            self.toggle()

    def _stop_coach(self, event: Event) -> None:
        """Any input stops auto-play, but for what steers it or is about to pause it anyway."""
        if self._playing and self._session.coach_plays:
            key = event.key if event.type == "keydown" else ""
            presses_toggle = key in ("", "Enter") and closest(event, "#player-toggle")
            steers = key in _SELECT_KEYS and closest(event, "#player-speed")
            if not (key == " " or presses_toggle or steers):
                self.pause()
