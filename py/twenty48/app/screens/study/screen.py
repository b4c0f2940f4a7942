"""The study screen: what it shows of a study, and the jobs that it wants."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from twenty48.app.app import App, Command, Screen
from twenty48.app.jobs import Ask, Job
from twenty48.app.screens.study.state import Playing, Study
from twenty48.app.view import Message, View
from twenty48.coach.questions import HintFor, PlayOn
from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import AWAITED, History
from twenty48.game.rules import Direction
from twenty48.plan import Home
from twenty48.saving import fields
from twenty48.words import games, studying

_FRAME = 1 / 20  # seconds: however fast the moves come, the page is drawn no oftener
_MOVES_A_FRAME = 30  # of a recorded game at full speed
_QUICK_DEPTH = 2  # the coach's look-ahead at full speed
_SLOWLY = 1.2  # moves a second, where each is to be understood


@dataclass(frozen=True)
class Studying(Screen):
    name = "study"
    study: Study

    @classmethod
    def at(cls, history: History) -> "Studying":
        """Of all its moves, at its cursor."""
        return cls(Study.of(history.to_end()).seek(history.cursor))

    def with_study(self, study: Study) -> "Studying":
        """After one of the study's own commands."""
        return replace(self, study=study)

    def move(self, direction: Direction) -> "Studying":
        moved = self.study.move(direction)
        return self if moved is self.study else self.with_study(moved)

    def note(self) -> fields.Data:
        return self.study.note()

    @property
    def history(self) -> History:
        return self.study.history

    @property
    def whole_game(self) -> History:
        end = self.history.to_end()
        return end.seek(end.cursor - 1) if end.last_tile == AWAITED else end

    @property
    def as_one_game(self) -> Study:
        """The moves on screen, as a game with no branch."""
        if not self.whole_game.cursor:  # a branch from the start may have none yet
            return self.study.back_to_line()
        return Study.of(self.whole_game).seek(self.history.cursor).switched(self.study.switches)

    @property
    def fragment(self) -> str:
        return recording_fragment(Recording.of(self.study.line))

    @property
    def is_auto_playing(self) -> bool:
        return self.study.is_playing and self.study.branch is not None

    @property
    def arrows_seek(self) -> bool:
        return bool(self.study.line.moves) and not self.study.branch

    @property
    def hint_goal(self) -> int | None:
        """None leaves the choice to the coach."""
        return None

    def hint_question(self, app: App) -> HintFor | None:
        study = self.study
        is_wanted = study.switches.hints and study.can_move and not study.is_playing
        return app.analysis.hint_question(self.history, self.hint_goal) if is_wanted else None

    def marked_home(self, app: App) -> Home | None:
        question = self.hint_question(app)
        return question.home if question else None

    def wants(self, app: App) -> list[Job]:
        mode = self.study.mode
        if not isinstance(mode, Playing):
            return app.analysis.jobs_for(self.hint_question(app))
        if mode.until < inf:
            return [_Beat(app, self, _SLOWLY, self.hint_goal)]
        return [_Beat(app, self, app.speed)]

    def settled(self, app: App) -> Screen:
        app.assistance.note_replay(self.study.line)
        if app.analysis.answer(self.hint_question(app)):
            self.note_advice(app)
        return self

    def note_advice(self, app: App) -> None:
        line = self.study.line
        if line.moves or not line.start.dealt:  # an untouched opening gives nothing away
            app.assistance.note_advice(self.history)

    def view(self, app: App) -> View:
        study, history, line = self.study, self.history, self.study.line
        if study.branch and study.branch.mover == "coach":
            name, tagline = studying.AUTO_PLAY, studying.auto_play_tagline(history.game)
        elif study.branch:
            name, tagline = studying.TRY, studying.try_tagline(history.game)
        elif line.moves:
            cost = games.COST_OF_ADVICE[app.assistance.stake(line.start)]
            name, tagline = studying.REPLAY, cost or studying.replay_tagline(study.final_score)
        else:
            name, tagline = studying.STUDY, studying.study_tagline(history.game)
        if study.free_cells:
            tagline = studying.HOW_TO_PLACE if study.is_placing else studying.HOW_TO_CHANGE
        is_on_line = line.moves and not study.branch
        return View(
            "study",
            "replay" if line.moves else "position",
            history,
            app.library.best(history.game.size),
            name,
            studying.move_of(history) if is_on_line else games.moves_made(history),
            is_playing_back=study.is_playing,
            message=Message("tagline", "", tagline),
        ).hinting(app.analysis.answer(self.hint_question(app)))


class _Beat(NamedTuple):
    """One beat of playback."""

    app: App
    screen: Studying
    speed: float
    goal: int | None = None  # with one, the coach plays its hints for it

    @property
    def needs_coach(self) -> bool:
        return self.screen.history.at_end

    async def run(self, ask: Ask) -> None:
        history, is_full_speed = self.screen.history, self.speed == inf
        due = time.monotonic() + max(1 / self.speed, _FRAME)
        if self.needs_coach:
            seconds, depth = (_FRAME, _QUICK_DEPTH) if is_full_speed else (0, None)
            home = self.screen.marked_home(self.app)
            moves, tiles = await ask(PlayOn(history.game.cells, seconds, depth, self.goal, home))
            history = history.extended(moves, bytes(tiles))
        else:
            history = history.seek(history.cursor + (_MOVES_A_FRAME if is_full_speed else 1))
        await asyncio.sleep(due - time.monotonic())
        if self.needs_coach:
            self.screen.note_advice(self.app)
        self.app.screen = self.screen.with_study(self.screen.study.played_to(history))


def in_study(command: Callable[[Study], Study]) -> Command:
    """One of the study's commands, as the app's."""
    return lambda app: app.act(Studying, lambda screen: screen.with_study(command(screen.study)))
