"""Work that takes time. What is on screen says which job is wanted; any other is cancelled.

A job is given the coach and plain values, and gives back the command that applies its result.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from twenty48.app import panels
from twenty48.app.app import App, Outcome
from twenty48.app.assistance import note_assistance
from twenty48.app.exercise import Exercise
from twenty48.app.opening import Opening
from twenty48.app.play import Play
from twenty48.app.study import Study
from twenty48.game.history import History
from twenty48.words import notices

Ask = Callable[[str, object], Awaitable[Any]]  # calls a function of py/worker.py
Job = tuple[Callable[..., Awaitable[Outcome]], *tuple[object, ...]]  # a function and its subject

_FRAME = 1 / 20  # seconds: however fast the moves come, the page is drawn no oftener
_MOVES_A_FRAME = 30  # of a recorded game at full speed
_SLOWLY = 1.2  # moves a second, where each is to be understood
_QUICK_DEPTH = 2  # the coach's look-ahead at full speed


class NoAnswerError(Exception):
    """What `Ask` raises. Its message is a cause that `notices.coach_failed` knows."""


def wanted(app: App) -> Job | None:
    screen = app.screen
    if isinstance(app.panel, panels.Bring) and app.panel.opening:
        from twenty48.app import bringing  # as with the review: play does not need it

        return in_turn, bringing.open_further, app.panel.opening.progress
    match screen:
        case Play(hinting=True, hint=None):
            return _hint, screen.history, None
        case Exercise(hinting=True, hint=None):
            return _hint, screen.history, screen.task.goal
        case Exercise():
            from twenty48.app import learning

            return learning.exercise_job(screen, app.coach_tried)
        case Study(playing=True) if screen.until:
            return _play_on, screen.history, _SLOWLY, screen.goal_in_sight
        case Study(playing=True):
            return _play_on, screen.history, app.speed, None
        case Study() if screen.wants_hint and not screen.hint:
            return _hint, screen.history, screen.goal_in_sight
        case Study(reviewing=True):
            from twenty48.app import reviewing

            return reviewing.review_job(screen)
        case Opening():
            return in_turn, App.open_further, screen.progress
    return None


async def outcome(job: Job, ask: Ask) -> Outcome:
    answered = False

    async def ask_and_note(question: str, details: object) -> Any:
        nonlocal answered
        answer, answered = await ask(question, details), True
        return answer

    try:
        apply = await job[0](ask_and_note, *job[1:])
    except NoAnswerError as error:
        return partial(_withdraw, cause=str(error))

    def succeed(app: App) -> None:
        app.notices.pop("coach", None)
        app.coach_tried = True
        apply(app)

    return succeed if answered else apply


def _withdraw(app: App, cause: str) -> None:
    """Take back the question, and offer what may get it answered."""
    asking, app.coach_tried = app.screen, True
    if isinstance(asking, Study):
        app.screen = asking._replace(playing=False, hinting=False, reviewing=False, comparing=None)
    elif isinstance(asking, Play):
        app.screen = asking._replace(hinting=False)
    elif isinstance(asking, Exercise):
        app.screen = asking.back_to(asking.judged)

    def retry() -> None:
        app.act(Play, Play.ask_hint)
        app.coach_tried = False
        if isinstance(asking, Study):
            app.act(Study, lambda study: study.asking_as(asking))

    offers = {"outdated": (notices.UPDATE, app.reload), "refused": ("", None)}
    app.tell("coach", notices.coach_failed(cause), *offers.get(cause, (notices.RETRY, retry)))


async def _hint(ask: Ask, history: History, goal: int | None) -> Outcome:
    from twenty48.coach.hints import Hint

    hint = Hint(*await ask("hint", [history.game.rows, goal]))

    def show(app: App) -> None:
        if not isinstance(app.screen, Play) or app.screen.place.kind == "practice":
            note_assistance(app.library, history)  # it may be a copy of a game that counts
        app.act(Play, lambda play: play.show_hint(hint))
        app.act(Study, lambda study: study._replace(hinted=(history.game, hint)))
        app.act(Exercise, lambda exercise: exercise._replace(hint=hint, helped=True))

    return show


async def _play_on(ask: Ask, history: History, speed: float, goal: int | None) -> Outcome:
    """One beat of playback. Past the last recorded move, the next ones come from the coach."""
    due, full_speed = time.monotonic() + max(1 / speed, _FRAME), 1 / speed == 0
    if by_coach := history.at_end:
        depth, seconds = (_QUICK_DEPTH, _FRAME) if full_speed else (None, 0)
        moves, tiles = await ask("play", [history.game.cells, depth, seconds, goal])
        history = history.extended(moves, bytes(tiles))
    else:
        history = history.seek(history.cursor + (_MOVES_A_FRAME if full_speed else 1))
    await asyncio.sleep(due - time.monotonic())
    return lambda app: app.act(
        Study, lambda s: s.showing(history)._replace(by_coach=s.by_coach or by_coach)
    )


async def in_turn(ask: Ask, command: Outcome, progress: float) -> Outcome:
    await asyncio.sleep(0.001)  # a real timer, which lets the page paint and hear input
    return command
