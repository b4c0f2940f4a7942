"""Work that takes time. What is on screen says which job is wanted; any other is cancelled.

A job is given the coach and plain values, and gives back the command that applies its result.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from twenty48.app import panels
from twenty48.app.app import Action, App, Outcome
from twenty48.app.play import Play
from twenty48.app.study import Opening, Study
from twenty48.game.history import History
from twenty48.game.rules import Game
from twenty48.words import notices

Ask = Callable[[str, object], Awaitable[Any]]  # calls a function of py/worker.py
Job = tuple[Callable[..., Awaitable[Outcome]], *tuple[object, ...]]  # a function and its subject

_FRAME = 1 / 30  # seconds: however fast the moves come, the page is drawn no oftener
_MOVES_A_FRAME = 20  # of a recorded game at full speed
_QUICK_DEPTH = 2  # the coach's look-ahead at full speed


class NoAnswerError(Exception):
    """What `Ask` raises. Its message is a cause that `notices.coach_failed` knows."""


def wanted(app: App) -> Job | None:
    match app.panel, app.screen:
        case panels.Review() as review, _:
            from twenty48.app.reviewing import review_job

            return review_job(review)
        case _, Play(hint=hint) as play if hint == {}:
            return _hint, play.history.game
        case _, Study(playing=True) as study:
            return _play_on, study.history, app.speed
        case _, Opening() as opening:
            return _open_further, opening.so_far.cursor
    return None


async def outcome(job: Job, ask: Ask) -> Outcome:
    try:
        apply = await job[0](ask, *job[1:])
    except NoAnswerError as error:
        return partial(_withdraw, cause=str(error))

    def succeed(app: App) -> None:
        app.notices.pop("coach", None)
        apply(app)

    return succeed


def _withdraw(app: App, cause: str) -> None:
    """Take back the question, and offer what may get it answered."""
    retry: Action
    if isinstance(app.panel, panels.Review):
        retry = partial(app.open, app.panel)
    elif isinstance(app.screen, Play):
        app.screen, retry = app.screen._replace(hint=None), partial(app.act, Play, Play.ask_hint)
    else:
        app.act(Study, Study.paused)
        retry = partial(app.act, Study, Study.toggled)
    offer = (notices.RELOAD, app.reload) if cause == "outdated" else (notices.RETRY, retry)
    app.tell("coach", notices.coach_failed(cause), *offer)


async def _hint(ask: Ask, game: Game) -> Outcome:
    values = await ask("values", [game.rows, None])
    return lambda app: app.act(Play, lambda play: play.show_hint(values))


async def _play_on(ask: Ask, history: History, speed: float) -> Outcome:
    """One beat of playback. Past the last recorded move, the next ones come from the coach."""
    due, full_speed = time.monotonic() + max(1 / speed, _FRAME), 1 / speed == 0
    if history.at_end:
        while not history.game.over:
            values = await ask("values", [history.game.rows, _QUICK_DEPTH if full_speed else None])
            history = history.play(max(values, key=values.get))
            if not full_speed or time.monotonic() > due:
                break
    else:
        history = history.seek(history.cursor + (_MOVES_A_FRAME if full_speed else 1))
    await asyncio.sleep(due - time.monotonic())
    return lambda app: app.act(Study, lambda study: study.showing(history))


async def _open_further(ask: Ask, done: int) -> Outcome:
    await asyncio.sleep(0.001)  # a real timer, which lets the page paint and hear input
    return App.open_further
